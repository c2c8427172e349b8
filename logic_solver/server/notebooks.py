"""A log that is being kept at a real table: from taps to `Keeping`, and from its state to JSON."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from logic_solver.app.activity import NextDeal, Redo, Undo
from logic_solver.app.keeping.actions import (
    Confirm,
    Disown,
    Drop,
    Enter,
    Fix,
    Insert,
    KeepingAction,
    Reverse,
    SetUp,
    Skip,
    TakeRepair,
    WhatIf,
)
from logic_solver.app.keeping.activity import Keeping
from logic_solver.app.keeping.logic_setup import EmptyLog, LogicSetUp
from logic_solver.app.keeping.logic_turns import LogicTurns
from logic_solver.app.keeping.opening import Stuck
from logic_solver.app.keeping.pile_stages import PileSetUp, PileTurns
from logic_solver.app.keeping.stage import Question
from logic_solver.app.keeping.state import KeepingState
from logic_solver.app.keeping.talk.moves import ENTER_SKIPS
from logic_solver.app.puzzle_json import deck_json
from logic_solver.common.errors import UsageError
from logic_solver.common.notation.text import notes_on
from logic_solver.logic.answers import Analysis
from logic_solver.logic.game.record import Declare, Event, FaceUp, Guess, Reveal, Show
from logic_solver.logic.game.rules import Rules
from logic_solver.logic.slips.doubts import Check
from logic_solver.server.boards import board_json, chances_json, event_json
from logic_solver.server.folder import PILE_SUFFIX, Folder
from logic_solver.server.pile_tables import pile_set_up_json, pile_turns_json
from logic_solver.server.refusals import Json, error_json, field, items, one_of, optional
from logic_solver.server.rooms import Room, Viewer
from logic_solver.storage.shared_log import SharedLog

_EVENTS: dict[str, Callable[[Json], Event]] = {
    "show": lambda tap: Show(field(tap, "position", int), optional(tap, "rank", int)),
    "guess": lambda tap: Guess(
        field(tap, "seat", int),
        field(tap, "position", int),
        field(tap, "rank", int),
        field(tap, "right", bool),
    ),
    "reveal": lambda tap: Reveal(field(tap, "position", int), field(tap, "rank", int)),
    "face_up": lambda tap: FaceUp(field(tap, "position", int), field(tap, "rank", int)),
    "declare": lambda tap: Declare(field(tap, "seat", int), field(tap, "won", bool)),
}
_ACTIONS: dict[str, Callable[[Json], KeepingAction | Undo | Redo]] = {
    **_EVENTS,
    "set_up": lambda tap: SetUp(tuple(items(tap, "statements", str))),
    "enter": lambda tap: Enter(field(tap, "text", str)),
    "skip": lambda _: Skip(),
    "undo": lambda _: Undo(),
    "redo": lambda _: Redo(),
    "fix": lambda tap: Fix(field(tap, "line", int), field(tap, "text", str)),
    "insert": lambda tap: Insert(field(tap, "line", int), field(tap, "text", str)),
    "drop": lambda tap: Drop(field(tap, "line", int)),
    "take_repair": lambda tap: TakeRepair(field(tap, "number", int)),
    "confirm": lambda tap: Confirm(field(tap, "line", int)),
    "disown": lambda tap: Disown(field(tap, "line", int)),
    "reverse": lambda tap: Reverse(field(tap, "name", str), field(tap, "positions", bool)),
    "what_if": lambda tap: WhatIf(_EVENTS[one_of(tap, "move", _EVENTS)](tap)),
    "next_deal": lambda _: NextDeal(),
}


class Notebook(Room):
    """Each state has a new `token`. A tap must quote the latest, so none can count twice."""

    def __init__(self, folder: Folder, name: str) -> None:
        super().__init__()
        self._folder = folder
        self._log = folder.log_to_keep(name)
        self._path = self._log.path
        self._read_again()

    async def state_for(self, viewer: Viewer) -> Json:
        async with self.turn:
            return self._state

    async def analysis(self) -> Analysis:
        async with self.turn:
            stage = self._keeping.state().stage
        if not isinstance(stage, LogicTurns):
            raise UsageError("no game of Logic is under way")
        return stage.analysis

    async def catch_up(self) -> None:
        async with self._changing():
            await asyncio.to_thread(self._catch_up)

    async def act(self, tap: Json) -> Json:
        action, token = _ACTIONS[one_of(tap, "action", _ACTIONS)](tap), field(tap, "token", str)
        async with self._changing():
            return await asyncio.to_thread(self._act, action, token)

    @asynccontextmanager
    async def _changing(self) -> AsyncIterator[None]:
        async with self.turn:
            before = self._state
            try:
                yield
            finally:
                if self._state is not before:
                    self.tell_watchers()

    def _catch_up(self) -> None:
        """Take in what another program, such as `table`, has written."""
        if self._log.changed_elsewhere():
            self._read_again()

    def _read_again(self) -> None:
        log = SharedLog(self._path)
        self._log, self._keeping = log, Keeping(log)
        self._state = self._json(self._keeping.state())

    def _act(self, action: KeepingAction | Undo | Redo, token: str) -> Json:
        self._catch_up()
        if token != self._state["token"]:
            return {"stale": True, "state": self._state}
        if isinstance(action, NextDeal) or not self._keeping.log:  # a file is about to be made
            self._folder.check_room()
        state = self._keeping.act(action)
        if state.follows_up:
            return {"state": self._state} | self._left_open(state.question)
        self._keeping.drop_what_is_open()  # each page has its own trial, and its own sheet
        if state.supposed:
            return {"state": self._state, "supposed": self._json(state)}
        if self._log.path != self._path:  # the next deal has a notebook of its own
            following = self._log.path.name
            self._read_again()
            self._state["next_file"] = following
            return {"state": self._state}
        self._state = self._json(state)
        if state.refused and state.error:
            state.error.fix = state.error.fix.removesuffix(ENTER_SKIPS)
            quoted = {"quoted": list(state.quoted)}
            return {"state": self._state, "error": error_json(state.error) | quoted}
        if state.mending:
            repairs = list(map(str, state.mending.repairs))
            mending = {"message": "Which is wrong?", "lines": state.mending.check.lines}
            return {"state": self._state, "mending": mending | {"repairs": repairs}}
        return {"state": self._state}

    def _left_open(self, question: Question) -> Json:
        """Each answer comes with its whole line, so that the server need not wait for one."""
        meant = {answer: self._keeping.meant_by(Enter(answer)) for answer in question.choices}
        self._keeping.drop_what_is_open()
        if not meant:
            cause = f"that line leaves something open: {question.prompt}"
            return {"error": error_json(UsageError(cause, fix="Write it out in full."))}
        answers = [{"answer": answer, "text": _text_of(action)} for answer, action in meant.items()]
        return {"left_open": {"question": question.prompt, "answers": answers}}

    def _json(self, state: KeepingState) -> Json:
        page = _state_json(state, is_for_piles=self._path.suffix.lower() == PILE_SUFFIX)
        return page | {"notes": [*notes_on(self._log.encoding), *page["notes"]]}


def _text_of(action: KeepingAction | Undo | Redo) -> str:
    if isinstance(action, Enter):
        return action.text
    assert isinstance(action, Fix | Insert | WhatIf)
    return str(action.entry)


def _state_json(state: KeepingState, is_for_piles: bool) -> Json:
    stage = state.stage
    common = {
        "token": secrets.token_hex(8),
        "lines": list(state.lines),
        "offers": [offer.to_dict() for offer in state.offers],
        "notes": list(stage.notes),
    }
    if isinstance(stage, LogicTurns):
        return common | _turns_json(stage, state)
    if isinstance(stage, PileTurns):
        return common | pile_turns_json(stage)
    if isinstance(stage, PileSetUp) or (isinstance(stage, EmptyLog) and is_for_piles):
        return common | pile_set_up_json(stage)
    if isinstance(stage, LogicSetUp):
        return common | {"stage": "set-up", "draft": _draft_json(stage)}
    assert isinstance(stage, Stuck)
    return common | {"stage": "faulty", "fault": error_json(stage.error)}


def _draft_json(stage: LogicSetUp) -> Json:
    draft = stage.draft
    rules = draft.game().setup.rules if draft.players else draft.rules
    decks = {"standard": Rules.usual(False), "jokers": Rules.usual(True)}
    decks["jokers" if rules.jokers else "standard"] = rules
    return {
        "players": list(draft.players),
        "me": draft.me,
        "variant": "jokers" if rules.jokers else "standard",
        "descending": rules.descending if "order" in draft.said else None,
        "decks": {variant: deck_json(deck) for variant, deck in decks.items()},
    }


def _turns_json(stage: LogicTurns, state: KeepingState) -> Json:
    game, analysis = stage.game, stage.analysis
    return {
        "stage": "turns",
        "board": board_json(stage.table, game.me, stage.cards),
        "chances": chances_json(analysis),
        "last": event_json(game.events[-1], game.setup) if game.events else None,
        "learnt": [card.to_dict() for card in state.learnt],
        "checks": [_check_json(check, check in stage.suspicions) for check in stage.checks],
        "to_advise": [decision.value for decision in stage.decisions_to_advise],
    }


def _check_json(check: Check, is_a_suspicion: bool) -> Json:
    return {
        "line": check.line,
        "question": check.question,
        "is_a_suspicion": is_a_suspicion,
    }
