"""The layouts that a player cannot tell apart, and what everyone else would know in each."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import count
from math import prod
from threading import Lock
from typing import Any, NamedTuple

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
    """What some seats know, by seat and world. Worlds that look alike to one share their odds."""

    uncertainty: Floats
    odds: Floats  # by row, position and rank
    row: Ints

    def of(self, seats: int | slice | list[int]) -> "Knowledge":
        return Knowledge(self.uncertainty[seats], self.odds, self.row[seats])

    def chance(self, positions: Ints, ranks: Ints) -> Floats:
        """By seat, world and card: the chance that the seat gives to the rank at the position."""
        _, size, each_rank = self.odds.shape
        cards = positions * each_rank + ranks
        chances: Floats = self.odds.take(self.row[..., None] * (size * each_rank) + cards)
        return chances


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
        unseen = np.array(moment.public, np.uint16)
        unseen.put(positions, 0)
        return self._face_up | unseen

    @cached_property
    def _face_up(self) -> RankSets:
        return np.uint16(1) << self.layouts.astype(np.uint16)

    def seen_by(self, seat: int, moment: Moment, also: Sequence[int] = ()) -> RankSets:
        """By world, the rank sets that this seat would have, had it `also` seen these cards."""
        return self.seeing([*moment.table.seen_by(seat), *also], moment)

    def knowledge(self, sights: Sequence[RankSets]) -> Knowledge:
        """The knowledge that each of these gives, worked out in one batch."""
        totals, odds, rows = counts_for(self.setup).of(np.concatenate(sights))
        uncertainty = np.log2(totals.reshape(len(sights), -1) / self.weights)
        return Knowledge(uncertainty, odds, rows.reshape(len(sights), -1))


def as_keys(rows: NDArray[Any]) -> list[bytes]:
    """Each row as raw bytes, by which equal rows are found fastest."""
    keys: list[bytes] = rows.view(f"V{rows.shape[1] * rows.itemsize}").ravel().tolist()
    return keys


class Counts:
    """The odds in many views of one deal. They are cached, since a game asks for most again."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._batch: Batch | None = None  # the latest
        self._lock = Lock()  # a server's threads may ask about one deal
        self._forget(room=0)

    def of(self, views: RankSets) -> tuple[Floats, Floats, Ints]:
        """Each view's total, a table of odds by row, position and rank, and each view's row."""
        keys = as_keys(views)
        distinct = dict.fromkeys(keys)
        with self._lock:
            if len(self._rows) + len(distinct) > len(self._totals):
                self._forget(room=_MOST_REMEMBERED + len(distinct))
            if new := [key for key in distinct if key not in self._rows]:
                self._add(new)
            rows = np.fromiter(map(self._rows.__getitem__, keys), np.intp, len(keys))
            return self._totals[rows], self._odds, rows

    def _add(self, keys: list[bytes]) -> None:
        views = np.frombuffer(b"".join(keys), np.uint16).reshape(len(keys), -1)
        start = len(self._rows)
        rows = slice(start, start + len(keys))
        self._totals[rows], self._odds[rows] = self._batch_for(views).odds(views)
        self._rows.update(zip(keys, count(start)))

    def _forget(self, room: int) -> None:
        """The table is a new one, since the old one may still be in use."""
        rules = self._setup.rules
        self._rows: dict[bytes, int] = {}
        self._totals, self._odds = np.empty(room), np.empty((room, rules.size, rules.top + 1))

    def _batch_for(self, views: RankSets) -> Batch:
        """With jokers the whole deal's graph is slow to build, so it is only as wide as needed."""
        batch = self._batch
        if not self._setup.rules.jokers:
            self._batch = batch or Batch(self._setup)
            return self._batch
        needed = np.bitwise_or.reduce(views)
        if batch is None or (needed & ~batch.common).any():
            common = needed if batch is None else needed | batch.common
            batch = self._batch = Batch(self._setup, common.tolist())
        return batch


counts_for = lru_cache(maxsize=2)(Counts)
