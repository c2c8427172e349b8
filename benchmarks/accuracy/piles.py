"""Are the odds in Hearts, Rummy and Casino right, and how fast?

Run: python -m benchmarks.accuracy.piles
"""

import argparse
from collections import Counter
from functools import partial

from benchmarks.speed.race import timed
from logic_solver import SolverError, odds, parse
from logic_solver.pile_games.engines.counter import count
from logic_solver.pile_games.piles import Holds, PileFact
from tests.oracles.dealers import TABLES, Rummy

TARGET = 0.05  # seconds, for the counter on any position
FAULTS = ("Refused", "True deal ruled out", "Scores that differ")


def whole_game(game, players, seed, rules):
    """Hearts and Casino to their end. Rummy has none, and one deal of it can go on and on."""
    most, deals = (300, 4) if game is Rummy else (3000, 50)
    return game.seeded(players, seed, most, rules, deals, opener=seed // 2 % players)


def positions_to_check(positions, stride):
    """One in every `stride`, each at which a deal is scored, and the last."""
    scored = 0
    for dealer in positions:
        is_due = len(dealer.scores) > scored or (len(dealer.moves) + dealer.seed) % stride == 0
        if is_due:
            yield dealer
        scored = len(dealer.scores)
    if not is_due:
        yield dealer


def fault_in(dealer):
    """How the solver differs from the dealer about this position, if it does."""
    try:
        game = parse(dealer.text)
    except SolverError:
        return "Refused"
    seats = dealer.listed_seats
    sheet = [[row[seat] for seat in seats] for row in [*dealer.scores, dealer.totals]]
    winners = sorted(map(seats.index, dealer.winners))
    if [*game.scores, game.totals] != sheet or game.winners != winners:
        return "Scores that differ"
    if not dealer.scored and not fits(dealer.where, game.piles):
        return "True deal ruled out"
    return None


def fits(where, piles):
    """Whether a whole layout is left, which is more than each of its cards being possible."""
    if where.keys() != set(piles.cards):
        return False
    placed = [
        PileFact(0, holder, Holds.ALL, frozenset(card for card in where if where[card] == holder))
        for holder in set(where.values())
    ]
    return count(piles.given(*placed)).layouts == 1


def print_checks(games, stride):
    columns = ("Games", "Deals scored", "Positions", *FAULTS)
    print(f"| Game | {' | '.join(columns)} |")
    print("|---|" + "--:|" * len(columns))
    for game, players in TABLES:
        tally = Counter(Games=games)
        for seed in range(games):
            positions = whole_game(game, players, seed, game.some_rules(players, seed))
            for dealer in positions_to_check(positions, stride):
                tally.update(["Positions", fault_in(dealer)])
            tally["Deals scored"] += len(dealer.scores)
        figures = " | ".join(f"{tally[column]:,}" for column in columns)
        print(f"| {game.__name__}, {players} players | {figures} |", flush=True)


def print_times(games):
    print("| Game | Positions | Most layouts | Slowest count | Of 50 ms | Slowest whole screen |")
    print("|---|--:|--:|--:|--:|--:|")
    for game, players in TABLES:
        positions = [
            parse(dealer.text)
            for seed in range(games)
            for dealer in game.seeded(players, seed, 200, game.some_rules(players, seed))
        ]
        slowest = max(timed(partial(count, position.piles)) for position in positions)
        screen = max(timed(partial(odds, position)) for position in positions)
        most = max(count(position.piles).layouts for position in positions)
        figures = f"{1000 * slowest:.1f} ms | {slowest / TARGET:.2f} | {1000 * screen:.0f} ms"
        size = f"{len(positions):,} | {most:.0e}"
        print(f"| {game.__name__}, {players} players | {size} | {figures} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10, help="whole games to check, a table size")
    parser.add_argument("--stride", type=int, default=10, help="check one position in so many")
    parser.add_argument("--timed", type=int, default=10, help="deals to time, a table size")
    options = parser.parse_args()
    if options.games:
        print_checks(options.games, options.stride)
        print()
    if options.timed:
        print_times(options.timed)


if __name__ == "__main__":
    main()
