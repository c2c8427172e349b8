"""The odds under a constraint of your own. Run: python examples/python/own_constraint.py"""

from pathlib import Path

import logic_solver

game = logic_solver.load(Path(__file__).parent.parent / "midgame.logic")
model = logic_solver.model(game)

# Bob has let slip that his six cards add up to an even number.
value = {"A": 1, "J": 11, "Q": 12} | {str(rank): rank for rank in range(2, 11)}
total = sum(
    value[rank] * holds
    for place in range(1, 7)
    for rank, holds in model.holds[f"Bob.{place}"].items()
)
half = model.cp_model.new_int_var(0, 36, "half")
model.cp_model.add(total == 2 * half)

print(model.odds())
