"""All that can be asked of the app. `App` has a method for each.

A guest may ask only about their own table. For them a `file` is ignored: questions are about the
deal in play, and reviews and puzzles about the last one that was finished.
"""

from collections.abc import Mapping
from typing import Annotated, Literal

from msgspec import Meta

from logic_solver.app.activity import Redo, Undo
from logic_solver.app.keeping.actions import KeepingAction
from logic_solver.app.playing.seating import Help, Pace
from logic_solver.app.playing.table import TableAction
from logic_solver.app.solving.puzzles import PuzzleSource
from logic_solver.common.messages import Action
from logic_solver.logic.advisor.company import PlayerLevel
from logic_solver.logic.puzzles.grading import Level
from logic_solver.logic.puzzles.puzzle import Kind

ChairNumber = Annotated[int, Meta(ge=0, le=3)]


class Request(Action, frozen=True):
    pass


class ListGames(Request, frozen=True):
    in_full: bool = False  # or else only the newest


class GetStandings(Request, frozen=True):
    pass


class PasteLog(Request, frozen=True):
    text: str


class WatchLog(Request, frozen=True):
    file: str


class Keep(Request, frozen=True):
    """`token` is that of the view in which it was tapped, so that no tap counts twice."""

    file: str
    token: str
    action: KeepingAction | Undo | Redo


class Why(Request, frozen=True):
    position: int
    rank: int | None = None
    file: str = ""


class Advise(Request, frozen=True):
    decision: str | None = None
    opponents: PlayerLevel | None = None
    partner: PlayerLevel | None = None
    file: str = ""


class GetLog(Request, frozen=True):
    file: str = ""


class GetReplay(Request, frozen=True):
    viewer: str | None = None
    file: str = ""


class GetCoaching(Request, frozen=True):
    viewer: str | None = None
    file: str = ""


class MakePuzzle(Request, frozen=True):
    level: Level
    variant: Literal["standard", "jokers"]
    kind: Kind
    daily: bool


class GetPuzzle(Request, frozen=True):
    source: PuzzleSource


class GetHint(Request, frozen=True):
    """The app keeps nothing of a solver's work, so the `entries` come with each question."""

    source: PuzzleSource
    key: str
    entries: Mapping[str, str]


class GetSolution(Request, frozen=True):
    source: PuzzleSource
    key: str


class ListLessons(Request, frozen=True):
    pass


class GetExample(Request, frozen=True):
    lesson: str


class OpenTable(Request, frozen=True):
    """The caller makes up the id, so that asking twice opens one table."""

    id: Annotated[str, Meta(pattern=r"\A[0-9a-f]{8,32}\Z")]
    chairs: tuple[str, str, str, str]  # "person", or the name of a bot
    jokers: bool
    help: Help
    pace: Pace


class SeatBot(Request, frozen=True):
    table: str
    chair: ChairNumber
    bot: str


class CloseTable(Request, frozen=True):
    table: str


class SeeChairs(Request, frozen=True):
    pass


class Join(Request, frozen=True):
    """The caller makes up a secret ticket, so that asking twice gets the same chair and key."""

    chair: ChairNumber
    name: str
    ticket: Annotated[str, Meta(min_length=22)]


class WatchTable(Request, frozen=True):
    table: str = ""


class Play(Request, frozen=True):
    token: str
    action: TableAction
