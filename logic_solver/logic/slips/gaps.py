"""Places where a log does not keep to the order of turns."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from logic_solver.logic.game.record import Event, FaceUp, Game, Guess, Missed, Phase, Play, Reveal
from logic_solver.logic.game.referee import Table, opening
from logic_solver.logic.slips.kinds import SlipKind

_EACH_FURTHER_MOVE = 0.2  # someone who has looked away may well miss the next move too
_ANOTHER_GAP = 0.1  # and someone who has left one gap will leave more


class GapKind(Enum):
    NO_REVEAL = auto()  # after a wrong guess
    SPARE_REVEAL = auto()  # after a right one
    OUT_OF_TURN = auto()


class TurnGap(NamedTuple):
    kind: GapKind
    event: Play  # the one that was not due
    previous: Play | None
    missed: tuple[Table, ...]  # each move that would have had to come in between

    @property
    def line(self) -> int:
        """The line to doubt: where a reveal does not match its guess, that is the guess."""
        about_a_guess = self.kind is not GapKind.OUT_OF_TURN
        return self.previous.line if about_a_guess and self.previous else self.event.line


def gaps_in(game: Game) -> list[TurnGap]:
    """Raises IllegalMove if the game is not legal. A missing show is no gap: few log them all."""
    table, previous, gaps = opening(game), None, []
    looked_away = False  # someone who owns to missing one move may have missed any number
    unseen = 0  # missed moves, each of which may have turned up a card
    for event in game.events:
        if not isinstance(event, Play):
            unseen += isinstance(event, Missed)
            looked_away |= isinstance(event, Missed) or _pays_the_forfeit(event, table)
            table = table.after(event)
            continue
        after, missed = _refereed(table, event)
        missed = tuple(due for due in missed if not _may_have_no_card(due, unseen))
        if missed and not looked_away:
            gaps.append(TurnGap(_kind(table, previous, event), event, previous, missed))
        if after != table:  # showing a card again leaves the table as it was
            table, previous, looked_away = after, event, False
    return gaps


def _may_have_no_card(due: Table, unseen: int) -> bool:
    return due.phase is Phase.REVEAL and len(due.face_down(due.turn)) <= unseen


def _pays_the_forfeit(event: Event, table: Table) -> bool:
    due = table.face_down(table.turn) if table.phase is Phase.REVEAL else []
    return isinstance(event, FaceUp) and event.position in due


@lru_cache(maxsize=4096)  # a log and its hundreds of mended forms share most of their moves
def _refereed(table: Table, event: Play) -> tuple[Table, tuple[Table, ...]]:
    """The table after the event, and each move but a show that should have come before it."""
    missed = tuple(due for due in table.missed_before(event) if due.phase is not Phase.SHOW)
    return table.after(event), missed


def chance_of(gaps: list[TurnGap]) -> float:
    """That the log has these gaps only because lines were missed."""
    chance = 1.0
    for number, gap in enumerate(gaps[:50]):  # with more, the product would round to 0
        chance *= _ANOTHER_GAP if number else SlipKind.MISSED_LINE.chance
        chance *= _EACH_FURTHER_MOVE ** (len(gap.missed) - 1)
    return chance


def _kind(table: Table, previous: object, event: Play) -> GapKind:
    if table.phase is Phase.REVEAL:
        return GapKind.NO_REVEAL
    if isinstance(event, Reveal) and isinstance(previous, Guess) and previous.right:
        return GapKind.SPARE_REVEAL
    return GapKind.OUT_OF_TURN
