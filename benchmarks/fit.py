"""Fit the advisor's outlook to its own games. Run: python -m benchmarks.fit

The new weights change how the advisor plays, so a second run refines the first.
"""

import argparse
import json
from dataclasses import replace
from functools import partial
from math import log2

import numpy as np

from logic_solver.common.parallel import on_all_cores
from logic_solver.logic.engines.batch import Batch
from logic_solver.logic.game.in_play import true_layout
from logic_solver.logic.game.referee import Phase, replay
from logic_solver.logic.game.rules import SEATS
from logic_solver.logic.game.view import view_of
from logic_solver.logic.strategy.arena import Fixture
from logic_solver.logic.strategy.outlook import WEIGHTS_FILE, features, situation

# Each rival, and the style of guessing that the advisor takes it for.
RIVALS = [
    ("advisor", 0),
    ("advisor", 0),
    ("random", 0),
    ("likeliest", 1),
    ("even-odds", 2),
    ("even-odds", 2),
]
SITUATIONS = ["our show", "our guess", "their show", "their guess"]


def samples(seed: int, number: int) -> list[list[float]]:
    """The inputs and the outcome, for each point of one game at which nobody was safe."""
    rival, style = RIVALS[number // 2 % len(RIVALS)]
    record = Fixture("advisor", rival, jokers=number // 2 % 7 == 0, seed=seed).play(number)
    seat, batch = number % 2, Batch(record.setup)
    won = seat in replay(record).winners
    [weight] = batch.count([1 << rank for rank in true_layout(record)]).total
    found = []
    for length in range(len(record.events)):
        views = [view_of(replace(record, events=record.events[:length]), s) for s in SEATS]
        table = views[0].table
        bits = [log2(total / weight) for total in batch.count([v.allowed for v in views]).total]
        if table.phase in (Phase.SHOW, Phase.GUESS) and all(bits):
            name = situation(seat, table.turn, table.phase is Phase.GUESS)
            inputs = np.outer([name == s for s in SITUATIONS], features(np.array(bits), table.turn))
            found.append([*inputs.ravel(), style == 1, style == 2, won])
    return found


def logistic(inputs: np.ndarray, outcomes: np.ndarray, ridge: float = 1) -> np.ndarray:
    """Newton's method, with a slight pull toward zero."""
    weights = np.zeros(inputs.shape[1])
    for _ in range(25):
        chance = 1 / (1 + np.exp(-inputs @ weights))
        curvature = (inputs.T * chance * (1 - chance)) @ inputs + ridge * np.eye(len(weights))
        weights += np.linalg.solve(curvature, inputs.T @ (outcomes - chance) - ridge * weights)
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1200)
    parser.add_argument("--seed", type=int, default=101)
    parser.add_argument("--write", action="store_true", help="replace the advisor's weights")
    options = parser.parse_args()
    games = on_all_cores(partial(samples, options.seed), range(options.games))
    table = np.array([sample for game in games for sample in game], float)
    weights = logistic(table[:, :-1], table[:, -1]).round(3)
    fitted = dict(zip(SITUATIONS, weights[:-2].reshape(len(SITUATIONS), -1).tolist()))
    fitted["edge"] = [0, *weights[-2:].tolist()]
    text = "{\n" + ",\n".join(f"  {json.dumps({k: v})[1:-1]}" for k, v in fitted.items()) + "\n}\n"
    print(text)
    if options.write:
        WEIGHTS_FILE.write_text(text)


if __name__ == "__main__":
    main()
