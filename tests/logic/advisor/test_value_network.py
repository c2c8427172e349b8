"""The value network: the chance of winning, from how much doubt each seat has left."""

from random import Random

import numpy as np
import pytest

from logic_solver import parse
from logic_solver.logic.advisor.company import LEVELS, TYPES, Company
from logic_solver.logic.advisor.lookahead import Lookahead
from logic_solver.logic.advisor.value_network import Belief, Nearness, inputs_for
from logic_solver.logic.advisor.weights import shipped_weights
from logic_solver.logic.engines.counter import count
from logic_solver.logic.game.dealer import deal
from logic_solver.logic.game.record import Phase
from logic_solver.logic.game.referee import replay
from logic_solver.logic.game.rules import SEATS, Rules
from logic_solver.logic.game.view import view_of
from tests.games import case


def first_seat_wins(
    bits, turn=0, phase=Phase.SHOW, opponents="advisor", partner="advisor", once_shown=None
):
    """Unless told otherwise, the best show would halve each seat's bits.

    About two cards are open for each bit.
    """
    table = replay(parse(case("opening")))._replace(turn=turn, phase=phase)
    types = [[name == wanted for wanted in (opponents, partner) for name in TYPES]]
    uncertainty = np.array(bits, float)[:, None]
    nobody = np.zeros((4, 1), int)  # has let an offer pass, or is about to declare
    left = uncertainty / 2 if once_shown is None else np.array(once_shown, float)[:, None]
    left_open = (uncertainty[:, None] * [[2], [1.8], [1.8]] + 2).round().astype(int)
    nearness = Nearness(uncertainty, left, uncertainty[0], left_open, nobody, nobody, face_down=18)
    belief = Belief(np.exp2(-uncertainty[0]), danger=np.zeros(1), rescue=np.zeros(1))
    inputs = inputs_for(table, 0, nearness, belief, np.array(types))
    return float(shipped_weights().value.win_chances(inputs)[0])


@pytest.mark.parametrize("phase", [Phase.SHOW, Phase.GUESS])
@pytest.mark.parametrize("turn", range(4))
def test_the_team_that_knows_more_does_better(turn, phase):
    behind, level, ahead = (
        first_seat_wins(bits, turn, phase) for bits in ([6, 2, 6, 2], [4, 4, 4, 4], [2, 6, 2, 6])
    )
    assert 0 < behind < level < ahead < 1


def test_doubt_that_one_show_would_clear_up_is_less_of_a_handicap_among_people():
    theirs, neither, ours = (
        first_seat_wins([3] * 4, opponents="club", partner="club", once_shown=left)
        for left in ([2, 0, 2, 0], [2] * 4, [0, 2, 0, 2])
    )
    assert theirs < neither < ours


def test_better_opponents_are_harder_to_beat():
    chances = [first_seat_wins([6] * 4, opponents=level, partner="club") for level in LEVELS]
    assert chances == sorted(chances, reverse=True)


def test_equals_have_even_chances_at_the_deal():
    deals = [deal(Rules.usual(jokers=False), Random(seed)) for seed in range(4)]
    views = [view_of(game, seat) for game in deals for seat in SEATS]
    equals = Company("advisor", "advisor")
    chances = [Lookahead(view, count(view), company=equals).chance_by_waiting for view in views]
    assert np.mean(chances) == pytest.approx(0.5, abs=0.08)
