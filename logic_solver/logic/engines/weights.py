"""How likely a layout is, in whole numbers, so that sums and comparisons are exact."""

from collections.abc import Mapping
from math import perm

from logic_solver.common.notation.spelling import JOKER
from logic_solver.logic.game.record import Guess
from logic_solver.logic.game.rules import Rules
from logic_solver.logic.game.view import View

Credence = Mapping[int, list[int]]  # by rank, then position: a factor for the card lying there


def split_weight(rules: Rules) -> int:
    """The factor for a rank whose cards are in two rows, against 1 for a rank in one row.

    A player who holds both cards could have laid them either way, and only one way fits.
    """
    return 2 if rules.first_of_tie is None else 1


def joker_weight(rules: Rules, together: bool) -> int:
    """The factor for where the two jokers lie, in inverse proportion to the ways of laying them.

    With h cards in a hand they go into one row in h(h-1) ways, and into two rows in h*h ways.
    """
    if together or rules.hand == 1:
        return rules.hand
    return rules.hand - 1


def credence(view: View, trust: float) -> Credence:
    """Factors that mark down, by 1 - trust, a card that its guesser would have been looking at."""
    if not trust:
        return {}
    from fractions import Fraction  # slow to import, and seldom needed

    doubt = 1 - Fraction(str(trust))
    colours = view.setup.colours
    factors: dict[int, list[int]] = {}
    for (table, _), guess in zip(view.moments, view.events):
        if not isinstance(guess, Guess) or guess.right or guess.rank == JOKER:
            continue
        seen = table.seen_by(guess.seat)
        by_position = factors.setdefault(guess.rank, [1] * len(colours))
        for position, colour in enumerate(colours):
            if colour == colours[guess.position]:
                # Multiplied through by the denominator, to keep to whole numbers.
                by_position[position] *= doubt.numerator if position in seen else doubt.denominator
    return factors


def stretch_weight(cards: Mapping[int, int], rules: Rules, factors: Credence) -> int:
    """The same weights from the other end, for some of one row's cards, given by position.

    A row counts in inverse proportion to the number of ways in which its hand could be laid. A pair
    could lie either way round, so it counts half as much as two cards of different ranks.
    """
    ranked = {position: rank for position, rank in cards.items() if rank != JOKER}
    different_ranks = len(set(ranked.values()))
    weight: int = 2**different_ranks if rules.first_of_tie is None else 1
    for position, rank in ranked.items():
        if rank in factors:
            weight *= factors[rank][position]
    return weight


def jokers_in_row_weight(jokers: int, rules: Rules) -> int:
    """And a joker could lie anywhere in the row."""
    most_ways = perm(rules.hand, min(2, rules.hand))  # a multiple of the others, so this is whole
    return most_ways // perm(rules.hand, jokers)
