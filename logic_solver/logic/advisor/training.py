"""The numbers that the advisor has learnt. `python -m benchmarks.train` writes them."""

import json
from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path

import numpy as np

from logic_solver.logic.engines.batch import Floats

TRAINING_FILE = Path(__file__).with_name("training.json")


@dataclass(frozen=True, eq=False)
class Training:
    # How common each type is taken to be, before any move is seen. It is chosen, not learnt.
    mix: Floats
    # How much each trait of a move draws a player to it, by type and trait. See `likings`.
    shows: Floats
    guesses: Floats
    reveals: Floats
    # The chance that a player who is safe declares: by how hard that is to see by eye, by the
    # offers let pass so far, and by type.
    alertness: Floats
    # The power to which the moves' say on a world is raised: if the opponents' level is not known,
    # and if it is. The likings are only a sketch of a player, and would be too sure of themselves.
    heed: Floats
    # The evaluator, a network with one hidden layer. See `outlook`.
    hidden: Floats  # by input and unit
    output: Floats  # by unit, and then by input

    @classmethod
    def from_json(cls, text: str) -> "Training":
        return cls(**{name: np.array(numbers) for name, numbers in json.loads(text).items()})

    def to_json(self) -> str:
        lines = [
            f' "{field.name}": {json.dumps(getattr(self, field.name).round(3).tolist())}'
            for field in fields(self)
        ]
        return "{\n" + ",\n".join(lines) + "\n}\n"


@cache
def shipped_training() -> Training:
    return Training.from_json(TRAINING_FILE.read_text(encoding="utf-8"))
