"""Every layout of a view, by plain backtracking."""

from collections.abc import Iterator
from time import perf_counter

from logic_solver.common.notation.spelling import JOKER
from logic_solver.logic.game.ranks import ranks_in
from logic_solver.logic.game.rules import Colour, Layout
from logic_solver.logic.game.view import View


def every_layout(view: View, seconds: float = float("inf")) -> Iterator[Layout]:
    """The known cards first, then the rest in table order."""
    rules, colours = view.rules, view.setup.colours
    deadline = perf_counter() + seconds
    order = sorted(range(rules.size), key=lambda p: view.allowed[p].bit_count() > 1)
    left = [[view.setup.jokers_lying(colour)] + [1] * rules.top for colour in Colour]
    layout = [JOKER] * rules.size  # a joker constrains no neighbour, so it also marks a blank

    def fill(done: int) -> Iterator[Layout]:
        if done == len(order):
            yield tuple(layout)
            return
        if perf_counter() > deadline:
            raise TimeoutError
        p = order[done]
        row = [(q, (layout[q], colours[q])) for q in rules.row(rules.owner(p)) if layout[q]]
        for rank in ranks_in(view.allowed[p]):
            card = rank, colours[p]
            if left[colours[p]][rank] and all(
                rules.in_order(other, card) if q < p else rules.in_order(card, other)
                for q, other in row
            ):
                layout[p] = rank
                left[colours[p]][rank] -= 1
                yield from fill(done + 1)
                left[colours[p]][rank] += 1
        layout[p] = JOKER

    return fill(0)
