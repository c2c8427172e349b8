"""Other ways to count the layouts of a view, written as one would first write them."""

from itertools import combinations

from logic_solver.common.notation.spelling import JOKER
from logic_solver.logic.game.ranks import ranks_in
from logic_solver.logic.game.rules import SEATS, Colour
from logic_solver.logic.game.view import View
from tests.oracles.backtracking import every_layout


def plain_cpsat(view: View, seconds: float) -> int | None:
    """An integer a position, default parameters, one worker, every value read."""
    from ortools.sat.python import cp_model

    rules, colours = view.rules, view.setup.colours
    model = cp_model.CpModel()
    ranks = [
        model.new_int_var_from_domain(cp_model.Domain.from_values(ranks_in(allowed)), "")
        for allowed in view.allowed
    ]
    if rules.jokers:
        ranked = [model.new_bool_var("") for _ in ranks]
        for rank, is_ranked in zip(ranks, ranked):
            model.add(rank != JOKER).only_enforce_if(is_ranked)
            model.add(rank == JOKER).only_enforce_if(~is_ranked)
        model.add(sum(ranked) == rules.size - 2)
    for seat in SEATS:
        for p, q in combinations(rules.row(seat), 2):
            if rules.jokers or q == p + 1:
                order = model.add(
                    ranks[p] >= ranks[q] if rules.descending else ranks[p] <= ranks[q]
                )
                if rules.jokers:
                    order.only_enforce_if(ranked[p], ranked[q])
    for colour in Colour:
        lying = [p for p in range(rules.size) if colours[p] == colour]
        if view.setup.jokers_lying(colour) < 2:
            model.add_all_different(ranks[p] for p in lying)
        else:  # the two jokers are alike, which all-different would forbid
            for p, q in combinations(lying, 2):
                model.add(ranks[p] != ranks[q]).only_enforce_if(ranked[p])

    class Reader(cp_model.CpSolverSolutionCallback):
        layouts = 0

        def on_solution_callback(self) -> None:
            self.layouts += 1
            self.last = [self.value(rank) for rank in ranks]

    solver, reader = cp_model.CpSolver(), Reader()
    solver.parameters.enumerate_all_solutions = True
    solver.parameters.num_workers = 1
    solver.parameters.max_time_in_seconds = seconds
    return reader.layouts if solver.solve(model, reader) == cp_model.OPTIMAL else None


def backtracking(view: View, seconds: float) -> int | None:
    try:
        return sum(1 for _ in every_layout(view, seconds))
    except TimeoutError:
        return None


def ganak(view: View, _seconds: float) -> int:
    """The exact model counter. It has no time limit of its own, so the caller must impose one."""
    from pyganak import Counter

    rules, colours = view.rules, view.setup.colours
    cells = [(p, rank) for p, allowed in enumerate(view.allowed) for rank in ranks_in(allowed)]
    number = {cell: n for n, cell in enumerate(cells, 1)}
    groups = [[number[cell] for cell in cells if cell[0] == p] for p in range(rules.size)]
    groups += [
        [number[p, rank] for p, r in cells if r == rank and colours[p] == colour]
        for rank in rules.sequence
        for colour in Colour
    ]
    counter = Counter()
    for exactly_one in groups:
        counter.add_clause(exactly_one)
        counter.add_clauses([[-a, -b] for a, b in combinations(exactly_one, 2)])
    for (p, first), (q, second) in combinations(cells, 2):
        near = 0 < q - p <= (3 if rules.jokers else 1) and rules.owner(p) == rules.owner(q)
        if near and not rules.in_order((first, colours[p]), (second, colours[q])):
            counter.add_clause([-number[p, first], -number[q, second]])
    return int(counter.count())
