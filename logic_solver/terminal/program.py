"""The edge of the `logic-solver` program, where every failure becomes a message and an exit code.

Python exits with 1 on an uncaught exception, and here 1 means NOT SAFE. So nothing gets past `run`,
and the rest of the program is imported inside it, where a failure to load is caught too.
"""

import gc
import os
import sys

from logic_solver.terminal import interrupts

_FAILED = 6  # `Failed.exit_code`, for when not even that class can be loaded
_OBJECTS_BETWEEN_COLLECTIONS = 100_000


def main() -> None:
    interrupts.listen()
    # Imports make many objects and little garbage, so looking for it often only slows the start.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    code = run(sys.argv[1:])
    interrupts.ignore()
    if interrupts.heard():
        os._exit(code)  # Python's own exit can replace the code, or crash in a half-loaded library
    gc.freeze()  # or Python would look for garbage once more on its way out
    sys.exit(code)


def run(arguments: list[str]) -> int:
    """Run one command line, and return its exit code."""
    try:
        from logic_solver.terminal.streams import guarded_streams

        with guarded_streams():
            return _answer_or_report(arguments)
    except Exception as failure:  # there may be no memory left, even for a report
        try:  # noqa: SIM105 (`suppress` would be one more import)
            sys.stderr.write(f"error: the program failed with {type(failure).__name__}.\n")
        except Exception:
            pass
        return _FAILED


def _answer_or_report(arguments: list[str]) -> int:
    try:
        interrupts.allow()
        from logic_solver.terminal.command_line import dispatch

        code = dispatch(arguments)
        interrupts.hold()
    except BaseException as failure:  # even SystemExit, with which a library may ask for 1
        interrupts.hold()
        from logic_solver.terminal.failures import report_plainly

        return report_plainly(failure, as_json="--json" in arguments)
    return code
