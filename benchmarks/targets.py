"""The speed and memory targets, each as a ratio of two figures from the same run."""

import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.positions import OPENING, Kind, long_log
from benchmarks.race import lap, timed
from logic_solver import odds, parse
from logic_solver.logic.engines.batch import Batch
from logic_solver.logic.engines.counter import count
from logic_solver.logic.game.in_play import true_layout
from logic_solver.logic.game.rules import SEATS
from logic_solver.logic.game.view import view_of
from logic_solver.logic.log.writer import write_game

EXAMPLES = Path(__file__).parent.parent / "examples"
JOKERS_SEAT, JOKERS_TABLE = Kind("jokers", "opening", "Ann"), Kind("jokers", "opening", "table")
# The child reports its own peak, since the peak that a parent is told includes the parent's.
PEAK = """
import sys
from logic_solver.terminal.program import run
run(sys.argv[1:])
print(next(line for line in open("/proc/self/status") if "VmHWM" in line).split()[1])
"""


def row(work: str, figure: str, measured: str, target: str, met: bool) -> str:
    return f"| {work} | {figure} | {measured} | {target} | {'met' if met else 'MISSED'} |"


def against_p(positions: int, views: int) -> Iterator[str]:
    def seconds(contender: str, kind: Kind, seed: int) -> float:
        return lap(contender, kind, seed, 600).seconds or float("inf")

    work = [
        ("plain CP-SAT", 1, lambda seed: seconds("plain CP-SAT", OPENING, seed)),
        (str(OPENING), 1000, lambda seed: seconds("counter", OPENING, seed)),
        (str(JOKERS_SEAT), 60, lambda seed: seconds("counter", JOKERS_SEAT, seed)),
        (str(JOKERS_TABLE), 15, lambda seed: seconds("counter", JOKERS_TABLE, seed)),
        ("our CP-SAT, standard opening", 2.5, lambda seed: seconds("our CP-SAT", OPENING, seed)),
        ("a standard batch, per view", 40_000, lambda seed: _per_view(OPENING, seed, views)),
        ("a jokers batch, per view", None, lambda seed: _per_view(JOKERS_SEAT, seed, views // 8)),
    ]
    # Taking turns, so that a busy moment on the machine slows all alike.
    times = [[measure(seed) for _, _, measure in work] for seed in range(positions)]
    p, *means = map(mean, zip(*times))
    yield f"| P: plain CP-SAT, {OPENING} | {p * 1000:,.0f} ms | | | |"
    for (name, target, _), took in zip(work[1:], means):
        figure, ratio = f"{took * 1000:.3g} ms", f"P / {p / took:,.{int(p / took < 100)}f}"
        if target:
            yield row(name, figure, ratio, f"P / {target:,}", p / took >= target)
        else:
            yield f"| {name} | {figure} | {ratio} | | |"


def _per_view(kind: Kind, seed: int, views: int) -> float:
    """Views of one deal, each knowing one row and three more cards. The graph is timed too."""
    record, rng = kind.record(seed), Random(seed)
    layout, rules = true_layout(record), record.setup.rules
    allowed = np.full((views, rules.size), rules.deck)
    for view in allowed:
        for position in [*rules.row(rng.choice(SEATS)), *rng.sample(range(rules.size), 3)]:
            view[position] = 1 << layout[position]
    allowed[0] = view_of(record, 0).allowed
    results = []
    took = timed(lambda: results.append(Batch(record.setup).count(allowed)))
    assert results[0].total[0] == count(view_of(record, 0)).total
    return took / views


def start_up(runs: int) -> Iterator[str]:
    def process(*arguments: str) -> float:
        command = [sys.executable, *arguments]
        return timed(lambda: subprocess.run(command, check=True, capture_output=True, env=env))

    env = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}  # an installed program has its bytecode
    answer = ("-m", "logic_solver", "odds", str(EXAMPLES / "opening.logic"))
    times = [(process("-c", "import numpy, typer"), process(*answer)) for _ in range(runs + 1)]
    floor, ours = map(mean, zip(*times[1:]))  # the first run fills the disk cache
    ratio = f"{ours / floor:.2f} x importing numpy and typer"
    yield row("`odds` as a process", f"{ours * 1000:.0f} ms", ratio, "1.6 x", ours <= 1.6 * floor)


def memory(positions: int, search_seconds: float) -> Iterator[str]:
    def peak(log: Path, *flags: str) -> float:
        command = [sys.executable, "-c", PEAK, "odds", str(log), "--json", *flags]
        output = subprocess.run(command, check=True, capture_output=True, text=True).stdout
        return int(output.split()[-1]) * 1024 / 1e6

    if not Path("/proc/self/status").exists():
        return
    with TemporaryDirectory() as folder:
        logs = [Path(folder, f"{seed}.logic") for seed in range(positions)]
        for seed, log in enumerate(logs):
            log.write_text(write_game(JOKERS_TABLE.record(seed)))
        most = max(map(peak, logs))
        short, long = (
            peak(logs[0], "--engine", "cpsat", "--time-limit", str(seconds))
            for seconds in (search_seconds, 4 * search_seconds)
        )
    safe = peak(EXAMPLES / "safe.logic")
    yield row(f"peak memory, {JOKERS_TABLE}", f"{most:.0f} MB", "", "100 MB", most < 100)
    yield row("peak memory, confirming SAFE", f"{safe:.0f} MB", "", "100 MB", safe < 100)
    growth = f"{long / short:.2f} x that of a {search_seconds:g} s search"
    name = f"peak memory, a {4 * search_seconds:g} s CP-SAT search"
    yield row(name, f"{long:.0f} MB", growth, "flat (1.1 x)", long < 1.1 * short)


def log_length(positions: int) -> Iterator[str]:
    yield "| Log | Lines | Text to odds | Each extra line |\n|---|--:|--:|--:|"
    odds(parse((EXAMPLES / "safe.logic").read_text()))  # loads the solver
    usual = None
    for times in (1, 5, 10, 100):
        logs = [long_log(seed, times) for seed in range(positions)]
        took = mean(timed(lambda log=log: odds(parse(log))) for log in logs)
        lines = mean(log.count("\n") for log in logs)
        usual = usual or (lines, took)
        extra = f"{(took - usual[1]) / (lines - usual[0]) * 1e6:.0f} µs" if times > 1 else ""
        yield f"| {times} x | {lines:,.0f} | {took * 1000:.1f} ms | {extra} |"
