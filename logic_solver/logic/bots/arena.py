"""Two kinds of bot over many seeded deals, each played from both sides."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import sqrt
from random import Random
from typing import Any

from logic_solver.common.parallel import on_all_cores
from logic_solver.logic.advisor.company import Company
from logic_solver.logic.bots.bots import AdvisorBot, Bot
from logic_solver.logic.bots.entrants import bot_called
from logic_solver.logic.bots.match import play_out
from logic_solver.logic.game.dealer import deal
from logic_solver.logic.game.record import Game
from logic_solver.logic.game.referee import replay
from logic_solver.logic.game.rules import SEATS, Rules


@dataclass(frozen=True)
class Fixture:
    bot: str
    rival: str
    jokers: bool = False
    seed: int = 0

    def play(self, number: int) -> Game:
        """Games 2n and 2n + 1 have the same deal. `bot` has the first seat in the even one."""
        rng = Random(f"arena {self.seed} {number // 2}")
        bots = list(map(in_a_pair, self.seating(number)))
        return play_out(deal(Rules.usual(self.jokers), rng), bots, rng)

    def seating(self, number: int) -> list[str]:
        return [self.rival if (seat + number) % 2 else self.bot for seat in SEATS]

    def scores(self, games: int, jobs: int = 0) -> Iterator["Score"]:
        """The score after each game."""
        wins = 0
        for number, record in enumerate(on_all_cores(self.play, range(games), jobs)):
            if number % 2 in replay(record).winners:
                wins += 1
            yield Score(self, number + 1, wins, record)


def in_a_pair(name: str) -> Bot:
    """The bot for a team of two alike. An advisor knows its partner, but never its opponents."""
    return AdvisorBot(Company(partner="advisor")) if name == "advisor" else bot_called(name)


@dataclass(frozen=True)
class Score:
    fixture: Fixture
    games: int
    wins: int
    last_game: Game

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the win rate."""
        z, n, rate = 1.96, self.games, self.wins / self.games
        centre = (rate + z * z / (2 * n)) / (1 + z * z / n)
        reach = z * sqrt(rate * (1 - rate) / n + z * z / (4 * n * n)) / (1 + z * z / n)
        return max(0, centre - reach), min(1, centre + reach)

    def __str__(self) -> str:
        low, high = self.interval
        return (
            f"{self.fixture.bot} won {self.wins:,} of {self.games:,} against {self.fixture.rival}: "
            f"{self.wins / self.games:.1%} (95% interval {low:.1%} to {high:.1%})"
        )

    def to_dict(self) -> dict[str, Any]:
        fixture = self.fixture
        return {
            "bot": fixture.bot,
            "rival": fixture.rival,
            "variant": "jokers" if fixture.jokers else "standard",
            "seed": fixture.seed,
            "games": self.games,
            "wins": self.wins,
            "win_rate": self.wins / self.games,
            "interval": list(self.interval),
        }
