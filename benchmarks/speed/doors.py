"""The three ways in which a user reaches a feature, each of them timed."""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path
from time import perf_counter
from typing import Any

from benchmarks.speed.race import timed
from tests.server.clients import Caller

# The child reports its own peak, since the peak that a parent is told includes the parent's.
_PEAK = """
import sys
from logic_solver.terminal.program import run
run(sys.argv[1:])
print("", next(line for line in open("/proc/self/status") if "VmHWM" in line).split()[1])
"""
_ANSWERED = (0, 1, 3)  # the exit codes for done, NOT SAFE, and a contradiction


class Tree:
    """One copy of the source. Use it in a `with`."""

    def __init__(self, root: Path) -> None:
        # An installed program has its bytecode.
        env = os.environ | {"PYTHONPATH": str(root), "PYTHONDONTWRITEBYTECODE": ""}
        self._how = {"cwd": root, "env": env, "text": True, "encoding": "utf-8"}
        stopwatch = [sys.executable, "-P", Path(__file__).with_name("stopwatch.py")]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self._stopwatch = subprocess.Popen(stopwatch, **pipes, **self._how)

    def __enter__(self) -> "Tree":
        return self

    def __exit__(self, *_: object) -> None:
        self._stopwatch.communicate()

    def command(self, line: str) -> float:
        """As a whole process."""
        return timed(lambda: self._run("-m", "logic_solver", *shlex.split(line)))

    def megabytes(self, line: str) -> float:
        return int(self._run("-c", _PEAK, *shlex.split(line)).split()[-1]) * 1024 / 1e6

    def python(self, expression: str, log: str) -> float:
        """From the parsed `game`, in a process that stays up."""
        print(json.dumps([expression, log]), file=self._stopwatch.stdin, flush=True)
        return float(self._stopwatch.stdout.readline())

    def _run(self, *arguments: str) -> str:
        done = subprocess.run([sys.executable, *arguments], capture_output=True, **self._how)
        assert done.returncode in _ANSWERED and "Traceback" not in done.stderr, done.stderr
        return done.stdout


def request(host: Caller, file: str, fields: dict[str, Any]) -> float:
    """Over HTTP on this machine, until the reply or a watch's first view."""
    if fields["type"] == "make_puzzle":
        return timed(lambda: host.ask(**fields))
    if fields["type"] != "watch_log":
        return timed(lambda: host.ask(**fields, file=file))
    start = perf_counter()
    watcher = host.watch(file=file)
    seconds = perf_counter() - start
    watcher.close()
    return seconds
