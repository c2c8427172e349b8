"""The reference engine: visit every solution of the model, and weigh it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from ortools.sat.python import cp_model

from logic_solver.common.limits import Limits
from logic_solver.common.sat import each_solution, solve
from logic_solver.logic.engines.model import LayoutModel
from logic_solver.logic.engines.tally import NO_LAYOUT, Tally
from logic_solver.logic.engines.weights import credence, row_weight
from logic_solver.logic.game.ranks import RankSet, how_many, just, ranks_in
from logic_solver.logic.game.rules import SEATS, Layout
from logic_solver.logic.game.view import View

# CP-SAT keeps a clause for each solution, so a longer search is cut into parts of this size.
PART = 100_000


def enumerate_layouts(view: View, trust: float = 0, limits: Limits | None = None) -> Tally:
    """The tally of a view, in memory that does not grow with the number of layouts."""
    return _Enumeration(view, trust, limits or Limits()).tally(view.allowed)


class _Enumeration:
    """Reading values costs more than finding them, so a row is one number, with a byte a card."""

    def __init__(self, view: View, trust: float, limits: Limits) -> None:
        self.view = view
        self.factors = credence(view, trust)
        self.visited = 0  # by the searches that have ended
        self.limits = limits
        if tell := limits.progress:
            self.limits = replace(limits, progress=lambda found: tell(self.visited + found))

    def tally(self, allowed: Sequence[RankSet]) -> Tally:
        whole = self._part(allowed)
        if whole is not None:
            return whole
        self.visited += PART
        # Too many for one search: take each rank of the first open position in turn.
        position = next(p for p, ranks in enumerate(allowed) if how_many(ranks) > 1)
        tally = NO_LAYOUT
        for rank in ranks_in(allowed[position]):
            narrowed = list(allowed)
            narrowed[position] = just(rank)
            tally = tally.plus(self.tally(narrowed))
        return tally

    def _part(self, allowed: Sequence[RankSet]) -> Tally | None:
        """The tally within these ranks, or None if there are too many layouts for one search."""
        rules = self.view.rules
        # By seat, then row: the weight of all the layouts that have that row.
        row_weights: list[Counter[int]] = [Counter() for _ in SEATS]
        layouts = best_weight = 0
        best_rows = [0]

        @cache
        def weigh(seat: int, row: int) -> int:
            return row_weight(row.to_bytes(rules.hand), seat, rules, self.factors)

        def add(rows: list[int]) -> None:
            nonlocal layouts, best_weight, best_rows
            weight = weigh(0, rows[0]) * weigh(1, rows[1]) * weigh(2, rows[2]) * weigh(3, rows[3])
            layouts += 1
            if weight > best_weight or (weight == best_weight and rows > best_rows):
                best_weight, best_rows = weight, rows
            for by_row, row in zip(row_weights, rows):
                by_row[row] += weight

        model = LayoutModel(self.view.setup, allowed)
        numbers = [_row_number(model, seat) for seat in SEATS]
        cards = [var for by_rank in model.holds for var in by_rank.values()]
        model.model.add_decision_strategy(cards, cp_model.CHOOSE_FIRST, cp_model.SELECT_MAX_VALUE)
        if not each_solution(model.model, numbers, add, PART, self.limits):
            return None
        self.visited += layouts
        if not layouts:
            return NO_LAYOUT

        weights = [[0] * (rules.top + 1) for _ in range(rules.size)]
        for seat, by_row in enumerate(row_weights):
            for row, weight in by_row.items():
                for position, rank in zip(rules.row(seat), row.to_bytes(rules.hand)):
                    weights[position][rank] += weight
        best = tuple(rank for row in best_rows for rank in row.to_bytes(rules.hand))
        return Tally(layouts, row_weights[0].total(), weights, best, best_weight)


def _row_number(model: LayoutModel, seat: int) -> cp_model.IntVar:
    """A variable whose digits in base 256 are the ranks of the seat's row."""
    row = model.setup.rules.row(seat)
    number = model.model.new_int_var(0, 256 ** len(row), "")
    digits = [
        var * (rank * 256**place)
        for place, position in enumerate(reversed(row))
        for rank, var in model.holds[position].items()
    ]
    model.model.add(number == cp_model.LinearExpr.sum(digits))
    return number


def is_only_layout(view: View, layout: Layout, limits: Limits | None = None) -> bool:
    """Whether CP-SAT finds that this layout fits the view, and proves that no other does."""
    model = LayoutModel(view.setup, view.allowed)
    if not all(rank in by_rank for rank, by_rank in zip(layout, model.holds, strict=True)):
        return False
    cards = [by_rank[rank] for rank, by_rank in zip(layout, model.holds)]
    this_one = model.model.clone()
    this_one.add_bool_and(cards)
    model.model.add_bool_or([~card for card in cards])
    return solve(this_one, limits) is not None and solve(model.model, limits) is None
