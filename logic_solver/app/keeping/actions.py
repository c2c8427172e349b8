"""What may be done to a log. An event of Logic is an action too: it is added to the log."""

from dataclasses import dataclass

from logic_solver.app.activity import NextDeal
from logic_solver.logic.game.record import Event

# Text is a statement, or a short answer to the question, and may end in a comment.
Entry = str | Event


@dataclass(frozen=True)
class Enter:
    text: str


@dataclass(frozen=True)
class SetUp:
    """Give a whole set-up at once. It replaces what the log has of one."""

    statements: tuple[str, ...]


@dataclass(frozen=True)
class Skip:
    """Take the question's default answer. In a game of Logic, that the move went unseen."""


@dataclass(frozen=True)
class Fix:
    """Replace a line. Its comment stays, unless the entry brings another."""

    line: int
    entry: Entry


@dataclass(frozen=True)
class Insert:
    """Put an entry before a line. A short one answers the question that was due there."""

    line: int
    entry: Entry


@dataclass(frozen=True)
class Drop:
    line: int


@dataclass(frozen=True)
class Reverse:
    """Turn a row round. `positions` is whether they turn too; left open, it is asked."""

    name: str
    positions: bool | None = None


@dataclass(frozen=True)
class Swap:
    """Two players' rows, which were typed under each other's names; or two cards of one row."""

    first: str
    second: str


@dataclass(frozen=True)
class MoveCard:
    """A card lay out of order, and its owner has put it at this `place`, counted from 1."""

    card: str
    place: int


@dataclass(frozen=True)
class Rename:
    old: str
    new: str


Edit = Fix | Insert | Drop | Reverse | Swap | MoveCard | Rename


@dataclass(frozen=True)
class Together:
    """Edits that count as one. Their numbers are those of the log before any of them."""

    edits: tuple[Edit, ...]


@dataclass(frozen=True)
class TakeRepair:
    number: int  # from 1


@dataclass(frozen=True)
class MendSuspicion:
    """Take the repair that the suspicion on this line comes with."""

    line: int


@dataclass(frozen=True)
class Confirm:
    """Say yes to the question about this line. It is marked as checked."""

    line: int


@dataclass(frozen=True)
class Disown:
    """Say no to the question about this line. No call is safe until it is mended."""

    line: int


@dataclass(frozen=True)
class WhatIf:
    """See the state that an entry would lead to, and change nothing."""

    entry: Entry


Answer = TakeRepair | MendSuspicion | Confirm | Disown
KeepingAction = Event | Enter | SetUp | Skip | Edit | Together | Answer | WhatIf | NextDeal
