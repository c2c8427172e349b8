"""The edge of the `logic-solver` program, where every failure becomes a message and an exit code.

Python exits with 1 on an uncaught exception, and here 1 means NOT SAFE. So nothing gets past `run`,
and the commands are imported inside it, where a failure to load them is caught too.
"""

import gc
import os
import signal
import sys
from contextlib import suppress

from logic_solver.common.errors import GaveUp, SolverError
from logic_solver.terminal.failures import as_error
from logic_solver.terminal.streams import answer_begun, guarded_streams

_OBJECTS_BETWEEN_COLLECTIONS = 100_000


def main() -> None:
    # Imports make many objects and little garbage, so looking for it often only slows the start.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    code = run(sys.argv[1:])
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the answer is out, so its code stands
    if code == GaveUp.exit_code:
        os._exit(code)  # after Ctrl-C in an import, Python would exit with a code of its own
    gc.freeze()  # or Python would look for garbage once more on its way out
    sys.exit(code)


def run(arguments: list[str]) -> int:
    """Run one command line, and return its exit code."""
    with guarded_streams():
        try:
            from logic_solver.terminal.command_line import dispatch

            return dispatch(arguments)
        except BaseException as failure:  # even SystemExit, with which a library may ask for 1
            error = as_error(failure)
        with suppress(Exception, KeyboardInterrupt):  # the code stands even if this fails
            _report(error, as_json="--json" in arguments)
        return error.exit_code


def _report(error: SolverError, as_json: bool) -> None:
    """Without rich, which may be what failed to load."""
    import json

    sys.stderr.write(f"error: {error.headline}.\n{error.fix}".rstrip() + "\n")
    if as_json and not answer_begun():
        sys.stdout.write(json.dumps(error.to_dict(), indent=2) + "\n")
