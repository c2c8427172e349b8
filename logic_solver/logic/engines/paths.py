"""A view's layouts, read off its graph one by one: the likeliest first, or at random."""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import TYPE_CHECKING

from logic_solver.logic.engines.counter import as_digit, look_ahead, weighed_graph
from logic_solver.logic.engines.graph import START
from logic_solver.logic.game.view import View

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from logic_solver.logic.engines.batch import Floats


class Paths:
    """A layout is here a number, with a hexadecimal digit for each position."""

    def __init__(self, view: View, trust: float = 0) -> None:
        self.view, self.size = view, view.rules.size
        self.graph = weighed_graph(view, trust)
        self.ahead = look_ahead(self.graph, self.size)
        self.layouts, self.total, _, _ = self.ahead.get(START, (0, 0, 0, 0))

    def likeliest_first(self) -> Iterator[tuple[int, int]]:
        """Each layout and its weight, in the order of which `Tally.best` is the first.

        The heap holds the turnings not yet taken, each under the best layout that lies beyond it.
        """
        ahead = self.ahead
        layers = [(as_digit(rank, self.size), layer) for rank, layer in self.graph.layers.items()]
        _, _, heaviest, best = ahead[START]
        turnings = [(-heaviest, -best, 0, START, 1, 0)]
        while turnings:
            less_weight, less_layout, depth, state, weight, laid = heappop(turnings)
            yield -less_layout, -less_weight
            for rank_at, layer in layers[depth:]:
                if ahead[state][0] == 1:  # there is no other way on
                    break
                depth += 1
                for target, factor, first, second, _ in layer[state]:
                    if beyond := ahead.get(target):
                        step = target, weight * factor, laid + rank_at[first] + rank_at[second]
                        if (layout := step[2] + beyond[3]) == -less_layout:
                            taken = step
                        else:
                            heappush(turnings, (-step[1] * beyond[2], -layout, depth, *step))
                state, weight, laid = taken

    def sample(self, number: int, seed: int | None) -> "tuple[NDArray[np.uint8], Floats]":
        """For each draw, a row of ranks and its chance. All the draws walk the graph together."""
        import numpy as np

        rng, ahead = np.random.default_rng(seed), self.ahead
        ranks = np.zeros((number, self.size + 1), np.uint8)  # the last column is for "no card"
        chances, row_starts = np.ones(number), np.arange(number) * (self.size + 1)
        states, at = {START: 0}, np.zeros(number, np.intp)  # each draw's state, by its number
        for rank, layer in self.graph.layers.items():
            following: dict[int, int] = {}
            edges: list[tuple[int, int, int]] = []
            first_edges, own_shares, shares = [], [], []
            for state in states:
                first_edges.append(len(edges))
                so_far = 0
                for target, factor, first, second, _ in layer[state]:
                    if target in ahead:
                        so_far += factor * ahead[target][1]
                        own_shares.append(factor * ahead[target][1] / ahead[state][1])
                        shares.append(so_far / ahead[state][1])  # the last is exactly 1
                        edges.append((following.setdefault(target, len(following)), first, second))
            edge, draws, up_to = np.array(first_edges)[at], rng.random(number), np.array(shares)
            while (is_further := draws >= up_to[edge]).any():
                edge += is_further
            targets, firsts, seconds = np.array(edges).T.copy()
            ranks.reshape(-1)[row_starts + firsts[edge]] = rank
            ranks.reshape(-1)[row_starts + seconds[edge]] = rank
            chances *= np.array(own_shares)[edge]
            states, at = following, targets[edge]
        return ranks[:, :-1].copy(), chances
