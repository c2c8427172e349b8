"""How fast are the odds in Hearts, Rummy and Casino? Run: python -m benchmarks.piles"""

import argparse
from functools import partial

from benchmarks.dealers import TABLES, Rummy
from benchmarks.race import timed
from logic_solver import odds, parse
from logic_solver.pile_games.engines.counter import count

TARGET = 0.05  # seconds, for the counter on any position


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10)
    games = parser.parse_args().games
    print("| Game | Positions | Most layouts | Slowest count | Of 50 ms | Slowest whole screen |")
    print("|---|--:|--:|--:|--:|--:|")
    for game, players in [*TABLES[:4], (Rummy, 6), *TABLES[4:]]:
        logs = [dealer.text for seed in range(games) for dealer in game.seeded(players, seed, 100)]
        positions = list(map(parse, logs))
        slowest = max(timed(partial(count, position.piles)) for position in positions)
        screen = max(timed(partial(odds, position)) for position in positions)
        most = max(count(position.piles).layouts for position in positions)
        figures = f"{1000 * slowest:.1f} ms | {slowest / TARGET:.2f} | {1000 * screen:.0f} ms"
        print(f"| {game.__name__}, {players} players | {len(logs):,} | {most:.0e} | {figures} |")


if __name__ == "__main__":
    main()
