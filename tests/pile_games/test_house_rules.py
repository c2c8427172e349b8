"""A refusal names the house rule that would allow the move."""

import pytest

from logic_solver import Contradiction, IllegalMove, UnreadableLog, odds, parse
from tests.oracles.dealers import DECK
from tests.pile_games.logs import HEARTS, HEARTS_HEADING, MOON, RUMMY, SHORT_RUMMY

CASINO = "game casino\nplayers Ann Bob\nme Ann\nhand 8s 9d Jd 2h\ntable Js As 4s Jc\n"
NINE_BUILT = CASINO + "build Ann 9 8s As\ntrail Bob 3c\n"
NO_CLUBS = HEARTS_HEADING + "hand 2d 3d 4d 5d 6d 7d 8d 9d 10d Jd Qd 2h Qs\nplay Dan 2c\n"
BOB_LEADS = (
    HEARTS_HEADING
    + "hand 2c 2d 3d 4d 5d 6d 7d 8d 9d 10d Jd Qd Kd\n"
    + "play Ann 2c\nplay Bob Ac\nplay Cat 3c\nplay Dan 4c\n"
)
QUEEN_PLAYED = BOB_LEADS + "play Bob Qs\nplay Cat 2s\nplay Dan 3s\nplay Ann 2d\n"
HEART_THEN_SPADE = "play Bob Ah\nplay Cat 3h\nplay Dan 4h\nplay Ann 3d\nplay Bob 4s\n"
THREE_PLAYERS = "game hearts\nplayers Ann Bob Cat\nme Ann\n"
# The stock has three cards, and then the discards are Ks, Ac, Qs and Js, from the bottom up.
STOCK_USED_UP = f"""game rummy
players Ann Bob
me Ann
hand {" ".join(DECK[:24])}
upcard Ks
draw Ann stock Qd
discard Ann Ac
draw Bob stock
discard Bob Qs
draw Ann stock Js
discard Ann Js
"""


def refusal(log):
    with pytest.raises((IllegalMove, Contradiction)) as caught:
        parse(log)
    return caught.value


