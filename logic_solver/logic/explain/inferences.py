"""The steps of human reasoning. Each narrows the options of one position, its `target`.

A step checks its own premises against the options that it is given, and allows anything if they
do not hold. So any sequence of steps is sound, and a proof can be trimmed by leaving steps out.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from logic_solver.common.notation.spelling import JOKER
from logic_solver.logic.game.ranks import RankSet, ranks_in
from logic_solver.logic.game.rules import SEATS, Colour, Setup

ANYTHING: RankSet = -1
JOKER_BIT: RankSet = 1 << JOKER

Candidates = list[RankSet]  # by position: the ranks not yet ruled out


class Board:
    """What the rules need to know of a set-up, worked out once."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        rules, colours = setup.rules, setup.colours
        self.lying = [[p for p, c in enumerate(colours) if c == colour] for colour in Colour]
        self.jokers = [setup.jokers_lying(colour) for colour in Colour]
        # From each end of a row in turn, so that one sweep carries a bound all the way along.
        rows = [rules.row(seat)[::way] for way in (1, -1) for seat in SEATS]
        pairs = [(p, q) for row in rows for n, q in enumerate(row) for p in reversed(row[:n])]
        self.orders = [
            RowOrder(
                q, p, (p < q) == rules.descending, rules.may_tie(*_in_row_order(colours, p, q))
            )
            for p, q in pairs
        ]

    def alike(self, position: int) -> list[int]:
        """The positions of this one's colour, itself among them."""
        return self.lying[self.setup.colours[position]]

    def copies(self, position: int, ranks: RankSet) -> int:
        """How many cards of this position's colour have one of these ranks."""
        jokers = self.jokers[self.setup.colours[position]]
        return ranks.bit_count() + (jokers - 1 if ranks & JOKER_BIT else 0)


def _in_row_order(colours: tuple[Colour, ...], p: int, q: int) -> tuple[Colour, Colour]:
    return colours[min(p, q)], colours[max(p, q)]


@dataclass(slots=True)
class Inference:
    target: int

    def allows(self, board: Board, options: Candidates) -> RankSet:
        raise NotImplementedError


@dataclass(slots=True)
class Told(Inference):
    """A line of the log says so."""

    ranks: RankSet
    line: int

    def allows(self, board: Board, options: Candidates) -> RankSet:
        return self.ranks


@dataclass(slots=True)
class RowOrder(Inference):
    """Another card of the row bounds this one, unless either is a joker."""

    source: int
    lower: bool  # whether the target is the lower of the two
    may_tie: bool

    def allows(self, board: Board, options: Candidates) -> RankSet:
        ranks = options[self.source]
        if ranks & JOKER_BIT or not ranks:
            return ANYTHING
        if self.lower:
            highest = ranks.bit_length() - 1
            return _below(highest + self.may_tie)
        lowest = ranks_in(ranks)[0]
        return ~_below(lowest + 1 - self.may_tie) | JOKER_BIT


def _below(rank: int) -> RankSet:
    """The ranks under this one, and the joker."""
    return (1 << rank) - 1


@dataclass(slots=True)
class Taken(Inference):
    """Every copy of this card is settled elsewhere."""

    rank: int

    def holders(self, board: Board, options: Candidates) -> list[int]:
        card = 1 << self.rank
        return [p for p in board.alike(self.target) if options[p] == card and p != self.target]

    def allows(self, board: Board, options: Candidates) -> RankSet:
        gone = len(self.holders(board, options)) >= board.copies(self.target, 1 << self.rank)
        return ~(1 << self.rank) if gone else ANYTHING


@dataclass(slots=True)
class OnlyPlace(Inference):
    """The other positions have too little room for this card."""

    rank: int

    def allows(self, board: Board, options: Candidates) -> RankSet:
        card = 1 << self.rank
        room = sum(
            options[p] >> self.rank & 1 for p in board.alike(self.target) if p != self.target
        )
        return card if room < board.copies(self.target, card) else ANYTHING


@dataclass(slots=True)
class Group(Inference):
    """Some other positions of this colour need all the cards that they could be."""

    members: tuple[int, ...]

    def shared(self, options: Candidates) -> RankSet:
        ranks = 0
        for position in self.members:
            ranks |= options[position]
        return ranks

    def allows(self, board: Board, options: Candidates) -> RankSet:
        ranks = self.shared(options)
        return ~ranks if board.copies(self.target, ranks) <= len(self.members) else ANYTHING


@dataclass(slots=True)
class Suppose(Inference):
    """If it were this rank, the `chain` would leave some position with no rank at all."""

    rank: int
    chain: list[Inference]

    def premise(self, options: Candidates) -> Candidates:
        return [*options[: self.target], 1 << self.rank, *options[self.target + 1 :]]

    def allows(self, board: Board, options: Candidates) -> RankSet:
        return (
            ANYTHING if all(follow(board, self.premise(options), self.chain)) else ~(1 << self.rank)
        )


@dataclass(slots=True)
class Search(Inference):
    """CP-SAT has proved that with these lines it can only be one of these ranks."""

    ranks: RankSet
    lines: tuple[int, ...]

    def allows(self, board: Board, options: Candidates) -> RankSet:
        return self.ranks


def follow(board: Board, start: Candidates, chain: Iterable[Inference]) -> Candidates:
    """The options after these steps."""
    options = list(start)
    for step in chain:
        options[step.target] &= step.allows(board, options)
    return options
