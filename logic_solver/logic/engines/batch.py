"""The counter in numpy, for many views of one deal at once.

The graph depends only on the colours and on what all the views know, so it is built once. Few of
its edges lie on the paths of any one view. Those are found first, with a bit for each view, and
only they are weighed.

The comments give shapes in brackets: [edge, word] has a row for each edge, and in it the words that
hold the views' bits. The position after the last, `rules.size`, stands for "no card".
"""

from collections.abc import Iterator, Sequence
from itertools import chain, pairwise
from operator import itemgetter
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from logic_solver.common.notation.spelling import JOKER
from logic_solver.logic.engines.graph import Edge, Layer, build_graph
from logic_solver.logic.game.ranks import JUST_JOKER, RankSet
from logic_solver.logic.game.rules import Setup

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
_Bits = NDArray[np.uint64]

_WORD = 64  # bits
# Few enough for the arrays to stay in the processor's cache:
_VIEWS_AT_ONCE = 8 * _WORD
_STEPS_AT_ONCE = 200_000


class _Edges(NamedTuple):
    """Edges in order of source. Each layer numbers its own states from 0."""

    source: Ints
    target: Ints
    weight: Floats
    rank: Ints
    cards: Ints  # [2, edge]: positions
    jokers: Ints  # [2, edge]: positions


class _Layer(NamedTuple):
    """The edges that deal one rank."""

    states: Ints  # sorted, as the graph names them
    edges: _Edges
    first_out: Ints  # [state]: its first edge
    by_target: Ints  # the edges in that order
    first_in: Ints  # [target]: its first edge, in that order


class _Steps(NamedTuple):
    """Each edge that lies on a view's paths, once for each such view.

    Every view has its own copy of a state, which is numbered `state * views + view`.
    """

    views: int
    edge: Ints
    view: Ints
    source: Ints
    target: Ints
    weight: Floats
    layers: list[tuple[slice, int]]  # each one's steps, and how many states they could leave


