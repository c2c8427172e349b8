"""Layouts read off the counter's graph: all of them, or a fair sample."""

from bisect import bisect_left
from random import Random

from logic_solver.common.notation.spelling import JOKER
from logic_solver.logic.engines.counter import look_ahead
from logic_solver.logic.engines.graph import START, Graph
from logic_solver.logic.game.rules import Layout

_SLICE_BITS = 32  # how finely a point is placed within its slice


def draw_layouts(graph: Graph, size: int, samples: int | None) -> list[tuple[Layout, int, int]]:
    """Layouts, each with its weight and the times it was drawn: every one if `samples` is None.

    A sample takes one layout from each equal slice of the total weight, and is always the same.
    """
    ahead = look_ahead(graph, size)
    weight_ahead = {state: weight for state, (_, weight, _, _) in ahead.items()}
    layers = list(graph.layers.items())
    # The layouts share out the numbers below the total weight. A point draws the one it falls on.
    points = _sample_points(weight_ahead[START], samples) if samples else []
    layout = [JOKER] * (size + 1)  # the last entry is for "no card"

    found: list[tuple[Layout, int, int]] = []

    def walk(depth: int, state: int, weight: int, low: int, drawn: int) -> None:
        """The paths on from a state, whose share of the total weight begins at `low`."""
        if depth == len(layers):
            found.append((tuple(layout[:size]), weight, drawn))
            return
        rank, layer = layers[depth]
        for target, factor, first, second, _ in layer[state]:
            if target in weight_ahead:
                high = low + weight * factor * weight_ahead[target]
                drawn = bisect_left(points, high) - bisect_left(points, low) if points else 0
                if drawn or not points:
                    layout[first] = layout[second] = rank
                    walk(depth + 1, target, weight * factor, low, drawn)
                    layout[first] = layout[second] = JOKER
                low = high

    walk(0, START, 1, 0, len(points))
    return found


def _sample_points(total: int, samples: int) -> list[int]:
    """A random number from each of `samples` equal slices of the range up to `total`."""
    rng = Random(0)
    ticks_per_slice = 1 << _SLICE_BITS
    points = []
    for slice_number in range(samples):
        tick = slice_number * ticks_per_slice + rng.getrandbits(_SLICE_BITS)
        points.append(total * tick // (samples * ticks_per_slice))
    return points
