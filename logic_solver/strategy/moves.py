"""A decision as a player makes it, before the cards answer."""

from typing import NamedTuple

from logic_solver.game.referee import Phase
from logic_solver.game.rules import Setup
from logic_solver.notation.spelling import RANK_NAMES


class Move(NamedTuple):
    kind: Phase
    position: int
    rank: int = 0  # for a guess

    def text(self, setup: Setup, seat: int) -> str:
        card = setup.label(self.position)
        if self.kind is Phase.GUESS:
            return f"guess {setup.players[seat]} {card} {RANK_NAMES[self.rank]}"
        return f"{self.kind.value} {card}"
