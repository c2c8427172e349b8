"""How long does advice take? Run: python -m benchmarks.strength.advice

It is asked for at every move of seeded games between club bots, and on declaring at each of them.
Nothing is kept from one question to the next.
"""

import argparse
from collections.abc import Iterator
from functools import partial
from statistics import mean

import numpy as np

from benchmarks.speed.positions import OPENING
from benchmarks.speed.race import lap, timed
from logic_solver import advise, parse
from logic_solver.logic.advisor.worlds import counts_for
from logic_solver.logic.bots.arena import Fixture
from logic_solver.logic.engines.placements import row_placements
from logic_solver.logic.game.referee import replay
from logic_solver.logic.log.writer import write_game

TARGETS = {"standard": 5, "jokers": 2}  # at the 95th percentile: P divided by this
_PLAIN_A_GAME = 4  # positions for plain CP-SAT, timed between the games


def advice_times(variant: str, number: int) -> Iterator[float]:
    record = Fixture("club", "club", variant == "jokers").play(2 * number)
    log = write_game(record)
    lines = log.count("\n")
    for at in range(lines - len(record.events), lines):
        game = parse(log, at=at)
        player = game.setup.players[replay(game).actor]
        for decision in (None, "declare"):
            counts_for.cache_clear()
            row_placements.cache_clear()
            yield timed(partial(advise, game, player, decision))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10)
    games = parser.parse_args().games
    plain, times = [], {variant: [] for variant in TARGETS}
    for number in range(games):
        seeds = range(_PLAIN_A_GAME * number, _PLAIN_A_GAME * (number + 1))
        plain += [lap("plain CP-SAT", OPENING, seed, 600).seconds for seed in seeds]
        for variant in TARGETS:
            times[variant] += advice_times(variant, number)
    p = mean(plain)
    print(f"P is {1000 * p:,.0f} ms.\n")
    print("| Variant | Decisions | Median | 95th percentile | Target | Slowest | Limit |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    for variant, target in TARGETS.items():
        median, high, slowest = np.percentile(times[variant], [50, 95, 100])
        print(
            f"| {variant} | {len(times[variant]):,} | {1000 * median:.0f} ms "
            f"| {1000 * high:.0f} ms, P / {p / high:.1f} | P / {target} "
            f"| {1000 * slowest:,.0f} ms, {slowest / p:.2f} P | 2 P |"
        )


if __name__ == "__main__":
    main()
