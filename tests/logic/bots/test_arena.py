"""Bots against each other, over many deals."""

import pytest

from logic_solver.logic.bots import arena
from logic_solver.logic.bots.arena import Fixture, Score
from logic_solver.logic.bots.bots import BOTS
from tests.sizes import slow


@slow
def test_the_arena_gives_the_same_score_on_any_number_of_cores(cli):
    one, two = (
        cli("arena", "even-odds", "likeliest", "--games", 39, "--jobs", j, "--json").json
        for j in (1, 2)
    )
    assert one == two and one["games"] == 40
    assert 0.5 < one["interval"][0] < one["win_rate"] < one["interval"][1]


@slow
def test_the_advisor_is_ahead_of_even_odds():
    *_, score = Fixture("advisor", "even-odds").scores(20, jobs=1)
    assert score.wins > 12


def test_the_interval():
    assert Score(Fixture("a", "b"), 100, 81, None).interval == pytest.approx(
        (0.7222, 0.8749), abs=1e-4
    )


def test_each_deal_is_played_from_both_sides(monkeypatch):
    monkeypatch.setattr(arena, "play_out", lambda deal, bots, rng: (deal, bots))
    games = [Fixture("likeliest", "random").play(number) for number in range(4)]
    deals, seatings = zip(*games)
    bot, rival = BOTS["likeliest"], BOTS["random"]
    assert deals[0] == deals[1] != deals[2] == deals[3]
    assert seatings == ([bot, rival, bot, rival], [rival, bot, rival, bot]) * 2


def test_a_bot_against_itself_wins_one_game_of_each_pair():
    scores = list(Fixture("random", "random").scores(6, jobs=1))
    assert [score.wins for score in scores[1::2]] == [1, 2, 3]
