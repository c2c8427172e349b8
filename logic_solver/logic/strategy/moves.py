"""A decision as a player makes it, before the cards answer."""

from typing import NamedTuple

from logic_solver.common.notation.spelling import RANK_NAMES
from logic_solver.logic.game.referee import Phase
from logic_solver.logic.game.rules import Setup


class Move(NamedTuple):
    kind: Phase
    position: int
    rank: int = 0  # for a guess

    def text(self, setup: Setup, seat: int) -> str:
        card = setup.label(self.position)
        if self.kind is Phase.GUESS:
            return f"guess {setup.players[seat]} {card} {RANK_NAMES[self.rank]}"
        return f"{self.kind.value} {card}"
