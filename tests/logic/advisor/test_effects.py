"""The best shows and the cards left open, against playing each move out."""

from itertools import islice, product
from random import Random

import numpy as np
import pytest

from logic_solver.logic.advisor import effects
from logic_solver.logic.game.dealer import random_game
from logic_solver.logic.game.record import Phase
from logic_solver.logic.game.rules import SEATS, Rules
from tests.logic.advisor.positions import (
    after_move,
    doubt_once_shown,
    endgames,
    left_open,
    lookahead_of,
    redealt,
)
from tests.sizes import sampled, slow, two_sizes


def found_and_true(kind):
    """After the first few moves of this kind, in several games, for every seat and world."""
    found, true = [], []
    for record in islice(endgames(moves=(3, 5)), 5):
        lookahead = lookahead_of(record)
        moves, forfeit = lookahead.effects.moves(kind)[:4], lookahead.view.table.face_down(0)[0]
        left = lookahead.best_shows.after(kind, moves, [forfeit])
        for seat, world, number in product(*map(range, left.shape)):
            game = redealt(record, lookahead.worlds.layout(world))
            found.append(left[seat, world, number])
            true.append(doubt_once_shown(after_move(game, kind, moves[number], forfeit), seat))
    assert 0 < np.count_nonzero(true) < len(true)
    return np.array(found), np.array(true)


@pytest.mark.parametrize("moves", [3, 14], ids=["early", "with little left to show"])
def test_the_best_show_now(moves):
    helped = 0
    for record in islice(endgames(moves=(moves,)), 8):
        lookahead = lookahead_of(record)
        for seat, world in product(SEATS, range(len(lookahead.worlds.layouts))):
            left = doubt_once_shown(redealt(record, lookahead.worlds.layout(world)), seat)
            assert lookahead.best_shows.now[seat, world] == pytest.approx(left, abs=1e-9)
            helped += left < lookahead.effects.uncertainty[seat, world] - 0.01
    assert helped


@sampled("kind", [Phase.SHOW, Phase.GUESS, Phase.REVEAL], core=[Phase.GUESS])
def test_the_best_show_after_a_move_is_exact_if_every_card_is_tried(monkeypatch, kind):
    if kind is not Phase.SHOW:
        monkeypatch.setattr(effects, "CARDS_TRIED", 6)
    found, true = found_and_true(kind)
    assert found == pytest.approx(true, abs=1e-9)


@pytest.mark.parametrize("jokers", [False, True])
def test_the_best_show_in_a_sample_of_worlds(jokers):
    record = random_game(Rules.usual(jokers), Random(3), moves=2)
    lookahead = lookahead_of(record)
    assert not lookahead.worlds.exact
    moves = lookahead.effects.moves(Phase.SHOW)[:1]
    left = lookahead.best_shows.after(Phase.SHOW, moves, [])
    for seat, world in product(SEATS, range(2)):
        game = after_move(redealt(record, lookahead.worlds.layout(world)), Phase.SHOW, *moves, None)
        assert left[seat, world, 0] == pytest.approx(doubt_once_shown(game, seat))


@slow
def test_trying_only_the_most_needed_cards_seldom_matters_and_never_promises_too_much():
    found, true = found_and_true(Phase.GUESS)
    assert (found > true - 1e-9).all()
    assert np.isclose(found, true).mean() > 0.9


@two_sizes("games", 1, 4)
@pytest.mark.parametrize("kind", [Phase.SHOW, Phase.GUESS, Phase.REVEAL])
def test_the_cards_left_open_before_and_after_each_move(kind, games):
    helped = 0
    for record in islice(endgames(moves=(3, 5)), games):
        lookahead = lookahead_of(record)
        moves, forfeit = lookahead.effects.moves(kind), lookahead.view.table.face_down(0)[0]
        now, after = lookahead.open_cards.now, lookahead.open_cards.after(kind, moves, [forfeit])
        for seat, world in product(SEATS, range(len(lookahead.worlds.layouts))):
            game = redealt(record, lookahead.worlds.layout(world))
            assert (now[seat, :, world] == left_open(game, seat)).all()
            for number, move in enumerate(moves):
                left = left_open(after_move(game, kind, move, forfeit), seat)
                assert (after[seat, :, world, number] == left).all()
                helped += left[0] < now[seat, 0, world]
    assert helped
