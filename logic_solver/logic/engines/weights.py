"""How likely a layout is, in whole numbers, so that sums and comparisons are exact."""

from collections.abc import Mapping, Sequence
from functools import cache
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


def row_weight(row: Sequence[int], seat: int, rules: Rules, factors: Credence) -> int:
    """The same weights from the other end: a layout's is the product of its rows'.

    A row counts in inverse proportion to the number of ways in which its hand could be laid.
    """
    ranks = [rank for rank in row if rank != JOKER]
    jokers = len(row) - len(ranks)
    pairs = len(ranks) - len(set(ranks))

    # A joker may lie anywhere, and a pair either way round unless the rules say which.
    ways = perm(rules.hand, jokers)
    if rules.first_of_tie is None:
        ways *= 2**pairs

    weight = _multiple_of_all_ways(rules.hand) // ways
    for position, rank in zip(rules.row(seat), row):
        if rank in factors:
            weight *= factors[rank][position]
    return weight


@cache
def _multiple_of_all_ways(hand: int) -> int:
    """A number that the ways of laying any hand divide, so that every weight is whole."""
    most_jokers = min(2, hand)
    most_pairs = hand // 2
    ways_for_pairs: int = 2**most_pairs
    return perm(hand, most_jokers) * ways_for_pairs