@pytest.mark.parametrize(
    ("log", "rule"),
    [
        (NO_CLUBS + "play Ann 2h\n", "points-on-first-trick"),
        (QUEEN_PLAYED + HEART_THEN_SPADE, "queen-breaks-hearts"),
        (BOB_LEADS + HEART_THEN_SPADE, "lead-hearts-any-time"),
        (BOB_LEADS + HEART_THEN_SPADE.replace("4s", "Qs"), "hearts-before-queen"),
        (HEARTS + f"hand {' '.join(DECK[:13])}\npass Cat Ac 2c 3c\n", "pass-any-way"),
        (THREE_PLAYERS + f"hand {' '.join(DECK[2:19])}\n", "two-of-clubs-out"),
        (HEARTS_HEADING + MOON * 5, "moon-subtracts"),
        (SHORT_RUMMY + "draw Ann discard\nmeld Ann Qh Kh Ah\n", "ace-high"),
        (SHORT_RUMMY + "draw Ann discard\ndiscard Ann Ah\n", "throw-back"),
        (RUMMY + "discard Ann Kc\ndraw Bob discard Kd\n", "draw-deeper"),
        (
            SHORT_RUMMY.replace("5c", "Jh")
            + "draw Ann stock 10h\nmeld Ann 10h Jh Qh Kh\ndraw Bob stock\n",
            "discard-to-go-out",
        ),
        (STOCK_USED_UP + "turnover Js\n", "top-discard-stays"),
        (STOCK_USED_UP + "turnover Qs\n", "shuffled-turnover"),
        (
            STOCK_USED_UP + "turnover\ndraw Bob stock\ndiscard Bob 2s\ndraw Ann stock Ac\n",
            "top-discard-stays",
        ),
        (NINE_BUILT + "capture Ann Jd Js\n", "builder-plays-elsewhere"),
        (NINE_BUILT + "trail Ann 2h\n", "builder-may-trail"),
        (CASINO + "capture Ann Jd Js Jc\n", "several-face-cards"),
        (
            CASINO + "trail Ann Jd\nbuild Bob 5 Ac 4s\ntrail Ann 2h\nbuild Bob 8 3c Ac 4s\n",
            "raise-own-build",
        ),
        (CASINO + "trail Ann Jd\nbuild Bob 5 4c As\ncapture Ann 9d 4c As 4s\n", "build-in-sum"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_the_first_rule_offered_lets_the_log_go_on(log, rule):
    log += "rule strict\n"
    error = refusal(log)
    offered = error.to_dict()["error"]["house_rules"]
    assert offered[0] == error.repairs[0].text == f"rule {rule}"
    for line in offered:
        assert line in str(error) and odds(parse(log + line)).layouts


def test_a_revoke_is_no_house_rule():
    error = refusal(HEARTS + "play Ann 5c\nplay Bob 6c\nplay Cat 7c\nplay Dan 8c")
    assert error.house_rules == () and error.repairs


def test_a_rule_is_named_though_a_later_line_is_wrong_too():
    error = refusal(NINE_BUILT + "capture Ann Jd Js\ntrail Ann 2h\n")
    assert error.house_rules == ("rule builder-plays-elsewhere", "rule builder-may-trail")


def test_a_move_may_need_two_rules():
    remedy, *_ = refusal(NINE_BUILT + "capture Ann Jd Js Jc\n").remedies
    assert str(remedy).startswith("add: rule builder-plays-elsewhere, and rule several-face-cards")


def test_a_contradiction_may_need_two_rules():
    """Dan's queen and Bob's early heart each show a hand of hearts, and there are too few."""
    log = (
        "game hearts\nplayers Ann Bob Cat Dan Eve\nme Ann\nhand 3c 5c 9c Kc 3d 8d Jd 4d 4h 6h\n"
        "play Ann 3c\nplay Bob Ac\nplay Cat 10c\nplay Dan Qs\nplay Eve 4c\n"
        "play Bob 2h\nplay Cat 3h\nplay Dan 5h\nplay Eve 7h\nrule strict\n"
    )
    added = [edit.text for edit in refusal(log).remedies[0].edits]
    assert added == ["rule queen-breaks-hearts", "rule points-on-first-trick"]


def test_a_rule_for_another_number_of_players_is_refused():
    with pytest.raises(UnreadableLog, match="partnerships is for 4 players"):
        parse(CASINO + "rule partnerships")


def test_one_key_adds_the_rule_to_the_heading_and_keeps_the_move(cli, tmp_path):
    log = tmp_path / "game.log"
    log.write_text(NINE_BUILT)
    assert "Press ! to add the first" in cli("table", log, stdin="jd js\n!\n").err
    with_rule = NINE_BUILT.replace("me Ann\n", "me Ann\nrule builder-plays-elsewhere\n")
    assert log.read_text() == with_rule + "capture Ann Jd Js\n"
    assert cli("table", log, stdin="undo\n").err == ""
    assert log.read_text() == with_rule


def test_a_saved_log_that_needs_a_rule_is_mended_by_the_same_key(cli, tmp_path):
    log = tmp_path / "game.log"
    log.write_text(NINE_BUILT + "capture Ann Jd Js\n")
    cli("table", log, stdin="!\n")
    assert parse(log.read_text()).rules == ("builder-plays-elsewhere",)


FIRST_TRICK = BOB_LEADS.partition("play Bob")[0]


@pytest.mark.parametrize("more", ["", "rule strict\n"])
@pytest.mark.parametrize(
    ("log", "rule"),
    [
        (FIRST_TRICK + "play Bob 2h\n", "points-on-first-trick"),
        (BOB_LEADS + "play Bob 2h\n", "lead-hearts-any-time"),
        (QUEEN_PLAYED + "play Bob 2h\n", "queen-breaks-hearts"),
    ],
    ids=range(3),
)
def test_a_play_that_only_a_freak_hand_allows_gets_a_warning_and_the_same_key(
    cli, tmp_path, log, rule, more
):
    log += more
    assert f"add 'rule {rule}'" in odds(parse(log)).to_dict()["warnings"][-1]
    path = tmp_path / "game.log"
    path.write_text(log)
    assert f"Press ! to add: rule {rule}" in cli("table", path, stdin="!\n").out
    assert parse(path.read_text()).rules[0] == rule
    assert "Check it" not in cli("odds", path).out


def test_an_ordinary_void_gets_no_warning():
    assert odds(parse(FIRST_TRICK + "play Bob Ad")).to_dict()["warnings"] == []
