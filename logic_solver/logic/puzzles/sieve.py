"""A deal's layouts as the bits of an integer, so that a set of clues is tried in a microsecond."""

from collections.abc import Iterable, Sequence

from logic_solver.logic.game.record import Clue
from logic_solver.logic.game.rules import Layout


class Sieve:
    def __init__(self, layouts: Sequence[Layout]) -> None:
        self.everything = (1 << len(layouts)) - 1
        self._with_card: dict[tuple[int, int], int] = {}
        for position, ranks in enumerate(zip(*layouts)):
            column = bytes(ranks)
            for rank in sorted(set(ranks)):
                digits = column.translate(b"0" * rank + b"1" + b"0" * (255 - rank))
                self._with_card[position, rank] = int(digits, 2)

    def fitting(self, clues: Iterable[Clue]) -> int:
        """The layouts that pass these clues, each of which names one rank."""
        left = self.everything
        for clue in clues:
            named = self._with_card.get((clue.position, clue.ranks.bit_length() - 1), 0)
            left &= ~named if clue.denied else named
        return left

    def cards(self, layouts: int) -> list[tuple[int, int]]:
        """Each position and rank that is in any of these layouts."""
        return [card for card, holding in self._with_card.items() if holding & layouts]
