"""The fast engine: one pass backward over the graph of layouts, and one forward."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from logic_solver.common.notation.spelling import JOKER
from logic_solver.logic.engines.graph import START, Edge, Graph, build_graph
from logic_solver.logic.engines.tally import NO_LAYOUT, Tally
from logic_solver.logic.engines.weights import credence
from logic_solver.logic.game.view import View

# What lies ahead of a state: the number of paths to the goal, their weight, the weight of the
# heaviest, and its layout as a number. That has one hexadecimal digit a position (a joker's is 0),
# so laying a card is an addition, and layouts compare as they do as tuples.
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
    """The view's graph, with the trust in wrong guesses worked into its weights."""
    graph = build_graph(view.setup, view.allowed)
    factors = credence(view, trust)
    if not factors:
        return graph

    def trusting(rank: int, edge: Edge) -> int:
        _, weight, first, second, _ = edge
        if rank not in factors:
            return weight
        return weight * factors[rank][first] * factors[rank][second]

    return graph.reweighted(trusting)


def sum_paths(graph: Graph, size: int) -> Tally:
    ahead = look_ahead(graph, size)
    if START not in ahead:
        return NO_LAYOUT
    layouts, total, best_weight, best_digits = ahead[START]
    by_rank = _flows(graph, ahead, size)
    # A position has a joker in all the layouts that give it no rank.
    by_rank[JOKER] = [total - sum(ranked) for ranked in zip(*by_rank.values())]
    in_rank_order = [by_rank[rank][:size] for rank in sorted(by_rank)]
    by_position = [list(weights) for weights in zip(*in_rank_order)]
    best = tuple(int(digit, 16) for digit in f"{best_digits:0{size}x}")
    return Tally(layouts, total, by_position, best, best_weight)


def look_ahead(graph: Graph, size: int) -> Ahead:
    """The backward pass: what lies ahead of each state from which the goal can be reached."""
    ahead = {graph.goal: (1, 1, 1, 0)}
    for rank, layer in reversed(graph.layers.items()):
        rank_at = as_digit(rank, size)
        for state, edges in layer.items():
            paths = total = best_weight = best_digits = 0
            for target, weight, first, second, _ in edges:
                if beyond := ahead.get(target):
                    more_paths, more_weight, heaviest, digits = beyond
                    paths += more_paths
                    total += more_weight * weight
                    heaviest *= weight
                    if heaviest >= best_weight:
                        digits += rank_at[first] + rank_at[second]
                        if heaviest > best_weight or digits > best_digits:
                            best_weight, best_digits = heaviest, digits
            if paths:
                ahead[state] = paths, total, best_weight, best_digits
    return ahead


@cache
def as_digit(rank: int, size: int) -> list[int]:
    """By position, what the rank adds to a layout's number there. The last is for "no card"."""
    return [rank << (4 * place) for place in reversed(range(size))] + [0]


def _flows(graph: Graph, ahead: Ahead, size: int) -> dict[int, list[int]]:
    """The forward pass: by rank and position, the weight of the paths that put that rank there."""
    # For each state on a path to the goal: [the weight behind it, the weight ahead of it].
    # They share a list so that an edge costs one look-up.
    sides = {state: [0, weight] for state, (_, weight, _, _) in ahead.items()}
    sides[START][0] = 1
    by_rank = {}
    for rank, layer in graph.layers.items():
        flows = [0] * (size + 1)  # the last entry is for "no card"
        for state in filter(sides.get, layer):
            behind = sides[state][0]
            for target, weight, first, second, _ in layer[state]:
                if target_sides := sides.get(target):
                    arriving = behind * weight
                    target_sides[0] += arriving
                    through = arriving * target_sides[1]
                    flows[first] += through
                    flows[second] += through
        by_rank[rank] = flows
    return by_rank
