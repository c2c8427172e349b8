"""A game gone over afterwards."""

import pytest

from logic_solver import advise, odds, parse
from logic_solver.logic.game.record import notebook
from logic_solver.logic.log.writer import write_game
from logic_solver.logic.strategy.review import review_game
from tests.games import CASES, EXAMPLES, case


def test_review_of_a_record(cli):
    review = cli("review", EXAMPLES / "record.logic", "--json").json
    assert [guess["line"] for guess in review["impossible_guesses"]] == [11, 14, 17]
    assert review["turns"][-1]["layouts"] == {"Ann": 3, "Bob": 38, "Cat": 14, "Dan": 27}
    assert all(choice["better"] != choice["move"] for choice in review["costliest"])
    assert review["costliest"] and set(review["first_safe"].values()) == {None}


def test_review_of_a_notebook_finds_the_first_safe_moment(cli):
    [(name, line)] = cli("review", CASES / "safe.logic", "--json").json["first_safe"].items()
    assert name == "Ann"
    assert [odds(parse(case("safe"), at=at)).safe for at in (line - 1, line)] == [False, True]


def test_review_judges_by_what_the_player_knew(cli):
    log = case("record") + "declare Bob won"
    record = cli("review", "-", "--as", "Bob", "--json", stdin=log).json
    assert record["declaration"]["reckless"] and not record["declaration"]["advised"]
    assert "reckless" in cli("review", "-", stdin=log).out
    from_notebook = cli("review", "-", "--json", stdin=write_game(notebook(parse(log), 1))).json
    assert [c["cost"] for c in from_notebook["costliest"]] == [
        c["cost"] for c in record["costliest"]
    ]


def test_review_ignores_the_showdown(cli):
    log = case("two-unequal-layouts") + "declare Ann lost\nclue Bob.1 is Q"
    assert cli("review", "-", "--json", stdin=log).json["first_safe"] == {"Ann": None}


def review_of(log):
    return review_game(parse(log))


def test_a_cost_is_the_chance_given_up_and_the_worst_comes_first():
    log = case("midgame")
    remarks = review_of(log).costliest
    costs = [remark.cost for remark in remarks]
    assert len(costs) > 1 and costs == sorted(costs, reverse=True)
    for remark in remarks:
        decision = remark.move.split()[0]
        options = advise(parse(log, at=remark.line - 1), decision=decision).options
        wins = {option.move: option.win_chance for option in options}
        assert remark.better == options[0].move
        assert remark.cost == pytest.approx(wins[remark.better] - wins[remark.move])


# Ann has nothing left to guess, so she must declare. Cat has a 4 and a joker, either way round.
NOTHING_TO_GUESS = """\
variant jokers
ranks 5
players Ann Bob Cat Dan
me Ann
row Ann Ah 2s JKb
row Bob As 2h 3s
row Cat r r b
row Dan 3h 4s 5h
show Cat.3 5
"""


@pytest.mark.parametrize(
    ("log", "safe", "forced", "reckless"),
    [
        (case("safe"), True, False, False),
        (case("two-unequal-layouts"), False, False, True),
        (NOTHING_TO_GUESS, False, True, False),
    ],
    ids=["safe", "a gamble", "forced"],
)
def test_a_call_is_reckless_unless_it_is_safe_or_forced(log, safe, forced, reckless):
    ending = review_of(log + "declare Ann won").declaration
    assert (ending.safe, ending.forced, ending.reckless) == (safe, forced, reckless)


def test_the_better_move_for_a_player_who_is_safe_is_to_declare():
    log = case("safe") + "guess Ann Dan.1 A wrong"
    remark = review_of(log).impossible_guesses[-1]
    assert (remark.line, remark.better) == (len(log.splitlines()), "declare Ann")
