"""The melds on a Rummy table. A lay-off may fit two of them, so how they lie may be in doubt."""

from collections.abc import Callable, Collection
from itertools import product

from logic_solver.pile_games.cards import Card, in_order

Meld = frozenset[Card]
_Arrangement = frozenset[Meld]  # one way in which some melds could be lying
_Cluster = set[_Arrangement]  # every way for some melds that have competed for lay-offs


class Melds:
    """Clusters are kept apart, since the ways for the whole table would run into thousands."""

    def __init__(self, is_meld: Callable[[Collection[Card]], bool]) -> None:
        self._is_meld = is_meld
        self._clusters: list[_Cluster] = []

    def add(self, cards: Collection[Card]) -> None:
        arrangement = frozenset([frozenset(cards)])
        self._clusters.append({arrangement})

    def taking(self, card: Card) -> set[Meld]:
        """Each meld that could be on the table, and that this card fits."""
        possible = {meld for cluster in self._clusters for melds in cluster for meld in melds}
        return {meld for meld in possible if card not in meld and self._is_meld(meld | {card})}

    def lay_off(self, card: Card) -> None:
        """Add a card that fits. The clusters that could take it become one."""
        takers = self.taking(card)
        rivals = [cluster for cluster in self._clusters if any(melds & takers for melds in cluster)]
        joined: _Cluster = set()
        for parts in product(*rivals):
            melds = frozenset[Meld]().union(*parts)
            joined |= {(melds - {meld}) | {meld | {card}} for meld in melds & takers}
        self._clusters = [cluster for cluster in self._clusters if cluster not in rivals]
        self._clusters.append(joined)

    def written(self) -> list[str]:
        # Any arrangement would do. The least is taken so that it is the same one each time.
        return sorted(meld for cluster in self._clusters for meld in min(map(_written, cluster)))


def _written(melds: _Arrangement) -> list[str]:
    return sorted(" ".join(in_order(meld)) for meld in melds)
