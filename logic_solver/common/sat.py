"""Running CP-SAT safely, for any game. Importing this loads ortools, which takes a while."""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait

from ortools.sat.python import cp_model

from logic_solver.common.errors import EnginesDisagree, GaveUp
from logic_solver.common.limits import Limits

SatLiteral = cp_model.LiteralT  # a true-or-false variable, or its negation

_SECONDS_BETWEEN_REPORTS = 0.1
_SECONDS_BETWEEN_STOPS = 0.02


def new_solver() -> cp_model.CpSolver:
    solver = cp_model.CpSolver()
    parameters = solver.parameters
    parameters.num_workers = 1  # several would report the same solution more than once
    # Presolve rewrites the model, which spoils CP-SAT's account of the lines to blame.
    parameters.cp_model_presolve = False
    parameters.cp_model_probing_level = 0
    parameters.symmetry_level = 0
    parameters.linearization_level = 0
    parameters.catch_sigint_signal = False  # its own handler can hang the process
    return solver


def solve(model: cp_model.CpModel, limits: Limits | None = None) -> cp_model.CpSolver | None:
    """The solver holding a solution, or None if there is provably none."""
    solver = new_solver()
    solved = _finish(solver, model, limits or Limits())
    return solver if solved else None


def each_solution(
    model: cp_model.CpModel,
    numbers: Sequence[cp_model.IntVar],
    visit: Callable[[list[int]], None],
    most: int,
    limits: Limits,
) -> bool:
    """Call `visit` with the values of `numbers` in each solution; False if there are over `most`.

    The model's decision strategy sets the order of the search.
    """
    solver = new_solver()
    parameters = solver.parameters
    parameters.enumerate_all_solutions = True
    parameters.search_branching = cp_model.FIXED_SEARCH
    parameters.use_sat_inprocessing = False
    parameters.solution_pool_size = 1
    parameters.alternative_pool_size = 0
    visitor = _Visitor([number.index for number in numbers], visit, most)
    _finish(solver, model, limits, visitor)
    return visitor.found <= most


class _Visitor(cp_model.CpSolverSolutionCallback):
    def __init__(self, indices: list[int], visit: Callable[[list[int]], None], most: int) -> None:
        super().__init__()
        self.indices = indices
        self.visit = visit
        self.most = most
        self.found = 0

    def on_solution_callback(self) -> None:
        self.found += 1
        if self.found > self.most:
            self.stop_search()
        # By index, since value() takes several times as long.
        self.visit(list(map(self.SolutionIntegerValue, self.indices)))


def _finish(
    solver: cp_model.CpSolver,
    model: cp_model.CpModel,
    limits: Limits,
    visitor: _Visitor | None = None,
) -> bool:
    """Search to the end, and say whether there is a solution."""
    solver.parameters.max_time_in_seconds = limits.seconds_left
    # The search has a thread of its own, so that this one can hear Ctrl-C.
    with ThreadPoolExecutor(1) as pool:
        search = pool.submit(solver.solve, model, visitor)
        try:
            while not wait([search], timeout=_SECONDS_BETWEEN_REPORTS).done:
                if limits.progress and visitor:
                    limits.progress(visitor.found)
        except KeyboardInterrupt:
            raise GaveUp("interrupted before the search was complete, so no answer") from None
        finally:
            while not search.done():  # a stop that comes before the start is lost, so repeat it
                solver.stop_search()
                wait([search], timeout=_SECONDS_BETWEEN_STOPS)
    status = search.result()
    if status == cp_model.MODEL_INVALID:
        raise AssertionError(model.validate())
    if visitor and visitor.found > visitor.most:
        return True
    if status not in (cp_model.OPTIMAL, cp_model.INFEASIBLE):
        raise GaveUp(
            "the time limit came before the search was complete, so there is no answer",
            fix="Allow more time. The counter gives the same odds far sooner than --engine cpsat.",
        )
    return status == cp_model.OPTIMAL


class SwitchedModel:
    """A model in which what each log line says can be switched on or off."""

    def __init__(self) -> None:
        self.model = cp_model.CpModel()
        self._switches: dict[int, cp_model.IntVar] = {}

    def require(self, line: int, any_of: Iterable[SatLiteral]) -> None:
        """While `line` is on, at least one of these holds."""
        self.model.add_bool_or([~self.switch(line), *any_of])

    def switch(self, line: int) -> cp_model.IntVar:
        if line not in self._switches:
            self._switches[line] = self.model.new_bool_var(f"line {line}")
        return self._switches[line]

    def conflict(
        self, supposing: Sequence[SatLiteral] = (), limits: Limits | None = None
    ) -> list[int] | None:
        """Lines that cannot all be true, none of them spare; None if all lines can be."""
        limits = limits or Limits()
        core = self._core(sorted(self._switches), supposing, limits)
        if core is None:
            return None
        # CP-SAT's cores can have spare lines, so try doing without each.
        for line in list(core):
            if line not in core:
                continue
            smaller = self._core([other for other in core if other != line], supposing, limits)
            if smaller is not None:
                core = smaller
        # Check the answer in another way, with these lines as constraints and not assumptions.
        hard = self.model.clone()
        hard.clear_assumptions()
        hard.add_bool_and([*supposing, *map(self.switch, core)])
        if solve(hard, limits):
            raise EnginesDisagree(f"CP-SAT both accepts and refutes lines {core}")
        return core

    def _core(
        self, lines: list[int], supposing: Sequence[SatLiteral], limits: Limits
    ) -> list[int] | None:
        """Those of the lines that CP-SAT blames for a conflict; None if there is no conflict."""
        self.model.clear_assumptions()
        self.model.add_assumptions([*supposing, *map(self.switch, lines)])
        solver = new_solver()
        if _finish(solver, self.model, limits):
            return None
        blamed = set(solver.sufficient_assumptions_for_infeasibility())
        return [line for line in lines if self.switch(line).index in blamed]
