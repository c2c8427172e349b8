"""What a game asks for next: as a question to answer in words, or as moves to pick."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from logic_solver.pile_games.cards import DECK, Card, in_order
from logic_solver.pile_games.game import PileGame
from logic_solver.pile_games.piles import Count

Statement = tuple[str, ...]  # the words of one line of a log


class Prompt(NamedTuple):
    question: str
    example: str


class LeftOpen(NamedTuple):
    """A move that the log would take, but that a word more would make exact."""

    question: str
    example: str
    statements: Mapping[str, str]  # the exact statement, by the answer as it is shown
    short_answers: Mapping[str, str]  # the answer as it is shown, by what may be typed for it


class SuspectedRule(NamedTuple):
    """A move that the usual rules allow only by a freak of the deal."""

    rule: str  # one that would explain it
    concern: str


@dataclass(frozen=True)
class Picking:
    """One part of a move: from `least` to `most` of the options, which are words of the log."""

    question: str
    options: Sequence[str]
    least: int = 1
    most: int = 1
    # In the order to show them, with those that are ruled out: the log may lack a house rule.
    everything: Sequence[str] = ()
    labels: Mapping[str, str] = field(default_factory=dict)  # for options whose words would not do
    # The options that are left, by the option picked for the part before.
    narrowed: Mapping[str, Sequence[str]] = field(default_factory=dict)


@dataclass
class MoveToPick:
    """Its statement is the `lead`, and then all that is picked, in order."""

    label: str
    lead: str
    pickings: Sequence[Picking] = ()
    player: str | None = None  # whose move it is, where several players could make the next one
    is_usual: bool = False  # so it is open without a tap
    is_possible: bool = field(init=False)

    def __post_init__(self) -> None:
        self.is_possible = all(min(len(p.options), p.most) >= p.least for p in self.pickings)


def pick_cards(question: str, cards: Collection[Card], least: int = 1, most: int = 0) -> Picking:
    """With no `most`, exactly `least` are picked."""
    return Picking(question, in_order(cards), least, most or least, DECK)


def does(game: PileGame, seat: int, verb: str) -> str:
    return f"you {verb}" if seat == game.me else f"{game.players[seat]} {verb}s"


def may_hold(game: PileGame, seat: int, counted: Count) -> list[Card]:
    return list(game.mine) if seat == game.me else counted.may_be_with(game.players[seat])


def seats_to_move(game: PileGame) -> Sequence[int]:
    return game.seats if game.turn is None else [game.turn]
