"""The layouts that the advisor weighs: all of them, or a sample."""

from dataclasses import replace
from fractions import Fraction
from random import Random

import numpy as np
import pytest

from logic_solver import parse
from logic_solver.logic.advisor.lookahead import Lookahead
from logic_solver.logic.advisor.worlds import Counts, Worlds
from logic_solver.logic.engines.counter import count
from logic_solver.logic.game.dealer import random_game
from logic_solver.logic.game.rules import Rules
from logic_solver.logic.game.view import view_of
from tests.games import case
from tests.oracles.brute_force import layout_chances
from tests.sizes import two_sizes

SAMPLES = 160


def test_up_to_400_layouts_are_all_weighed():
    view = view_of(parse(case("midgame")), 0)
    tally = count(view)
    assert Worlds.of(view, tally._replace(layouts=400), 0, SAMPLES).exact
    assert not Worlds.of(view, tally._replace(layouts=401), 0, SAMPLES).exact


def test_each_draw_of_a_sample_counts_the_same():
    """Likelier layouts are drawn more often, so weighing them as well would count that twice."""
    view = view_of(parse(case("opening")), 0)
    tally = count(view)
    worlds = Worlds.of(view, tally, 0, SAMPLES)
    draws = worlds.chances * SAMPLES
    assert draws == pytest.approx(draws.round())
    for position in view.to_name:
        for rank, chance in tally.odds(position).items():
            share = worlds.chances @ (worlds.layouts[:, position] == rank)
            assert share == pytest.approx(chance, abs=0.12)


@two_sizes("games", 2, 8)
def test_trust_weighs_my_worlds_and_is_no_part_of_what_others_know(games):
    mattered = False
    for seed in range(games):
        record = random_game(Rules(top=6), Random(seed), moves=5, accuracy=0)
        view = view_of(record, 0)
        plain, trusting = (Lookahead(view, count(view, trust), trust) for trust in (0, 0.75))
        chances = layout_chances(record, 0, trust=Fraction(3, 4))
        expected = [float(chances[tuple(layout)]) for layout in trusting.worlds.layouts.tolist()]
        assert trusting.worlds.chances == pytest.approx(expected)
        assert trusting.effects.uncertainty == pytest.approx(plain.effects.uncertainty)
        mattered |= plain.worlds.chances != pytest.approx(expected)
    assert mattered


def test_remembered_counts_equal_fresh_ones_whatever_was_asked_before():
    record = random_game(Rules(jokers=True, top=7), Random(1), moves=9)
    views = [
        view_of(replace(record, events=record.events[:length]), seat)
        for length in (9, 8, 2, 9, 5)
        for seat in (0, 1)
    ]
    counts = Counts(record.setup)
    for view in views:
        [total], odds, [row] = counts.of(np.array([view.allowed], np.uint16))
        tally = count(view)
        assert total == tally.total
        assert odds[row] == pytest.approx(np.array(tally.weights) / tally.total)
