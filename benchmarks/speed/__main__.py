"""How fast are the odds? Run: python -m benchmarks.speed"""

import argparse
import os
import platform
from collections.abc import Iterable
from pathlib import Path

from benchmarks.speed import exploring, race, targets
from benchmarks.speed.positions import KINDS


def say(lines: Iterable[str]) -> None:
    for line in lines:
        print(line, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tiny", action="store_true", help="only check that it all runs")
    parser.add_argument("--plot", type=Path, help="where to draw time against layouts")
    options = parser.parse_args()
    many, few, limit = (1, 1, 0.1) if options.tiny else (40, 4, 2)

    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
    race.lap("our CP-SAT", KINDS[4], 0, 60)  # loads the solver, outside any timing
    print("| Work | Mean or peak | Measured | Target | |\n|---|--:|--:|--:|---|")
    say(
        targets.against_p(many, views=64 if options.tiny else 4096, games=1 if options.tiny else 12)
    )
    say(exploring.rows(many))
    say(targets.start_up(many))
    say(targets.memory(few))
    print()
    say(targets.log_length(many))
    print(f"\nMean milliseconds, over the runs that finished in {limit} s:\n")
    laps = race.race(few, limit)
    say(race.table(laps))
    if options.plot:
        race.plot(laps, limit, options.plot)


if __name__ == "__main__":
    main()
