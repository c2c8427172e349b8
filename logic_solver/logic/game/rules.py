"""The deck and the house rules of one game."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import Literal

from logic_solver.common.notation.spelling import JOKER, RANK_NAMES
from logic_solver.logic.game.ranks import RankSet, rank_set

SEATS = range(4)

Layout = tuple[int, ...]


ColourWord = Literal["red", "black"]


class Colour(IntEnum):
    RED = 0
    BLACK = 1

    @property
    def word(self) -> ColourWord:
        return "black" if self else "red"

    @property
    def other(self) -> "Colour":
        return Colour(1 - self)


def partner(seat: int) -> int:
    return (seat + 2) % 4


def opponents(seat: int) -> tuple[int, int]:
    return (seat + 1) % 4, (seat + 3) % 4


def face(rank: int | None, colour: Colour) -> str:
    """`7♥`, `?♠`."""
    return ("?" if rank is None else RANK_NAMES[rank]) + "♥♠"[colour]


def card_name(rank: int, colour: Colour) -> str:
    """`red 7`, `black joker`."""
    return f"{colour.word} {'joker' if rank == JOKER else RANK_NAMES[rank]}"


@dataclass(frozen=True)
class Rules:
    jokers: bool = False
    top: int = 12  # the highest rank in the deck
    descending: bool = True
    first_of_tie: Colour | None = None  # None where a row's owner chooses

    @classmethod
    def usual(cls, jokers: bool) -> "Rules":
        return cls(jokers, 13 if jokers else 12, descending=not jokers)

    @cached_property
    def size(self) -> int:
        return 2 * self.top + (2 if self.jokers else 0)

    @cached_property
    def hand(self) -> int:
        return self.size // 4

    @cached_property
    def sequence(self) -> range:
        """The ranks in the order in which a row runs, without the joker."""
        return range(self.top, 0, -1) if self.descending else range(1, self.top + 1)

    @cached_property
    def deck(self) -> RankSet:
        return rank_set([*self.sequence, JOKER] if self.jokers else self.sequence)

    @property
    def direction(self) -> str:
        return "high-to-low" if self.descending else "low-to-high"

    def row(self, seat: int) -> range:
        return range(seat * self.hand, (seat + 1) * self.hand)

    def owner(self, position: int) -> int:
        return position // self.hand

    def mirrored(self, position: int) -> int:
        """The same place in the row, counted from the other end."""
        seat, place = divmod(position, self.hand)
        return self.row(seat)[-1 - place]

    def may_tie(self, first: Colour, second: Colour) -> bool:
        """Whether two cards of one rank may lie in a row with these colours, in this order."""
        return first != second and self.first_of_tie in (None, first)

    def in_order(self, first: tuple[int, Colour], second: tuple[int, Colour]) -> bool:
        """Whether the card `first` may lie somewhere before `second` in a row."""
        if JOKER in (first[0], second[0]):
            return True
        if first[0] == second[0]:
            return self.may_tie(first[1], second[1])
        return (first[0] > second[0]) == self.descending


@dataclass(frozen=True)
class Setup:
    """What everyone sees before the first move: the rules, the players and the colours."""

    rules: Rules
    players: tuple[str, ...]
    colours: tuple[Colour, ...]

    def label(self, position: int) -> str:
        seat, place = divmod(position, self.rules.hand)
        return f"{self.players[seat]}.{place + 1}"

    def team(self, seat: int) -> str:
        return " and ".join(self.players[seat % 2 :: 2])

    def jokers_lying(self, colour: Colour) -> int:
        """How many jokers lie as this colour: each suit accounts for all its other cards."""
        return self.colours.count(colour) - self.rules.top

    @property
    def jokers_by_colour(self) -> tuple[int, int]:
        return self.jokers_lying(Colour.RED), self.jokers_lying(Colour.BLACK)
