"""The fast engine: one pass backward over the graph of layouts, and one forward."""

from collections import defaultdict

from logic_solver.engines.graph import Graph, build_graph
from logic_solver.engines.tally import NO_LAYOUT, Tally
from logic_solver.engines.weights import Credence, credence
from logic_solver.game.view import View
from logic_solver.notation.spelling import JOKER

# What lies ahead of a state: the number of paths to the goal, their weight, the weight of the
# heaviest, and its layout as one hexadecimal digit a position (a joker's is 0).
_Ahead = dict[int, list[int]]
_START = -1


def count(view: View, trust: float = 0) -> Tally:
    """The tally of a view, without visiting its layouts."""
    graph = _trusting(build_graph(view.setup, view.allowed), credence(view, trust))
    return sum_paths(graph, view.rules.size)


def sum_paths(graph: Graph, size: int) -> Tally:
    ahead = _look_ahead(graph, size)
    if _START not in ahead:
        return NO_LAYOUT
    layouts, total, best_weight, digits = ahead[_START]
    by_rank = _flows(graph, ahead, size)
    by_rank[JOKER] = [total - sum(ranked) for ranked in zip(*by_rank.values())]
    weights = list(map(list, zip(*(by_rank[rank] for rank in sorted(by_rank)))))
    best = tuple(int(digit, 16) for digit in f"{digits:0{size}x}")
    return Tally(layouts, total, weights, best, best_weight)


def _trusting(graph: Graph, factors: Credence) -> Graph:
    layers = []
    for rank, steps in graph.layers:
        if factor := factors.get(rank):
            steps = [(s, t, w * factor[a] * factor[b], a, b, j) for s, t, w, a, b, j in steps]
        layers.append((rank, steps))
    return graph._replace(layers=layers)


def _look_ahead(graph: Graph, size: int) -> _Ahead:
    ahead = {graph.goal: [1, 1, 1, 0]}
    opening = [(_START, state, weight, 0, 0, jokers) for state, weight, jokers in graph.openings]
    for rank, steps in [*reversed(graph.layers), (JOKER, opening)]:
        digit = [rank << 4 * place for place in reversed(range(size))]
        for source, target, weight, first, second, _ in steps:
            if target not in ahead:
                continue
            paths, total, heaviest, digits = ahead[target]
            heaviest *= weight
            if (known := ahead.get(source)) is None:
                digits += digit[first] + digit[second]
                ahead[source] = [paths, total * weight, heaviest, digits]
                continue
            known[0] += paths
            known[1] += total * weight
            if heaviest >= known[2]:
                digits += digit[first] + digit[second]
                if heaviest > known[2] or digits > known[3]:
                    known[2], known[3] = heaviest, digits
    return ahead


def _flows(graph: Graph, ahead: _Ahead, size: int) -> dict[int, list[int]]:
    """By rank and position, the weight of all the paths that put that rank there."""
    behind: defaultdict[int, int] = defaultdict(int)
    for state, weight, _ in graph.openings:
        behind[state] += weight
    by_rank = {}
    for rank, steps in graph.layers:
        flows = by_rank[rank] = [0] * size
        for source, target, weight, first, second, _ in steps:
            if beyond := ahead.get(target):
                weight *= behind[source]
                behind[target] += weight
                flow = weight * beyond[1]
                flows[first] += flow
                flows[second] += flow
    return by_rank
