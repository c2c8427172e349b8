"""The layouts that a player cannot tell apart, and what everyone else would know in each."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import prod
from typing import NamedTuple

import numpy as np

from logic_solver.logic.advisor.counts import RankSets, counts_for
from logic_solver.logic.engines.batch import Floats, Ints
from logic_solver.logic.engines.counter import weighed_graph
from logic_solver.logic.engines.sampling import draw_layouts
from logic_solver.logic.engines.tally import Tally
from logic_solver.logic.engines.weights import credence
from logic_solver.logic.game.rules import Layout, Setup
from logic_solver.logic.game.view import Moment, View

EXACT_UP_TO = 400  # layouts; past this, a sample stands in for them


class Knowledge(NamedTuple):
    """What one seat knows, by world. Worlds that look alike to it share their odds."""

    uncertainty: Floats
    distinct_odds: Floats  # by distinct view, position and rank
    view: Ints  # each world's distinct view

    def chance(self, positions: Ints, ranks: Ints) -> Floats:
        """By world and card, the chance that this seat gives to the rank at the position."""
        return self.distinct_odds[self.view[:, None], positions, ranks]


@dataclass(frozen=True)
class Worlds:
    """Every array is by world."""

    setup: Setup
    exact: bool  # whether these are all the layouts, or a sample
    layouts: Ints
    chances: Floats  # they add up to 1, so in a sample each stands for many
    odds: Floats  # the chance of that very layout
    weights: Floats  # without trust, which is no part of what the others know

    @classmethod
    def of(cls, view: View, tally: Tally, trust: float, samples: int) -> "Worlds":
        exact = tally.layouts <= EXACT_UP_TO
        graph = weighed_graph(view, trust)
        drawn = draw_layouts(graph, view.rules.size, None if exact else samples)
        shares = [weight if exact else times for _, weight, times in drawn]
        whole, factors = sum(shares), credence(view, trust)
        weights = [weight for _, weight, _ in drawn]
        if factors:
            weights = [
                weight // prod(factors[r][p] for p, r in enumerate(layout) if r in factors)
                for layout, weight, _ in drawn
            ]
        return cls(
            view.setup,
            exact,
            layouts=np.array([layout for layout, _, _ in drawn]),
            chances=np.array([share / whole for share in shares]),
            odds=np.array([weight / tally.total for _, weight, _ in drawn]),
            weights=np.array(weights, float),
        )

    def layout(self, world: int) -> Layout:
        return tuple(self.layouts[world].tolist())

    def picked(self, worlds: Ints) -> "Worlds":
        """These worlds alone, in this order. One may be picked many times."""
        figures = self.chances[worlds], self.odds[worlds], self.weights[worlds]
        return Worlds(self.setup, False, self.layouts[worlds], *figures)

    def seeing(self, positions: Sequence[int], moment: Moment) -> RankSets:
        """By world, the rank sets of someone who has seen these cards and all that is public."""
        allowed = np.full(self.layouts.shape, moment.public, np.uint16)
        allowed[:, positions] = 1 << self.layouts[:, positions]
        return allowed

    def seen_by(self, seat: int, moment: Moment, also: Sequence[int] = ()) -> RankSets:
        """By world, the rank sets that this seat would have, had it `also` seen these cards."""
        return self.seeing([*moment.table.seen_by(seat), *also], moment)

    def knowledge(self, sights: Sequence[RankSets]) -> list[Knowledge]:
        """The knowledge that each of these gives, worked out in one batch."""
        totals, odds, views = counts_for(self.setup).of(np.concatenate(sights))
        return [
            Knowledge(np.log2(totals[view] / self.weights), odds, view)
            for view in views.reshape(len(sights), -1)
        ]
