"""The value network: the chance of winning in one world, once everyone has let an offer pass."""

from typing import NamedTuple

import numpy as np

from logic_solver.logic.advisor.company import TYPES
from logic_solver.logic.advisor.policy import OFFERS_RECALLED
from logic_solver.logic.engines.batch import Floats, Ints
from logic_solver.logic.game.record import Phase
from logic_solver.logic.game.referee import Table

_SEATS = ("me", "next", "partner", "previous")  # in turn order
_ONCE_SHOWN = [f"{seat} once shown" for seat in _SEATS]
_UNCERTAINTIES = [*_SEATS, *_ONCE_SHOWN, "me once read"]

# The groups of inputs in order, each with its columns. The weights file lists them too, so rename
# one whose meaning or scale changes: the old weights are then refused.
_COLUMNS = {
    "uncertainty": _UNCERTAINTIES,
    "chance of the truth": _UNCERTAINTIES,
    "safe": [*_SEATS[1:], *_ONCE_SHOWN],  # a viewer who is safe now has declared
    "left open": [f"{seat} at {look} look" for seat in _SEATS for look in ("first", "last")],
    "offers let pass": _SEATS[1:],
    "declares next": _SEATS[1:],
    "belief": ["best call", "danger", "rescue"],
    "type": [f"{who} {name}" for who in ("opponents", "partner") for name in TYPES],
    "turn": [f"{seat} {when} the show" for when in ("before", "after") for seat in _SEATS],
    "table": ["jokers", "cards face down"],
}
INPUTS = tuple(f"{group}: {column}" for group, columns in _COLUMNS.items() for column in columns)


class ValueNetwork(NamedTuple):
    """One tanh layer, and a logistic output that also sees the inputs directly."""

    hidden: Floats  # by input and unit
    output: Floats  # by unit, and then by input

    def win_chances(self, inputs: Floats) -> Floats:
        """By case."""
        units = np.tanh(inputs @ self.hidden)
        from_units, from_inputs = np.split(self.output, [units.shape[1]])
        chances: Floats = 1 / (1 + np.exp(-(units @ from_units + inputs @ from_inputs)))
        return chances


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
    """The viewer's own chances. Whether they gamble depends on these, not on the true world."""

    best_call: Floats  # the chance that it is right
    danger: Floats  # that an opponent declares at the next offer
    rescue: Floats  # that the partner does


def inputs_for(
    table: Table, seat: int, nearness: Nearness, belief: Belief, types: Floats
) -> Floats:
    """By case and input.

    `types` is by case, and has the chance of each type for the opponents and the partner.
    """
    seats = [(seat + step) % 4 for step in range(4)]
    now, once_shown = nearness.uncertainty[seats], nearness.once_shown[seats]
    bits = np.vstack([now, once_shown, nearness.once_read])
    cases, first_and_last = bits.shape[1], nearness.left_open[:, [0, -1]][seats]
    turn = np.zeros((8, cases))
    turn[(table.turn - seat) % 4 + (0 if table.phase is Phase.SHOW else 4)] = 1
    groups = {
        "uncertainty": np.sqrt(bits) - 2,
        "chance of the truth": np.exp2(-bits),
        "safe": bits[1:-1] == 0,
        "left open": np.sqrt(first_and_last.reshape(-1, cases)) / 2 - 1,
        "offers let pass": np.sqrt(nearness.let_pass[seats[1:]] / OFFERS_RECALLED),
        "declares next": nearness.declares_next[seats[1:]],
        "belief": np.array(belief),
        "type": types.T,
        "turn": turn,
        "table": np.full((2, cases), [[table.setup.rules.jokers], [nearness.face_down / 6 - 2]]),
    }
    return np.concatenate([groups[name] for name in _COLUMNS]).T
