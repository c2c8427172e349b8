"""Playing Logic, deal after deal, with a person or a bot in each seat."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from logic_solver.app.activity import Activity, Lines, NextDeal, Redo, Store, Undo
from logic_solver.app.logic_cards import cards_as_told, cards_with_odds, ranks_seen
from logic_solver.app.state import CardState, Offer, State, newly_known
from logic_solver.common.errors import IllegalMove, UsageError
from logic_solver.logic.answers import Analysis, analyse, parse_game
from logic_solver.logic.bots.bots import Bot
from logic_solver.logic.bots.match import Match
from logic_solver.logic.engines.counter import count
from logic_solver.logic.game.dealer import deal
from logic_solver.logic.game.in_play import GameInPlay
from logic_solver.logic.game.moves import Call, GuessCard, Move, Wait, check_seat, playable_cards
from logic_solver.logic.game.ranks import ranks_in
from logic_solver.logic.game.record import Event, Game, notebook
from logic_solver.logic.game.referee import Table
from logic_solver.logic.game.rules import SEATS, Rules
from logic_solver.logic.log.writer import write_event, write_game

PlayingAction = Move | Wait | NextDeal


@dataclass(frozen=True, kw_only=True)
class PlayingState(State):
    """What one seat, or an onlooker, may see. It holds no hidden card until the game is over."""

    viewer: int | None
    table: Table
    known: Mapping[int, int]  # by position: the ranks that the viewer has seen
    events: tuple[Event, ...]  # those that the last action led to
    forced: bool  # whether the game ended because someone had to declare
    wins: Mapping[str, int]  # by player, over all the deals

    def to_dict(self) -> dict[str, Any]:
        setup = self.table.setup
        return super().to_dict() | {
            "viewer": self.viewer,
            "players": list(setup.players),
            "phase": self.table.phase.value,
            "events": [write_event(event, setup) for event in self.events],
            "winners": [setup.players[seat] for seat in self.table.winners],
            "wins": dict(self.wins),
        }


class Deal(NamedTuple):
    match: Match
    earlier_wins: Mapping[str, int]


class Playing(Activity[Deal, PlayingAction, PlayingState]):
    """`bots` are by name, and any other player is a person. Undo goes back to a person's move.

    It starts from a full record: a fresh deal, or a saved game to carry on. With `deduces`, the
    states give each seat its odds.
    """

    actions = PlayingAction

    def __init__(
        self,
        record: Game,
        bots: Mapping[str, Bot],
        rng: Random,
        store: Store | None = None,
        deduces: bool = False,
    ) -> None:
        self._bots, self._rng, self._deduces = bots, rng, deduces
        super().__init__(self._opened(record, dict.fromkeys(record.setup.players, 0)), store)
        if store:
            store.write(self.log)

    def seat_of(self, name: str) -> int:
        """It changes with each deal, since seat 0 is always the first to play."""
        return self._now.match.play.table.setup.players.index(name)

    def state(self, viewer: int | None) -> PlayingState:
        """With every event of this deal so far."""
        if viewer is not None:
            check_seat(viewer)
        return self._state(viewer, None)

    def notebook(self, seat: int) -> str:
        """The log that this player would have kept."""
        check_seat(seat)
        return write_game(notebook(self._now.match.play.record, seat))

    def knowledge(self, seat: int, trust: float = 0) -> Analysis:
        """For odds, advice and proofs. Its line numbers are those of the notebook."""
        return analyse(parse_game(self.notebook(seat)), trust=trust, as_written=True)

    def _perform(self, action: PlayingAction) -> None:
        match = self._now.match
        if isinstance(action, NextDeal):
            if not match.play.over:
                raise UsageError("this deal is not over")
            setup = match.play.table.setup
            record = deal(setup.rules, self._rng, setup.players[1:] + setup.players[:1])
            self._start_next(self._opened(record, self._wins()))
        elif action.seat in SEATS and match.bots[action.seat]:
            raise IllegalMove("a bot has that seat")
        else:
            played = match.after(action, self._rng).played_on(self._rng)
            self._advance(self._now._replace(match=played))

    def _undo(self) -> None:
        if self._now.match.play.over:
            raise UsageError("every card has been seen, so this deal cannot be taken back")
        super()._undo()

    def _opened(self, record: Game, wins: Mapping[str, int]) -> Deal:
        bots = tuple(self._bots.get(name) for name in record.setup.players)
        return Deal(Match.of_record(record, bots, self._rng).played_on(self._rng), wins)

    def _log_of(self, snapshot: Deal) -> Lines:
        return tuple(write_game(snapshot.match.play.record).splitlines())

    def _state_after(self, action: PlayingAction | Undo | Redo, before: Deal) -> PlayingState:
        """The mover's state. An action that is no one seat's gets an onlooker's."""
        if not isinstance(action, Move | Wait) or action.seat not in SEATS:
            return self.state(None)
        if self._now.match.bots[action.seat]:  # a refusal must not show a bot's cards
            return self.state(None)
        return self._state(action.seat, before.match.play)

    def _state(self, viewer: int | None, before: GameInPlay | None) -> PlayingState:
        match = self._now.match
        play, waiting_for = match.play, match.waiting_for
        cards = self._cards(play, viewer)
        events = notebook(play.record, viewer).events
        return PlayingState(
            cards=cards,
            to_move=None if waiting_for is None else play.table.setup.players[waiting_for],
            offers=(Offer(NextDeal),)
            if play.over
            else (*_offers(match, viewer), *self._history_offers()),
            learnt=newly_known(self._cards(before, viewer), cards) if before else (),
            viewer=viewer,
            table=play.table,
            known=ranks_seen(play, viewer),
            events=events[len(before.record.events) :] if before else events,
            forced=match.forced,
            wins=self._wins(),
        )

    def _cards(self, play: GameInPlay, viewer: int | None) -> tuple[CardState, ...]:
        view = play.view(viewer)
        if self._deduces and not play.over:
            return cards_with_odds(Analysis(view, count(view)))
        return cards_as_told(view, ranks_seen(play, viewer))

    def _wins(self) -> dict[str, int]:
        play, wins = self._now.match.play, dict(self._now.earlier_wins)
        for seat in play.winners:
            wins[play.table.setup.players[seat]] += 1
        return wins


def first_deal(circle: Sequence[str], dealer: int, rules: Rules, rng: Random) -> Game:
    """`circle` has the players as they sit. The one after the dealer plays first."""
    return deal(rules, rng, tuple(circle[(dealer + 1 + seat) % 4] for seat in SEATS))


def _offers(match: Match, seat: int | None) -> list[Offer]:
    play = match.play
    if seat is None:
        return []
    mine = {"seat": [seat]}
    offers = [Offer(Call, mine)] if play.may_declare(seat) else []
    if seat in match.to_ask:
        offers.append(Offer(Wait, mine))
    elif seat == match.waiting_for and (moves := play.legal_moves()):
        choices = mine | {"position": playable_cards(play.table)}
        if isinstance(moves[0], GuessCard):
            choices["rank"] = list(ranks_in(play.table.setup.rules.deck))
        offers.append(Offer(type(moves[0]), choices))
    return offers
