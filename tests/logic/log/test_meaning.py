"""What a log means where it has a title, or leaves out its `me` or its `order` line."""

from dataclasses import replace
from random import Random

import pytest

from logic_solver import Contradiction, UnreadableLog, odds, parse
from logic_solver.app.keeping.actions import Enter, Rename, TakeRepair
from logic_solver.app.keeping.activity import Keeping
from logic_solver.logic.engines.fitting import any_layout_fits
from logic_solver.logic.game.dealer import random_game
from logic_solver.logic.game.record import notebook
from logic_solver.logic.game.rules import Rules
from logic_solver.logic.game.view import whole_log
from logic_solver.logic.log.writer import write_game
from tests.app.stores import MemoryStore
from tests.games import OPENING, case
from tests.pile_games.logs import RUMMY

NO_ME = OPENING.replace("me Ann\n", "") + "show Cat.3 8\n"
COLOURS = """\
players Ann Bob Cat Dan
row Ann r r b b r b
row Bob r r r r b r
row Cat b b b b r b
row Dan b r b r b r
"""


def without(keyword, text):
    return "".join(line for line in text.splitlines(True) if not line.startswith(f"{keyword} "))


@pytest.mark.parametrize(
    ("old", "new"), [("", ""), ("row Bob b r r", "row Bob b r 9h"), ("Qh 10s", "r 10s")]
)
def test_the_one_row_with_ranks_is_the_keepers(old, new):
    text = NO_ME.replace(old, new)
    game = parse(text)
    assert game == parse(text + "me Ann") == parse(write_game(game))
    assert odds(game).viewer == "Ann"
    assert "Ann's notebook" in game.notes[0]


def test_other_logs_with_no_me_are_an_onlookers():
    two_hands = NO_ME.replace("b r r b r b", "Qs Jh 9h 6s 4h 2s")
    one_card_up = COLOURS.replace("Dan b r b r", "Dan b r b 7h")
    for text in (COLOURS, one_card_up, two_hands, case("record")):
        assert odds(parse(text)).viewer == "table"


def test_a_notebook_with_no_me_can_be_kept_and_mended():
    keeping = Keeping(MemoryStore(NO_ME))
    assert not keeping.act(Rename("Ann", "Anna")).error
    assert keeping.act(Enter("guess Anna Bob.2 Q right")).refused  # the red queen is Anna's
    state = keeping.act(TakeRepair(1))
    assert not state.error
    assert "Anna's notebook" in state.stage.notes[0]


@pytest.mark.parametrize(
    "moves",
    [
        "guess Ann Dan.4 7 right\nguess Cat Dan.2 5 right",
        "reveal Dan.4 7\nmissed\nfaceup Dan.2 5",
        "show Dan.4 7\nclue Dan.2 is 5",
        "clue Dan.4 is 7 8\nclue Dan.2 is 4 5",
        "reveal Dan.6 Q",
    ],
)
def test_any_rank_can_show_the_direction(moves):
    game = parse(COLOURS + moves)
    assert odds(game) == odds(parse(f"{COLOURS}order low-to-high\n{moves}"))
    assert not game.order_assumed
    assert not game.notes


@pytest.mark.parametrize(
    ("moves", "order"),
    [("", "high-to-low"), ("reveal Dan.4 7", "high-to-low"), ("reveal Dan.5 10", "low-to-high")],
)
def test_where_both_directions_fit_the_likelier_is_assumed_with_a_note(moves, order):
    game = parse(COLOURS + moves)
    assert odds(game).order == order
    assert game.order_assumed
    assert f"{order} is assumed" in game.notes[0]
    assert not parse(f"{COLOURS}order {order}\n{moves}").order_assumed


def test_later_lines_settle_the_direction_unless_they_are_faulty():
    text = COLOURS + "reveal Dan.4 7\nreveal Dan.2 5\n"
    earlier = parse(text, at=6)
    assert (odds(earlier).order, earlier.order_assumed) == ("low-to-high", False)
    for fault in ("nonsense", "reveal Bob.3 7"):
        assert parse(text + fault, at=6).order_assumed


