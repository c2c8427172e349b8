"""Counting layouts without visiting them.

Cards that no fact tells apart form a lot, and only how many of a lot each pile gets matters. The
lots are dealt in turn. All that the later lots need to know of the earlier ones is a part-deal:
the room left in each pile, and the watches that have been met. A watch is met once its holder has
had one of its cards. A fact that a holder has some of a set is a need: a watch that must be met.

The watches met are one integer, with bit n for watch n. So the part-deal ((2, 0, 5), 0b10) has
room for two more cards in the first pile and five in the third, and has met only watch 1.

Where a holder has a known share of a batch, that share counts here as a pile of its own.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import reduce
from itertools import accumulate
from math import comb
from operator import ge
from typing import NamedTuple

from logic_solver.pile_games.cards import Card
from logic_solver.pile_games.piles import Count, Holds, PileFact, Piles

Watch = tuple[str, frozenset[Card]]  # does this holder have any of these cards?
_PartDeal = tuple[tuple[int, ...], int]  # the room left in each pile, and the watches met

_NONE_MET = 0
_NO_BATCH = 0
_THE_REST = ""  # the holder of a merged pile, which can be no player's name


class _Lot(NamedTuple):
    cards: list[Card]
    # Each pile that may have them, with the watches that are met if it gets any.
    piles: tuple[tuple[int, int], ...]
    to_come: Counter[int]  # by pile: how many cards of the later lots it may have
    due: int  # the needs that no later lot can meet


class _Pile(NamedTuple):
    holder: str
    size: int
    batch: int  # the line of the batch that its cards come from, or _NO_BATCH


def count(piles: Piles) -> Count:
    holders, needs = [pile.holder for pile in _piles_apart(piles)], _needs(piles)
    lots = _lots(piles, needs)

    # Forwards: the ways to reach each part-deal, before each lot and after the last.
    reached = list(accumulate(lots, _dealt, initial=_nothing_dealt(piles)))
    no_room = (0,) * len(holders)
    finished = (no_room, _all_met(needs))
    layouts = reached[-1][finished]

    # Backwards: the ways to finish from each part-deal. The layouts that split a lot in a given
    # way are the ways to reach that split, times the ways to make it, times the ways to finish.
    to_finish = Counter({finished: 1})
    holding: dict[Card, dict[str, int]] = {}
    for lot, before_lot in zip(reversed(lots), reversed(reached[:-1])):
        to_finish_before = Counter[_PartDeal]()
        got = [0] * len(holders)  # by pile: its cards of this lot, summed over all layouts
        for before, ways_here in before_lot.items():
            room_before, _ = before
            for after, ways in _splits(before, lot):
                ways_on = ways * to_finish[after]
                if not ways_on:
                    continue
                to_finish_before[before] += ways_on
                room_after, _ = after
                for pile, _ in lot.piles:
                    got[pile] += ways_here * ways_on * (room_before[pile] - room_after[pile])
        to_finish = to_finish_before
        # The cards of a lot are alike, so each has an equal share.
        share = {holder: total // len(lot.cards) for holder, total in zip(holders, got) if total}
        holding |= dict.fromkeys(lot.cards, share)
    return Count(layouts, {card: holding[card] for card in piles.cards})


class Chances:
    """The joint chances of some watches."""

    def __init__(self, piles: Piles, watches: Sequence[Watch]) -> None:
        needs = _needs(piles)
        tracked = [*needs, *watches]
        reached = _all_dealt(_merged(piles, {holder for holder, _ in tracked}), tracked)
        needed = _all_met(needs)
        bits = [(watch, 1 << n) for n, watch in enumerate(watches, start=len(needs))]
        self.outcomes = [  # the watches met, in how many layouts
            ({watch for watch, bit in bits if met & bit}, ways)
            for (_, met), ways in reached.items()
            if met & needed == needed
        ]

    def of(self, event: Callable[[set[Watch]], bool]) -> Fraction:
        """The chance of an event, which is told the watches that are met."""
        total = sum(ways for _, ways in self.outcomes)
        with_event = sum(ways for met, ways in self.outcomes if event(met))
        return Fraction(with_event, total)


def chance_of_any(piles: Piles, *watches: Watch) -> Fraction:
    return Chances(piles, watches).of(lambda met: len(met) > 0)


def chance_of_facts(piles: Piles, *facts: PileFact) -> Fraction:
    return Fraction(layouts_in(piles.given(*facts)), layouts_in(piles))


def any_layout_fits(piles: Piles) -> bool:
    return layouts_in(piles) > 0


def one_layout(piles: Piles) -> dict[Card, str]:
    """There must be one. It is traced back from the finished deal, a lot at a time."""
    apart, needs = _piles_apart(piles), _needs(piles)
    lots = _lots(piles, needs)
    reached = list(accumulate(lots[:-1], _dealt, initial=_nothing_dealt(piles)))
    layout: dict[Card, str] = {}
    after = (0,) * len(apart), _all_met(needs)
    for lot, part_deals in zip(reversed(lots), reversed(reached)):
        roomy = (deal for deal in part_deals if all(map(ge, deal[0], after[0])))
        before = next(
            deal for deal in roomy if any(after == split for split, _ in _splits(deal, lot))
        )
        shares = zip(apart, before[0], after[0])
        layout |= zip(
            lot.cards, (pile.holder for pile, had, has in shares for _ in range(had - has))
        )
        after = before
    return {card: layout[card] for card in piles.cards}


def layouts_in(piles: Piles) -> int:
    needs = _needs(piles)
    no_room = (0,) * len(_piles_apart(piles))
    return _all_dealt(piles, needs)[no_room, _all_met(needs)]


def _all_dealt(piles: Piles, watches: Sequence[Watch]) -> Counter[_PartDeal]:
    return reduce(_dealt, _lots(piles, watches), _nothing_dealt(piles))


def _needs(piles: Piles) -> list[Watch]:
    """The watches that every layout must meet, each once."""
    needs = [(fact.holder, fact.cards) for fact in piles.facts if fact.holds is Holds.SOME]
    return list(dict.fromkeys(needs))


def _all_met(needs: Sequence[Watch]) -> int:
    """The bits of all the needs, which come first among the watches."""
    return (1 << len(needs)) - 1


def _nothing_dealt(piles: Piles) -> Counter[_PartDeal]:
    room = tuple(pile.size for pile in _piles_apart(piles))
    return Counter({(room, _NONE_MET): 1})


def _piles_apart(piles: Piles) -> list[_Pile]:
    """Each holder's share of each batch, and the rest of its cards."""
    apart = []
    for holder, size in piles.sizes.items():
        shares = [_Pile(holder, batch.share(holder), batch.line) for batch in piles.batches]
        rest = size - sum(share.size for share in shares)
        apart += [_Pile(holder, rest, _NO_BATCH), *shares]
    return apart


