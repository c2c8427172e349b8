"""The chance of winning, from how many bits of doubt each seat has left."""

import numpy as np
import pytest

from logic_solver.logic.strategy.outlook import outlook
from logic_solver.logic.strategy.reading import STYLES


def first_seat_wins(bits, turn=0, shown=False, styles=STYLES):
    return float(outlook(np.array(bits, float), 0, turn, shown, styles))


@pytest.mark.parametrize(
    ("bits", "chance"),
    [
        ([0, 3, 3, 3], 1),
        ([3, 3, 0, 3], 1),
        ([3, 0, 3, 3], 0),
        ([0, 3, 3, 0], 1 / 2),
        ([0, 0, 3, 0], 1 / 3),
    ],
)
def test_those_who_can_declare_are_equally_likely_to_be_first(bits, chance):
    assert first_seat_wins(bits) == pytest.approx(chance)


@pytest.mark.parametrize("shown", [False, True])
@pytest.mark.parametrize("turn", range(4))
def test_the_team_that_knows_more_does_better(turn, shown):
    behind, level, ahead = (
        first_seat_wins(bits, turn, shown) for bits in ([6, 2, 6, 2], [4, 4, 4, 4], [2, 6, 2, 6])
    )
    assert 0 < behind < level < ahead < 1


def test_opponents_who_guess_by_rule_are_easier_to_beat():
    """Their guesses give their cards away."""
    by_style = [first_seat_wins([4, 4, 4, 4], styles=certain) for certain in np.eye(3)]
    at_random, likeliest, even_odds = by_style
    assert at_random < min(likeliest, even_odds)
    assert first_seat_wins([4, 4, 4, 4]) == pytest.approx(STYLES @ by_style)