def test_a_rank_that_the_notebook_does_not_use_has_no_vote():
    assert parse(COLOURS + "me Ann\nshow Dan.4 7\nshow Dan.2 5").order_assumed


def test_the_cards_turned_up_outvote_a_row_that_was_typed_backwards():
    row = COLOURS.replace("Ann r r b b r b", "Ann r r b b 8h 4s")
    with pytest.raises(Contradiction, match="Ann's row is out of order: rows run low-to-high"):
        parse(row + "reveal Dan.2 5\nreveal Dan.4 7\nreveal Dan.6 9")


@pytest.mark.parametrize("seed", range(60))
def test_a_direction_is_true_or_else_owned_to_be_assumed(seed):
    rng = Random(seed)
    rules = Rules(top=rng.choice([4, 8, 12]), descending=rng.random() < 0.5)
    truth = notebook(random_game(rules, rng, rng.randint(0, 15)), None)
    game = parse(without("order", write_game(truth)))
    turned = truth.with_rules(replace(rules, descending=not rules.descending))
    assert game.order_assumed == any_layout_fits(whole_log(turned))
    assert game.order_assumed or game == truth


@pytest.mark.parametrize("log", [OPENING, RUMMY], ids=["logic", "rummy"])
@pytest.mark.parametrize(
    "line",
    [
        "game gin",
        "game gin rummy",
        "game gin-rummy",
        "Game: Gin Rummy",
        "Game - Canadian Rummy",
        "game of poker",
        "game rummy with jokers",
        "game logic jokers",
        "Club night\ngame of poker",
    ],
)
def test_a_game_that_we_cannot_play_is_never_a_title(log, line):
    with pytest.raises(UnreadableLog, match="is not a known game") as caught:
        parse(f"{line}\n{without('game', log)}")
    assert caught.value.lines == (line.count("\n") + 1,)


@pytest.mark.parametrize("title", ["Gin Rummy", "Game 3: gin rummy", "Rummy 500", "game rummy 500"])
def test_a_title_does_not_pass_off_another_game_as_ours(title):
    with pytest.raises(UnreadableLog, match=r"line 1: .* is not a known game"):
        parse(f"{title}\n{without('game', RUMMY)}")
    assert "not a known game" in str(Keeping().act(Enter(title)).error)


@pytest.mark.parametrize("log", [OPENING, RUMMY], ids=["logic", "rummy"])
@pytest.mark.parametrize(
    "heading",
    [
        "Club night",
        "Club championship",
        "Game 3",
        "Game three",
        "Game night at Bob's",
        "Game with the cousins",
        "Game of the week",
        "Club night\n3 October 2026",
        "Club night\n\n2026-10-03",
        "Game 3\nDate: 3/10/26",
        "Our league\nFriday",
        "Club night\nGame 3",
    ],
)
def test_a_title_and_its_date_are_skipped(log, heading):
    game = parse(f"{heading}\n{log}")
    assert odds(game) == odds(parse(log))
    assert len(game.notes) == len(heading.replace("\n\n", "\n").splitlines())


@pytest.mark.parametrize(
    "second", ["rnks 8", "With jokers", "Friday low to high", "clu Bob.4 is 3"]
)
def test_only_a_date_may_follow_a_title(second):
    with pytest.raises(UnreadableLog) as caught:
        parse(f"Club night\n{second}\n{OPENING}")
    assert caught.value.lines == (2,)


@pytest.mark.parametrize("command", ["odds", "declare", "advise"])
def test_json_owns_up_to_an_assumed_direction(cli, command):
    log = "ranks 4\nplayers Ann Bob Cat Dan\nme Ann\nrow Ann 2h 2s\n"
    log += "row Bob r b\nrow Cat b r\nrow Dan r b\n"
    assert cli(command, "-", "--json", stdin=log).json["order_assumed"]
    assert not cli(command, "-", "--json", stdin=f"{log}order low-to-high").json["order_assumed"]
