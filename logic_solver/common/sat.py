"""Running CP-SAT safely, for any game. Importing this loads ortools, which takes a while."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait

from ortools.sat.python import cp_model

from logic_solver.common.errors import GaveUp
from logic_solver.common.limits import Limits

_SECONDS_BETWEEN_REPORTS = 0.1
_SECONDS_BETWEEN_STOPS = 0.02


def new_solver() -> cp_model.CpSolver:
    solver = cp_model.CpSolver()
    parameters = solver.parameters
    parameters.num_workers = 1  # several would report the same solution more than once
    # The model is searched as it is written, with no rewriting beforehand.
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
