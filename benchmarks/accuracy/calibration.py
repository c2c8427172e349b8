"""Do cards given 30% turn up 30% of the time? Run: python -m benchmarks.accuracy.calibration

Each seeded game is stopped early and seen from the first seat. The exact odds are set beside
the odds from counting every layout alike.
"""

import argparse
from dataclasses import dataclass, field
from random import Random

from logic_solver.logic.engines.counter import sum_paths
from logic_solver.logic.engines.graph import build_graph
from logic_solver.logic.game.dealer import random_game
from logic_solver.logic.game.in_play import true_layout
from logic_solver.logic.game.rules import Rules
from logic_solver.logic.game.view import view_of


@dataclass
class Forecasts:
    made: int = 0
    hits: int = 0
    expected: float = 0
    variance: float = 0

    def add(self, chance: float, hit: bool) -> None:
        self.made += 1
        self.hits += hit
        self.expected += chance
        self.variance += chance * (1 - chance)

    @property
    def surprise(self) -> float:
        """Hits above those expected, in standard deviations, if forecasts are independent."""
        return (self.hits - self.expected) / self.variance**0.5

    def __str__(self) -> str:
        return f"{self.expected / self.made:.1%} | {self.hits / self.made:.1%}"


@dataclass
class Result:
    # One forecast a game, where counting alike most exceeds the exact odds.
    exact: Forecasts = field(default_factory=Forecasts)
    alike: Forecasts = field(default_factory=Forecasts)
    # Every forecast, by method and by fifth of the scale.
    bands: list[list[Forecasts]] = field(
        default_factory=lambda: [[Forecasts() for _ in range(5)] for _ in range(2)]
    )


def simulate(games: int, seed: int) -> Result:
    rng, result = Random(seed), Result()
    for number in range(games):
        record = random_game(Rules.usual(jokers=number % 4 == 0), rng, rng.randint(0, 10))
        view, truth = view_of(record, 0), true_layout(record)
        graph = build_graph(view.setup, view.allowed)
        exact = sum_paths(graph, view.rules.size)
        alike = sum_paths(graph.reweighted(lambda rank, edge: 1), view.rules.size)
        forecasts = [
            (chance, alike.weights[position][rank] / alike.total, rank == truth[position])
            for position in range(view.rules.size)
            for rank, chance in exact.odds(position).items()
            if chance < 1
        ]
        for *chances, hit in forecasts:
            for bands, chance in zip(result.bands, chances):
                bands[int(chance * 5)].add(chance, hit)
        if forecasts:
            weighed, counted, hit = max(forecasts, key=lambda forecast: forecast[1] - forecast[0])
            result.exact.add(weighed, hit)
            result.alike.add(counted, hit)
    return result


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20_000)
    result = simulate(parser.parse_args().games, seed=0)
    print("| Forecasts | Exact: said | happened | Alike: said | happened |\n|---|--:|--:|--:|--:|")
    for fifth, (exact, alike) in enumerate(zip(*result.bands)):
        print(f"| {20 * fifth}% to {20 * fifth + 20}% | {exact} | {alike} |")
    print(f"| where they differ most | {result.exact} | {result.alike} |")
    print(f"\nOn the last line the exact odds miss by {abs(result.exact.surprise):.1f} standard")
    print(f"deviations, and counting alike by {abs(result.alike.surprise):.1f}.")


if __name__ == "__main__":
    main()
