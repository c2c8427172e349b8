"""Hearts as it is entered and shown, and deals that are thrown in."""

import pytest

from logic_solver import odds, parse
from logic_solver.app.keeping.actions import Enter
from tests.oracles.dealers import DECK
from tests.pile_games.logs import HEARTS, HEARTS_HEADING, MOON, keeping

NEXT_HAND = f"hand {' '.join(DECK[:13])}\n"
# Cat and Dan have only hearts and spades, and shed every penalty on Ann's clubs in seven tricks.
SHED = zip(
    "2c 3c 4c 5c 6c 7c 8c 9c".split(),
    "2d 3d 4d 5d 6d 7d 8d 9d".split(),
    "2s Ah 2h 3h 4h 5h 6h 7h".split(),
    "3s 8h 9h 10h Jh Qh Kh Qs".split(),
)
ALL_POINTS_OUT = NEXT_HAND + "".join(
    f"play {name} {card}\n"
    for trick in SHED
    for name, card in zip(["Ann", "Bob", "Cat", "Dan"], trick)
)


def test_a_deal_is_scored_once_all_the_points_are_out():
    log = HEARTS_HEADING + ALL_POINTS_OUT
    assert parse(log, at=log.count("\n") - 1).scores == []
    for ending in ("", NEXT_HAND, "play Ann 10c\nplay Bob 10d\nplay Cat 4s\nplay Dan 5s\n"):
        game = parse(log + ending)
        assert (game.scores, game.notes) == ([[0, 26, 26, 26]], [])


@pytest.mark.parametrize("name", ["Bob", "Dan"])
def test_after_a_deal_is_abandoned_the_pass_may_repeat_or_move_on(name):
    assert parse(f"{HEARTS}{NEXT_HAND}pass {name} Ac 2c 3c").passed == ["Ac", "2c", "3c"]


def test_the_jack_has_to_be_out_too_where_it_counts():
    game = parse(HEARTS_HEADING + "rule jack-of-diamonds\n" + ALL_POINTS_OUT + NEXT_HAND)
    assert game.scores == [] and "not scored" in game.notes[0]


def test_a_saved_log_that_goes_on_after_thrown_in_deals_still_opens():
    game = parse(HEARTS_HEADING + ALL_POINTS_OUT * 4 + MOON)
    assert len(game.scores) == 5 and "already won" in game.notes[0]


def test_the_next_hand_can_be_typed_when_the_deal_is_thrown_in():
    state = keeping(HEARTS_HEADING + ALL_POINTS_OUT).act(Enter(" ".join(DECK[:13])))
    assert state.lines[-1] == NEXT_HAND.strip()


def test_the_cards_still_out_are_listed_by_suit():
    assert "Clubs still out: K Q J 8 7 6" in odds(parse(HEARTS)).to_dict()["summary"]


def test_the_moon_warning_lasts_until_a_second_player_takes_a_point():
    def warnings(log):
        return odds(parse(log)).to_dict()["warnings"]

    bob_takes_one = HEARTS.replace("play Bob 3c", "play Bob Jc")
    assert warnings(HEARTS) == []
    assert "Bob can still shoot the moon" in warnings(bob_takes_one)[0]
    assert warnings(bob_takes_one + "play Bob 3c\nplay Cat Qc\nplay Dan 2h\nplay Ann 5c\n") == []


BEFORE_THE_PASS = "".join(HEARTS.splitlines(keepends=True)[:4])
WITHOUT_THE_LEAD = BEFORE_THE_PASS.replace("2c", "3c")


@pytest.mark.parametrize(
    ("log", "typed", "saved"),
    [
        (HEARTS, "3d k 9 qs", "Ann 3d, Bob Kd, Cat 9d, Dan Qs"),
        (HEARTS + "play Ann 3d\n", "T", "Bob 10d"),
        (HEARTS + "play Ann 3d\n", "bob queen, 2", "Bob Qd, Cat 2d"),
        (BEFORE_THE_PASS, "2c a 10 ad", "Ann 2c, Bob Ac, Cat 10c, Dan Ad"),
        (BEFORE_THE_PASS, "2 a", "Ann 2c, Bob Ac"),
        (BEFORE_THE_PASS, "2c ac 10c", "Ann 2c, Bob Ac, Cat 10c"),
        (BEFORE_THE_PASS, "2c 5c 9c", "Bob 2c 5c 9c"),
        (BEFORE_THE_PASS, "cat 2c 5c 9c", "Cat 2c 5c 9c"),
        (WITHOUT_THE_LEAD, "c", "Cat 2c"),
        (WITHOUT_THE_LEAD, "c 2c ac 5c", "Cat 2c, Dan Ac, Ann 5c"),
        (WITHOUT_THE_LEAD, "c 2 a 5 j", "Cat 2c, Dan Ac, Ann 5c, Bob Jc"),
    ],
    ids=lambda text: text[-20:],
)
def test_short_answers(log, typed, saved):
    added = keeping(log).act(Enter(typed)).lines[log.count("\n") :]
    assert ", ".join(line.partition(" ")[2] for line in added) == saved


@pytest.mark.parametrize(
    ("log", "typed", "says"),
    [
        (HEARTS, "3", "not a card"),
        (HEARTS, "3d k 9 qs 5c", "room for 4 more"),
        (HEARTS, "3d k 4 qs", "4d is in your hand"),
        (WITHOUT_THE_LEAD, "2c", "who leads"),
        (BEFORE_THE_PASS + "rule pass-any-way\n", "5c 9c kc", "who gets"),
    ],
    ids=lambda text: text[-20:],
)
def test_a_trick_with_a_fault_is_refused_whole(log, typed, says):
    state = keeping(log).act(Enter(typed))
    assert says in str(state.error) and len(state.lines) == log.count("\n")
