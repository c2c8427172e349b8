"""What can be worked out by eye, checked against the deal and against plain loops."""

from itertools import combinations, pairwise
from random import Random

import numpy as np
import pytest

from logic_solver.common.notation.spelling import JOKER
from logic_solver.logic.advisor.by_eye import (
    LOOKS,
    after_each_look,
    cards_left_open,
    difficulty,
)
from logic_solver.logic.game.dealer import deal
from logic_solver.logic.game.in_play import true_layout
from logic_solver.logic.game.ranks import just, ranks_in
from logic_solver.logic.game.rules import SEATS, Rules
from logic_solver.logic.game.view import view_of


def dealt(jokers, seed):
    """A setup, its layout, and twenty sights of it in which more and more cards are seen."""
    rng = Random(seed)
    game = deal(Rules.usual(jokers), rng)
    setup, layout = view_of(game, None).setup, true_layout(game)
    sights = [
        [just(rank) if rng.random() < seen / 20 else setup.rules.deck for rank in layout]
        for seen in range(20)
    ]
    return setup, layout, np.array(sights, np.uint16)


def one_slow_look(setup, before):
    cards = [set(ranks) for ranks in before]
    for position, colour in enumerate(setup.colours):
        placed = [min(c) for c, its in zip(before, setup.colours) if its == colour and len(c) == 1]
        if len(before[position]) > 1:
            cards[position] -= set(placed) - {JOKER}
            if placed.count(JOKER) == setup.jokers_lying(colour):
                cards[position].discard(JOKER)

    def fit(low, low_rank, high, high_rank):
        may_tie = setup.colours[low] != setup.colours[high]
        return JOKER in (low_rank, high_rank) or low_rank < high_rank + may_tie

    for seat in SEATS:
        row = setup.rules.row(seat)[:: setup.rules.sequence.step]
        pairs = list(combinations(row, 2) if setup.rules.jokers else pairwise(row))
        for low, high in pairs:
            cards[high] = {h for h in cards[high] if any(fit(low, r, high, h) for r in cards[low])}
        for low, high in pairs[::-1]:
            cards[low] = {r for r in cards[low] if any(fit(low, r, high, h) for h in cards[high])}
    return cards


@pytest.mark.parametrize("jokers", [False, True])
def test_each_look_leaves_what_plain_loops_leave_and_never_loses_the_true_rank(jokers):
    for seed in range(15):
        setup, layout, sights = dealt(jokers, seed)
        looks = after_each_look(setup, sights)
        for number, sight in enumerate(sights.tolist()):
            expected = [set(ranks_in(ranks)) for ranks in sight]
            for left in looks[:, number].tolist():
                expected = one_slow_look(setup, expected)
                assert [set(ranks_in(ranks)) for ranks in left] == expected
                assert all(rank in ranks for rank, ranks in zip(layout, expected))


def test_wrong_guesses_are_not_remembered():
    setup, layout, sights = dealt(False, 0)
    missed = sights[:1].copy()
    missed[0, 2] -= just(7 if layout[2] != 7 else 8)
    assert (after_each_look(setup, missed) == after_each_look(setup, sights[:1])).all()


def test_the_difficulty_is_the_number_of_looks_that_leave_a_card_open():
    met = set()
    for seed in range(15):
        setup, _, sights = dealt(False, seed)
        [_, left_open] = cards_left_open(setup, [sights[::-1], sights])
        for sight, how_hard in zip(sights.tolist(), difficulty(left_open)):
            cards, in_vain = [set(ranks_in(ranks)) for ranks in sight], 0
            for _ in range(LOOKS):
                cards = one_slow_look(setup, cards)
                in_vain += any(len(ranks) > 1 for ranks in cards)
            assert how_hard == in_vain
            met.add(in_vain)
    assert met == set(range(LOOKS + 1))
