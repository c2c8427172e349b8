"""The counter in numpy, for many views of one deal at once.

The graph depends only on the colours and on what all the views know, so it is built once. A view
then just closes some of its edges. Inside, the last axis of every array runs over the views.

The comments give shapes in brackets: [edge, view] has a row for each edge and a column for each
view. The position after the last, `rules.size`, stands for "no card".
"""

from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from logic_solver.common.notation.spelling import JOKER
from logic_solver.logic.engines.graph import Edge, Layer, build_graph, cards_laid
from logic_solver.logic.engines.placements import Jokers
from logic_solver.logic.game.ranks import RankSet, just
from logic_solver.logic.game.rules import Rules, Setup

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
_Bools = NDArray[np.bool_]
_SmallInts = NDArray[np.uint16]

_CELLS_AT_ONCE = 500_000  # edges times views: few enough to stay in the processor's cache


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
        # From the goal backward, so that the dead ends are left out.
        self._layers: list[_ArrayLayer] = []
        targets = {graph.goal: 0}
        for rank, layer in reversed(graph.layers.items()):
            live = _leading_to(targets, layer)
            if not live:
                raise ValueError("no layout fits what the views have in common")
            arrays = _ArrayLayer(rank, live, targets, rules)
            self._layers.insert(0, arrays)
            targets = arrays.states

    def count(self, allowed: ArrayLike) -> Tallies:
        """The tallies for an array of rank sets, by view and position."""
        parts = []
        for may_be in self._in_parts(allowed):
            weights = [layer.weights(may_be) for layer in self._layers]
            total, odds = self._sums(weights)
            parts.append(Tallies(total, odds, *self._heaviest(weights)))
        return Tallies(*map(_joined, zip(*parts)))

    def odds(self, allowed: ArrayLike) -> tuple[Floats, Floats]:
        """Just the `total` and the `odds` of `count`, which is quicker."""
        parts = [
            self._sums([layer.weights(may_be) for layer in self._layers])
            for may_be in self._in_parts(allowed)
        ]
        total, odds = map(_joined, zip(*parts))
        return total, odds

    def _in_parts(self, allowed: ArrayLike) -> Iterator[_Bools]:
        views = np.asarray(allowed, np.uint16).reshape(-1, self.rules.size)
        edges = sum(len(layer.source) for layer in self._layers)
        at_once = max(16, _CELLS_AT_ONCE // edges)
        for start in range(0, len(views) or 1, at_once):
            yield self._may_be(views[start : start + at_once])

    def _may_be(self, views: _SmallInts) -> _Bools:
        """[rank, position, view]: whether the view allows that card. "No card" is always open."""
        ranks, size = range(self.rules.top + 1), self.rules.size
        each_rank = np.array([just(rank) for rank in ranks], np.uint16)
        may_be = np.ones((len(ranks), size + 1, len(views)), bool)
        may_be[:, :size] = views.T.copy() & each_rank[:, None, None]
        return may_be

    def _sums(self, weights: list[_SmallInts]) -> tuple[Floats, Floats]:
        """From each layer's weights as [edge, view], the total weights and the odds."""
        view_count = weights[0].shape[1]
        # For each layer, and the goal: [state, view], the weight of all the paths to the goal.
        aheads = [np.ones((1, view_count))]
        for layer, weight in zip(self._layers[::-1], weights[::-1]):
            by_edge = aheads[0].take(layer.target, axis=0)
            by_edge *= weight
            aheads.insert(0, layer.by_source.reduce(np.add, by_edge))
        total = aheads[0][0]

        flows = np.zeros((self.rules.top + 1, self.rules.size, view_count))
        behind = np.ones((1, view_count))  # [state, view]: the weight of the paths to there
        filled_before = np.zeros((self.rules.size, view_count))
        for layer, weight, ahead in zip(self._layers, weights, aheads[1:]):
            order = layer.by_target.order
            arriving = behind.take(layer.source[order], axis=0)  # [edge, view], in that order
            arriving *= weight.take(order, axis=0)
            behind = layer.by_target.reduce(np.add, arriving)

            # [position, view]: the weight of the paths that have filled the position by this layer.
            # What the layer adds goes to its rank. States are fewer to sum than edges.
            filled = layer.filled @ (behind * ahead)
            np.subtract(filled, filled_before, out=flows[layer.rank])
            filled_before = filled

            # But some of those positions were filled by jokers.
            edges = layer.with_joker
            if len(edges):
                jokers = layer.joker_at @ (arriving[edges] * ahead[layer.target[order[edges]]])
                flows[layer.rank] -= jokers
                flows[JOKER] += jokers
        flows /= np.maximum(total, 1)
        return total, flows.T

    def _heaviest(self, weights: list[_SmallInts]) -> tuple[Ints, Floats]:
        """The best layouts as [view, position], and their weights. It overwrites `weights`."""
        view_count = weights[0].shape[1]
        # [state, view]. No one layout weighs more than 7 * 2**13, so a small integer holds it.
        heaviest = np.ones((1, view_count), np.uint16)
        for layer, by_edge in zip(self._layers[::-1], weights[::-1]):
            by_edge *= heaviest.take(layer.target, axis=0)
            heaviest = layer.by_source.reduce(np.maximum, by_edge)

        views = np.arange(view_count)
        best = np.zeros((view_count, self.rules.size + 1), np.intp)
        state = np.zeros(view_count, np.intp)  # [view]: where its heaviest path has got to
        for layer, by_edge in zip(self._layers, weights):
            edge = layer.heaviest_edge(state, by_edge)
            best[views, layer.cards[:, edge]] = layer.rank
            state = layer.target[edge]
        return best[:, :-1], heaviest[0].astype(float)


def _joined(parts: Sequence[NDArray[Any]]) -> NDArray[Any]:
    return parts[0] if len(parts) == 1 else np.concatenate(parts)


def _leading_to(targets: Container[int], layer: Layer) -> Layer:
    """The layer with only its edges to these states, and only the states that have such edges."""
    live: Layer = {}
    for state, edges in layer.items():
        kept = [edge for edge in edges if edge[0] in targets]
        if kept:
            live[state] = kept
    return live


class _Reducer:
    """Sums or maxima of rows, grouped by a key from 0 up. The rows must be put in `order`.

    Groups of one size then make a block, which numpy reduces far faster than with reduceat.
    """

    def __init__(self, keys: Ints) -> None:
        self.sizes = np.bincount(keys)
        self.order = np.lexsort((keys, self.sizes[keys]))  # by the size of the group, then by key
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
        """From [row, view] to [key, view]."""
        view_count = values.shape[1]
        result = np.empty((len(self.sizes), view_count), values.dtype)
        for groups, rows, size in self._blocks:
            block = values[rows].reshape(size, len(groups), view_count)
            result[groups] = block[0] if size == 1 else operation.reduce(block)
        return result


class _ArrayLayer:
    """The edges that deal one rank, as arrays. `states` and `targets` number the states from 0."""

    def __init__(self, rank: int, layer: Layer, targets: dict[int, int], rules: Rules) -> None:
        self.rank = rank
        self.states = {state: number for number, state in enumerate(layer)}

        # The edges are numbered in the order that `by_source` needs.
        sources = np.repeat(np.arange(len(layer)), [len(edges) for edges in layer.values()])
        self.by_source = _Reducer(sources)
        unordered = list(chain.from_iterable(layer.values()))
        edges = [unordered[i] for i in self.by_source.order.tolist()]
        self.source = sources[self.by_source.order]  # [edge]
        self.target = np.array([targets[edge[0]] for edge in edges])  # [edge]
        self.by_target = _Reducer(self.target)
        self._edges_out = _edges_by_state(self.source, self.by_source.sizes)

        self._kind, kinds = _kinds(edges, no_card=rules.size)
        self._kind_weight = kinds[0, :, None].astype(np.uint16)  # [kind, 1]
        self._kind_cards = kinds[1:3]  # [2, kind]: positions
        self._kind_jokers = kinds[3:5]  # [2, kind]: positions

        self.cards = self._kind_cards[:, self._kind]  # [2, edge]: positions
        jokers = self._kind_jokers[:, self._kind[self.by_target.order]]
        self.with_joker = np.flatnonzero(jokers[0] < rules.size)  # the edges, in that order
        self.joker_at = _joker_positions(jokers[:, self.with_joker], rules.size)
        self.filled = _filled_positions(targets, rules)

    def weights(self, may_be: _Bools) -> _SmallInts:
        """[edge, view]: the edge's weight, or 0 where the view rules it out."""
        cards = may_be[self.rank].take(self._kind_cards, axis=0)  # [2, kind, view]
        is_open = cards[0] & cards[1]
        if len(self.with_joker):
            jokers = may_be[JOKER].take(self._kind_jokers, axis=0)
            is_open &= jokers[0] & jokers[1]
        by_kind: _SmallInts = is_open * self._kind_weight
        return by_kind.take(self._kind, axis=0)

    def heaviest_edge(self, states: Ints, heaviest: _SmallInts) -> Ints:
        """[view]: of the edges out of that view's state, the best by `heaviest` [edge, view]."""
        views = np.arange(len(states))
        choices = self._edges_out[states]  # [view, choice]
        best_choice = heaviest[choices, views[:, None]].argmax(axis=1)
        edges: Ints = choices[views, best_choice]
        return edges


def _edges_by_state(source: Ints, edge_counts: Ints) -> Ints:
    """[state, choice]: the edges out of each state, padded to one width by repeating the last.

    If `source` [edge] is [1, 0, 1], then `edge_counts` [state] is [1, 2]: [[1, 1], [0, 2]] results.
    """
    by_state = np.argsort(source, kind="stable")  # the edges of state 0, then of state 1, ...
    counts = edge_counts[:, None]  # [state, 1]
    starts = np.cumsum(counts, axis=0) - counts  # [state, 1]: where they begin in `by_state`
    offsets = np.minimum(np.arange(counts.max()), counts - 1)  # [state, choice]
    edges: Ints = by_state[starts + offsets]
    return edges


def _kinds(edges: list[Edge], no_card: int) -> tuple[Ints, Ints]:
    """Edges that differ only in their states are of one kind, and so are open to the same views.

    Gives each edge's kind as [edge], and the kinds as [5, kind]: a row for the weight, two for the
    positions of the cards, and two for those of the jokers.
    """
    numbers: dict[tuple[int, int, int, Jokers], int] = {}
    kind_of_edge = [numbers.setdefault(edge[1:], len(numbers)) for edge in edges]
    kinds = []
    for weight, first, second, jokers in numbers:
        two_jokers = (*jokers, no_card, no_card)[:2]
        kinds.append((weight, first, second, *two_jokers))
    return np.array(kind_of_edge), np.array(kinds).T


def _joker_positions(jokers: Ints, size: int) -> Floats:
    """[position, edge]: 1 where the edge lays a joker, given their positions as [2, edge]."""
    positions = np.arange(size)[:, None]
    marked: _Bools = (positions == jokers[0]) | (positions == jokers[1])
    return marked.astype(float)


def _filled_positions(states: Iterable[int], rules: Rules) -> Floats:
    """[position, state]: 1 where the state has a card at the position."""
    laid = np.array([cards_laid(state) for state in states]).T  # [seat, state]
    seats, places = np.divmod(np.arange(rules.size), rules.hand)  # both [position]
    filled: _Bools = laid[seats] > places[:, None]
    return filled.astype(float)
