from random import Random

import pytest

from logic_solver import IllegalMove, UsageError, odds, parse
from logic_solver.logic.game.dealer import random_game
from logic_solver.logic.game.record import Declare, Guess, Phase, Show
from logic_solver.logic.game.referee import opening, replay
from logic_solver.logic.game.rules import Rules
from tests.games import OPENING, case

TINY = """\
ranks 4
players Ann Bob Cat Dan
row Ann 4h 3s
row Bob 4s 2h
row Cat 3h As
row Dan 2s Ah
"""


def next_up(log):
    table = replay(parse(log))
    return table.setup.players[table.actor], table.phase


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        ("", ("Cat", Phase.SHOW)),
        ("show Cat.1", ("Ann", Phase.GUESS)),
        ("guess Ann Bob.1 4 right", ("Dan", Phase.SHOW)),
        ("guess Ann Bob.1 3 wrong", ("Ann", Phase.REVEAL)),
        ("guess Ann Bob.1 3 wrong\nreveal Ann.1", ("Dan", Phase.SHOW)),
        ("show Dan.1\nreveal Dan.2\nguess Ann Bob.1 4 right", ("Bob", Phase.GUESS)),
        ("reveal Ann.1\nreveal Ann.2\nguess Ann Bob.1 3 wrong", ("Dan", Phase.SHOW)),
        (
            "reveal Bob.1\nreveal Bob.2\nreveal Dan.1\nreveal Dan.2\nshow Cat.1",
            ("Ann", Phase.DECLARE),
        ),
    ],
)
def test_what_comes_next(moves, expected):
    assert next_up(TINY + moves) == expected


@pytest.mark.parametrize(
    ("ending", "team"), [("declare Bob won", "Bob and Dan"), ("declare Bob lost", "Ann and Cat")]
)
def test_who_won(ending, team):
    table = replay(parse(TINY + ending))
    assert {table.setup.team(seat) for seat in table.winners} == {team}


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ("guess Ann Cat.1 3 right", "partner's card"),
        ("guess Ann Ann.1 4 right", "own card"),
        ("guess Ann Bob.3 4 right", "no position 3"),
        ("show Bob.0", "no position 0"),
        ("reveal Bob.1\nguess Ann Bob.1 4 right", "already face up"),
        ("reveal Bob.1\nreveal Bob.1", "already face up"),
        ("reveal Bob.1\nshow Bob.1", "already face up"),
        ("declare Ann won\nshow Bob.1", "game ended"),
        ("reveal b1\nreveal b2\nreveal d1\nreveal d2\nguess Ann Bob.1 4 right", "must declare"),
    ],
)
def test_impossible_moves(moves, cause):
    with pytest.raises(IllegalMove, match=cause) as caught:
        parse(TINY + moves)
    assert caught.value.lines == (7 + moves.count("\n"),)


def test_seeded_games_keep_strict_turn_order_and_meet_every_rule():
    met = set()
    for seed in range(60):
        game = random_game(Rules.usual(seed % 2 == 1), Random(seed), moves=500)
        table, owner = opening(game), game.setup.rules.owner
        for event in game.events:
            actor = event.seat if isinstance(event, Guess | Declare) else owner(event.position)
            assert (actor, type(event).__name__.lower()) == (table.actor, table.phase.value)
            table = table.after(event)
            if table.phase is Phase.GUESS and not isinstance(event, Show):
                met.add("show skipped")
            if isinstance(event, Guess) and not event.right and table.phase is not Phase.REVEAL:
                met.add("nothing to turn up")
        assert table.phase is Phase.OVER
        met.add(table.ending.won)
    assert met == {"show skipped", "nothing to turn up", True, False}


def test_ranks_in_another_row_of_a_notebook_are_face_up():
    cards = odds(parse(OPENING.replace("Bob b r", "Bob Qs r"))).cards
    assert (cards["Bob.1"].face_up, cards["Ann.1"].face_up) == (True, False)


def test_a_partly_filled_row_of_a_record_is_public():
    cards = odds(parse(TINY.replace("4s 2h", "4s r"))).cards
    assert cards["Bob.1"].face_up
    assert len(cards["Ann.1"].odds) > 1


def test_a_record_supplies_the_rank_of_a_show():
    bare = case("record").replace("show Cat.1 8", "show Cat.1")
    assert odds(parse(bare, at=7), "Ann").cards["Cat.1"].odds == {"8": 1.0}


def test_a_show_between_opponents_is_not_used_and_is_noted():
    game = parse(OPENING + "show Dan.2 A")
    assert odds(game) == odds(parse(OPENING))
    assert "line 8" in game.notes[0]


def test_a_notebook_cannot_answer_for_another_seat():
    with pytest.raises(UsageError, match="Bob's hidden cards"):
        odds(parse(OPENING), "Bob")


def test_at_ignores_later_lines_even_bad_ones():
    assert parse(OPENING + "show Cat.3 8\nnonsense\n", at=8) == parse(OPENING + "show Cat.3 8")


def test_a_whole_row_face_up_in_a_notebook_is_noted():
    assert "Bob's cards count as face up" in parse(TINY + "me Ann").notes[0]


def test_a_record_with_one_rank_missing_is_noted():
    assert "count as face up" in parse(case("record").replace("Bob Qs", "Bob b"), at=6).notes[0]
