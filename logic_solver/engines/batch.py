"""The counter in numpy, for many views of one deal at once.

The graph depends only on the colours and on what all the views know, so it is built once. A view
then just closes some of its steps. Inside, the last axis of every array runs over the views.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from logic_solver.engines.graph import Step, build_graph
from logic_solver.game.rules import RankSet, Setup
from logic_solver.notation.spelling import JOKER

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]

_CELLS_AT_ONCE = 500_000  # steps times views: few enough to stay in the processor's cache


class Tallies(NamedTuple):
    """The answers for each view. Weights are whole numbers, which these floats hold exactly.

    A view that no layout fits has a `total` of 0, odds of 0 and a meaningless `best`.
    """

    total: Floats  # by view
    odds: Floats  # by view, position and rank
    best: Ints  # by view and position: one of the heaviest layouts
    best_weight: Floats  # by view

    @property
    def safe(self) -> NDArray[np.bool_]:
        return np.logical_and(self.best_weight == self.total, self.total > 0)


class Batch:
    """A counter for the views of one deal that all know at least the rank sets `common`."""

    def __init__(self, setup: Setup, common: Sequence[RankSet] | None = None) -> None:
        self.rules = rules = setup.rules
        self.common = np.array(common or [rules.deck] * rules.size)
        graph = build_graph(setup, self.common.tolist())
        opening = [
            (0, to, weight, rules.size, rules.size, run) for to, weight, run in graph.openings
        ]
        self._layers: list[_Layer] = []
        states = {graph.goal: 0}
        for rank, steps in [*reversed(graph.layers), (JOKER, opening)]:
            live = [step for step in steps if step[1] in states]
            if not live:
                raise ValueError("no layout fits what the views have in common")
            self._layers.insert(0, _Layer(rank, live, states, rules.size))
            states = self._layers[0].states

    def count(self, allowed: ArrayLike) -> Tallies:
        """The tallies for an array of rank sets, by view and position."""
        views = np.asarray(allowed).reshape(-1, self.rules.size)
        steps = sum(len(layer.source) for layer in self._layers)
        at_once = max(16, _CELLS_AT_ONCE // steps)
        parts = [self._count(views[i : i + at_once]) for i in range(0, len(views) or 1, at_once)]
        return Tallies(*map(np.concatenate, zip(*parts))) if parts[1:] else parts[0]

    def _count(self, views: Ints) -> Tallies:
        size, count = self.rules.size, len(views)
        # One position more than the table has, always open, stands for "no card".
        may_be = np.ones((self.rules.top + 1, size + 1, count), bool)
        may_be[:, :size] = views.T >> np.arange(self.rules.top + 1)[:, None, None] & 1

        # No one layout weighs more than 7 * 2**13, so that pass can use small integers.
        ahead, heaviest = np.ones((1, count)), np.ones((1, count), np.uint16)
        passed = []
        for layer in reversed(self._layers):
            weights, small_weights = layer.weights(may_be)
            onward = ahead.take(layer.target, axis=0)
            onward *= weights
            ahead = layer.by_source.reduce(np.add, onward)
            small_weights *= heaviest.take(layer.target, axis=0)
            heaviest = layer.by_source.reduce(np.maximum, small_weights)
            passed.append((weights, onward, small_weights))

        flows = np.zeros(may_be.shape)
        best = np.zeros((count, size + 1), np.intp)
        behind, state, view = np.ones((1, count)), np.zeros(count, np.intp), np.arange(count)
        for layer in self._layers:
            weights, onward, best_onward = passed.pop()
            before = behind.take(layer.source, axis=0)
            onward *= before
            np.matmul(layer.lays, onward, out=flows[layer.rank])
            weights *= before
            behind = layer.by_target.reduce(np.add, weights.take(layer.by_target.order, axis=0))
            choices = layer.choices[state]
            step = choices[view, best_onward[choices, view[:, None]].argmax(axis=1)]
            best[view, layer.cards[:, step]] = layer.rank
            state = layer.target[step]

        total = ahead[0]
        flows[JOKER] = total - flows[1:].sum(axis=0)
        flows /= np.maximum(total, 1)
        return Tallies(total, flows[:, :size].T, best[:, :size], heaviest[0].astype(float))


class _Groups:
    """Sums or maxima of rows, grouped by a key from 0 up. The rows must be put in `order`.

    Groups of one size then make a block, which numpy reduces far faster than with reduceat.
    """

    def __init__(self, keys: Ints) -> None:
        self.sizes = np.bincount(keys)
        self.order = np.lexsort((keys, self.sizes[keys]))
        self._blocks = []
        start = 0
        for size in sorted(set(self.sizes.tolist())):
            groups = np.flatnonzero(self.sizes == size)
            rows = slice(start, start + size * len(groups))
            # Every group's first row, then every group's second, and so on.
            self.order[rows] = self.order[rows].reshape(-1, size).T.ravel()
            self._blocks.append((groups, rows, size))
            start = rows.stop

    def reduce(self, operation: np.ufunc, values: NDArray[Any]) -> NDArray[Any]:
        count = values.shape[1]
        result = np.empty((len(self.sizes), count), values.dtype)
        for groups, rows, size in self._blocks:
            result[groups] = operation.reduce(values[rows].reshape(size, len(groups), count))
        return result


class _Layer:
    """The steps that deal one rank, as arrays, with states numbered from 0."""

    def __init__(self, rank: int, steps: list[Step], targets: dict[int, int], size: int) -> None:
        self.rank = rank
        self.states: dict[int, int] = {}
        sources = np.array([self.states.setdefault(s[0], len(self.states)) for s in steps])
        self.by_source = _Groups(sources)
        steps = [steps[i] for i in self.by_source.order.tolist()]
        self.source = sources[self.by_source.order]
        self.target = np.array([targets[step[1]] for step in steps])
        self.by_target = _Groups(self.target)

        # The steps out of each state, padded by repeating the last.
        fan = self.by_source.sizes[:, None]
        places = np.cumsum(fan)[:, None] - fan + np.minimum(np.arange(fan.max()), fan - 1)
        self.choices = np.argsort(self.source, kind="stable")[places]

        # Many steps lay the same cards, and so are open to the same views.
        kinds: dict[tuple[int, ...], int] = {}
        self._kind = np.array(
            [kinds.setdefault((*s[2:5], *s[5], size, size)[:5], len(kinds)) for s in steps]
        )
        table = np.array(list(kinds)).T
        self._weight, self._places = table[0, :, None].astype(np.uint16), table[1:]
        self.cards = self._places[:2, self._kind]
        self.lays = np.zeros((size + 1, len(steps)))
        self.lays[self.cards, np.arange(len(steps))] = 1

    def weights(self, may_be: NDArray[np.bool_]) -> tuple[Floats, NDArray[np.uint16]]:
        """Each step's weight in each view, in two types: 0 where the view rules it out."""
        cards = may_be[self.rank].take(self._places[:2], axis=0)
        jokers = may_be[JOKER].take(self._places[2:], axis=0)
        by_kind = (cards[0] & cards[1] & jokers[0] & jokers[1]) * self._weight
        weights = by_kind.take(self._kind, axis=0)
        return weights.astype(float), weights
