"""The evaluator: the chance of winning from a moment when nobody has declared and a move is due.

It is asked about one world at a time. It is a small network, trained on a league of bots.
"""

import numpy as np

from logic_solver.logic.engines.batch import Floats
from logic_solver.logic.game.referee import Phase, Table
from logic_solver.logic.strategy.training import Training

INPUTS = 30  # for each case


def inputs_for(
    table: Table, seat: int, uncertainty: Floats, once_read: Floats, levels: Floats
) -> Floats:
    """By case and input.

    `uncertainty` is by seat and case, and `once_read` is this seat's own once it has read the
    table. `levels` is by case, and has the chance of each level for the opponents and the partner.
    """
    from_here = uncertainty[[(seat + step) % 4 for step in range(4)]]
    bits = np.vstack([from_here, once_read]).T
    due = np.zeros(8)  # whose turn it is, and whether its show is over
    due[(table.turn - seat) % 4 + (0 if table.phase is Phase.SHOW else 4)] = 1
    same_for_all = np.broadcast_to([*due, table.setup.rules.jokers], (len(bits), 9))
    doubt, chance_of_the_truth, others_safe = np.sqrt(bits) - 2, np.exp2(-bits), bits[:, 1:4] == 0
    return np.hstack([doubt, chance_of_the_truth, others_safe, levels, same_for_all])


def outlook(inputs: Floats, training: Training) -> Floats:
    """By case."""
    units = np.tanh(inputs @ training.hidden)
    from_units, from_inputs = np.split(training.output, [units.shape[1]])
    chances: Floats = 1 / (1 + np.exp(-(units @ from_units + inputs @ from_inputs)))
    return chances
