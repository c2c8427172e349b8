"""The layouts that a player cannot tell apart, and what everyone else would know in each."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from logic_solver.logic.engines.batch import Batch, Floats, Ints
from logic_solver.logic.engines.counter import weighed_graph
from logic_solver.logic.engines.sampling import draw_layouts
from logic_solver.logic.engines.tally import Tally
from logic_solver.logic.engines.weights import credence
from logic_solver.logic.game.rules import Layout, Setup
from logic_solver.logic.game.view import Moment, View

RankSets = NDArray[np.uint16]  # by view and position

EXACT_UP_TO = 400  # layouts; past this, a sample stands in for them
_MOST_REMEMBERED = 5000  # views of one deal, at about 3 kB each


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


class Counts:
    """The odds in many views of one deal. They are cached, since a game asks for most again."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._known: dict[bytes, tuple[float, Floats]] = {}
        self._batch: Batch | None = None  # the latest

    def of(self, views: RankSets) -> tuple[Floats, Floats, Ints]:
        """The totals and the odds of the distinct views, and which of those each view is."""
        if len(self._known) > _MOST_REMEMBERED:
            self._known = {}
        known = self._known
        # numpy finds equal rows fastest as raw bytes.
        as_bytes = views.view(f"V{views.strides[0]}").ravel()
        distinct, first, which = np.unique(as_bytes, return_index=True, return_inverse=True)
        keys = distinct.tolist()
        if new := [number for number, key in enumerate(keys) if key not in known]:
            to_count = views[first[new]]
            totals, odds = self._batch_for(to_count).odds(to_count)
            found = zip(totals.tolist(), np.ascontiguousarray(odds))
            known.update(zip((keys[number] for number in new), found))
        all_totals, all_odds = zip(*(known[key] for key in keys))
        return np.array(all_totals), np.array(all_odds), which

    def _batch_for(self, views: RankSets) -> Batch:
        """With jokers the whole deal's graph is slow to build, so it is only as wide as needed."""
        rules, batch = self._setup.rules, self._batch
        needed = np.bitwise_or.reduce(views) if rules.jokers else np.full(rules.size, rules.deck)
        if batch is None or (needed & ~batch.common).any():
            common = needed if batch is None else needed | batch.common
            batch = self._batch = Batch(self._setup, common.tolist())
        return batch


counts_for = lru_cache(maxsize=2)(Counts)
