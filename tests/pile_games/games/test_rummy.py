"""The rules and the questions of Rummy."""

from itertools import combinations

import pytest

from logic_solver import odds, parse
from tests.oracles.pile_brute_force import share
from tests.pile_games.logs import RUMMY, SHORT_RUMMY, assert_last_line_is_illegal


@pytest.mark.parametrize(
    ("log", "says"),
    [
        (RUMMY + "draw Ann discard", "has drawn"),
        (RUMMY + "meld Ann 7c 7d 9s", "no meld"),
        (RUMMY + "layoff Ann 7c", "fits no meld"),
        (RUMMY + "discard Ann Kc\nturnover", "stock is empty"),
        (RUMMY + "discard Ann Kc\ndraw Bob discard\ndiscard Bob Kc", "just taken"),
        (SHORT_RUMMY + "draw Ann discard\nmeld Ann Qh Kh Ah", "no meld"),
    ],
    ids=lambda text: text[-30:],
)
def test_impossible_moves(log, says):
    assert_last_line_is_illegal(log, says)


@pytest.mark.parametrize(
    ("rule", "totals"),
    [("", [35 + 30, 0]), ("going-out-bonus", [90, 0]), ("leftovers-count-against", [35, -30])],
)
def test_rummy_scores(cli, rule, totals):
    log = SHORT_RUMMY + "rule ace-high\n"
    if rule:
        log += f"rule {rule}\n"
    log += "draw Ann discard\nmeld Ann Qh Kh Ah\ndiscard Ann 5c\n"
    assert "left with Bob" in cli("score", "-", stdin=log).err
    assert parse(log + "left Bob As 10d 9d").totals == totals


def test_going_out_without_a_discard_is_a_house_rule():
    log = SHORT_RUMMY.replace("5c", "Jh") + "draw Ann stock 10h\nmeld Ann 10h Jh Qh Kh\n"
    assert parse(log).totals == [40, 0]
    waiting = log + "rule discard-to-go-out\n"
    assert parse(waiting).scores == []
    out = "draw Bob stock\ndiscard Bob 2c\ndraw Ann stock 3d\ndiscard Ann 3d\n"
    assert parse(waiting + out).totals == [40, 0]


def test_a_discard_is_at_risk_from_a_card_that_links_it_to_a_meld():
    """With the 6 of clubs, Bob could lay off that and then the 7."""
    log = SHORT_RUMMY.replace("Qh Kh 5c", "3c 4c 7c") + "draw Ann stock 5c\nmeld Ann 3c 4c 5c"
    answer = odds(parse(log))

    def can_use_it(hand):
        sevens = [card for card in hand if card[0] == "7"]
        return "6c" in hand or {"8c", "9c"} <= set(hand) or len(sevens) >= 2

    risk = answer.to_dict()["answers"]["discards"]["melded at once"]["7c"]
    assert risk == share(list(combinations(answer.cards, 3)), can_use_it)
