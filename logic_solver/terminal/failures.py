"""Any exception as an error with a message and an exit code. This needs neither rich nor typer."""

import json
import sys
import traceback
from contextlib import suppress
from pathlib import Path

from logic_solver.common.errors import Failed, GaveUp, SolverError
from logic_solver.terminal import interrupts
from logic_solver.terminal.streams import answer_begun


def as_error(failure: BaseException, partly_done: bool = False) -> SolverError:
    """`partly_done` means that some results are printed in spite of the failure."""
    if isinstance(failure, SolverError):
        return failure
    if isinstance(failure, KeyboardInterrupt) or interrupts.heard():
        outcome = "this is only what was finished" if partly_done else "there is no answer"
        return GaveUp(f"interrupted, so {outcome}")
    if sys.flags.dev_mode:
        traceback.print_exception(failure)
    if isinstance(failure, MemoryError):
        return Failed("there is not enough memory")
    if isinstance(failure, ImportError):
        return Failed(
            f"a part of the program cannot be loaded: {_gist(failure)}",
            fix="Install logic-solver again, or allow it more memory.",
        )
    if isinstance(failure, OSError):
        return _refusal(failure)
    return Failed(
        f"unexpected {type(failure).__name__}: {_gist(failure)}",
        fix="It is a bug: please report it with the log. PYTHONDEVMODE=1 shows where it is.",
    )


def report_plainly(failure: BaseException, as_json: bool) -> int:
    """Print the error, and return its exit code."""
    error = as_error(failure)
    if as_json and not answer_begun():
        with suppress(SolverError):  # standard output may be at fault too
            sys.stdout.write(json.dumps(error.to_dict(), indent=2) + "\n")
    sys.stderr.write(f"error: {error.headline}.\n{error.fix}".rstrip() + "\n")
    return error.exit_code


def _refusal(failure: OSError) -> Failed:
    if isinstance(failure, FileNotFoundError) and not _has_working_directory():
        return Failed("the working directory no longer exists", fix="Change to one that does.")
    what = f"cannot use {failure.filename!r}" if failure.filename else "the system refused"
    return Failed(f"{what}: {failure.strerror or _gist(failure)}")


def _has_working_directory() -> bool:
    try:
        Path.cwd()
    except OSError:
        return False
    return True


def _gist(failure: BaseException) -> str:
    """The last line of its message. That of numpy has pages of advice before it."""
    lines = str(failure).strip().splitlines() or ["no reason given"]
    return repr(lines[-1].rstrip("."))[1:-1]  # so that it cannot drive the terminal
