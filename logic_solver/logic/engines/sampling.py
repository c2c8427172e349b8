"""Layouts read off the counter's graph: all of them, or a fair sample."""

from bisect import bisect_left
from collections.abc import Iterator
from random import Random

from logic_solver.common.notation.spelling import JOKER
from logic_solver.logic.engines.counter import look_ahead
from logic_solver.logic.engines.graph import START, Graph
from logic_solver.logic.game.rules import Layout


def draw_layouts(graph: Graph, size: int, samples: int | None) -> list[tuple[Layout, int, int]]:
    """Layouts, each with its weight and the times it was drawn: every one if `samples` is None.

    A sample takes one layout from each equal slice of the total weight, and is always the same.
    """
    ahead, layers = look_ahead(graph, size), list(graph.layers.items())
    total, rng = ahead[START][1], Random(0)
    points = (
        [total * (n << 32 | rng.getrandbits(32)) // (samples << 32) for n in range(samples)]
        if samples
        else []
    )
    layout = [JOKER] * (size + 1)

    def walk(depth: int, state: int, weight: int, low: int) -> Iterator[tuple[Layout, int, int]]:
        """The paths on from a state, whose share of the total weight begins at `low`."""
        high = low + weight * ahead[state][1]
        drawn = bisect_left(points, high) - bisect_left(points, low)
        if points and not drawn:
            return
        if depth == len(layers):
            yield tuple(layout[:size]), weight, drawn
            return
        rank, layer = layers[depth]
        for target, factor, first, second, _ in layer[state]:
            if target in ahead:
                layout[first] = layout[second] = rank
                yield from walk(depth + 1, target, weight * factor, low)
                layout[first] = layout[second] = JOKER
                low += weight * factor * ahead[target][1]

    return list(walk(0, START, 1, 0))
