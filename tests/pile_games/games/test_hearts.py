"""The rules and the questions of Hearts."""

from math import comb

import pytest

from logic_solver import odds, parse
from tests.oracles.dealers import DECK
from tests.pile_games.logs import HEARTS, HEARTS_HEADING, MOON, assert_last_line_is_illegal


def test_a_hearts_opening():
    assert odds(parse(HEARTS, at=4)).layouts == comb(39, 13) * comb(26, 13)
    passed = odds(parse(HEARTS, at=6))
    assert (passed.layouts, passed.cards["Ah"].odds) == (comb(36, 10) * comb(26, 13), {"Bob": 1})


@pytest.mark.parametrize(
    ("log", "says"),
    [
        (HEARTS + "play Bob 8c", "Ann's turn"),
        (HEARTS + "play Ann Qd", "not in your hand"),
        (HEARTS + "play Ann 3d\nplay Bob Ad", "since line 10"),
        (HEARTS + "pass Bob 5c 3d 4d", "comes once"),
        (HEARTS + f"hand {' '.join(DECK[:13])}\npass Cat Ac 2c 3c", "pass is to Dan"),
    ],
    ids=lambda text: text[-30:],
)
def test_impossible_moves(log, says):
    assert_last_line_is_illegal(log, says)


def test_the_moon_may_subtract():
    assert parse(HEARTS_HEADING + "rule moon-subtracts\n" + MOON).totals == [-26, 0, 0, 0]


OPENED = HEARTS_HEADING + "rule strict\nhand 2c 2d 3d 4d 5d 6d 7d 8d 9d 10d Jd Qd Kd\nplay Ann 2c\n"
BOB_TO_LEAD = OPENED + "play Bob Ac\nplay Cat 3c\nplay Dan 4c\n"


def bob_may_hold_besides_hearts(log):
    cards = odds(parse(log)).cards
    return {card for card, where in cards.items() if "Bob" in where.odds and card[-1] != "h"}


def test_a_heart_on_the_first_trick_shows_a_hand_of_penalties():
    assert bob_may_hold_besides_hearts(OPENED + "play Bob 2h") == {"Qs"}


def test_leading_hearts_before_they_are_broken_shows_a_hand_of_hearts():
    assert not bob_may_hold_besides_hearts(BOB_TO_LEAD + "play Bob 2h")


def test_the_queen_breaks_hearts_only_by_the_house_rule():
    log = BOB_TO_LEAD + "play Bob Qs\nplay Cat 2s\nplay Dan 3s\nplay Ann 2d\nplay Bob 2h\n"
    assert not bob_may_hold_besides_hearts(log)
    assert bob_may_hold_besides_hearts(log + "rule queen-breaks-hearts")
