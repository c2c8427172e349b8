"""Each move played out in every world, and judged by the outlook that it leaves."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from logic_solver.logic.engines.batch import Floats
from logic_solver.logic.engines.tally import Tally
from logic_solver.logic.game.moves import CardMove, GuessCard, legal_moves
from logic_solver.logic.game.record import Guess, Show
from logic_solver.logic.game.referee import Phase
from logic_solver.logic.game.rules import SEATS, Layout, partner
from logic_solver.logic.game.view import Moment, View
from logic_solver.logic.strategy.outlook import outlook
from logic_solver.logic.strategy.reading import STYLES, Reading, read_the_table
from logic_solver.logic.strategy.worlds import Knowledge, Worlds


class Prospect(NamedTuple):
    """A move, the chance of winning after it, and each seat's uncertainty then, by world."""

    move: CardMove
    win_chance: float
    uncertainty: Floats


class Lookahead:
    """One seat's choices at one moment. It is given a view, and so cannot see the deal."""

    def __init__(self, view: View, tally: Tally, trust: float = 0) -> None:
        assert view.viewer is not None
        self.view, self.tally, self.seat = view, tally, view.viewer
        self.worlds = Worlds(view, tally.layouts, trust)
        self.now = view.moments[-1]

    @cached_property
    def uncertainty(self) -> Floats:
        """By seat and world."""
        return np.array([known.uncertainty for known in self._knowledge])

    def options(self, kind: Phase) -> list[Prospect]:
        """The moves of this kind, the best first."""
        moves = legal_moves(self.view.table.expecting(kind, self.seat))
        if not moves:
            return []
        judge = {Phase.SHOW: self._shows, Phase.GUESS: self._guesses, Phase.REVEAL: self._reveals}
        # Rounded, so that equal moves keep their order whatever the last bit of a float does.
        return sorted(judge[kind](moves), key=lambda prospect: -round(prospect.win_chance, 12))

    def best_declaration(self) -> tuple[Layout, float]:
        """The likeliest layout once the others' choices have been read, and its chance."""
        if not self.worlds.exact:
            return self.tally.best, self.tally.best_chance
        chances = self._before_the_offer.chances
        return tuple(self.worlds.layouts[chances.argmax()].tolist()), float(chances.max())

    def chance_by_waiting(self) -> float:
        table = self.view.table
        shown, turn = table.phase is not Phase.SHOW, table.turn
        if table.phase is Phase.REVEAL:
            shown, turn = False, (turn + 1) % 4
        chances, styles = self._before_the_offer
        return float(chances @ outlook(self.uncertainty, self.seat, turn, shown, styles))

    @cached_property
    def _before_the_offer(self) -> Reading:
        """Knowing only that nobody declared before the latest show or guess."""
        moves = [n for n, event in enumerate(self.view.events) if isinstance(event, Show | Guess)]
        return self.read(self.view.moments[max(moves, default=0)])

    @cached_property
    def _before_the_move(self) -> Reading:
        """By the time of a show or a guess, the others have also passed up their latest chance."""
        revealing = self.view.table.phase is Phase.REVEAL
        return self._before_the_offer if revealing else self.read(self.now)

    def read(self, offered: Moment) -> Reading:
        if self.worlds.exact:  # a sample is too thin to be reweighted
            return read_the_table(self.view, self.worlds, offered)
        return Reading(self.worlds.chances, STYLES)

    @cached_property
    def _knowledge(self) -> list[Knowledge]:
        """For each seat, what it knows now."""
        return [self.worlds.knowledge([self.worlds.seen_by(seat, self.now)])[0] for seat in SEATS]

    def _after_seeing(self, moves: Sequence[CardMove]) -> Floats:
        """By seat, world and move: the uncertainty left after seeing that move's card."""
        at = np.array([move.position for move in moves])
        chances = [known.chance(at, self.worlds.layouts[:, at]) for known in self._knowledge]
        return _reduced(self.uncertainty, np.array(chances))

    def _shows(self, moves: Sequence[CardMove]) -> list[Prospect]:
        friend = partner(self.seat)
        after = np.repeat(self.uncertainty[..., None], len(moves), axis=-1)
        after[friend] = self._after_seeing(moves)[friend]
        return self._judged(moves, after, turn=friend, shown=True)

    def _reveals(self, moves: Sequence[CardMove]) -> list[Prospect]:
        return self._judged(moves, self._after_seeing(moves), turn=(self.seat + 1) % 4, shown=False)

    def _guesses(self, moves: Sequence[CardMove]) -> list[Prospect]:
        """Only those that could be right."""
        guesses = [
            move
            for move in moves
            if isinstance(move, GuessCard) and self.tally.weights[move.position][move.rank]
        ]
        positions = np.array([guess.position for guess in guesses])
        ranks = np.array([guess.rank for guess in guesses])
        after = np.array([self._after_guess(seat, positions, ranks) for seat in SEATS])
        return self._judged(guesses, after, turn=(self.seat + 1) % 4, shown=False)

    @cached_property
    def _forfeit(self) -> list[int]:
        """The card to turn up after a miss, if there is one left."""
        return [prospect.move.position for prospect in self.options(Phase.REVEAL)[:1]]

    def _after_guess(
        self, seat: int, positions: NDArray[np.intp], ranks: NDArray[np.intp]
    ) -> Floats:
        """By world and guess, the uncertainty that a seat is left with."""
        now = self._knowledge[seat]
        [forfeited] = self.worlds.knowledge([self.worlds.seen_by(seat, self.now, self._forfeit)])
        hit = _reduced(now.uncertainty, now.chance(positions, ranks))
        miss = _reduced(forfeited.uncertainty, 1 - forfeited.chance(positions, ranks))
        return np.where(self.worlds.layouts[:, positions] == ranks, hit, miss)

    def _judged(
        self, moves: Sequence[CardMove], after: Floats, turn: int, shown: bool
    ) -> list[Prospect]:
        chances, styles = self._before_the_move
        wins = chances @ outlook(after, self.seat, turn, shown, styles)
        return [Prospect(move, float(wins[n]), after[..., n]) for n, move in enumerate(moves)]


def _reduced(uncertainty: Floats, chances: Floats) -> Floats:
    """The uncertainty left after news that had each of these chances."""
    left = uncertainty[..., None] + np.log2(np.maximum(chances, 1e-300))
    return np.where(left < 1e-6, 0, left)  # any real doubt is far larger than this rounding
