"""How much does a player know after each round? Run: python examples/python/study.py"""

from collections import defaultdict
from random import Random
from statistics import median

import logic_solver

layouts_left = defaultdict(list)
for seed in range(100):
    game, rng = logic_solver.deal(seed), Random(seed)
    for number in range(3):
        layouts_left[number].append(logic_solver.odds(game.view("Ann")).layouts)
        guesses = 0
        while guesses < 4:
            move = rng.choice(game.legal_moves())
            game.step(move)
            guesses += move.startswith("guess")

for number, counts in layouts_left.items():
    print(f"After {4 * number} random guesses, the median is {median(counts):,.0f} layouts.")
