"""A deal's layouts as the bits of an integer, so that a set of clues is tried in a microsecond."""

from collections.abc import Iterable, Sequence

from logic_solver.logic.game.ranks import highest
from logic_solver.logic.game.record import Clue
from logic_solver.logic.game.rules import Layout


class Sieve:
    """A set of layouts is an integer with one bit for each layout in it."""

    def __init__(self, layouts: Sequence[Layout]) -> None:
        self.everything = (1 << len(layouts)) - 1
        # By position and rank: the set of the layouts that have that card.
        self._with_card: dict[tuple[int, int], int] = {}
        for position, ranks in enumerate(zip(*layouts)):
            column = bytes(ranks)
            for rank in sorted(set(ranks)):
                self._with_card[position, rank] = _bits_where(column, rank)

    def fitting(self, clues: Iterable[Clue]) -> int:
        """The layouts that pass these clues, each of which names one rank."""
        left = self.everything
        for clue in clues:
            named = self._with_card.get((clue.position, highest(clue.ranks)), 0)
            if clue.denied:
                left &= ~named
            else:
                left &= named
        return left

    def cards(self, layouts: int) -> list[tuple[int, int]]:
        """Each position and rank that is in any of these layouts."""
        return [card for card, holding in self._with_card.items() if holding & layouts]


def _bits_where(column: bytes, rank: int) -> int:
    """A binary digit for each byte: 1 where it is `rank`. Translating is far faster than a loop."""
    digit_for_byte = bytearray(b"0" * 256)
    digit_for_byte[rank] = ord("1")
    return int(column.translate(digit_for_byte), 2)
