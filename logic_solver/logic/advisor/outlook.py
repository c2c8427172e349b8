"""The evaluator: the chance of winning from a moment when nobody has declared and a move is due.

It is asked about one world at a time. It is a small network, trained on a league of bots.
"""

from typing import NamedTuple

import numpy as np

from logic_solver.logic.advisor.company import TYPES
from logic_solver.logic.advisor.reading import OFFERS_RECALLED
from logic_solver.logic.advisor.training import Training
from logic_solver.logic.engines.batch import Floats, Ints
from logic_solver.logic.game.record import Phase
from logic_solver.logic.game.referee import Table

INPUTS = 52 + 2 * len(TYPES)  # for each case


class Nearness(NamedTuple):
    """How near each seat is to declaring. The arrays are by case, on their last axis."""

    uncertainty: Floats  # by seat
    once_shown: Floats  # by seat: what the best show would leave of it
    once_read: Floats  # the viewer's own, once it has read the table
    left_open: Ints  # by seat and look: the cards that it cannot place by eye
    let_pass: Ints  # by seat
    declares_next: Floats  # by seat: the chance, for one that is safe already
    face_down: int  # cards


class Belief(NamedTuple):
    """How things look to the viewer, who gambles by that and not by the world that they are in."""

    best_call: Floats  # the chance that it is right
    danger: Floats  # that an opponent declares at the next offer
    rescue: Floats  # that the partner does


def inputs_for(
    table: Table, seat: int, nearness: Nearness, belief: Belief, types: Floats
) -> Floats:
    """By case and input.

    `types` is by case, and has the chance of each type for the opponents and the partner.
    """
    others = [(seat + step) % 4 for step in (1, 2, 3)]
    now, once_shown = nearness.uncertainty[[seat, *others]], nearness.once_shown[[seat, *others]]
    bits = np.vstack([now, once_shown, nearness.once_read]).T
    doubt, chance_of_the_truth = np.sqrt(bits) - 2, np.exp2(-bits)
    safe = np.vstack([now[1:], once_shown]).T == 0  # a viewer who is safe now has declared
    first_and_last = nearness.left_open[[seat, *others]][:, [0, -1]]
    by_eye = np.sqrt(first_and_last.reshape(-1, len(bits))).T / 2 - 1
    silence = np.sqrt(nearness.let_pass[others] / OFFERS_RECALLED)
    pace = np.vstack([silence, nearness.declares_next[others], *belief]).T
    due = np.zeros(8)  # whose turn it is, and whether its show is over
    due[(table.turn - seat) % 4 + (0 if table.phase is Phase.SHOW else 4)] = 1
    of_the_table = [*due, table.setup.rules.jokers, nearness.face_down / 6 - 2]
    same_for_all = np.broadcast_to(of_the_table, (len(bits), len(of_the_table)))
    return np.hstack([doubt, chance_of_the_truth, safe, by_eye, pace, types, same_for_all])


def outlook(inputs: Floats, training: Training) -> Floats:
    """By case."""
    units = np.tanh(inputs @ training.hidden)
    from_units, from_inputs = np.split(training.output, [units.shape[1]])
    chances: Floats = 1 / (1 + np.exp(-(units @ from_units + inputs @ from_inputs)))
    return chances
