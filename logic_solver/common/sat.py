"""Running CP-SAT safely, for any game. Importing this loads ortools, which takes a while."""

import os
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait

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


class SatSearch:
    """One run of the solver."""

    found = 0  # solutions so far, if they are being counted

    def __init__(self, model: cp_model.CpModel) -> None:
        self.model, self.solver = model, new_solver()

    def run(self, limits: Limits) -> bool | None:
        """Whether there is a solution, or None if the search was cut short."""
        self.solver.parameters.max_time_in_seconds = limits.seconds_left
        status = self._solve()
        if status == cp_model.MODEL_INVALID:
            raise AssertionError(self.model.validate())
        return {cp_model.OPTIMAL: True, cp_model.INFEASIBLE: False}.get(status)

    def _solve(self) -> cp_model.CpSolverStatus:
        return self.solver.solve(self.model)


class Enumeration(SatSearch):
    """Calls `visit` with the values of `numbers` in each solution.

    The model's decision strategy sets the order of the search.
    """

    def __init__(
        self,
        model: cp_model.CpModel,
        numbers: Sequence[cp_model.IntVar],
        visit: Callable[[list[int]], None],
    ) -> None:
        super().__init__(model)
        self.indices, self.visit = [number.index for number in numbers], visit
        parameters = self.solver.parameters
        parameters.enumerate_all_solutions = True
        parameters.search_branching = cp_model.FIXED_SEARCH
        parameters.use_sat_inprocessing = False
        parameters.solution_pool_size = 1
        parameters.alternative_pool_size = 0

    def _solve(self) -> cp_model.CpSolverStatus:
        return self.solver.solve(self.model, _Visitor(self))


class _Visitor(cp_model.CpSolverSolutionCallback):
    def __init__(self, search: Enumeration) -> None:
        super().__init__()
        self.search = search

    def on_solution_callback(self) -> None:
        search = self.search
        search.found += 1
        # By index, since value() takes several times as long.
        search.visit(list(map(self.SolutionIntegerValue, search.indices)))


def solve(model: cp_model.CpModel, limits: Limits | None = None) -> cp_model.CpSolver | None:
    """The solver holding a solution, or None if there is provably none."""
    search = SatSearch(model)
    [solved] = finish([search], limits or Limits())
    return search.solver if solved else None


def finish(searches: Sequence[SatSearch], limits: Limits) -> list[bool]:
    """Run them all to the end, on all cores, and say of each whether there is a solution."""
    # CP-SAT lets go of Python while it searches, so threads do run side by side. They also leave
    # this thread free to hear Ctrl-C.
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        running: list[Future[bool | None]] = []
        try:
            running += (pool.submit(search.run, limits) for search in searches)
            while wait(running, timeout=_SECONDS_BETWEEN_REPORTS).not_done:
                if limits.progress and (found := sum(search.found for search in searches)):
                    limits.progress(found)
        except KeyboardInterrupt:
            raise GaveUp("interrupted before the search was complete, so no answer") from None
        finally:
            _stop(searches, running)
    outcomes = [future.result() for future in running]
    if None in outcomes:
        cause = "the time limit came before the search was complete, so there is no answer"
        raise GaveUp(cause, fix="Allow more time.")
    return [bool(outcome) for outcome in outcomes]


def _stop(searches: Sequence[SatSearch], running: Sequence[Future[bool | None]]) -> None:
    for future in running:
        future.cancel()  # those that have not begun
    # A stop that comes before the start is lost, so repeat it.
    while not all(future.done() for future in running):
        for search in searches:
            search.solver.stop_search()
        wait(running, timeout=_SECONDS_BETWEEN_STOPS)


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
        search = SatSearch(self.model)
        if finish([search], limits) == [True]:
            return None
        blamed = set(search.solver.sufficient_assumptions_for_infeasibility())
        return [line for line in lines if self.switch(line).index in blamed]
