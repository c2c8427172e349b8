"""How many cards each seat could not place by eye, now and after each of the viewer's moves."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from logic_solver.logic.advisor.by_eye import cards_left_open
from logic_solver.logic.advisor.counts import RankSets
from logic_solver.logic.advisor.effects import are_right, positions_of
from logic_solver.logic.advisor.worlds import Worlds
from logic_solver.logic.engines.batch import Ints
from logic_solver.logic.game.moves import CardMove
from logic_solver.logic.game.record import Phase
from logic_solver.logic.game.rules import SEATS, partner
from logic_solver.logic.game.view import View


class OpenCards:
    def __init__(self, view: View, worlds: Worlds) -> None:
        assert view.viewer is not None
        self._view, self._seat, self._worlds = view, view.viewer, worlds

    @cached_property
    def now(self) -> Ints:
        """By seat, look and world."""
        return cards_left_open(self._view.setup, [self._sight(seat, []) for seat in SEATS])

    def after(self, kind: Phase, moves: Sequence[CardMove], forfeit: Sequence[int]) -> Ints:
        """By seat, look, world and move. `forfeit` is the card to turn up after a miss."""
        cards, card_of_move = np.unique(positions_of(moves), return_inverse=True)
        after = np.repeat(self.now[..., None], len(moves), axis=-1)
        for seat in [partner(self._seat)] if kind is Phase.SHOW else SEATS:
            sights = [self._sight(seat, forfeit), *(self._sight(seat, [card]) for card in cards)]
            forfeited, *by_card = cards_left_open(self._view.setup, sights)
            after[seat] = np.stack(by_card, axis=-1)[..., card_of_move]
            if kind is Phase.GUESS:
                is_right = are_right(moves, self._worlds)
                after[seat] = np.where(is_right, after[seat], forfeited[..., None])
        return after

    def _sight(self, seat: int, also_seeing: Sequence[int]) -> RankSets:
        return self._worlds.seen_by(seat, self._view.moments[-1], also_seeing)
