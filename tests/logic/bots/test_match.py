"""Who is asked what, and when, in a game among bots and people."""

from collections import Counter
from itertools import permutations
from random import Random

from logic_solver.logic.bots.match import Match
from logic_solver.logic.game.dealer import deal
from logic_solver.logic.game.in_play import GameInPlay
from logic_solver.logic.game.rules import SEATS, Rules


def test_the_chances_to_declare_come_in_any_order_alike():
    rng = Random(0)
    match = Match(GameInPlay.of_record(deal(Rules(), rng)), bots=(None,) * 4)
    show = match.play.legal_moves()[0]
    orders = Counter(match.after(show, rng).to_ask for _ in range(1200))
    assert set(orders) == set(permutations(SEATS))
    assert all(25 < times < 75 for times in orders.values())  # 50 are expected
