"""The fast engine: one pass backward over the graph of layouts, and one forward."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

from logic_solver.common.notation.spelling import JOKER
from logic_solver.logic.engines.graph import START, Edge, Graph, build_graph
from logic_solver.logic.engines.tally import NO_LAYOUT, Tally
from logic_solver.logic.engines.weights import credence
from logic_solver.logic.game.view import View

# What lies ahead of a state: the number of paths to the goal, their weight, the weight of the
# heaviest, and its layout as one hexadecimal digit a position (a joker's is 0).
Ahead = dict[int, tuple[int, int, int, int]]


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A graph holds no cycles, yet searching it for some would add a third to the time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@_collector_paused()
def count(view: View, trust: float = 0) -> Tally:
    """The tally of a view, without visiting its layouts."""
    return sum_paths(weighed_graph(view, trust), view.rules.size)


def weighed_graph(view: View, trust: float) -> Graph:
    def trusting(rank: int, step: Edge) -> int:
        _, weight, first, second, _ = step
        return weight * factors[rank][first] * factors[rank][second] if rank in factors else weight

    graph, factors = build_graph(view.setup, view.allowed), credence(view, trust)
    return graph.reweighted(trusting) if factors else graph


def sum_paths(graph: Graph, size: int) -> Tally:
    ahead = look_ahead(graph, size)
    if START not in ahead:
        return NO_LAYOUT
    layouts, total, best_weight, digits = ahead[START]
    by_rank = _flows(graph, ahead, size)
    by_rank[JOKER] = [total - sum(ranked) for ranked in zip(*by_rank.values())]
    weights = list(map(list, zip(*(by_rank[rank][:size] for rank in sorted(by_rank)))))
    best = tuple(int(digit, 16) for digit in f"{digits:0{size}x}")
    return Tally(layouts, total, weights, best, best_weight)


def look_ahead(graph: Graph, size: int) -> Ahead:
    """What lies ahead of each state from which the goal can be reached."""
    ahead = {graph.goal: (1, 1, 1, 0)}
    for rank, layer in reversed(graph.layers.items()):
        digit = [rank << 4 * place for place in reversed(range(size))] + [0]
        for state, steps in layer.items():
            paths = total = heaviest = best = 0
            for target, weight, first, second, _ in steps:
                if beyond := ahead.get(target):
                    more_paths, more_weight, heavy, digits = beyond
                    paths += more_paths
                    total += more_weight * weight
                    heavy *= weight
                    if heavy >= heaviest:
                        digits += digit[first] + digit[second]
                        if heavy > heaviest or digits > best:
                            heaviest, best = heavy, digits
            if paths:
                ahead[state] = paths, total, heaviest, best
    return ahead


def _flows(graph: Graph, ahead: Ahead, size: int) -> dict[int, list[int]]:
    """By rank and position, the weight of all the paths that put a card of that rank there."""
    # For each live state, the weight behind it and the weight ahead.
    sides = {state: [int(state == START), beyond[1]] for state, beyond in ahead.items()}
    by_rank = {}
    for rank, layer in graph.layers.items():
        flows = by_rank[rank] = [0] * (size + 1)
        for state in filter(sides.get, layer):
            behind = sides[state][0]
            for reached, weight, first, second, _ in layer[state]:
                if target := sides.get(reached):
                    weight *= behind
                    target[0] += weight
                    weight *= target[1]
                    flows[first] += weight
                    flows[second] += weight
    return by_rank
