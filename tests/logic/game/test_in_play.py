from dataclasses import replace
from itertools import product
from random import Random

import pytest

from logic_solver import IllegalMove, UsageError, parse
from logic_solver.logic.game.dealer import deal, random_move
from logic_solver.logic.game.in_play import GameInPlay
from logic_solver.logic.game.moves import Call, GuessCard, ShowCard, TurnUp
from logic_solver.logic.game.record import notebook
from logic_solver.logic.game.referee import Table
from logic_solver.logic.game.rules import SEATS, Rules
from logic_solver.logic.game.view import view_of
from tests.logic.game.test_referee import TINY
from tests.sizes import sampled


def moments(seed, rules=Rules(top=6)):  # noqa: B008
    """A random game before each of its moves, and at its end."""
    rng = Random(seed)
    play = GameInPlay.of_record(deal(rules, rng))
    while not play.over:
        yield play
        play = play.after(random_move(play, rng, accuracy=0.3))
    yield play


def accepts(play, move):
    try:
        return bool(play.after(move))
    except IllegalMove:
        return False


@sampled("rules", [Rules(top=4), Rules(jokers=True, top=5)], core=[Rules(top=4)])
def test_the_legal_moves_are_just_those_that_it_accepts(rules):
    seats, positions = range(-1, 5), range(-1, rules.size + 1)
    moves = [kind(*at) for kind in (ShowCard, TurnUp) for at in product(seats, positions)]
    moves += [GuessCard(*at) for at in product(seats, positions, [-1, *range(7), 99])]
    for seed in range(3):
        for play in moments(seed, rules):
            assert {move for move in moves if accepts(play, move)} == set(play.legal_moves())


@pytest.mark.parametrize(
    ("log", "move", "says"),
    [
        ("show Cat.1 3", GuessCard(0, 2, 99), "no rank 99"),
        ("", TurnUp(1, 2), "Cat shows Ann a card"),
        ("", ShowCard(2, 2), "Bob.1 is not your card"),
        ("show Cat.1 3", GuessCard(0, 4, 3), "partner's card"),
        ("", Call(0, (4, 2)), "names 6 cards"),
        ("declare Bob won", Call(0, (4, 2, 3, 1, 2, 1)), "over"),
    ],
)
def test_a_refusal_gives_its_reason(log, move, says):
    with pytest.raises(IllegalMove, match=says):
        GameInPlay.of_record(parse(TINY + log)).after(move)


@pytest.mark.parametrize(("last", "winners"), [(1, {1, 3}), (2, {0, 2})])
def test_anyone_may_declare_out_of_turn_and_wins_only_if_every_card_is_right(last, winners):
    play = GameInPlay.of_record(parse(TINY))
    assert all(map(play.may_declare, SEATS)) and not play.winners
    ended = play.after(Call(1, (4, 3, 3, 1, 2, last)))
    assert set(ended.winners) == winners
    assert not any(map(ended.may_declare, SEATS)) and not ended.legal_moves()


def test_a_view_is_that_of_the_whole_record_and_of_that_seats_notebook():
    for number, play in enumerate(moments(2, Rules())):
        for viewer in (number % 4, None):
            assert play.view(viewer) == view_of(play.record, viewer)
            assert play.view(viewer) == view_of(notebook(play.record, viewer), viewer)


def test_a_view_after_one_more_move_reads_only_that_move(monkeypatch):
    play = list(moments(3, Rules()))[20]
    play.view(0)
    play = play.after(play.legal_moves()[0])
    read, after = [], Table.after
    monkeypatch.setattr(Table, "after", lambda table, e: read.append(e) or after(table, e))
    play.view(0)
    assert read == [play.record.events[-1]]


def test_a_saved_game_is_carried_on_only_if_it_is_whole_and_true():
    *_, play = moments(4)
    assert GameInPlay.of_record(play.record) == play
    with pytest.raises(IllegalMove, match="not due"):
        GameInPlay.of_record(replace(play.record, events=play.record.events[1:]))
    with pytest.raises(IllegalMove, match="line 7: this is not what the deal gives"):
        GameInPlay.of_record(parse(TINY + "show Cat.1 4"))
    with pytest.raises(UsageError, match="not a full record"):
        GameInPlay.of_record(notebook(play.record, 0))
