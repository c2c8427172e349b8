"""The set-up's question about house rules."""

import pytest

from logic_solver.app.keeping.actions import Enter
from logic_solver.app.keeping.pile_stages import pile_stage
from logic_solver.pile_games.games import kind_called
from tests.pile_games.logs import keeping

HEADING = "game casino\nplayers Ann Bob\nme Ann\n"


@pytest.mark.parametrize(
    ("typed", "saved"),
    [
        ("", ["rule not-sure"]),
        ("?", ["rule not-sure"]),
        ("Not sure.", ["rule not-sure"]),
        ("strict", ["rule strict"]),
        ("none", ["rule strict"]),
        ("6", ["rule sweeps"]),
        ("1, 6 and s", ["rule builder-plays-elsewhere", "rule sweeps", "rule strict"]),
        ("raise own build", ["rule raise-own-build"]),
        ("rule sweeps", ["rule sweeps"]),
        ("9s 4d kc 2h", ["hand 9s 4d Kc 2h"]),
        ("ann 9s 4d kc 2h", ["hand 9s 4d Kc 2h"]),
        ("table 9s 4d kc 2h", ["table 9s 4d Kc 2h"]),
    ],
)
def test_it_is_asked_once_and_the_first_cards_will_do_instead(typed, saved):
    table = keeping(HEADING)
    asked = table.state().question
    assert asked.prompt == "house rules" and "6 clearing the table scores 1" in asked.intro
    state = table.act(Enter(typed))
    assert list(state.lines[3:]) == saved and state.question.prompt != asked.prompt


@pytest.mark.parametrize("typed", ["8", "0", "1 swoops", "and", "partnerships"])
def test_a_wrong_answer_saves_nothing(typed):
    state = keeping(HEADING).act(Enter(typed))
    assert state.refused and "from 1 to 7" in str(state.error) and len(state.lines) == 3


def test_the_last_answer_is_the_default_as_far_as_it_fits_the_table():
    stage = pile_stage(kind_called("casino"), HEADING, lambda _: ["partnerships", "sweeps"])
    assert stage.default_answer == "sweeps" and "Last time: sweeps" in stage.question.intro
