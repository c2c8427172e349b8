from random import Random

import pytest

from logic_solver import odds, parse
from logic_solver.logic.engines.counter import count
from logic_solver.logic.game.rules import Rules
from logic_solver.logic.game.seating import draw_for_dealer, draw_for_seats
from logic_solver.logic.game.view import view_of
from logic_solver.logic.log.writer import write_game
from logic_solver.logic.strategy.arena import Fixture, Score
from logic_solver.logic.strategy.bots import BOTS
from tests.games import case


@pytest.mark.parametrize("jokers", [False, True])
@pytest.mark.parametrize("bot", list(BOTS))
def test_bots_play_legal_games_and_baselines_declare_only_when_safe(bot, jokers):
    fixture = Fixture(bot, "random", jokers)
    records = [fixture.play(number) for number in range(2)]
    assert records[0].ranks == records[1].ranks and records[0] == fixture.play(0)
    for record in records:
        assert parse(write_game(record)) == record
        ending = record.events[-1]
        if bot != "advisor":
            assert ending.won and odds(record, record.setup.players[ending.seat]).safe


def test_the_baselines_choose_as_defined():
    view = view_of(parse(case("notation"), at=8), 0)
    tally = count(view)
    chances = [p for position in view.table.guessable(0) for p in tally.odds(position).values()]

    def chosen(bot):
        move = BOTS[bot].move(view, Random(0))
        return tally.odds(move.position)[move.rank]

    assert chosen("likeliest") == max(chances)
    assert abs(chosen("even-odds") - 0.5) == min(abs(p - 0.5) for p in chances)
    assert chosen("random") > 0


def test_even_odds_shows_the_least_expected_card_and_turns_up_the_most():
    def onlooker_odds(log, game):
        cards = odds(parse(log), "table").cards
        return {p: cards[f"Ann.{p + 1}"].odds[rank] for p, rank in enumerate(game)}

    mine = ["Q", "10", "7", "7", "3", "A"]
    showing = case("notation").replace("show Dan.2", "show Ann.3\nshow Dan.2")
    expected = onlooker_odds(showing + "clue Ann.3 is 7", mine)
    move = BOTS["even-odds"].move(view_of(parse(showing), 0), Random(0))
    assert move.position == min(expected, key=expected.get)
    missed = showing + "guess Ann Dan.1 2 wrong"
    expected = onlooker_odds(missed, mine)
    move = BOTS["even-odds"].move(view_of(parse(missed), 0), Random(0))
    assert move.position == max(expected, key=expected.get)


def test_the_arena_gives_the_same_score_on_any_number_of_cores(cli):
    one, two = (
        cli("arena", "even-odds", "likeliest", "--games", 39, "--jobs", j, "--json").json
        for j in (1, 2)
    )
    assert one == two and one["games"] == 40
    assert 0.5 < one["interval"][0] < one["win_rate"] < one["interval"][1]


def test_the_advisor_is_ahead_of_even_odds():
    *_, score = Fixture("advisor", "even-odds").scores(20, jobs=1)
    assert score.wins > 12


def test_the_interval():
    assert Score(Fixture("a", "b"), 100, 81).interval == pytest.approx((0.7222, 0.8749), abs=1e-4)


def test_the_draws():
    rng = Random(0)
    for _ in range(50):
        ranks = [rank for _, rank in draw_for_seats("abcd", Rules(), rng)]
        assert ranks[0] > ranks[2] > max(ranks[1::2]) and len(set(ranks)) == 4
    seats_on = dict(draw_for_dealer(rng) for _ in range(200))
    assert [seats_on[rank] for rank in (1, 5, 9, 2, 6, 10, 3, 7, 11, 4, 8, 12)] == sorted(
        [0, 1, 2, 3] * 3
    )
