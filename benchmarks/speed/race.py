"""Our engines and the other counters on the same positions, timed and checked.

Run: python -m benchmarks.speed.race
"""

import argparse
import importlib.util
import multiprocessing
from collections.abc import Callable, Iterator
from math import isclose
from pathlib import Path
from statistics import mean, median
from time import perf_counter
from typing import NamedTuple

from benchmarks.speed import other_counters
from benchmarks.speed.positions import KINDS, Kind
from logic_solver import GaveUp, odds
from logic_solver.logic.engines.placements import row_placements
from logic_solver.logic.game.view import find_viewer, view_of

OTHER_COUNTERS = {
    "plain CP-SAT": other_counters.plain_cpsat,
    "backtracking": other_counters.backtracking,
    "Ganak": other_counters.ganak,
}
ENGINES = {"counter": "count", "our CP-SAT": "cpsat"}


class Lap(NamedTuple):
    kind: Kind
    contender: str
    layouts: int
    seconds: float | None  # None if it did not finish


def timed(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return perf_counter() - start


def lap(contender: str, kind: Kind, seed: int, limit: float) -> Lap:
    game = kind.game(seed)
    row_placements.cache_clear()  # or a position would gain from those before it
    start = perf_counter()
    answer = found = None
    if contender in OTHER_COUNTERS:
        found = OTHER_COUNTERS[contender](view_of(game, find_viewer(game, kind.viewer)), limit)
    else:
        try:
            # The other counters look for no typos either.
            answer = odds(game, kind.viewer, ENGINES[contender], time_limit=limit, as_written=True)
            found = answer.layouts
        except GaveUp:
            pass
    seconds = perf_counter() - start
    truth = odds(game, kind.viewer, as_written=True)
    assert found in (None, truth.layouts), f"{contender} miscounts {kind} {seed}"
    for position, card in answer.cards.items() if answer else ():
        for rank, chance in truth.cards[position].odds.items():
            assert isclose(card.odds[rank], chance), f"{contender} is wrong on {kind} {seed}"
    return Lap(kind, contender, truth.layouts, None if found is None else seconds)


def _lap_apart(contender: str, kind: Kind, seed: int, limit: float) -> Lap:
    """A lap in a process of its own, which can be killed at the limit."""
    unfinished = lap("counter", kind, seed, limit)._replace(contender=contender, seconds=None)
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        pool.apply(lap, (contender, KINDS[4], 0, limit))  # loads its libraries
        try:
            return pool.apply_async(lap, (contender, kind, seed, limit)).get(limit + 0.2)
        except multiprocessing.TimeoutError:
            return unfinished


def race(seeds: range, limit: float) -> list[Lap]:
    laps = []
    for kind in KINDS:
        for seed in seeds:
            for contender in [*ENGINES, *OTHER_COUNTERS]:
                if contender != "Ganak":
                    laps.append(lap(contender, kind, seed, limit))
                elif importlib.util.find_spec("pyganak"):
                    laps.append(_lap_apart(contender, kind, seed, limit))
    return laps


def table(laps: list[Lap]) -> Iterator[str]:
    contenders = list(dict.fromkeys(lap.contender for lap in laps))
    yield f"| Position | Median layouts | {' | '.join(contenders)} |"
    yield "|---|" + "--:|" * (1 + len(contenders))
    for kind in KINDS:
        here = [lap for lap in laps if lap.kind == kind]
        cells = [_cell([lap.seconds for lap in here if lap.contender == c]) for c in contenders]
        yield f"| {kind} | {median(lap.layouts for lap in here):,.0f} | {' | '.join(cells)} |"


def _cell(times: list[float | None]) -> str:
    done = [seconds for seconds in times if seconds is not None]
    if not done:
        return "-"
    ms = 1000 * mean(done)
    share = f" ({len(done)}/{len(times)})" * (len(done) < len(times))
    return f"{ms:,.{1 if ms < 10 else 0}f}{share}"


def plot(laps: list[Lap], limit: float, path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(8, 4.6), layout="constrained")
    axes = figure.subplots()
    for contender, marker in zip([*ENGINES, *OTHER_COUNTERS], "os^vD"):
        done = [lap for lap in laps if lap.contender == contender and lap.seconds]
        points = [lap.layouts for lap in done], [lap.seconds for lap in done]
        axes.scatter(*points, label=contender, marker=marker, s=24, alpha=0.75)
    axes.axhline(limit, color="grey", linestyle=":", label="time limit")
    axes.set(xscale="log", yscale="log", xlabel="layouts", ylabel="seconds")
    axes.set_title("Time to count a position (runs that hit the limit are left out)")
    axes.legend(loc="lower right", ncols=2)
    figure.savefig(path, dpi=100)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--positions", type=int, default=4, help="of each kind")
    parser.add_argument("--limit", type=float, default=2, help="seconds for each")
    parser.add_argument("--plot", type=Path, help="where to draw time against layouts")
    options = parser.parse_args()
    for contender in ("our CP-SAT", "plain CP-SAT"):
        lap(contender, KINDS[4], 0, 60)  # loads its libraries, outside any timing
    laps = race(range(options.seed, options.seed + options.positions), options.limit)
    print("Mean milliseconds, over the runs that finished:\n", *table(laps), sep="\n")
    if options.plot:
        plot(laps, options.limit, options.plot)


if __name__ == "__main__":
    main()
