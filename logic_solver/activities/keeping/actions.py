"""What may be done to a log. An event of Logic is an action too: it is added to the log."""

from dataclasses import dataclass

from logic_solver.activities.activity import NextDeal
from logic_solver.logic.game.record import Event

# Text is a statement, or a short answer to the question, and may end in a comment.
Entry = str | Event


@dataclass(frozen=True)
class Enter:
    text: str


@dataclass(frozen=True)
class Skip:
    """Pass over a move that went unseen, or take the question's default answer."""


@dataclass(frozen=True)
class Fix:
    """Replace a line. Its comment stays, unless the entry brings another."""

    line: int
    entry: Entry


@dataclass(frozen=True)
class Insert:
    """Put a full statement before a line."""

    line: int
    entry: Entry


@dataclass(frozen=True)
class Drop:
    line: int


@dataclass(frozen=True)
class TakeRepair:
    number: int  # from 1


@dataclass(frozen=True)
class WhatIf:
    """See the state that an entry would lead to, and change nothing."""

    entry: Entry


KeepingAction = Event | Enter | Skip | Fix | Insert | Drop | TakeRepair | WhatIf | NextDeal
