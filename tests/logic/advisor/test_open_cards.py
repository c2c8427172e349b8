"""The cards that each seat cannot place by eye, against playing each move out."""

from itertools import islice, product

import pytest

from logic_solver.logic.game.record import Phase
from logic_solver.logic.game.rules import SEATS
from tests.logic.advisor.positions import after_move, endgames, left_open, lookahead_of, redealt


@pytest.mark.parametrize("kind", [Phase.SHOW, Phase.GUESS, Phase.REVEAL])
def test_before_and_after_each_move(kind):
    helped = 0
    for record in islice(endgames(moves=(3, 5)), 4):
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
