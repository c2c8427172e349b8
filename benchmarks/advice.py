"""How long does advice take? Run: python -m benchmarks.advice

It is asked for at every move of seeded games between bots, and on declaring at each of them.
"""

import argparse
from functools import partial

import numpy as np

from benchmarks.race import timed
from logic_solver import advise, parse
from logic_solver.logic.game.referee import replay
from logic_solver.logic.log.writer import write_game
from logic_solver.logic.strategy.arena import Fixture

TARGET = 1.0  # seconds, at the 95th percentile


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=12)
    games = parser.parse_args().games
    print("| Variant | Decisions | Median | 95th percentile | Slowest | 95th / 1 s |")
    print("|---|--:|--:|--:|--:|--:|")
    for variant in ("standard", "jokers"):
        times = []
        for number in range(games):
            record = Fixture("even-odds", "even-odds", variant == "jokers").play(2 * number)
            log = write_game(record)
            lines = log.count("\n")
            for at in range(lines - len(record.events), lines):
                game = parse(log, at=at)
                player = game.setup.players[replay(game).actor]
                times += [timed(partial(advise, game, player, kind)) for kind in (None, "declare")]
        median, high, slowest = np.percentile(times, [50, 95, 100])
        figures = " | ".join(f"{1000 * seconds:,.0f} ms" for seconds in (median, high, slowest))
        print(f"| {variant} | {len(times):,} | {figures} | {high / TARGET:.2f} |")


if __name__ == "__main__":
    main()
