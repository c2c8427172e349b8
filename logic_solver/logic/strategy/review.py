"""A game gone over afterwards. Each decision is judged only by what its maker knew."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from typing import Any

from logic_solver.common.errors import UsageError
from logic_solver.logic.answers import Analysis, analyse
from logic_solver.logic.engines.counter import count
from logic_solver.logic.game.moves import (
    PHASES,
    CardMove,
    move_behind,
    move_in_words,
    playable_cards,
)
from logic_solver.logic.game.record import Clue, Declare, Game, Show
from logic_solver.logic.game.referee import Phase
from logic_solver.logic.game.rules import SEATS
from logic_solver.logic.game.view import find_viewer, view_of
from logic_solver.logic.strategy.advisor import Advisor

_WORTH_A_WORD = 0.005  # of a game; the estimates are no finer


@dataclass(frozen=True)
class Remark:
    """A move and its `effect`, the `better` one and its `reason`, and the chance given up."""

    line: int
    player: str
    move: str
    effect: str
    better: str
    reason: str
    cost: float


@dataclass(frozen=True)
class Ending:
    """A declaration, with the chance of the best call that its maker had."""

    line: int
    player: str
    won: bool
    safe: bool
    forced: bool
    reckless: bool  # neither safe nor forced
    win_probability: float
    advised: bool


@dataclass(frozen=True)
class Turn:
    line: int  # its last, or 0 for the deal
    layouts: dict[str, int]


@dataclass(frozen=True)
class Review:
    """Who could have declared and when, how the game ended, and the worst choices in it."""

    first_safe: dict[str, int | None]  # the line after which each could declare; 0 for the deal
    declaration: Ending | None
    impossible_guesses: list[Remark]
    costliest: list[Remark]
    turns: list[Turn]

    def to_dict(self) -> dict[str, Any]:
        """The JSON of `logic-solver review`."""
        return asdict(self)


def review_game(game: Game, viewer: str | None = None, trust: float = 0) -> Review:
    analyse(game, viewer, trust=trust)  # refuses a bad log or a bad question
    only = find_viewer(game, viewer)
    seats = [seat for seat in SEATS if game.row_is_private(seat) and only in (None, seat)]
    if not seats or (only is None and game.me is not None):
        raise UsageError("there is no player to review", fix="The log must hold a player's row.")
    # Clues noted at the showdown were no part of the play.
    ends = [n for n, event in enumerate(game.events, 1) if isinstance(event, Declare)]
    game = replace(game, events=game.events[: min(ends, default=None)])
    reviewer = _Reviewer(game, seats, trust)
    impossible, costly = [], []
    for remark, possible in reviewer.remarks():
        if not possible:
            impossible.append(remark)
        elif remark.cost > _WORTH_A_WORD:
            costly.append(remark)
    costly.sort(key=lambda remark: -remark.cost)
    first_safe = {game.setup.players[seat]: reviewer.first_safe(seat) for seat in seats}
    return Review(first_safe, reviewer.ending(), impossible, costly[:5], list(reviewer.turns()))


@dataclass
class _Reviewer:
    game: Game
    seats: list[int]
    trust: float

    def first_safe(self, seat: int) -> int | None:
        moments = range(len(self.game.events) + 1)
        moment = bisect_left(moments, True, key=lambda n: self._layouts(seat, n) == 1)
        return self._line(moment) if moment in moments and self._knew(seat, moment).safe else None

    def remarks(self) -> Iterator[tuple[Remark, bool]]:
        """Each move of the seats under review, and whether it could have come off."""
        tables = [moment.table for moment in view_of(self.game, None).moments]
        for moment, event in enumerate(self.game.events):
            if not isinstance(event, Clue | Declare):
                move = move_behind(event, self.game.setup)
                had_a_choice = playable_cards(tables[moment].awaiting(event))
                if move.seat in self.seats and had_a_choice:
                    yield self._remark(move, moment, event.line)

    def _remark(self, move: CardMove, moment: int, line: int) -> tuple[Remark, bool]:
        advisor = Advisor(self._knew(move.seat, moment), self.trust)
        suggestions = advisor.suggestions(PHASES[type(move)])
        made = dict(suggestions).get(move)
        if advisor.analysis.safe:  # playing on at all was the mistake
            suggestions = advisor.suggestions(Phase.DECLARE)
        best, name = suggestions[0].option, advisor.view.name
        if made:
            effect, cost = made.reason, best.win_chance - made.win_chance
        else:
            effect, cost = f"{name} could have known that it was wrong.", 0
        words = move_in_words(move, self.game.setup)
        return Remark(line, name, words, effect, best.move, best.reason, cost), made is not None

    def ending(self) -> Ending | None:
        for moment, event in enumerate(self.game.events):
            if isinstance(event, Declare) and event.seat in self.seats:
                knew = self._knew(event.seat, moment)
                forced = knew.view.table.must_declare(event.seat)
                advised = Advisor(knew, self.trust).would_declare()
                return Ending(
                    line=event.line,
                    player=knew.view.name,
                    won=event.won,
                    safe=knew.safe,
                    forced=forced,
                    reckless=not (knew.safe or forced),
                    win_probability=knew.tally.best_chance,
                    advised=advised,
                )
        return None

    def turns(self) -> Iterator[Turn]:
        events, tables = self.game.events, [m.table for m in view_of(self.game, None).moments]
        ends = [
            moment
            for moment, event in enumerate(events, 1)
            if not isinstance(event, Show | Clue | Declare)
            and tables[moment].phase is not Phase.REVEAL
        ]
        last = len(events) - 1 if tables[-1].phase is Phase.OVER else len(events)
        for moment in sorted({0, *ends, last}):
            layouts = {self.game.setup.players[s]: self._layouts(s, moment) for s in self.seats}
            yield Turn(self._line(moment), layouts)

    def _after(self, moment: int) -> Game:
        return replace(self.game, events=self.game.events[:moment])

    def _knew(self, seat: int, moment: int) -> Analysis:
        return analyse(self._after(moment), self.game.setup.players[seat], trust=self.trust)

    def _layouts(self, seat: int, moment: int) -> int:
        return count(view_of(self._after(moment), seat)).layouts

    def _line(self, moment: int) -> int:
        return self.game.events[moment - 1].line if moment else 0
