from fractions import Fraction

import pytest

from logic_solver import UsageError
from logic_solver.app.solving.chances import CHANCE_EXAMPLES, read_chance
from logic_solver.logic.puzzles.puzzle import MOST_LAYOUTS

RIGHT = "8/15|8 / 15|8 in 15|8 Out  of 15|8 of 15|16/30|53%|53|53.3 %|53,33%|0.53|.533|0,53|５３％"
WRONG = "7/13|0.5|50%|54%|52|53.0%|53.4|0.534|53/100|0|1"


@pytest.mark.parametrize("typed", [*RIGHT.split("|"), *WRONG.split("|")])
def test_eight_in_fifteen(typed):
    chance = read_chance(typed)
    assert chance.is_near(Fraction(8, 15)) == (typed in RIGHT.split("|"))
    assert read_chance(chance.text) == chance


@pytest.mark.parametrize(
    ("truth", "right", "wrong"),
    [
        ("2/3", "66 67 66.6 66.7 0.66 .667 ⅔", "65 68 66.5 66.8 0.6 0.7"),
        ("5/8", "62 63 62.5 0.625", "62.4 62.6 0.6"),
        ("1/2", "0.5 50 50.0", "49 51 49.9"),
    ],
)
def test_a_decimal_may_be_rounded_or_cut(truth, right, wrong):
    typed = [*right.split(), *wrong.split()]
    assert [t for t in typed if read_chance(t).is_near(Fraction(truth))] == right.split()


@pytest.mark.parametrize(
    "typed", ["", "half", "1/0", "9/8", "101", "-5%", "1e-1", "0." + "1" * 5000]
)
def test_what_is_no_chance_is_refused(typed):
    with pytest.raises(UsageError, match="chance"):
        read_chance(typed)


def test_no_example_can_be_an_answer():
    for typed in CHANCE_EXAMPLES.split(" or "):
        assert read_chance(typed).value + Fraction(1, 100) < Fraction(1, MOST_LAYOUTS)
