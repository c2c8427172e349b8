"""Hidden cards in piles of known size, and what the log's lines prove about them."""

from enum import Enum
from typing import NamedTuple

from logic_solver.pile_games.cards import Card

STOCK = "stock"


class Holds(Enum):
    NONE = "none"
    ALL = "all"
    SOME = "at least one"


class PileFact(NamedTuple):
    """A log line proves that the holder has none, all or some of these cards."""

    line: int
    holder: str
    holds: Holds
    cards: frozenset[Card]
    reason: str = ""

    def rules_out(self, card: Card, holder: str) -> bool:
        """Whether this fact alone shows that the card is not with that holder."""
        if card not in self.cards or self.holds is Holds.SOME:
            return False
        if self.holds is Holds.NONE:
            return holder == self.holder
        return holder != self.holder


class Piles(NamedTuple):
    sizes: dict[str, int]  # by holder
    cards: tuple[Card, ...]
    facts: tuple[PileFact, ...] = ()

    def given(self, *facts: PileFact) -> "Piles":
        return self._replace(facts=self.facts + facts)


class Count(NamedTuple):
    layouts: int
    holding: dict[Card, dict[str, int]]  # the layouts that put each card with each possible holder
