"""How likely a layout is, in whole numbers, so that sums and comparisons are exact."""

from collections.abc import Mapping, Sequence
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
    """Two jokers go into one row in h(h-1) ways, and into two rows in h*h ways."""
    return rules.hand if together or rules.hand == 1 else rules.hand - 1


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
        row = factors.setdefault(guess.rank, [1] * len(colours))
        for position, colour in enumerate(colours):
            if colour == colours[guess.position]:
                row[position] *= doubt.numerator if position in seen else doubt.denominator
    return factors


def row_weight(row: Sequence[int], seat: int, rules: Rules, factors: Credence) -> int:
    """The same weights from the other end: a layout's is the product of its rows'.

    A row counts in inverse proportion to the number of ways in which its hand could be laid.
    """
    ranks = [rank for rank in row if rank != JOKER]
    ties = len(ranks) - len(set(ranks)) if rules.first_of_tie is None else 0
    ways = perm(rules.hand, len(row) - len(ranks)) << ties
    weight = (perm(rules.hand, min(2, rules.hand)) << rules.hand // 2) // ways
    for position, rank in zip(rules.row(seat), row):
        weight *= factors[rank][position] if rank in factors else 1
    return weight
