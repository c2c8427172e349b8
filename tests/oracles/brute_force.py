"""The odds by their definition: every deal, and every way in which each player could lay it.

This knows nothing of views, graphs or the weight formula.
"""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, pairwise, permutations, product

from logic_solver.logic.game.record import Guess, Reveal, Show

RED, BLACK, JOKER = 0, 1, 0


@cache
def arrangements(hand, rules):
    """The equally likely rows that a player could make of this hand."""
    rows = []
    for order in permutations(hand):
        ranked = [card for card in order if card[0] != JOKER]
        if all(in_order(a, b, rules) for a, b in pairwise(ranked)):
            lies = [(RED, BLACK) if rank == JOKER else (colour,) for rank, colour in order]
            rows += [(tuple(rank for rank, _ in order), colours) for colours in product(*lies)]
    return rows


def in_order(first, second, rules):
    if first[0] == second[0]:
        return rules.first_of_tie is None or rules.first_of_tie == first[1]
    return first[0] > second[0] if rules.descending else first[0] < second[0]


def layings(deck, colours, rules):
    """Each way of dealing and laying these cards that shows these colours, with its chance."""
    if not deck:
        yield (), Fraction(1)
        return
    for hand in combinations(deck, rules.hand):
        rows = arrangements(hand, rules)
        rest = tuple(card for card in deck if card not in hand)
        for ranks, lying in rows:
            if lying == colours[: rules.hand]:
                for others, chance in layings(rest, colours[rules.hand :], rules):
                    yield ranks + others, chance / len(rows)


def looks_the_same(layout, record, viewer):
    hand = record.setup.rules.hand
    seen = [p for p in range(len(layout)) if p // hand == viewer]
    for event in record.events:
        if isinstance(event, Guess) and (layout[event.position] == event.rank) != event.right:
            return False
        to_viewer = isinstance(event, Show) and (event.position // hand + 2) % 4 == viewer
        if to_viewer or isinstance(event, Reveal):
            seen.append(event.position)
    return all(layout[p] == record.ranks[p] for p in seen)


def believability(layout, record, trust):
    colours, hand = record.setup.colours, record.setup.rules.hand
    shown, factor = [], Fraction(1)
    for event in record.events:
        if isinstance(event, Show):
            shown.append(event.position)
        if isinstance(event, Guess) and not event.right and event.rank != JOKER:
            visible = [p for p in range(len(layout)) if p // hand == event.seat]
            visible += [p for p in shown if p // hand == (event.seat + 2) % 4]
            if (event.rank, colours[event.position]) in [(layout[p], colours[p]) for p in visible]:
                factor *= 1 - trust
    return factor


def layout_chances(record, viewer, trust=Fraction(0)):
    rules = record.setup.rules
    deck = tuple(product(range(1, rules.top + 1), (RED, BLACK)))
    deck += ((JOKER, "one"), (JOKER, "other")) * rules.jokers
    chances = Counter()
    for layout, chance in layings(deck, record.setup.colours, rules):
        if looks_the_same(layout, record, viewer):
            chances[layout] += chance * believability(layout, record, trust)
    total = sum(chances.values())
    return {layout: chance / total for layout, chance in chances.items()}
