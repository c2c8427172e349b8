"""The uncertainty that each seat would have left, once shown the card that it most needs.

Doubt that a partner can clear up with one show is far less of a handicap than other doubt.
"""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from logic_solver.logic.advisor.effects import Effects, Watcher, reduced
from logic_solver.logic.advisor.worlds import Worlds
from logic_solver.logic.engines.batch import Floats, Ints
from logic_solver.logic.game.moves import CardMove
from logic_solver.logic.game.record import Phase
from logic_solver.logic.game.rules import SEATS, partner
from logic_solver.logic.game.view import View

# After a guess or a reveal, only a seat's most needed cards are tried: all would be too slow.
CARDS_TRIED = 2


class BestShows:
    def __init__(self, view: View, worlds: Worlds, effects: Effects) -> None:
        assert view.viewer is not None
        self._view, self._seat, self._worlds, self._effects = view, view.viewer, worlds, effects

    @cached_property
    def now(self) -> Floats:
        """By seat and world."""
        rarest = [self._chances(seat).min(axis=1, initial=1) for seat in SEATS]
        return reduced(self._effects.uncertainty, np.array(rarest)[..., None])[..., 0]

    def after(self, kind: Phase, moves: Sequence[CardMove], forfeit: Sequence[int]) -> Floats:
        """By seat, world and move. Now and then a card that is not tried would leave less."""
        if kind is Phase.SHOW:
            seats, tried = [partner(self._seat)], None  # nobody else learns, so all can be tried
        else:
            seats, tried = list(SEATS), CARDS_TRIED
        watchers = []
        for seat in seats:
            watchers.append(Watcher(seat))  # its partner may have nothing left to show
            watchers += [Watcher(seat, shown) for shown in self._most_needed(seat)[:tried]]
        left = self._effects.for_watchers(watchers).of_moves(kind, moves, forfeit)

        least = np.repeat(self.now[..., None], len(moves), axis=-1)
        for seat in seats:
            least[seat] = left[[watcher.seat == seat for watcher in watchers]].min(axis=0)
        return least

    def _most_needed(self, seat: int) -> Ints:
        """Row n has, for each world, the nth least expected card that the seat could be shown."""
        order = self._chances(seat).round(9).argsort(axis=1, kind="stable")
        return self._showable(seat)[order.T]

    def _chances(self, seat: int) -> Floats:
        """By world and card that this seat could be shown: the chance it gives to the true rank."""
        cards = self._showable(seat)
        return self._effects.knowledge[seat].chance(cards, self._worlds.layouts[:, cards])

    def _showable(self, seat: int) -> Ints:
        return np.array(self._view.table.showable(partner(seat)), np.intp)
