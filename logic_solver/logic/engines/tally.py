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

    def plus(self, other: "Tally") -> "Tally":
        """The tally of two sets of layouts with none in common."""
        if not self.layouts:
            return other
        if not other.layouts:
            return self
        weights = [
            [mine + theirs for mine, theirs in zip(my_ranks, their_ranks)]
            for my_ranks, their_ranks in zip(self.weights, other.weights)
        ]
        best_weight, best = max((self.best_weight, self.best), (other.best_weight, other.best))
        layouts, total = self.layouts + other.layouts, self.total + other.total
        return Tally(layouts, total, weights, best, best_weight)

    def odds(self, position: int) -> dict[int, float]:
        """The chance of each rank that is possible there."""
        total = self.total
        return {
            rank: weight / total for rank, weight in enumerate(self.weights[position]) if weight
        }


NO_LAYOUT = Tally(0, 0, [], (), 0)
