"""How advice is put to a player: its reasons, its equals and their order."""

import re
from dataclasses import replace

import pytest

from logic_solver import advise, odds, parse
from logic_solver.logic.advisor.company import LEVELS
from logic_solver.logic.advisor.lookahead import Lookahead
from logic_solver.terminal.screens.advice import advice_screen
from tests.games import case
from tests.logic.advisor.positions import (
    TWO_LAYOUTS,
)
from tests.logic.coaching.reviews import WASTED_TURN


def rate_by_position(monkeypatch, step):
    """From here on, a move wins `step` less often for each place further along the table."""
    real = Lookahead.options

    def options(lookahead, kind):
        in_order = sorted(real(lookahead, kind), key=lambda each: each.move.position)
        return [each._replace(win_chance=0.9 - step * each.move.position) for each in in_order]

    monkeypatch.setattr(Lookahead, "options", options)


@pytest.mark.parametrize(("step", "place"), [(0.001, -1), (0.02, 0)])
def test_a_show_that_tells_the_partner_nothing_comes_after_its_equals(monkeypatch, step, place):
    rate_by_position(monkeypatch, step)
    show = advise(parse(WASTED_TURN, at=29), "Ann", "show").options[place]
    assert show.move == "show Ann.1" and show.partner_learns == 0
    assert show.reason == "It tells Bob nothing: to Bob it must already be a queen."


@pytest.mark.parametrize(("step", "told_apart"), [(0.005, True), (0, False)])
def test_a_worse_move_with_the_same_reason_says_what_it_gives_away(monkeypatch, step, told_apart):
    rate_by_position(monkeypatch, step)
    options = advise(parse(WASTED_TURN, at=24), "Dan", "guess").options
    [reason] = [option.reason for option in options if option.move == "guess Dan Bob.5 5"]
    assert "you will know Ann.5 and Bob.5." in reason
    assert ("It tells the opponents more than guess Dan Ann.5" in reason) == told_apart


def test_the_cards_that_a_guess_is_said_to_settle_are_settled():
    log, checked = case("midgame"), 0
    before = odds(parse(log)).cards
    for option in advise(parse(log), decision="guess").options:
        assert "bits" not in option.reason
        for words, outcome in zip(option.reason.split("; if not"), ("right", "wrong")):
            after = odds(parse(f"{log}{option.move} {outcome}")).cards
            settled = {at for at in after if len(after[at].odds) == 1 < len(before[at].odds)}
            named = set(re.findall(r"\w+\.\d(?! is)", words))
            assert named <= settled
            if named and "more card" not in words and "row" not in words:
                assert named == settled
                checked += 1
    assert checked > 10


def test_options_that_cannot_be_told_apart_are_said_to_be_equal(cli):
    levels = ["--opponents=expert", "--partner=novice"]
    out = cli("advise", "-", "--for=guess", *levels, stdin=TWO_LAYOUTS).out
    assert re.findall(r"(\d)\. .*\(equal best\)", out) == ["1", "2"]


def test_a_guess_that_settles_the_same_cards_either_way_names_them_once():
    options = advise(parse(case("midgame")), decision="guess").options
    [reason] = [option.reason for option in options if option.move == "guess Ann Dan.4 2"]
    assert reason.endswith("Right or wrong, you will know Bob.5 and Dan.4.")


@pytest.mark.parametrize(
    ("chances", "said"),
    [((0.4, 0.5, 0.1, 0), "novice or club"), ((0.4, 0.1, 0.5, 0), "level unknown")],
)
def test_two_levels_are_named_only_if_they_are_neighbours(chances, said):
    advice = replace(advise(parse(case("midgame"))), opponents=dict(zip(LEVELS, chances)))
    assert f"Opponents: {said}." in advice_screen(advice, 200).plain
