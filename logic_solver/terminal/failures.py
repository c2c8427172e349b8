"""Any exception as an error with a message and an exit code."""

import sys

from logic_solver.common.errors import Failed, GaveUp, SolverError


def as_error(failure: BaseException, partly_done: bool = False) -> SolverError:
    """`partly_done` means that some results are printed in spite of the failure."""
    if isinstance(failure, SolverError):
        return failure
    if _began_with_ctrl_c(failure):
        outcome = "this is only what was finished" if partly_done else "there is no answer"
        return GaveUp(f"interrupted, so {outcome}")
    if sys.flags.dev_mode:
        sys.excepthook(type(failure), failure, failure.__traceback__)
    if isinstance(failure, MemoryError):
        return Failed("there is not enough memory")
    if isinstance(failure, ImportError):
        return Failed(
            f"a part of the program cannot be loaded: {_gist(failure)}",
            fix="Install logic-solver again, or allow it more memory.",
        )
    if isinstance(failure, OSError):
        what = f"cannot use {failure.filename!r}" if failure.filename else "the system refused"
        return Failed(f"{what}: {failure.strerror or _gist(failure)}")
    return Failed(
        f"unexpected {type(failure).__name__}: {_gist(failure)}",
        fix="It is a bug: please report it with the log. PYTHONDEVMODE=1 shows where it is.",
    )


def _began_with_ctrl_c(failure: BaseException | None) -> bool:
    """A library that is interrupted while it loads raises an error of its own."""
    while failure and not isinstance(failure, KeyboardInterrupt):
        failure = failure.__cause__ or failure.__context__
    return failure is not None


def _gist(failure: BaseException) -> str:
    """The last line of its message, since numpy's has pages of advice before that."""
    lines = str(failure).strip().splitlines() or ["no reason given"]
    return repr(lines[-1].rstrip("."))[1:-1]  # which escapes the terminal's control codes
