"""The melds on a Rummy table. A lay-off may fit two of them, so how they lie may be in doubt."""

from collections.abc import Collection
from copy import copy
from itertools import product

from logic_solver.pile_games.cards import Card, in_order
from logic_solver.pile_games.games.rummy.runs_and_sets import Meld, MeldTest, as_laid

_Arrangement = frozenset[Meld]  # one way in which some melds could be lying
_Cluster = set[_Arrangement]  # every way for some melds that have competed for lay-offs


class Melds:
    """Clusters are kept apart, since the ways for the whole table would run into thousands."""

    def __init__(self, is_meld: MeldTest) -> None:
        self._is_meld = is_meld
        self._clusters: list[_Cluster] = []
        self._anchors: set[Card] = set()  # one card of each meld as first laid, to name it by

    def judged_by(self, is_meld: MeldTest) -> "Melds":
        """The same melds, with another test of what may go on them."""
        melds = copy(self)
        melds._is_meld = is_meld
        return melds

    def add(self, cards: Collection[Card]) -> None:
        arrangement = frozenset([frozenset(cards)])
        self._clusters.append({arrangement})
        self._anchors.add(in_order(cards)[0])

    def _possible(self) -> set[Meld]:
        return {meld for cluster in self._clusters for melds in cluster for meld in melds}

    def taking(self, card: Card, beside: Card | None = None) -> set[Meld]:
        """Each meld that could be on the table, that this card fits, and that has `beside`."""
        named = [meld for meld in self._possible() if beside is None or beside in meld]
        return {meld for meld in named if card not in meld and self._is_meld(meld | {card})}

    def lay_off(self, card: Card, beside: Card | None = None) -> None:
        """Add a card that fits. The clusters that could take it become one."""
        takers = self.taking(card, beside)
        rivals = [cluster for cluster in self._clusters if any(melds & takers for melds in cluster)]
        joined: _Cluster = set()
        for parts in product(*rivals):
            melds = frozenset[Meld]().union(*parts)
            joined |= {(melds - {meld}) | {meld | {card}} for meld in melds & takers}
        self._clusters = [cluster for cluster in self._clusters if cluster not in rivals]
        self._clusters.append(joined)

    def homes_of(self, card: Card) -> dict[Card, Meld]:
        """The melds that a card on the table may be in, each by the card that names it."""
        homes = {}
        for meld in sorted((meld for meld in self._possible() if card in meld), key=as_laid):
            [anchor] = meld & self._anchors
            homes[anchor] = meld
        return homes

    def in_doubt(self) -> list[Card]:
        """The lay-offs that may be in more than one meld."""
        unsettled = [cluster for cluster in self._clusters if len(cluster) > 1]
        cards = {card for cluster in unsettled for meld in next(iter(cluster)) for card in meld}
        return [card for card in in_order(cards) if len(self.homes_of(card)) > 1]

    def written(self) -> list[str]:
        # Any arrangement would do. The least is taken so that it is the same one each time.
        return sorted(meld for cluster in self._clusters for meld in min(map(_written, cluster)))


def _written(melds: _Arrangement) -> list[str]:
    return sorted(map(as_laid, melds))
