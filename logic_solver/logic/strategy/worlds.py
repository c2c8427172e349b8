"""The layouts that a player cannot tell apart, and what everyone else would know in each."""

from collections.abc import Sequence
from math import prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from logic_solver.logic.engines.batch import Batch, Floats
from logic_solver.logic.engines.counter import weighed_graph
from logic_solver.logic.engines.sampling import draw_layouts
from logic_solver.logic.engines.weights import credence
from logic_solver.logic.game.rules import Layout
from logic_solver.logic.game.view import Moment, View

EXACT_UP_TO = 400  # layouts; past this, a sample stands in for them
SAMPLES = 160
SAMPLES_WITH_JOKERS = 80  # each takes far longer to count

RankSets = NDArray[np.uint16]


class Knowledge(NamedTuple):
    """What one seat knows, by world. Worlds that look alike to it share their odds."""

    uncertainty: Floats
    distinct_odds: Floats  # by distinct view, position and rank
    view: NDArray[np.intp]  # each world's distinct view

    def chance(self, positions: NDArray[np.intp], ranks: NDArray[np.intp]) -> Floats:
        """By world and card, the chance that this seat gives to the rank at the position."""
        return self.distinct_odds[self.view[:, None], positions, ranks]


class Worlds:
    def __init__(self, view: View, layouts: int, trust: float = 0) -> None:
        self.setup = view.setup
        self.exact = layouts <= EXACT_UP_TO
        samples = None
        if not self.exact:
            samples = SAMPLES_WITH_JOKERS if view.rules.jokers else SAMPLES
        drawn = draw_layouts(weighed_graph(view, trust), view.rules.size, samples)
        self.layouts = np.array([layout for layout, _, _ in drawn])
        shares = [weight if self.exact else times for _, weight, times in drawn]
        whole = sum(shares)
        self.chances = np.array([share / whole for share in shares])
        # Trust is the viewer's own opinion, and no part of what the others know.
        factors = credence(view, trust)
        self._weights = np.array(
            [
                weight // prod(factors[r][p] for p, r in enumerate(layout) if r in factors)
                for layout, weight, _ in drawn
            ],
            float,
        )

    def chance_of(self, layout: Layout) -> float | None:
        """The layout's chance, or None if a sample cannot say."""
        return float(self.chances @ (self.layouts == layout).all(axis=1)) if self.exact else None

    def seen_by(self, seat: int, moment: Moment, also: Sequence[int] = ()) -> RankSets:
        """By world, the rank sets that this seat would have, had it `also` seen these cards."""
        allowed = np.tile(np.array(moment.public, np.uint16), (len(self.layouts), 1))
        seen = [*moment.table.seen_by(seat), *also]
        allowed[:, seen] = 1 << self.layouts[:, seen]
        return allowed

    def knowledge(self, sights: Sequence[RankSets]) -> list[Knowledge]:
        """The knowledge that each result of `seen_by` gives, worked out in one batch."""
        stacked = np.concatenate(sights)
        # Worlds that look alike are counted once. numpy finds equal rows fastest as raw bytes.
        as_bytes = stacked.view(f"V{stacked.strides[0]}").ravel()
        _, first, views = np.unique(as_bytes, return_index=True, return_inverse=True)
        common = np.bitwise_or.reduce(stacked).tolist()
        tallies = Batch(self.setup, common).count(stacked[first])
        return [
            Knowledge(np.log2(tallies.total[view] / self._weights), tallies.odds, view)
            for view in views.reshape(len(sights), -1)
        ]
