"""Counting layouts without visiting them.

Cards that no fact tells apart form a lot, and only how many of a lot each pile gets matters. The
lots are dealt in turn. A state is the room left in each pile, and which of the asked-about sets
each pile has had a card of.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from math import comb
from typing import NamedTuple

from logic_solver.pile_games.cards import Card
from logic_solver.pile_games.piles import Count, Holds, Piles

Watch = tuple[str, frozenset[Card]]  # does this holder have any of these cards?
_State = tuple[tuple[int, ...], int]


class _Lot(NamedTuple):
    cards: list[Card]
    piles: tuple[
        tuple[int, int], ...
    ]  # each pile that may have them, and the watches it then meets


def count(piles: Piles) -> Count:
    holders, needs = list(piles.sizes), _needs(piles)
    lots = _lots(piles, needs)
    behind = [Counter({(tuple(piles.sizes.values()), 0): 1})]
    for lot in lots:
        behind.append(_dealt(behind[-1], lot))

    ahead = Counter({((0,) * len(holders), (1 << len(needs)) - 1): 1})
    layouts = behind[-1][next(iter(ahead))]
    holding: dict[Card, dict[str, int]] = {}
    for lot, states in zip(reversed(lots), reversed(behind[:-1])):
        onward, got = Counter[_State](), [0] * len(holders)
        for state, ways_here in states.items():
            for (room, met), ways in _steps(state, lot):
                if ways := ways * ahead[room, met]:
                    onward[state] += ways
                    for pile, _ in lot.piles:
                        got[pile] += ways_here * ways * (state[0][pile] - room[pile])
        ahead = onward
        each = {holder: n // len(lot.cards) for holder, n in zip(holders, got) if n}
        holding |= dict.fromkeys(lot.cards, each)
    return Count(layouts, {card: holding[card] for card in piles.cards})


class Chances:
    """The joint chances of some watches."""

    def __init__(self, piles: Piles, watches: Sequence[Watch]) -> None:
        needs = _needs(piles)
        piles = _merged(piles, {holder for holder, _ in (*needs, *watches)})
        states = Counter({(tuple(piles.sizes.values()), 0): 1})
        for lot in _lots(piles, [*needs, *watches]):
            states = _dealt(states, lot)
        needed = (1 << len(needs)) - 1
        self._ways = [
            ({watch for n, watch in enumerate(watches, len(needs)) if met >> n & 1}, ways)
            for (_, met), ways in states.items()
            if met & needed == needed
        ]

    def of(self, event: Callable[[set[Watch]], bool]) -> Fraction:
        """The chance of an event, which is told the watches that are met."""
        total = sum(ways for _, ways in self._ways)
        return Fraction(sum(ways for met, ways in self._ways if event(met)), total)


def chance_of_any(piles: Piles, *watches: Watch) -> Fraction:
    return Chances(piles, watches).of(bool)


def _needs(piles: Piles) -> list[Watch]:
    return list({(f.holder, f.cards): None for f in piles.facts if f.holds is Holds.SOME})


def _merged(piles: Piles, watched: set[str]) -> Piles:
    """With one pile for all those that nothing tells apart. The chances stay as they are."""
    apart = watched | {fact.holder for fact in piles.facts if fact.holds is Holds.NONE}
    sizes = Counter[str]()
    for holder, size in piles.sizes.items():
        sizes[holder if holder in apart else ""] += size
    facts = tuple(f if f.holder in apart else f._replace(holder="") for f in piles.facts)
    return Piles(dict(sizes), piles.cards, facts)


def _lots(piles: Piles, watches: Sequence[Watch]) -> list[_Lot]:
    lots = defaultdict(list)
    for card in piles.cards:
        facts = [fact for fact in piles.facts if card in fact.cards]
        about = [(1 << n, holder) for n, (holder, cards) in enumerate(watches) if card in cards]
        options = tuple(
            (pile, sum(bit for bit, watched in about if watched == holder))
            for pile, holder in enumerate(piles.sizes)
            if not any(fact.rules_out(card, holder) for fact in facts)
        )
        lots[options].append(card)

    # The lot with the most ways to be split goes last, where it can only fill what is left.
    def splits(lot: _Lot) -> int:
        return comb(len(lot.cards) + len(lot.piles) - 1, len(lot.cards))

    return sorted((_Lot(cards, options) for options, cards in lots.items()), key=splits)


def _dealt(states: Counter[_State], lot: _Lot) -> Counter[_State]:
    after = Counter[_State]()
    for state, ways_here in states.items():
        for target, ways in _steps(state, lot):
            after[target] += ways_here * ways
    return after


def _steps(state: _State, lot: _Lot) -> Iterator[tuple[_State, int]]:
    """Each split of the lot among its piles, with the number of ways to make it."""
    partial = [(*state, len(lot.cards), 1)]
    room_later = sum(state[0][pile] for pile, _ in lot.piles)
    for pile, meets in lot.piles:
        free = state[0][pile]
        room_later -= free
        partial = [
            (
                (*room[:pile], free - n, *room[pile + 1 :]),
                met | meets if n else met,
                left - n,
                ways * comb(left, n),
            )
            for room, met, left, ways in partial
            for n in range(max(0, left - room_later), min(free, left) + 1)
        ]
    return (((room, met), ways) for room, met, left, ways in partial if not left)
