"""What every engine works out."""

from typing import NamedTuple

from logic_solver.logic.game.rules import Layout


class Tally(NamedTuple):
    """Whole-number weights, summed over the layouts that fit a view. Only their ratios matter.

    Of equally heavy layouts, `best` is the greatest as a tuple, so that engines agree on it.
    """

    layouts: int
    total: int
    weights: list[list[int]]  # by position, then rank
    best: Layout
    best_weight: int

    @property
    def best_chance(self) -> float:
        return self.best_weight / self.total

    def odds(self, position: int) -> dict[int, float]:
        """The chance of each rank that is possible there."""
        total = self.total
        return {
            rank: weight / total for rank, weight in enumerate(self.weights[position]) if weight
        }


NO_LAYOUT = Tally(0, 0, [], (), 0)
