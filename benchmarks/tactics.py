"""What is each of the advisor's ideas worth? Run: python -m benchmarks.tactics"""

import argparse
from functools import partial
from random import Random
from statistics import mean

from logic_solver.common.parallel import on_all_cores
from logic_solver.logic.engines.counter import count
from logic_solver.logic.game.dealer import deal
from logic_solver.logic.game.record import Declare
from logic_solver.logic.game.referee import Phase, replay
from logic_solver.logic.game.rules import Rules
from logic_solver.logic.game.view import view_of
from logic_solver.logic.strategy.arena import Fixture, Score
from logic_solver.logic.strategy.bots import (
    BOTS,
    GAMBLE_UP_TO,
    AdvisorBot,
    EvenOddsBot,
    RandomBot,
    call_of,
)
from logic_solver.logic.strategy.lookahead import Lookahead
from logic_solver.logic.strategy.match import play_out
from logic_solver.logic.strategy.reading import STYLES, Reading


class Deaf(Lookahead):
    def read(self, offered):
        return Reading(self.worlds.chances, STYLES)


class EvenGuessesOnly(EvenOddsBot):
    card_appeal = RandomBot.card_appeal


class LooksAhead(RandomBot):
    def move(self, view, rng):
        if view.table.phase is Phase.DECLARE:
            return super().move(view, rng)
        return Deaf(view, count(view)).options(view.table.phase)[0].move


class Gambles(LooksAhead):
    def declaration(self, view):
        tally = count(view)
        weighable = 1 < tally.layouts <= GAMBLE_UP_TO
        if weighable and tally.best_chance > Deaf(view, tally).chance_by_waiting():
            return call_of(tally.best, view)
        return super().declaration(view)


class Reads(AdvisorBot):
    declaration = RandomBot.declaration


PLAYERS = BOTS | {
    "even guesses, random cards": EvenGuessesOnly(),
    "lookahead": LooksAhead(),
    "lookahead and gambles": Gambles(),
    "lookahead and reading": Reads(),
}
PAIRINGS = [
    ("likeliest", "random"),
    ("even guesses, random cards", "likeliest"),
    ("even-odds", "likeliest"),
    ("lookahead", "even-odds"),
    ("lookahead and gambles", "even-odds"),
    ("lookahead and reading", "even-odds"),
    ("advisor", "lookahead"),
]


def play(bot: str, rival: str, number: int) -> tuple[bool, tuple[float, bool] | None]:
    """Whether `bot` won, and if it ended on an advisor's gamble, its estimate and its outcome."""
    rng = Random(f"tactics {number // 2}")
    names = [rival if (seat + number) % 2 else bot for seat in range(4)]
    record = play_out(deal(Rules(), rng), [PLAYERS[name] for name in names], rng)
    ending, gamble = record.events[-1], None
    assert isinstance(ending, Declare)
    view = view_of(record, ending.seat)
    if names[ending.seat] == "advisor" and (tally := count(view)).layouts > 1:
        gamble = Lookahead(view, tally).best_declaration()[1], ending.won
    return number % 2 in replay(record).winners, gamble


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    games = parser.parse_args().games
    print("| Team | Against | Wins | 95% interval |\n|---|---|--:|--:|")
    for bot, rival in PAIRINGS:
        results = list(on_all_cores(partial(play, bot, rival), range(games)))
        score = Score(Fixture(bot, rival), games, sum(won for won, _ in results))
        low, high = score.interval
        print(
            f"| {bot} | {rival} | {score.wins / games:.0%} | {low:.0%} to {high:.0%} |", flush=True
        )
    if gambles := [gamble for _, gamble in results if gamble]:
        said, happened = map(mean, zip(*gambles))
        print(f"\nIn the last pairing the advisor gambled {len(gambles)} times. It put its chance")
        print(f"at {said:.0%} on average, and won {happened:.0%} of them.")


if __name__ == "__main__":
    main()