def _merged(piles: Piles, watched: set[str]) -> Piles:
    """With one pile for all those that nothing tells apart. The chances stay as they are."""
    apart = watched | {fact.holder for fact in piles.facts if fact.holds is Holds.NONE}

    def summed(by_holder: dict[str, int]) -> dict[str, int]:
        sums = Counter[str]()
        for holder, number in by_holder.items():
            sums[holder if holder in apart else _THE_REST] += number
        return dict(sums)

    facts = tuple(
        fact if fact.holder in apart else fact._replace(holder=_THE_REST) for fact in piles.facts
    )
    batches = tuple(batch._replace(shares=summed(batch.shares)) for batch in piles.batches)
    return Piles(summed(piles.sizes), piles.cards, facts, batches)


def _lots(piles: Piles, watches: Sequence[Watch]) -> list[_Lot]:
    """The cards, grouped by the piles that may have them and the watches that they would meet."""
    apart = _piles_apart(piles)
    batch_of = {card: batch.line for batch in piles.batches for card in batch.cards}
    alike = defaultdict(list)
    for card in piles.cards:
        facts = [fact for fact in piles.facts if card in fact.cards]
        meets = dict.fromkeys(piles.sizes, _NONE_MET)  # by holder, if it gets this card
        for n, (holder, cards) in enumerate(watches):
            if card in cards and holder in meets:
                meets[holder] |= 1 << n
        possible_piles = tuple(
            (number, meets[pile.holder])
            for number, pile in enumerate(apart)
            if pile.batch == batch_of.get(card, _NO_BATCH)
            and not any(fact.rules_out(card, pile.holder) for fact in facts)
        )
        alike[possible_piles].append(card)

    def place_in_turn(possible_piles: tuple[tuple[int, int], ...]) -> tuple[int, int]:
        """Batch by batch. The lot with most splits goes last, where it only fills what is left."""
        cards = alike[possible_piles]
        splits = comb(len(cards) + len(possible_piles) - 1, len(cards))  # if no pile is ever full
        return batch_of.get(cards[0], _NO_BATCH), splits

    lots: list[_Lot] = []
    to_come, due = Counter[int](), _all_met(_needs(piles))
    for possible_piles in sorted(alike, key=place_in_turn, reverse=True):
        lot = _Lot(alike[possible_piles], possible_piles, to_come.copy(), due)
        lots.insert(0, lot)
        for pile, watches_met in lot.piles:
            to_come[pile] += len(lot.cards)
            due &= ~watches_met
    return lots


def _dealt(reached: Counter[_PartDeal], lot: _Lot) -> Counter[_PartDeal]:
    """The ways to reach each part-deal, one lot later."""
    reached_after = Counter[_PartDeal]()
    for before, ways_here in reached.items():
        for after, ways in _splits(before, lot):
            reached_after[after] += ways_here * ways
    return reached_after


def _splits(before: _PartDeal, lot: _Lot) -> list[tuple[_PartDeal, int]]:
    """Each split of the lot among its piles: the part-deal after it, and the ways to make it."""
    room_before, met_before = before
    # The piles take their shares in turn. `left` is the cards of the lot that are yet to be taken.
    so_far = [(room_before, met_before, len(lot.cards), 1)]
    room_later = sum(room_before[pile] for pile, _ in lot.piles)
    for pile, meets in lot.piles:
        free = room_before[pile]
        room_later -= free
        extended = []
        for room, met, left, ways in so_far:
            # The later piles have room for only so many, and the later lots can fill only so much.
            fewest = max(0, left - room_later, free - lot.to_come[pile])
            most = min(free, left)
            for taken in range(fewest, most + 1):
                new_room = (*room[:pile], free - taken, *room[pile + 1 :])
                new_met = met | meets if taken else met
                extended.append((new_room, new_met, left - taken, ways * comb(left, taken)))
        so_far = extended
    return [
        ((room, met), ways)
        for room, met, left, ways in so_far
        if left == 0 and met & lot.due == lot.due
    ]
