"""The steps of human reasoning. Each narrows the candidates of one position, its `target`.

A step checks its own premises against the candidates that it is given, and allows anything if they
do not hold. So any sequence of steps is sound, and a proof can be trimmed by leaving steps out.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from logic_solver.common.notation.spelling import JOKER
from logic_solver.logic.game.ranks import (
    JUST_JOKER,
    NO_RANKS,
    RankSet,
    below,
    highest,
    how_many,
    includes,
    is_single,
    just,
    lowest,
    ranks_in,
    without,
)
from logic_solver.logic.game.rules import SEATS, Colour, Setup

ANYTHING: RankSet = -1  # every bit is set, so `ranks & ANYTHING` is `ranks` in any deck

Candidates = list[RankSet]  # by position: the ranks not yet ruled out


class Board:
    """What the steps need to know of a set-up, worked out once."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        # By colour: the positions that lie as it, and how many of those hold jokers.
        self.lying = [[p for p, c in enumerate(setup.colours) if c == colour] for colour in Colour]
        self.jokers = setup.jokers_by_colour
        self.orders = _row_orders(setup)

    def alike(self, position: int) -> list[int]:
        """The positions of this one's colour, itself among them."""
        return self.lying[self.setup.colours[position]]

    def copies(self, position: int, ranks: RankSet) -> int:
        """How many cards of this position's colour have one of these ranks."""
        # Raw bits, since finding and trimming a proof ask this at nearly every step.
        count = ranks.bit_count()
        if ranks & JUST_JOKER:
            jokers = self.jokers[self.setup.colours[position]]
            return count - 1 + jokers  # the joker was counted as one card
        return count


def _row_orders(setup: Setup) -> list["RowOrder"]:
    """A step from each card to every other of its row.

    They go from each end of a row in turn, so that one sweep carries a bound all the way along.
    """
    rules, colours = setup.rules, setup.colours
    forward = [rules.row(seat) for seat in SEATS]
    backward = [row[::-1] for row in forward]
    orders = []
    for row in forward + backward:
        for place, target in enumerate(row):
            for source in reversed(row[:place]):
                left, right = sorted((source, target))
                lower_card = right if rules.descending else left
                may_tie = rules.may_tie(colours[left], colours[right])
                orders.append(RowOrder(target, source, target == lower_card, may_tie))
    return orders


@dataclass(slots=True)
class Inference:
    target: int

    def allows(self, board: Board, candidates: Candidates) -> RankSet:
        """The ranks that this step leaves open to its target."""
        raise NotImplementedError


@dataclass(slots=True)
class Told(Inference):
    """A line of the log says so."""

    ranks: RankSet
    line: int

    def allows(self, board: Board, candidates: Candidates) -> RankSet:
        return self.ranks


@dataclass(slots=True)
class RowOrder(Inference):
    """Another card of the row bounds this one, unless either is a joker."""

    source: int
    lower: bool  # whether the target is the lower of the two
    may_tie: bool

    def allows(self, board: Board, candidates: Candidates) -> RankSet:
        return _beside(candidates[self.source], self.lower, self.may_tie)


@cache  # the most frequent question of all in the search for a puzzle
def _beside(source: RankSet, lower: bool, may_tie: bool) -> RankSet:
    """The ranks that may lie on the lower, or else the higher, side of a card among `source`."""
    if not source or includes(source, JOKER):
        return ANYTHING
    if lower:
        bound = highest(source)
        ranks = below(bound)
    else:
        bound = lowest(source)
        ranks = without(ANYTHING, below(bound + 1))
    if may_tie:
        ranks |= just(bound)
    return ranks | JUST_JOKER


@dataclass(slots=True)
class Taken(Inference):
    """Every copy of this card is settled elsewhere."""

    rank: int

    def holders(self, board: Board, candidates: Candidates) -> list[int]:
        card = just(self.rank)
        return [p for p in board.alike(self.target) if candidates[p] == card and p != self.target]

    def allows(self, board: Board, candidates: Candidates) -> RankSet:
        card = just(self.rank)
        if len(self.holders(board, candidates)) >= board.copies(self.target, card):
            return without(ANYTHING, card)
        return ANYTHING


@dataclass(slots=True)
class OnlyPlace(Inference):
    """The other positions have too little room for this card."""

    rank: int

    def allows(self, board: Board, candidates: Candidates) -> RankSet:
        card = just(self.rank)
        elsewhere = [
            p for p in board.alike(self.target) if candidates[p] & card and p != self.target
        ]
        if len(elsewhere) < board.copies(self.target, card):
            return card
        return ANYTHING


