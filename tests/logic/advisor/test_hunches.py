import numpy as np
import pytest

from logic_solver.common.notation.spelling import JOKER
from logic_solver.logic.advisor.hunches import beside_the_best_hunch, off_centre, out_of_place
from logic_solver.logic.game.ranks import rank_set
from logic_solver.logic.game.rules import Rules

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

    even, uneven, none = beside_the_best_hunch(RULES, cards, ranks, views)
    assert even == pytest.approx([0.5, 0.5, 0, 1])
    assert uneven[0] == 1 and 0 < uneven[2] < 0.2 and uneven[1] == uneven[3] == 0
    assert not none.any()
