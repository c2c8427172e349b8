from collections import Counter
from itertools import permutations
from random import Random

from logic_solver.logic.bots.match import seats_to_ask
from logic_solver.logic.game.dealer import deal
from logic_solver.logic.game.referee import opening
from logic_solver.logic.game.rules import SEATS, Rules


def test_the_chances_to_declare_come_in_any_order_alike():
    rng = Random(0)
    table = opening(deal(Rules(), rng))
    orders = Counter(seats_to_ask(table, rng) for _ in range(1200))
    assert set(orders) == set(permutations(SEATS))
    assert all(25 < times < 75 for times in orders.values())  # 50 are expected