@dataclass(slots=True)
class Group(Inference):
    """Some other positions of this colour need all the cards that they could be."""

    members: tuple[int, ...]

    def shared(self, candidates: Candidates) -> RankSet:
        ranks = NO_RANKS
        for position in self.members:
            ranks |= candidates[position]
        return ranks

    def allows(self, board: Board, candidates: Candidates) -> RankSet:
        ranks = self.shared(candidates)
        if board.copies(self.target, ranks) <= len(self.members):
            return without(ANYTHING, ranks)
        return ANYTHING


@dataclass(slots=True)
class Suppose(Inference):
    """If it were this rank, the `chain` would leave some position with no rank at all."""

    rank: int
    chain: list[Inference]

    def premise(self, candidates: Candidates) -> Candidates:
        supposed = list(candidates)
        supposed[self.target] = just(self.rank)
        return supposed

    def allows(self, board: Board, candidates: Candidates) -> RankSet:
        if impossible(follow(board, self.premise(candidates), self.chain)):
            return without(ANYTHING, just(self.rank))
        return ANYTHING


@dataclass(slots=True)
class Search(Inference):
    """A search has proved that with these lines it can only be one of these ranks."""

    ranks: RankSet
    lines: tuple[int, ...]

    def allows(self, board: Board, candidates: Candidates) -> RankSet:
        return self.ranks


def follow(board: Board, start: Candidates, chain: Iterable[Inference]) -> Candidates:
    """The candidates after these steps."""
    candidates = list(start)
    for step in chain:
        candidates[step.target] &= step.allows(board, candidates)
    return candidates


def impossible(candidates: Candidates) -> bool:
    """Whether some position has no rank left."""
    return not all(candidates)


@dataclass(slots=True)
class Look(Inference):
    """The routine step: all that one look at a card, its row and its colour will show.

    It uses every reason at once, so it never says less than is plain on the table.
    """

    bounds: list[RowOrder]  # from each other card of the row
    lines: list[Told]

    def allows(self, board: Board, candidates: Candidates) -> RankSet:
        ranks = self.told & ~self.taken(board, candidates)
        for bound in self.bounds:
            ranks &= bound.allows(board, candidates)
        return ranks

    @property
    def told(self) -> RankSet:
        """The ranks that no line rules out."""
        ranks = ANYTHING
        for line in self.lines:
            ranks &= line.ranks
        return ranks

    def taken(self, board: Board, candidates: Candidates) -> RankSet:
        """The ranks that are settled elsewhere in this colour."""
        taken = jokers = 0
        for position in board.alike(self.target):
            if position != self.target and candidates[position].bit_count() == 1:
                taken |= candidates[position]
                jokers += candidates[position] == JUST_JOKER
        if jokers >= board.copies(self.target, JUST_JOKER):
            return taken | JUST_JOKER
        return without(taken, JUST_JOKER)

    def rules_out_outright(self, board: Board, start: Candidates, ranks: RankSet) -> bool:
        """Whether lines deny all of these, or it is one card that is in sight elsewhere."""
        is_denied = not ranks & self.told
        return is_denied or (is_single(ranks) and bool(ranks & self.taken(board, start)))

    def reasons(
        self, board: Board, candidates: Candidates, start: Candidates, ranks: RankSet
    ) -> list[Inference]:
        """Enough reasons to rule out these ranks, and none to spare."""

        def ruled_out(reason: Inference) -> RankSet:
            return without(ranks, reason.allows(board, candidates))

        def merit(bound: RowOrder) -> tuple[int, bool, int]:
            needs_no_proof = candidates[bound.source] == start[bound.source]
            return how_many(ruled_out(bound)), needs_no_proof, -abs(bound.source - self.target)

        bounds = [] if self.rules_out_outright(board, start, ranks) else self.bounds
        sides = ([bound for bound in bounds if bound.lower == lower] for lower in (False, True))
        reasons: list[Inference] = [max(side, key=merit) for side in sides if side]
        reasons += self.lines
        effects = [ruled_out(reason) for reason in reasons]
        taken = ranks_in(ranks & self.taken(board, candidates))
        for rank in sorted(taken, key=lambda rank: rank == JOKER):
            reasons.append(Taken(self.target, rank))
            effects.append(just(rank))
        for spare in reversed(range(len(reasons))):
            by_the_others = 0
            for effect in effects[:spare] + effects[spare + 1 :]:
                by_the_others |= effect
            if not without(effects[spare], by_the_others):
                del reasons[spare], effects[spare]
        return reasons
