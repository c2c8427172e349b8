"""Whole layouts from the pieces that CP-SAT finds, one from each band.

Two pieces fit if one ends, in every row, where the other starts. Pieces that start and end alike
and put the jokers in the same rows are interchangeable, so they are added up as one bundle.
"""

from collections import Counter, defaultdict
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


class Stretch(NamedTuple):
    """One row of a piece. Each field but the weight is that row's share of a sum over the rows."""

    start: ByRow
    end: ByRow
    jokers: ByRow
    ranks: int  # a hexadecimal digit for each position of the table, and 0 where it lays nothing
    weight: int


@dataclass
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


@dataclass
class Bundle(Sums):
    by_row: Counter[tuple[int, int]] = field(default_factory=Counter)  # weight, by seat and number


class Pieces:
    """All the ways of laying one band, by where they start, where they end and their jokers."""

    def __init__(self, rules: Rules, factors: Credence) -> None:
        self.rules, self.factors = rules, factors
        self.bundles: dict[tuple[ByRow, ByRow, ByRow], Bundle] = defaultdict(Bundle)
        self._stretch = cache(self._read_stretch)

    def add(self, rows: Sequence[int]) -> None:
        start = end = jokers = ranks = 0
        weight = 1
        for seat, row in enumerate(rows):
            stretch = self._stretch(seat, row)
            start += stretch.start
            end += stretch.end
            jokers += stretch.jokers
            ranks += stretch.ranks
            weight *= stretch.weight
        bundle = self.bundles[start, end, jokers]
        bundle.count += 1
        bundle.weight += weight
        bundle.best = max(bundle.best, (weight, ranks))
        for seat_and_row in enumerate(rows):
            bundle.by_row[seat_and_row] += weight

    def _read_stretch(self, seat: int, row: int) -> Stretch:
        rules = self.rules
        digits, cards = digits_of(row, rules.hand), _cards(seat, row, rules)
        one = _one_in_row(seat)
        return Stretch(
            start=one * digits.count(BEFORE),
            end=one * (rules.hand - digits.count(AFTER)),
            jokers=one * digits.count(JOKER),
            ranks=sum(rank * 16 ** (rules.size - 1 - position) for position, rank in cards.items()),
            weight=stretch_weight(cards, rules, self.factors),
        )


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

    whole, to_come = Sums(), Counter[tuple[ByRow, ByRow]]()
    for full, by_jokers in joined.pop().items():
        for jokers, layouts in by_jokers.items():
            to_come[full, jokers] = weight = _jokers_weight(jokers, rules)
            whole.add_joined(layouts, Sums(1, weight, (weight, 0)))
    if not whole.count:
        return NO_LAYOUT

    # Back again: a piece is in as many layouts as the ways to lead up to it, times those to go on.
    row_weights = Counter[tuple[int, int]]()
    for band in reversed(bands):
        before, after, to_come = joined.pop(), to_come, Counter()
        for (start, end, jokers), bundle in band.bundles.items():
            others = 0
            for earlier_jokers, so_far in before.get(start, {}).items():
                onward = after[end, earlier_jokers + jokers]
                to_come[start, earlier_jokers] += bundle.weight * onward
                others += so_far.weight * onward
            for seat_and_row, weight in bundle.by_row.items():
                row_weights[seat_and_row] += weight * others

    weights = [[0] * (rules.top + 1) for _ in range(rules.size)]
    for (seat, row), weight in row_weights.items():
        for position, rank in _cards(seat, row, rules).items():
            weights[position][rank] += weight
    best_weight, best = whole.best
    return Tally(
        whole.count, whole.weight, weights, tuple(digits_of(best, rules.size)), best_weight
    )


def _one_in_row(seat: int) -> ByRow:
    return (1000, 100, 10, 1)[seat]


def _cards(seat: int, row: int, rules: Rules) -> dict[int, int]:
    """By position, the ranks that a row's number lays."""
    digits = zip(rules.row(seat), digits_of(row, rules.hand))
    return {position: digit for position, digit in digits if digit not in (BEFORE, AFTER)}


def _jokers_weight(jokers: ByRow, rules: Rules) -> int:
    weight = 1
    for seat in SEATS:
        weight *= jokers_in_row_weight(jokers // _one_in_row(seat) % 10, rules)
    return weight
