"""The counter in numpy, for many views of one deal at once.

The graph depends only on the colours and on what all the views know, so it is built once. A view
then just closes some of its steps. Inside, the last axis of every array runs over the views.
"""

from collections.abc import Sequence
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from logic_solver.common.notation.spelling import JOKER
from logic_solver.logic.engines.graph import Layer, build_graph, cards_laid
from logic_solver.logic.game.ranks import RankSet
from logic_solver.logic.game.rules import Rules, Setup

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
        one_left: NDArray[np.bool_] = (self.best_weight == self.total) & (self.total > 0)
        return one_left


class Batch:
    """A counter for the views of one deal that all know at least the rank sets `common`."""

    def __init__(self, setup: Setup, common: Sequence[RankSet] | None = None) -> None:
        self.rules = rules = setup.rules
        self.common = np.array(common or [rules.deck] * rules.size)
        graph = build_graph(setup, self.common.tolist())
        self._layers: list[_Layer] = []
        states = {graph.goal: 0}
        for rank, layer in reversed(graph.layers.items()):
            live: Layer = {
                at: on for at in layer if (on := [s for s in layer[at] if s[0] in states])
            }
            if not live:
                raise ValueError("no layout fits what the views have in common")
            self._layers.insert(0, _Layer(rank, live, states, rules))
            states = self._layers[0].states

    def count(self, allowed: ArrayLike) -> Tallies:
        """The tallies for an array of rank sets, by view and position."""
        views = np.asarray(allowed, np.uint16).reshape(-1, self.rules.size)
        steps = sum(len(layer.source) for layer in self._layers)
        at_once = max(16, _CELLS_AT_ONCE // steps)
        parts = [self._count(views[i : i + at_once]) for i in range(0, len(views) or 1, at_once)]
        return Tallies(*map(np.concatenate, zip(*parts))) if parts[1:] else parts[0]

    def _count(self, views: NDArray[np.uint16]) -> Tallies:
        size, count = self.rules.size, len(views)
        # One position more than the table has, always open, stands for "no card".
        may_be = np.ones((self.rules.top + 1, size + 1, count), bool)
        bits = 1 << np.arange(self.rules.top + 1, dtype=np.uint16)
        may_be[:, :size] = views.T.copy() & bits[:, None, None]

        # No one layout weighs more than 7 * 2**13, so that pass can use small integers.
        ahead, heaviest = np.ones((1, count)), np.ones((1, count), np.uint16)
        passed = []
        for layer in reversed(self._layers):
            small_weights = layer.weights(may_be)
            weights = small_weights.astype(float)
            small_weights *= heaviest.take(layer.target, axis=0)
            passed.append((weights, ahead, small_weights))
            onward = ahead.take(layer.target, axis=0)
            onward *= weights
            ahead = layer.by_source.reduce(np.add, onward)
            heaviest = layer.by_source.reduce(np.maximum, small_weights)
        total = ahead[0]

        flows = np.zeros((self.rules.top + 1, size, count))
        best = np.zeros((count, size + 1), np.intp)
        behind, filled = np.ones((1, count)), np.zeros((size, count))
        state, view = np.zeros(count, np.intp), np.arange(count)
        for layer in self._layers:
            weights, ahead, best_onward = passed.pop()
            weights *= behind.take(layer.source, axis=0)
            behind = layer.by_target.reduce(np.add, weights.take(layer.by_target.order, axis=0))
            # What this layer fills gets its rank, or a joker. States are fewer to sum than steps.
            filled, before = layer.filled @ (behind * ahead), filled
            flows[layer.rank] += filled - before
            if len(steps := layer.with_joker):
                jokers = layer.joker_at @ (weights[steps] * ahead[layer.target[steps]])
                flows[layer.rank] -= jokers
                flows[JOKER] += jokers
            choices = layer.choices[state]
            step = choices[view, best_onward[choices, view[:, None]].argmax(axis=1)]
            best[view, layer.cards[:, step]] = layer.rank
            state = layer.target[step]

        flows /= np.maximum(total, 1)
        return Tallies(total, flows.T, best[:, :size], heaviest[0].astype(float))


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

    def __init__(self, rank: int, layer: Layer, targets: dict[int, int], rules: Rules) -> None:
        self.rank, size = rank, rules.size
        self.states = {state: number for number, state in enumerate(layer)}
        sources = np.repeat(np.arange(len(layer)), list(map(len, layer.values())))
        self.by_source = _Groups(sources)
        steps = list(chain.from_iterable(layer.values()))
        steps = [steps[i] for i in self.by_source.order.tolist()]
        self.source = sources[self.by_source.order]
        self.target = np.array([targets[step[0]] for step in steps])
        self.by_target = _Groups(self.target)

        # The steps out of each state, padded by repeating the last.
        fan = self.by_source.sizes[:, None]
        places = np.cumsum(fan)[:, None] - fan + np.minimum(np.arange(fan.max()), fan - 1)
        self.choices = np.argsort(self.source, kind="stable")[places]

        # Many steps lay the same cards, and so are open to the same views.
        kinds: dict[tuple[Any, ...], int] = {}
        self._kind = np.array([kinds.setdefault(step[1:], len(kinds)) for step in steps])
        no_jokers = (size, size)
        table = np.array([(w, a, b, *(jokers + no_jokers)[:2]) for w, a, b, jokers in kinds]).T
        self._weight, self._places = table[0, :, None].astype(np.uint16), table[1:]
        self.cards = self._places[:2, self._kind]

        # By position: the target states that have it filled, and the steps that put a joker there.
        positions = np.arange(size)
        laid = np.array([cards_laid(state) for state in targets]).T
        self.filled = 1.0 * (laid[positions // rules.hand] > positions[:, None] % rules.hand)
        jokers = self._places[2:, self._kind]
        self.with_joker = np.flatnonzero(jokers[0] < size)
        self.joker_at = 1.0 * (jokers[:, None, self.with_joker] == positions[:, None]).any(axis=0)

    def weights(self, may_be: NDArray[np.bool_]) -> NDArray[np.uint16]:
        """Each step's weight in each view: 0 where the view rules it out."""
        cards = may_be[self.rank].take(self._places[:2], axis=0)
        jokers = may_be[JOKER].take(self._places[2:], axis=0)
        by_kind: NDArray[np.uint16] = (cards[0] & cards[1] & jokers[0] & jokers[1]) * self._weight
        return by_kind.take(self._kind, axis=0)
