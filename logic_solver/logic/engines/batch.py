"""The counter in numpy, for many views of one deal at once.

The graph depends only on the colours and on what all the views know, so it is built once. Few of
its edges lie on the paths of any one view. Those are found first, with a bit for each view, and
only they are weighed.

The comments give shapes in brackets: [edge, word] has a row for each edge, and in it the words that
hold the views' bits. The position after the last, `rules.size`, stands for "no card".
"""

from collections.abc import Iterator, Sequence
from itertools import chain
from operator import itemgetter
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from logic_solver.common.notation.spelling import JOKER
from logic_solver.logic.engines.graph import Layer, build_graph
from logic_solver.logic.game.ranks import RankSet
from logic_solver.logic.game.rules import Rules, Setup

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
_Bits = NDArray[np.uint64]

_WORD = 64  # bits
_CELLS_AT_ONCE = 4_000_000  # edges times views: few enough to stay in the processor's cache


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


class _Steps(NamedTuple):
    """In one layer, each edge that lies on a view's paths, once for each such view.

    A view has its own copy of each state, numbered `state * views + view`.
    """

    edge: Ints
    view: Ints
    source: Ints
    target: Ints
    weight: Floats


class Batch:
    """A counter for the views of one deal that all know at least the rank sets `common`."""

    def __init__(self, setup: Setup, common: Sequence[RankSet] | None = None) -> None:
        self.rules = rules = setup.rules
        self.common = np.array(common or [rules.deck] * rules.size)
        graph = build_graph(setup, self.common.tolist())
        # From the goal backward, so that the dead ends are left out.
        self._layers: list[_ArrayLayer] = []
        targets = np.array([graph.goal])
        for rank, layer in reversed(graph.layers.items()):
            self._layers.insert(0, _ArrayLayer(rank, layer, targets, rules))
            targets = self._layers[0].states

    def count(self, allowed: ArrayLike) -> Tallies:
        """The tallies for an array of rank sets, by view and position."""
        parts = [(*self._sums(*part), *self._heaviest(*part)) for part in self._in_parts(allowed)]
        return Tallies(*map(_joined, zip(*parts)))

    def odds(self, allowed: ArrayLike) -> tuple[Floats, Floats]:
        """Just the `total` and the `odds` of `count`, which is quicker."""
        total, odds = map(_joined, zip(*(self._sums(*part) for part in self._in_parts(allowed))))
        return total, odds

    def _in_parts(self, allowed: ArrayLike) -> Iterator[tuple[list[_Steps], int]]:
        """For some of the views at a time: their steps by layer, and how many views they are."""
        views = np.asarray(allowed, np.uint16).reshape(-1, self.rules.size)
        edges = sum(len(layer.source) for layer in self._layers)
        at_once = _WORD * min(max(1, _CELLS_AT_ONCE // (edges * _WORD)), 8)
        for start in range(0, len(views) or 1, at_once):
            part = views[start : start + at_once]
            yield self._steps(part), len(part)

    def _may_be(self, views: NDArray[np.uint16]) -> _Bits:
        """[rank, position, word]: the views that allow that card. All allow "no card"."""
        size, count = self.rules.size, len(views)
        padded = np.zeros((size + 1, count + -count % _WORD), np.uint16)
        padded[:size, :count], padded[size, :count] = views.T, self.rules.deck | 1 << JOKER
        each_rank = 1 << np.arange(self.rules.top + 1, dtype=np.uint16)
        return np.packbits(padded & each_rank[:, None, None] != 0, axis=-1).view(np.uint64)

    def _steps(self, views: NDArray[np.uint16]) -> list[_Steps]:
        may_be = self._may_be(views)
        at_state = everyone = may_be[JOKER, -1:]  # [state, word]
        leading_on = []  # by layer, [edge, word]: the views that can reach the goal by the edge
        for layer in reversed(self._layers):
            by_edge = layer.open_to(may_be) & at_state.take(layer.target, axis=0)
            at_state = np.bitwise_or.reduceat(by_edge, layer.first_out)
            leading_on.append(by_edge)

        steps, at_state = [], everyone
        for layer, by_edge in zip(self._layers, reversed(leading_on)):
            by_edge &= at_state.take(layer.source, axis=0)
            at_state = np.bitwise_or.reduceat(by_edge.take(layer.by_target, axis=0), layer.first_in)
            steps.append(layer.steps(by_edge, len(views)))
        return steps

    def _sums(self, steps: list[_Steps], views: int) -> tuple[Floats, Floats]:
        """The total weights and the odds."""
        ahead: NDArray[Any] = np.ones(views)  # [state]: the weight of all the paths to the goal
        onward = []  # by layer, [step]: the weight of those that begin with the step
        for layer, step in zip(reversed(self._layers), reversed(steps)):
            onward.append(step.weight * ahead.take(step.target))
            ahead = np.bincount(step.source, onward[-1], len(layer.states) * views)
        total = ahead.astype(float)

        places = self.rules.size + 1
        flows = np.zeros((self.rules.top + 1, places * views))  # [rank, position and view]
        behind: NDArray[Any] = np.ones(views)  # [state]: the weight of the paths to there
        for layer, step, through in zip(self._layers, steps, reversed(onward)):
            before = behind.take(step.source)
            through *= before
            for cell in (layer.cards * views).take(step.edge, axis=1) + step.view:
                flows[layer.rank] += np.bincount(cell, through, places * views)
            behind = np.bincount(step.target, before * step.weight)
        odds = flows.reshape(len(flows), places, views)[:, :-1]
        odds[JOKER] = total - odds.sum(axis=0)  # a position with no rank has a joker
        odds /= np.maximum(total, 1)
        return total, odds.T

    def _heaviest(self, steps: list[_Steps], views: int) -> tuple[Ints, Floats]:
        """The best layouts as [view, position], and their weights."""
        heaviest = np.ones(views)  # [state]: the weight of the heaviest path to the goal
        best_steps = []  # by layer: those that begin such a path
        for layer, step in zip(reversed(self._layers), reversed(steps)):
            onward = step.weight * heaviest.take(step.target)
            heaviest = np.zeros(len(layer.states) * views)
            np.maximum.at(heaviest, step.source, onward)
            best_steps.append(np.flatnonzero(onward == heaviest.take(step.source)))

        best = np.zeros((views, self.rules.size + 1), np.intp)
        fitted = state = np.flatnonzero(heaviest)  # the views, and where their paths have got to
        for layer, step, good in zip(self._layers, steps, reversed(best_steps)):
            step_from = np.empty(len(layer.states) * views, np.intp)
            step_from[step.source[good]] = good
            taken = step_from[state]
            best[fitted, layer.cards[:, step.edge[taken]]] = layer.rank
            state = step.target[taken]
        return best[:, :-1], heaviest


def _joined(parts: Sequence[NDArray[Any]]) -> NDArray[Any]:
    return parts[0] if len(parts) == 1 else np.concatenate(parts)


class _ArrayLayer:
    """The edges that deal one rank and lead to one of the `targets`, as arrays in order of source.

    A state is numbered by its place in `states` or in `targets`, which are both sorted.
    """

    def __init__(self, rank: int, layer: Layer, targets: Ints, rules: Rules) -> None:
        sources = sorted(layer)
        edges = list(chain.from_iterable(map(layer.__getitem__, sources)))
        source = np.repeat(sources, [len(layer[state]) for state in sources])
        target, weight, first, second = (
            np.fromiter(map(itemgetter(field), edges), np.intp, len(edges)) for field in range(4)
        )
        number = targets[:-1].searchsorted(target)
        live = np.flatnonzero(targets[number] == target)
        if not len(live):
            raise ValueError("no layout fits what the views have in common")

        self.rank = rank
        self.states, self.first_out, self.source = np.unique(
            source[live], return_index=True, return_inverse=True
        )
        self.target, self.weight = number[live], weight[live].astype(float)
        self.cards = np.array([first[live], second[live]])  # [2, edge]: positions
        self.by_target = self.target.argsort()  # the edges in that order
        self.first_in = self.target[self.by_target].searchsorted(np.arange(len(targets)))

        jokers = list(map(itemgetter(4), edges))
        kinds = {laid: kind for kind, laid in enumerate(set(jokers))}
        self._joker_kind = np.fromiter(map(kinds.__getitem__, jokers), np.intp, len(edges))[live]
        self._jokers = np.array([(*laid, rules.size, rules.size)[:2] for laid in kinds]).T

    def open_to(self, may_be: _Bits) -> _Bits:
        """[edge, word]: the views that allow all of the edge's cards."""
        cards = may_be[self.rank].take(self.cards, axis=0)
        is_open: _Bits = cards[0] & cards[1]
        if self._jokers.size > 2 or self._jokers[0, 0] < may_be.shape[1] - 1:
            jokers = may_be[JOKER].take(self._jokers, axis=0)
            is_open &= (jokers[0] & jokers[1]).take(self._joker_kind, axis=0)
        return is_open

    def steps(self, taken_by: _Bits, views: int) -> _Steps:
        """From the views that take each edge, as [edge, word]."""
        bits = np.unpackbits(taken_by.view(np.uint8)).view(bool).nonzero()[0]
        width = taken_by.shape[1] * _WORD or 1
        edge = bits // width
        view = bits - edge * width
        source = (self.source * views).take(edge) + view
        target = (self.target * views).take(edge) + view
        return _Steps(edge, view, source, target, self.weight.take(edge))
