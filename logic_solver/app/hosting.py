"""One deal at a hosted table, where people act in their own time.

Unlike in `playing`, nobody is asked in turn whether they declare. Anyone may grab the spoon at any
moment, and play then stops until they have made their call.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from logic_solver.app.logic_cards import cards_as_told, cards_with_odds, ranks_seen
from logic_solver.app.state import CardState, Offer
from logic_solver.common.errors import IllegalMove, SolverError, UsageError
from logic_solver.common.notation.spelling import JOKER, fold
from logic_solver.common.notation.wording import quote
from logic_solver.logic.answers import Analysis, analyse, parse_game
from logic_solver.logic.game.dealer import NAMES, random_game
from logic_solver.logic.game.in_play import GameInPlay
from logic_solver.logic.game.moves import Call, CardMove, GuessCard, playable_cards
from logic_solver.logic.game.ranks import ranks_in
from logic_solver.logic.game.record import Declare, Event, Phase, notebook
from logic_solver.logic.game.rules import Colour, Rules
from logic_solver.logic.log.rows import check_order
from logic_solver.logic.log.writer import write_game

LONGEST_NAME = 16  # so that it fits a phone
_MOVES_FOR_A_ROUND = 12

Hand = Sequence[tuple[int, Colour]]


@dataclass(frozen=True)
class LayOut:
    """Put my cards down in this order. It settles my ties, and where and how my jokers lie."""

    seat: int
    cards: Hand


@dataclass(frozen=True)
class GrabSpoon:
    seat: int


HostingAction = LayOut | GrabSpoon | CardMove | Call


@dataclass(frozen=True)
class HostedDeal:
    play: GameInPlay
    # Every person lays out, even with no choice to make. Otherwise it would tell who has a joker.
    laying_out: frozenset[int] = frozenset()
    grabbed_by: int | None = None

    @property
    def spoon(self) -> int | None:
        """The seat that must now call. A player with nothing left to guess is handed it."""
        table = self.play.table
        if self.grabbed_by is None and table.phase is Phase.DECLARE:
            return table.turn
        return None if self.play.over else self.grabbed_by

    @property
    def log(self) -> tuple[str, ...]:
        return tuple(write_game(self.play.record).splitlines())

    def after(self, action: HostingAction) -> "HostedDeal":
        """Raises a SolverError if it may not be done now."""
        if isinstance(action, LayOut):
            return self._laid_out(action)
        if self.play.over:
            raise IllegalMove("the game is over")
        if self.laying_out:
            raise IllegalMove("not everyone has laid out their cards")
        spoon, names = self.spoon, self.play.table.setup.players
        if spoon is not None and (spoon != action.seat or not isinstance(action, Call | GrabSpoon)):
            raise IllegalMove(f"{names[spoon]} has the spoon, and is declaring")
        if isinstance(action, GrabSpoon):
            return replace(self, grabbed_by=action.seat)
        if isinstance(action, Call) and spoon is None:
            raise IllegalMove("grab the spoon first")
        return HostedDeal(self.play.after(action))

    def offers(self, seat: int | None) -> list[Offer]:
        play = self.play
        if seat is None or play.over:
            return []
        if self.laying_out:
            return [Offer(LayOut)] if seat in self.laying_out else []
        if self.spoon is not None:
            to_name = {"position": play.table.to_name(seat)}
            return [Offer(Call, to_name)] if seat == self.spoon else []
        if seat != play.table.actor:
            return [Offer(GrabSpoon)]
        move, choices = play.legal_moves()[0], {"position": playable_cards(play.table)}
        if isinstance(move, GuessCard):
            choices["rank"] = list(ranks_in(play.table.setup.rules.deck))
        return [Offer(type(move), choices), Offer(GrabSpoon)]

    def hand(self, seat: int) -> Hand:
        setup = self.play.table.setup
        return [(self.play.layout[p], setup.colours[p]) for p in setup.rules.row(seat)]

    def cards(self, seat: int | None, known: Analysis | None = None) -> tuple[CardState, ...]:
        """As this seat sees them, with the odds if it is given its `knowledge`.

        There are none until all have laid out, since a row that changes would give its ties away.
        """
        if self.laying_out:
            return ()
        if known and not self.play.over:
            return cards_with_odds(known)
        return cards_as_told(self.play.view(seat), ranks_seen(self.play, seat))

    def events(self, seat: int | None) -> tuple[Event, ...]:
        return notebook(self.play.record, seat).events

    def knowledge(self, seat: int) -> Analysis:
        """For odds, advice and proofs. It is read from the notebook that this seat would keep."""
        if self.laying_out:
            raise UsageError("not everyone has laid out their cards")
        return analyse(parse_game(write_game(notebook(self.play.record, seat))), as_written=True)

    def _laid_out(self, action: LayOut) -> "HostedDeal":
        seat, record = action.seat, self.play.record
        if seat not in self.laying_out:
            raise IllegalMove("your cards are already on the table")
        if _as_dealt(action.cards) != _as_dealt(self.hand(seat)):
            raise IllegalMove("those are not the cards that you were dealt")
        ranks, colours = list(record.ranks), list(record.setup.colours)
        for position, card in zip(record.setup.rules.row(seat), action.cards):
            ranks[position], colours[position] = card
        setup = replace(record.setup, colours=tuple(colours))
        record = replace(record, setup=setup, ranks=tuple(ranks))
        try:
            check_order(record, seat)
        except SolverError as error:
            raise IllegalMove(error.cause) from None
        return HostedDeal(GameInPlay.of_record(record), self.laying_out - {seat})


def _as_dealt(cards: Hand) -> Counter[tuple[int, Colour | None]]:
    """A joker may lie as either colour."""
    return Counter((rank, None if rank == JOKER else colour) for rank, colour in cards)


def check_name(name: str, others: Sequence[str]) -> None:
    """Raise UsageError unless a log can hold this name beside the others."""
    if fold(name) in map(fold, others):
        raise UsageError(f"somebody here is called {quote(name)}", fix="Choose another name.")
    if not (len(name) <= LONGEST_NAME and name.isprintable() and _reads_back(name, others)):
        fix = f"Use one word of up to {LONGEST_NAME} letters."
        raise UsageError(f"{quote(name)} cannot be a player's name", fix=fix)


def _reads_back(name: str, others: Sequence[str]) -> bool:
    """Whether a notebook with this name in every kind of line is read as it was written."""
    spare = [other for other in NAMES if fold(other) not in map(fold, (name, *others))]
    record = random_game(Rules(), Random(0), _MOVES_FOR_A_ROUND, accuracy=0)
    setup = replace(record.setup, players=(name, *others, *spare)[:4])
    game = notebook(replace(record, setup=setup).then(Declare(0, won=True)), 0)
    try:
        return parse_game(write_game(game)) == game
    except SolverError:
        return False
