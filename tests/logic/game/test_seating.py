"""Drawing cards for partners, seats and the first deal."""

from random import Random

from logic_solver.logic.game.rules import Rules
from logic_solver.logic.game.seating import draw_for_dealer, draw_for_seats


def test_the_draws():
    rng = Random(0)
    for _ in range(50):
        ranks = [rank for _, rank in draw_for_seats("abcd", Rules(), rng)]
        assert ranks[0] > ranks[2] > max(ranks[1::2]) and len(set(ranks)) == 4
    seats_on = dict(draw_for_dealer(rng) for _ in range(200))
    assert [seats_on[rank] for rank in (1, 5, 9, 2, 6, 10, 3, 7, 11, 4, 8, 12)] == sorted(
        [0, 1, 2, 3] * 3
    )
