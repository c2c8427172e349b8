"""The ways in which one row can take the next rank. `graph` joins them into edges.

They depend only on the row's colours and on where it could hold a joker, so the many graphs of one
game share them.
"""

from collections.abc import Sequence
from functools import cache, lru_cache

from logic_solver.logic.game.ranks import JUST_JOKER, RankSet
from logic_solver.logic.game.rules import SEATS, Colour, Setup

# The fields of a state, which `graph` describes.
FILL_BITS = 3
FILL_MASK = 0b111
JOKERS_SHIFT = len(SEATS) * FILL_BITS
_JOKERS_MASK = 0o77 << JOKERS_SHIFT

# What a card adds to a state, by seat, and what more it adds if it is a joker, by colour.
ONE_CARD = [1 << (seat * FILL_BITS) for seat in SEATS]
ONE_JOKER = [1 << (JOKERS_SHIFT + colour * FILL_BITS) for colour in Colour]

Jokers = tuple[int, ...]  # their positions
# One row's share of an edge: what it adds to a state, the position of its last card of the rank,
# and its jokers.
Placement = tuple[int, int, Jokers]
# A row's next position, its colour, and the ways of laying one card of a rank from there, and both.
NextPlace = tuple[int, Colour, tuple[Placement, ...], tuple[Placement, ...]]


@cache
def joker_counts(red: int, black: int) -> frozenset[int]:
    """What a state's jokers field may hold, if this many lie as red and as black."""
    return frozenset(r + (b << FILL_BITS) for r in range(red + 1) for b in range(black + 1))


class RowPlacements(dict[int, NextPlace | None]):
    """By the row's part of a state: its next place, or None if it is full. Filled on demand."""

    def __init__(
        self,
        seat: int,
        colours: tuple[Colour, ...],
        may_be_joker: tuple[int, ...],
        first_of_tie: Colour | None,
        counts: frozenset[int],
    ) -> None:
        self._seat, self._colours, self._may_be_joker = seat, colours, may_be_joker
        self._first_of_tie, self._counts = first_of_tie, counts
        self._start = seat * len(colours)
        self.openings = self._joker_runs(0, 0)

    def __missing__(self, part: int) -> NextPlace | None:
        place = (part >> (self._seat * FILL_BITS)) & FILL_MASK
        found = self[part] = self._at(place, part) if place < len(self._colours) else None
        return found

    def _at(self, place: int, state: int) -> NextPlace:
        """A pair lies as: the first card, jokers `between`, the second card, jokers `after`."""
        colours, one_card, position = self._colours, ONE_CARD[self._seat], self._start + place
        colour = colours[place]
        may_start_a_pair = self._first_of_tie in (None, colour)
        alone: tuple[Placement, ...] = ()
        paired: tuple[Placement, ...] = ()
        for between_added, between in self._joker_runs(place + 1, state):
            added = one_card + between_added
            alone += ((added, position, between),)
            second = place + 1 + len(between)
            if may_start_a_pair and second < len(colours) and colours[second] != colour:
                for after_added, after in self._joker_runs(second + 1, state + added):
                    both = added + one_card + after_added
                    paired += ((both, self._start + second, between + after),)
        return position, colour, alone, paired

    def _joker_runs(self, place: int, state: int) -> list[tuple[int, Jokers]]:
        """No joker, one or two in a row from this place, each with what it adds to the state."""
        runs: list[tuple[int, Jokers]] = [(0, ())]
        while place < len(self._colours) and self._may_be_joker[place]:
            added, run = runs[-1]
            added += ONE_CARD[self._seat] + ONE_JOKER[self._colours[place]]
            if (state + added) >> JOKERS_SHIFT not in self._counts:
                break
            runs.append((added, (*run, self._start + place)))
            place += 1
        return runs


row_placements = lru_cache(maxsize=2048)(RowPlacements)


def placements_in_rows(setup: Setup, allowed: Sequence[RankSet]) -> list[tuple[int, RowPlacements]]:
    """For each row: the mask that picks out its part of a state, and its placements."""
    hand, first_of_tie = setup.rules.hand, setup.rules.first_of_tie
    counts = joker_counts(*setup.jokers_by_colour)
    may_be_joker = tuple([ranks & JUST_JOKER for ranks in allowed])
    rows = []
    for seat in SEATS:
        row = slice(seat * hand, (seat + 1) * hand)
        found = row_placements(seat, setup.colours[row], may_be_joker[row], first_of_tie, counts)
        rows.append((FILL_MASK * ONE_CARD[seat] | _JOKERS_MASK, found))
    return rows
