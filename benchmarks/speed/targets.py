"""The speed and memory targets, each as a ratio of two figures from the same run.

The unit P is the time that plain CP-SAT takes to count a standard opening from one seat.
"""

import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.speed.positions import OPENING, Kind, long_log
from benchmarks.speed.race import lap, timed
from benchmarks.speed.worst_case import hunt
from logic_solver import odds, parse
from logic_solver.logic.engines.batch import Batch
from logic_solver.logic.engines.counter import count
from logic_solver.logic.game.in_play import true_layout
from logic_solver.logic.game.rules import SEATS
from logic_solver.logic.game.view import view_of
from logic_solver.logic.log.writer import write_game

EXAMPLES = Path(__file__).parents[2] / "examples"
JOKERS_SEAT, JOKERS_TABLE = Kind("jokers", "opening", "Ann"), Kind("jokers", "opening", "table")
OPENING_TABLE = Kind("standard", "opening", "table")
# The child reports its own peak, since the peak that a parent is told includes the parent's.
PEAK = """
import sys
from logic_solver.terminal.program import run
run(sys.argv[1:])
print(next(line for line in open("/proc/self/status") if "VmHWM" in line).split()[1])
"""


def row(work: str, figure: str, measured: str, target: str, met: bool) -> str:
    return f"| {work} | {figure} | {measured} | {target} | {'met' if met else 'MISSED'} |"


def against_p(positions: int, views: int, games: int) -> Iterator[str]:
    def engine(contender: str, kind: Kind) -> Callable[[int], float]:
        return lambda seed: lap(contender, kind, seed, 600).seconds or float("inf")

    # The work, its target as a multiple of P, and how to time it for one seed.
    work = [
        ("plain CP-SAT", 1, engine("plain CP-SAT", OPENING)),
        (f"CP-SAT, {OPENING}", 1 / 12, engine("our CP-SAT", OPENING)),
        (f"CP-SAT, {JOKERS_SEAT}", 3, engine("our CP-SAT", JOKERS_SEAT)),
        (f"CP-SAT, {OPENING_TABLE}", 6, engine("our CP-SAT", OPENING_TABLE)),
        (f"counter, {OPENING}", 1 / 1294, engine("counter", OPENING)),
        (f"counter, {JOKERS_SEAT}", 1 / 214, engine("counter", JOKERS_SEAT)),
        (f"counter, {JOKERS_TABLE}", 1 / 15, engine("counter", JOKERS_TABLE)),
        ("a standard batch, per view", 1 / 51_000, lambda seed: _per_view(OPENING, seed, views)),
        ("a jokers batch, per view", None, lambda seed: _per_view(JOKERS_SEAT, seed, views // 8)),
    ]
    # Taking turns, so that a busy moment on the machine slows all alike.
    times = [[measure(seed) for _, _, measure in work] for seed in range(positions)]
    p, *means = map(mean, zip(*times))
    yield f"| P: plain CP-SAT, {OPENING} | {p * 1000:,.0f} ms | | | |"
    for (name, target, _), took in zip(work[1:], means):
        yield _row_in_p(name, took, p, target)
    largest = mean(map(engine("our CP-SAT", JOKERS_TABLE), range(-(-positions // 10))))
    yield _row_in_p(f"CP-SAT, {JOKERS_TABLE}", largest, p, None)

    asked, slowest = hunt(games=3 * games)
    for trial in slowest:
        name = f"slowest `{trial.arguments[0]}`, as a process ({trial.kind})"
        yield _row_in_p(name, trial.seconds, p, 2)
    yield f"| questions asked in that hunt | {asked:,} | | | |"
    if sys.platform != "win32":
        yield from _at_the_prompt(games, p)


def _at_the_prompt(games: int, p: float) -> Iterator[str]:
    from benchmarks.speed.prompt import waits

    typed = list(waits(games))
    groups = {
        "all": typed,
        "standard": [wait for wait in typed if not wait.jokers],
        "jokers": [wait for wait in typed if wait.jokers],
        "the first SAFE, standard": [w for w in typed if w.first_safe and not w.jokers],
        "the first SAFE, jokers": [w for w in typed if w.first_safe and w.jokers],
    }
    for name, group in groups.items():
        if group:
            high = np.percentile([wait.seconds for wait in group], 95)
            name = f"a line at the prompt, 95th percentile: {name} ({len(group)} lines)"
            yield _row_in_p(name, high, p, 1 / 8)


def _row_in_p(work: str, seconds: float, p: float, target: float | None) -> str:
    def in_p(multiple: float) -> str:
        if multiple >= 1:
            return f"{multiple:.2g} P"
        return f"P / {1 / multiple:,.{1 if multiple > 0.01 else 0}f}".removesuffix(".0")

    figure = f"{seconds * 1000:.3g} ms" if seconds < 0.999 else f"{seconds:.2f} s"
    if target is None:
        return f"| {work} | {figure} | {in_p(seconds / p)} | | |"
    return row(work, figure, in_p(seconds / p), in_p(target), seconds <= target * p)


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
    times = [(process("-c", "import typer"), process(*answer)) for _ in range(runs + 1)]
    floor, ours = map(mean, zip(*times[1:]))  # the first run fills the disk cache
    ratio = f"{ours / floor:.2f} x importing typer"
    yield row("`odds` as a process", f"{ours * 1000:.0f} ms", ratio, "1.9 x", ours <= 1.9 * floor)


def memory(positions: int) -> Iterator[str]:
    def peak(log: Path, *flags: str) -> float:
        command = [sys.executable, "-c", PEAK, "odds", str(log), "--json", *flags]
        output = subprocess.run(command, check=True, capture_output=True, text=True).stdout
        return int(output.split()[-1]) * 1024 / 1e6

    def most(kind: Kind, engine: str) -> float:
        with TemporaryDirectory() as folder:
            log, peaks = Path(folder, "game.logic"), []
            for seed in range(positions):
                log.write_text(write_game(kind.record(seed)))
                peaks.append(peak(log, "--engine", engine, "--as", kind.viewer))
        return max(peaks)

    if not Path("/proc/self/status").exists():
        return
    cpsat_kinds = (OPENING, JOKERS_SEAT, OPENING_TABLE, JOKERS_TABLE)
    peaks = [(f"counter, {JOKERS_TABLE}", most(JOKERS_TABLE, "count"), 100)]
    peaks += [(f"CP-SAT, {kind}", most(kind, "cpsat"), 250) for kind in cpsat_kinds]
    peaks.append(("CP-SAT confirming SAFE", peak(EXAMPLES / "safe.logic"), 250))
    for work, megabytes, limit in peaks:
        yield row(
            f"peak memory, {work}", f"{megabytes:.0f} MB", "", f"{limit} MB", megabytes < limit
        )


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
