"""The rules and the questions of Hearts."""

from math import comb

import pytest

from benchmarks.dealers import DECK, Hearts
from logic_solver import odds, parse
from tests.pile_games.brute_force import endgames, share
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
        (HEARTS + f"hand {' '.join(DECK[:13])}\npass Bob Ac 2c 3c", "pass is to Dan"),
    ],
    ids=lambda text: text[-30:],
)
def test_impossible_moves(log, says):
    assert_last_line_is_illegal(log, says)


def test_the_moon_may_subtract():
    assert parse(HEARTS_HEADING + "rule moon-subtracts\n" + MOON).totals == [-26, 0, 0, 0]


def test_the_questions_of_hearts_equal_brute_force():
    def endings(world, trick):
        if len(trick) == 4:
            return [trick]
        hand = world.hands[len(trick) - len(world.trick)]
        cards = [card for card in hand if card[-1] == trick[0][-1]] or hand
        return [ending for card in cards for ending in endings(world, [*trick, card])]

    asked = 0
    for dealer, worlds in endgames(Hearts, 4, 60):
        answers = odds(parse(dealer.text)).to_dict()["answers"]
        assert answers["hands"]["Cat"]["no spades"] == share(
            worlds, lambda w: all(c[-1] != "s" for c in w.hands[2])
        )
        if dealer.turn != 0:
            continue
        for card in dealer.choices():
            tricks = [endings(world, [*world.trick, card]) for world in worlds]
            mine = [[("Qs" in t) for t in ways if Hearts.winning(t) == card] for ways in tricks]
            forced = [len(taken) == len(ways) for taken, ways in zip(mine, tricks)]
            assert answers["plays"]["must take it"][card] == share(forced, bool)
            assert answers["plays"]["may eat Qs"][card] == share(mine, any)
            if 0 < share(mine, any) < 1:
                asked += 1
    assert asked


OPENED = HEARTS_HEADING + "hand 2c 2d 3d 4d 5d 6d 7d 8d 9d 10d Jd Qd Kd\nplay Ann 2c\n"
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
