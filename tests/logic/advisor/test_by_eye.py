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
    off_centre,
    out_of_place,
    share_of_best_hunch,
)
from logic_solver.logic.game.dealer import deal
from logic_solver.logic.game.in_play import true_layout
from logic_solver.logic.game.ranks import just, rank_set, ranks_in
from logic_solver.logic.game.rules import SEATS, Rules
from logic_solver.logic.game.view import view_of
from tests.sizes import two_sizes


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


@two_sizes("deals", 2, 15)
@pytest.mark.parametrize("jokers", [False, True])
def test_each_look_leaves_what_plain_loops_leave_and_never_loses_the_true_rank(jokers, deals):
    for seed in range(deals):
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


RULES = Rules.usual(jokers=False)  # from high to low: the third card would be a 7 or an 8


def could_be(*ranks):
    return np.uint16(rank_set(ranks))


def test_a_rank_is_out_of_place_at_the_wrong_end_of_a_row_and_a_joker_never_much():
    first, last = np.full(3, 0), np.full(3, 5)
    queen_ace_joker = np.array([12, 1, JOKER])
    assert out_of_place(RULES, first, queen_ace_joker) == pytest.approx([1 / 6, 3.5, 1])
    assert out_of_place(RULES, last, queen_ace_joker) == pytest.approx([3.5, 1 / 6, 1])


def test_the_centre_is_that_of_the_open_ranks_without_the_joker():
    ranks = np.array([3, 4, 8, JOKER])
    assert off_centre(could_be(3, 4, 8, JOKER), ranks) == pytest.approx([1, 0.5, 1.5, 1])


def test_no_rank_is_nearer_than_another_to_a_card_that_must_be_a_joker():
    assert off_centre(could_be(JOKER), np.array([JOKER, 1, 12])).tolist() == [1, 1, 1]


def test_a_hunch_is_shared_among_the_open_ranks_of_its_card():
    cards, ranks = np.array([2, 2, 2, 5]), np.array([8, 7, 3, 1])
    in_doubt = [could_be(8, 7)] * 3 + [could_be(1)]
    far_apart = [could_be(8, 3)] * 3 + [could_be(2)]
    nothing_fits = [could_be(9)] * 3 + [could_be(2)]
    views = np.array([in_doubt, far_apart, nothing_fits])

    even, uneven, none = share_of_best_hunch(RULES, cards, ranks, views)
    assert even == pytest.approx([0.5, 0.5, 0, 1])
    assert uneven[0] == 1 and 0 < uneven[2] < 0.2 and uneven[1] == uneven[3] == 0
    assert not none.any()
