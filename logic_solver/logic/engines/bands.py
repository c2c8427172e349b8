"""A band of ranks as a CP-SAT model, with one solution for each way of laying just those ranks.

Rows are sorted, so a band such as 9 to 5 takes one stretch of each row. The model says of every
other position only that it comes BEFORE that stretch or AFTER it. A joker goes with the card before
it in its row, or with the first band if there is none, so each joker is in just one band.

A solution is read as one number for each row, with a hexadecimal digit for each card: 0xEE97FF is
two cards before, a 9, a 7, and two after.
"""

from collections.abc import Mapping, Sequence
from itertools import combinations, pairwise

from logic_solver.common.notation.spelling import JOKER
from logic_solver.common.sat_model import SatModel
from logic_solver.logic.game.ranks import JUST_JOKER, RankSet, how_many, rank_set, ranks_in
from logic_solver.logic.game.rules import SEATS, Colour, Setup

BEFORE, AFTER = 0xE, 0xF


class BandModel:
    """`band` is a slice of the rules' sequence of ranks."""

    def __init__(self, setup: Setup, allowed: Sequence[RankSet], band: range) -> None:
        self.setup, self.model = setup, SatModel()
        sequence = setup.rules.sequence
        self._ranks, self._within = band, rank_set(band)
        self._earlier = rank_set(sequence[: sequence.index(band[0])])
        self._later = rank_set(sequence[sequence.index(band[-1]) + 1 :])
        # By position: a variable for each rank that it could have, and for BEFORE and AFTER.
        self._is = [
            {digit: self.model.new_variable() for digit in self._digits(position, ranks)}
            for position, ranks in enumerate(allowed)
        ]
        for digits in self._is:
            self.model.exactly_one(digits.values())
        for colour in Colour:
            self._deal(colour)
        for seat in SEATS:
            self._sort_row(seat)
        self.rows = [row_number([self._is[p] for p in setup.rules.row(seat)]) for seat in SEATS]

    def _digits(self, position: int, allowed: RankSet) -> list[int]:
        starts_row = position % self.setup.rules.hand == 0
        # A joker at the start of a row belongs to the first band. Any other could be in any band.
        joker_anywhere = allowed & JUST_JOKER and not starts_row
        digits = list(ranks_in(allowed & self._within))
        if joker_anywhere or (allowed & JUST_JOKER and not self._earlier):
            digits.append(JOKER)
        if self._earlier and allowed & (self._earlier | JUST_JOKER):
            digits.append(BEFORE)
        if self._later and (joker_anywhere or allowed & self._later):
            digits.append(AFTER)
        return digits

    def _deal(self, colour: Colour) -> None:
        """Each card of the band lies once, and leaves room for the cards before and after it."""
        lying = [digits for digits, c in zip(self._is, self.setup.colours) if c == colour]

        def everywhere(digit: int) -> list[int]:
            return [digits[digit] for digits in lying if digit in digits]

        for rank in self._ranks:
            self.model.exactly_one(everywhere(rank))
        # Whatever is over on either side is a joker.
        for side, ranks in ((BEFORE, self._earlier), (AFTER, self._later)):
            if least := how_many(ranks):
                most = least + self.setup.jokers_lying(colour)
                self.model.count_between(everywhere(side), least, most)

    def _sort_row(self, seat: int) -> None:
        rules, colours = self.setup.rules, self.setup.colours
        for p, q in pairwise(rules.row(seat)):
            self._only_beside(q, BEFORE, p, [BEFORE])
            self._only_beside(p, AFTER, q, [AFTER])
            self._only_beside(q, JOKER, p, [JOKER, *self._ranks])
        reach = 3 if rules.jokers else 1  # two jokers may lie between neighbours in rank
        for p, q in combinations(rules.row(seat), 2):
            if q - p <= reach:
                tie = rules.may_tie(colours[p], colours[q])
                for number, rank in enumerate(self._ranks):
                    if rank in self._is[p]:
                        following = self._ranks[number if tie else number + 1 :]
                        self._only_beside(p, rank, q, [*following, JOKER, AFTER])

    def _only_beside(self, position: int, digit: int, other: int, digits: list[int]) -> None:
        """If `position` has this digit, then `other` has one of these."""
        if digit in self._is[position]:
            choices = [var for d, var in self._is[other].items() if d in digits]
            if len(choices) < len(self._is[other]):
                self.model.at_least_one([~self._is[position][digit], *choices])


def row_number(variables: Sequence[Mapping[int, int]]) -> dict[int, int]:
    """What each variable adds to a row's number. They are given by position, then digit."""
    return {
        variable: digit * 16**place
        for place, by_digit in zip(reversed(range(len(variables))), variables)
        for digit, variable in by_digit.items()
    }


def digits_of(row: int, hand: int) -> list[int]:
    return [int(digit, 16) for digit in f"{row:0{hand}x}"]
