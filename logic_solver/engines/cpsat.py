"""The reference engine: visit every solution of the model, and weigh it."""

from collections.abc import Callable

from ortools.sat.python import cp_model

from logic_solver.engines.limits import Limits
from logic_solver.engines.model import LayoutModel
from logic_solver.engines.sat import each_solution, solve
from logic_solver.engines.tally import NO_LAYOUT, Tally
from logic_solver.engines.weights import credence, layout_weight
from logic_solver.game.rules import Layout
from logic_solver.game.view import View


def enumerate_layouts(view: View, trust: float = 0, limits: Limits | None = None) -> Tally:
    """The tally of a view, in memory that does not grow with the number of layouts."""
    rules, factors = view.rules, credence(view, trust)
    weights = [[0] * (rules.top + 1) for _ in range(rules.size)]
    layouts = total = 0
    best: tuple[int, Layout] = (0, ())

    def add(layout: Layout) -> None:
        nonlocal layouts, total, best
        weight = layout_weight(layout, rules, factors)
        layouts += 1
        total += weight
        best = max(best, (weight, layout))
        for by_rank, rank in zip(weights, layout):
            by_rank[rank] += weight

    each_layout(view, add, limits)
    return Tally(layouts, total, weights, best[1], best[0]) if layouts else NO_LAYOUT


def each_layout(view: View, visit: Callable[[Layout], None], limits: Limits | None = None) -> None:
    model = LayoutModel(view.setup, view.allowed)
    # Reading a value costs more than finding it, so each row is read as one number, a byte a card.
    hand = view.rules.hand
    rows = [
        cp_model.LinearExpr.sum(
            [
                var * (rank << 8 * place)
                for place, ranks in enumerate(model.holds[start : start + hand])
                for rank, var in ranks.items()
            ]
        )
        for start in range(0, view.rules.size, hand)
    ]

    def unpack(values: list[int]) -> None:
        visit(tuple(b"".join([value.to_bytes(hand, "little") for value in values])))

    each_solution(model.model, rows, unpack, limits)


def is_only_layout(view: View, layout: Layout, limits: Limits | None = None) -> bool:
    """Whether CP-SAT finds that this layout fits the view, and proves that no other does."""
    model = LayoutModel(view.setup, view.allowed)
    if not all(rank in ranks for rank, ranks in zip(layout, model.holds, strict=True)):
        return False
    cards = [ranks[rank] for rank, ranks in zip(layout, model.holds)]
    this_one = model.model.clone()
    this_one.add_bool_and(cards)
    model.model.add_bool_or([~card for card in cards])
    return solve(this_one, limits) is not None and solve(model.model, limits) is None