class Batch:
    """A counter for the views of one deal that all know at least the rank sets `common`."""

    def __init__(self, setup: Setup, common: Sequence[RankSet] | None = None) -> None:
        self.rules = rules = setup.rules
        self.common = np.array(common or [rules.deck] * rules.size)
        graph = build_graph(setup, self.common.tolist())
        # From the goal backward, so that the dead ends are left out.
        self._layers: list[_Layer] = []
        targets = np.array([graph.goal])
        for rank, layer in reversed(graph.layers.items()):
            self._layers.insert(0, _as_arrays(rank, layer, targets, no_card=rules.size))
            targets = self._layers[0].states
        by_layer = [layer.edges for layer in self._layers]
        self._edges = edges = _Edges(*map(np.hstack, zip(*by_layer)))
        self._bounds = np.cumsum([0, *(len(each.source) for each in by_layer)])
        # [2, edge]: its cards, each numbered `position * ranks + rank`
        self._cards = edges.cards * (rules.top + 1) + edges.rank

    def odds(self, allowed: ArrayLike) -> tuple[Floats, Floats]:
        """For rank sets by view and position: each view's total weight, and its odds.

        The weights are whole numbers, held exactly. A view that no layout fits gets zeros.
        """
        total, odds = map(_joined, zip(*map(self._sums, self._in_parts(allowed))))
        return total, odds

    def _in_parts(self, allowed: ArrayLike) -> Iterator[_Steps]:
        views = np.asarray(allowed, np.uint16).reshape(-1, self.rules.size)
        for start in range(0, len(views) or 1, _VIEWS_AT_ONCE):
            some = views[start : start + _VIEWS_AT_ONCE]
            on_paths = self._on_paths(self._open_to(some))
            # Views that know little have many steps, and are taken a word's worth at a time.
            if np.bitwise_count(on_paths).sum() <= _STEPS_AT_ONCE:
                yield self._steps(on_paths, len(some))
            else:
                for word, column in enumerate(on_paths.T):
                    yield self._steps(column[:, None], min(_WORD, len(some) - word * _WORD))

    def _open_to(self, views: NDArray[np.uint16]) -> _Bits:
        """[edge, word]: the views that allow all of the edge's cards."""
        rules, count = self.rules, len(views)
        allowed = np.zeros((rules.size + 1, 1, count + -count % _WORD), np.uint16)
        allowed[:-1, 0, :count] = views.T
        allowed[-1, 0, :count] = rules.deck | JUST_JOKER  # "no card" is always open
        each_rank = 1 << np.arange(rules.top + 1, dtype=np.uint16)[:, None]
        may_be = np.packbits((allowed & each_rank) != 0, axis=-1).view(np.uint64)

        first, second = np.concatenate(may_be).take(self._cards, axis=0)
        is_open: _Bits = first & second
        if rules.jokers:
            for positions in self._edges.jokers:
                is_open &= may_be[:, JOKER].take(positions, axis=0)
        return is_open

    def _on_paths(self, is_open: _Bits) -> _Bits:
        """Each edge keeps only the views with an open path through it, from start to goal."""
        by_layer = [is_open[start:stop] for start, stop in pairwise(self._bounds.tolist())]
        at_state = everyone = ~np.zeros_like(is_open[:1])  # [state, word]
        for layer, by_edge in zip(reversed(self._layers), reversed(by_layer)):
            by_edge &= at_state.take(layer.edges.target, axis=0)
            at_state = np.bitwise_or.reduceat(by_edge, layer.first_out)
        at_state = everyone
        for layer, by_edge in zip(self._layers, by_layer):
            by_edge &= at_state.take(layer.edges.source, axis=0)
            at_state = np.bitwise_or.reduceat(by_edge.take(layer.by_target, axis=0), layer.first_in)
        return is_open

    def _steps(self, on_paths: _Bits, views: int) -> _Steps:
        # Most words are empty, so only the others are taken apart.
        [words] = (on_paths.ravel() != 0).nonzero()
        [bits] = np.unpackbits(on_paths.take(words).view(np.uint8)).view(bool).nonzero()
        edges, columns = np.divmod(words, on_paths.shape[1])
        word = bits // _WORD
        edge, view = edges.take(word), (columns * _WORD).take(word) + (bits & (_WORD - 1))
        bounds = pairwise(edge.searchsorted(self._bounds).tolist())
        return _Steps(
            views,
            edge,
            view,
            source=self._edges.source.take(edge) * views + view,
            target=self._edges.target.take(edge) * views + view,
            weight=self._edges.weight.take(edge),
            layers=[
                (slice(start, stop), len(layer.states) * views)
                for layer, (start, stop) in zip(self._layers, bounds)
            ],
        )

    def _sums(self, steps: _Steps) -> tuple[Floats, Floats]:
        """The total weights and the odds."""
        through = steps.weight.copy()  # [step]: in the end, the weight of all the paths through it
        ahead: NDArray[Any] = np.ones(steps.views)  # [state]: the weight of the paths to the goal
        for layer, states in reversed(steps.layers):
            through[layer] *= ahead.take(steps.target[layer])
            ahead = np.bincount(steps.source[layer], through[layer], states)
        behind: NDArray[Any] = np.ones(steps.views)  # [state]: the weight of the paths to there
        for layer, _ in steps.layers:
            before = behind.take(steps.source[layer])
            through[layer] *= before
            behind = np.bincount(steps.target[layer], before * steps.weight[layer])

        total, places, ranks = ahead.astype(float), self.rules.size + 1, self.rules.top + 1
        cells = self._cards.take(steps.edge, axis=1)
        cells += steps.view * (places * ranks)
        sums = np.bincount(cells.ravel(), np.tile(through, 2), steps.views * places * ranks)
        odds = np.asarray(sums, float).reshape(-1, places, ranks)
        if self.rules.jokers:  # a position has one on all the paths that give it no rank
            odds[..., JOKER] = total[:, None] - odds @ np.ones(ranks)
        odds /= np.maximum(total, 1)[:, None, None]
        return total, odds[:, :-1]


def _joined(parts: Sequence[NDArray[Any]]) -> NDArray[Any]:
    return parts[0] if len(parts) == 1 else np.concatenate(parts)


def _as_arrays(rank: int, layer: Layer, targets: Ints, no_card: int) -> _Layer:
    """The layer with only its edges to these states, and only the states that have such edges."""
    sources = sorted(layer)
    edges = list(chain.from_iterable(layer[state] for state in sources))
    source = np.repeat(sources, [len(layer[state]) for state in sources])
    leads_to, weight, first, second = (
        np.fromiter(map(itemgetter(field), edges), np.intp, len(edges)) for field in range(4)
    )
    target = targets[:-1].searchsorted(leads_to)
    live = np.flatnonzero(targets[target] == leads_to)
    if not len(live):
        raise ValueError("no layout fits what the views have in common")

    states, first_out, source = np.unique(source[live], return_index=True, return_inverse=True)
    cards, jokers = np.array([first, second]), _joker_positions(edges, no_card)
    target, ranks = target[live], np.full(len(live), rank)
    arrays = _Edges(
        source, target, weight[live].astype(float), ranks, cards[:, live], jokers[:, live]
    )
    by_target = target.argsort()
    first_in = target[by_target].searchsorted(np.arange(len(targets)))
    return _Layer(states, arrays, first_out, by_target, first_in)


def _joker_positions(edges: list[Edge], no_card: int) -> Ints:
    """[2, edge]. Few are different, so each of those is padded just once."""
    jokers = list(map(itemgetter(4), edges))
    numbers = {laid: number for number, laid in enumerate(set(jokers))}
    padded = np.array([(*laid, no_card, no_card)[:2] for laid in numbers])
    return padded.T.take(np.fromiter(map(numbers.__getitem__, jokers), np.intp), axis=1)
