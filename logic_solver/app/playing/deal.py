"""The game in progress. It never changes: an action gives a new one.

Anyone may grab the spoon at any moment, and play then stops until they have made their call.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Literal

from logic_solver.app.ports import Lines
from logic_solver.common.errors import IllegalMove, SolverError, UsageError
from logic_solver.common.messages import Action, Message
from logic_solver.common.notation.spelling import JOKER
from logic_solver.logic.answers import Analysis, analyse, parse_game
from logic_solver.logic.game.dealer import deal
from logic_solver.logic.game.in_play import GameInPlay
from logic_solver.logic.game.moves import Call, Move, Wait
from logic_solver.logic.game.record import Event, Phase, notebook
from logic_solver.logic.game.referee import Table
from logic_solver.logic.game.rules import SEATS, Colour, Rules
from logic_solver.logic.log.rows import check_order
from logic_solver.logic.log.writer import write_game


class HandCard(Message, frozen=True):
    rank: int
    colour: Literal["red", "black"]


class LayOut(Action, frozen=True):
    """Put my cards down in this order. It settles my ties, and where and how my jokers lie."""

    seat: int
    cards: Sequence[HandCard]


class GrabSpoon(Action, frozen=True):
    seat: int


DealAction = LayOut | GrabSpoon | Move | Wait


@dataclass(frozen=True)
class Deal:
    play: GameInPlay
    earlier_wins: Counter[str] = field(default_factory=Counter)  # by name
    # Every person lays out, even with no choice to make. Otherwise it would tell who has a joker.
    laying_out: frozenset[int] = frozenset()
    grabbed_by: int | None = None
    # The seats that are yet to be asked whether they declare, in order. See `bot_turns`.
    to_ask: tuple[int, ...] = ()

    @classmethod
    def first(cls, circle: Sequence[str], starter: int, rules: Rules, rng: Random) -> "Deal":
        """`circle` has the players as they sit."""
        players = tuple(circle[(starter + seat) % 4] for seat in SEATS)
        return cls(GameInPlay.of_record(deal(rules, rng, players)))

    def next(self, rng: Random) -> "Deal":
        """The deal moves one seat on, and so does the first turn."""
        if not self.play.over:
            raise UsageError("this deal is not over")
        setup = self.table.setup
        return replace(self.first(setup.players, 1, setup.rules, rng), earlier_wins=self.wins)

    @property
    def table(self) -> Table:
        return self.play.table

    @property
    def wins(self) -> Counter[str]:
        return self.earlier_wins + winners_at(self.table)

    @property
    def spoon(self) -> int | None:
        """The seat that must now call. A player with nothing left to guess is handed it."""
        if self.grabbed_by is None and self.table.phase is Phase.DECLARE and not self.to_ask:
            return self.table.turn
        return None if self.play.over else self.grabbed_by

    @property
    def log(self) -> Lines:
        """The full record, which shows every card."""
        return tuple(write_game(self.play.record).splitlines())

    def seat_of(self, name: str) -> int:
        """It changes with each deal, since seat 0 is always the first to play."""
        return self.table.setup.players.index(name)

    def after(self, action: DealAction) -> "Deal":
        """Raises IllegalMove if it may not be done now."""
        if isinstance(action, LayOut):
            return self._laid_out(action)
        if self.play.over:
            raise IllegalMove("the game is over")
        if self.laying_out:
            raise IllegalMove("not everyone has laid out their cards")
        spoon, names = self.spoon, self.table.setup.players
        if spoon is not None and (spoon != action.seat or not isinstance(action, Call | GrabSpoon)):
            raise IllegalMove(f"{names[spoon]} has the spoon, and is declaring")
        if isinstance(action, GrabSpoon):
            return replace(self, grabbed_by=action.seat)
        if not isinstance(action, Wait):
            return Deal(self.play.after(action), self.earlier_wins)
        if action.seat not in self.to_ask:
            raise IllegalMove("there is no chance to declare that you could let go by")
        return replace(self, to_ask=self.to_ask[self.to_ask.index(action.seat) + 1 :])

    def hand(self, seat: int) -> list[HandCard]:
        setup = self.table.setup
        return [
            HandCard(self.play.layout[p], "red" if setup.colours[p] is Colour.RED else "black")
            for p in setup.rules.row(seat)
        ]

    def ranks_seen(self, seat: int | None) -> dict[int, int]:
        """By position. At the showdown every card is turned up."""
        layout = self.play.layout
        private = [] if seat is None else self.table.seen_by(seat)
        seen = range(len(layout)) if self.play.over else sorted({*private, *self.table.face_up})
        return {position: layout[position] for position in seen}

    def events(self, seat: int | None) -> tuple[Event, ...]:
        return notebook(self.play.record, seat).events

    def notebook(self, seat: int) -> str:
        """The log that this player would have kept."""
        return write_game(notebook(self.play.record, seat))

    def knowledge(self, seat: int, trust: float = 0) -> Analysis:
        """For odds, advice and proofs. Its line numbers are those of the notebook."""
        if self.laying_out:
            raise UsageError("not everyone has laid out their cards")
        return analyse(parse_game(self.notebook(seat)), trust=trust, as_written=True)

    def _laid_out(self, action: LayOut) -> "Deal":
        seat, record = action.seat, self.play.record
        if seat not in self.laying_out:
            raise IllegalMove("your cards are already on the table")
        if _as_dealt(action.cards) != _as_dealt(self.hand(seat)):
            raise IllegalMove("those are not the cards that you were dealt")
        ranks, colours = list(record.ranks), list(record.setup.colours)
        for position, card in zip(record.setup.rules.row(seat), action.cards):
            ranks[position], colours[position] = card.rank, Colour[card.colour.upper()]
        setup = replace(record.setup, colours=tuple(colours))
        record = replace(record, setup=setup, ranks=tuple(ranks))
        try:
            check_order(record, seat)
        except SolverError as error:
            raise IllegalMove(error.cause) from None
        return Deal(GameInPlay.of_record(record), self.earlier_wins, self.laying_out - {seat})


def winners_at(table: Table) -> Counter[str]:
    return Counter(table.setup.players[seat] for seat in table.winners)


def _as_dealt(cards: Sequence[HandCard]) -> Counter[tuple[int, str]]:
    """A joker may lie as either colour."""
    return Counter((card.rank, "" if card.rank == JOKER else card.colour) for card in cards)
