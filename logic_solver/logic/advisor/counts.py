"""The odds in many views of one deal. They are remembered, since a game asks for most again."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from logic_solver.logic.engines.batch import Batch, Floats, Ints
from logic_solver.logic.game.rules import Setup

RankSets = NDArray[np.uint16]  # by view and position

_MOST_REMEMBERED = 5000  # views of one deal, at about 3 kB each
_MOST_POSITIONS_TOO_WIDE = 3


class Counts:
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
        """With jokers the whole deal's graph is large, so one cut to fit these views is quicker."""
        rules, batch = self._setup.rules, self._batch
        common = np.bitwise_or.reduce(views) if rules.jokers else np.full(rules.size, rules.deck)
        if batch is None or not _fits(batch.common, common):
            batch = self._batch = Batch(self._setup, common.tolist())
        return batch


def _fits(built_for: Ints, needed: Ints) -> bool:
    """Whether a graph has every layout that is needed, and not very many more."""
    has_all = not (needed & ~built_for).any()
    return has_all and int(np.count_nonzero(needed != built_for)) <= _MOST_POSITIONS_TOO_WIDE


counts_for = lru_cache(maxsize=2)(Counts)
