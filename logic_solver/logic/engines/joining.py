"""Whole layouts from the pieces that CP-SAT finds, one from each band.

Two pieces fit if one ends, in every row, where the other starts. Pieces that start and end alike
and put the jokers in the same rows are interchangeable, so they are added up as one bundle.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from logic_solver.common.notation.spelling import JOKER
from logic_solver.logic.engines.bands import AFTER, BEFORE, digits_of
from logic_solver.logic.engines.tally import NO_LAYOUT, Tally
from logic_solver.logic.engines.weights import Credence, jokers_in_row_weight, stretch_weight
from logic_solver.logic.game.rules import SEATS, Rules

# A count for each row, as a decimal digit each: 2031 is two in the first row, none in the second...
ByRow = int

_BEFORE, _AFTER, _JOKER = (f"{digit:x}" for digit in (BEFORE, AFTER, JOKER))


class Stretch(NamedTuple):
    """One row of a piece. Each field but the weight is that row's share of a sum over the rows."""

    start: ByRow
    end: ByRow
    jokers: ByRow
    ranks: int  # a hexadecimal digit for each position of the table, and 0 where it lays nothing
    weight: int
    cards: dict[int, int]  # the ranks that it lays, by position


@dataclass(slots=True)
class Sums:
    """Of some pieces or layouts: their number, their weight, and the heaviest with its ranks."""

    count: int = 0
    weight: int = 0
    best: tuple[int, int] = (0, 0)

    def add_joined(self, first: "Sums", second: "Sums") -> None:
        self.count += first.count * second.count
        self.weight += first.weight * second.weight
        best = first.best[0] * second.best[0], first.best[1] + second.best[1]
        self.best = max(self.best, best)


@dataclass(slots=True)
class Bundle(Sums):
    pieces: list[tuple[Sequence[int], int]] = field(default_factory=list)  # their rows and weights


class Pieces:
    """All the ways of laying one band, by where they start, where they end and their jokers."""

    def __init__(self, rules: Rules, factors: Credence) -> None:
        self.rules, self.factors = rules, factors
        self.bundles: dict[tuple[ByRow, ByRow, ByRow], Bundle] = defaultdict(Bundle)
        self.stretch = cache(self._read_stretch)

    def add(self, rows: Sequence[int]) -> None:
        start = end = jokers = ranks = 0
        weight = 1
        for seat, row in enumerate(rows):
            stretch = self.stretch(seat, row)
            start += stretch.start
            end += stretch.end
            jokers += stretch.jokers
            ranks += stretch.ranks
            weight *= stretch.weight
        bundle = self.bundles[start, end, jokers]
        bundle.count += 1
        bundle.weight += weight
        bundle.best = max(bundle.best, (weight, ranks))
        bundle.pieces.append((rows, weight))

    def _read_stretch(self, seat: int, row: int) -> Stretch:
        rules = self.rules
        digits, one = f"{row:0{rules.hand}x}", _one_in_row(seat)
        start, end = digits.count(_BEFORE), rules.hand - digits.count(_AFTER)
        laid, first = digits[start:end], seat * rules.hand + start
        cards = {position: int(digit, 16) for position, digit in enumerate(laid, first)}
        ranks = int(laid or "0", 16) * 16 ** (rules.size - first - len(laid))
        weight = stretch_weight(cards, rules, self.factors)
        return Stretch(one * start, one * end, one * laid.count(_JOKER), ranks, weight, cards)


def join(bands: Sequence[Pieces], rules: Rules) -> Tally:
    """The tally of every layout made of one piece from each band, in order."""
    # After each band: by how far the rows are filled, then by where the jokers lie so far.
    joined: list[dict[ByRow, dict[ByRow, Sums]]] = [{0: {0: Sums(1, 1, (1, 0))}}]
    for band in bands:
        longer: dict[ByRow, dict[ByRow, Sums]] = defaultdict(lambda: defaultdict(Sums))
        for (start, end, jokers), bundle in band.bundles.items():
            for earlier_jokers, so_far in joined[-1].get(start, {}).items():
                longer[end][earlier_jokers + jokers].add_joined(so_far, bundle)
        joined.append(longer)

    whole = Sums()
    to_come: dict[tuple[ByRow, ByRow], int] = {}
    for full, by_jokers in joined.pop().items():
        for jokers, layouts in by_jokers.items():
            to_come[full, jokers] = weight = _jokers_weight(jokers, rules)
            whole.add_joined(layouts, Sums(1, weight, (weight, 0)))
    if not whole.count:
        return NO_LAYOUT

    # Back again: a piece is in as many layouts as the ways to lead up to it, times those to go on.
    weights = [[0] * (rules.top + 1) for _ in range(rules.size)]
    for band in reversed(bands):
        before, after, to_come = joined.pop(), to_come, defaultdict(int)
        by_row: dict[tuple[int, int], int] = defaultdict(int)  # weight, by seat and number
        for (start, end, jokers), bundle in band.bundles.items():
            others = 0
            for earlier_jokers, so_far in before.get(start, {}).items():
                onward = after.get((end, earlier_jokers + jokers), 0)
                to_come[start, earlier_jokers] += bundle.weight * onward
                others += so_far.weight * onward
            for rows, weight in bundle.pieces if others else ():
                for seat_and_row in enumerate(rows):
                    by_row[seat_and_row] += weight * others
        for (seat, row), weight in by_row.items():
            for position, rank in band.stretch(seat, row).cards.items():
                weights[position][rank] += weight
    best_weight, best = whole.best
    return Tally(
        whole.count, whole.weight, weights, tuple(digits_of(best, rules.size)), best_weight
    )


def _one_in_row(seat: int) -> ByRow:
    return (1000, 100, 10, 1)[seat]


def _jokers_weight(jokers: ByRow, rules: Rules) -> int:
    weight = 1
    for seat in SEATS:
        weight *= jokers_in_row_weight(jokers // _one_in_row(seat) % 10, rules)
    return weight
