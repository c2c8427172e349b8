"""What keeping a log tells a front end."""

from dataclasses import dataclass
from typing import Any

from logic_solver.app.activity import Lines
from logic_solver.app.keeping.mending import Mending
from logic_solver.app.keeping.stage import Question, Stage
from logic_solver.app.state import State


@dataclass(frozen=True, kw_only=True)
class KeepingState(State):
    lines: Lines
    stage: Stage  # has the notes, the suspicions and the game's own answers
    question: Question
    quoted: Lines  # the log that the error's line numbers refer to, which may have been refused
    follows_up: bool = False  # the question is about the last entry, which is not yet saved
    mending: Mending | None = None  # the question is what a disowned line should say
    trying: bool = False  # the last action was a WhatIf, which is all that Undo takes back
    halfway: bool = False  # the refused edit will be tried again with the next one
    passed_over: tuple[str, ...] = ()  # the moves that were due before the one just added
    supposed: bool = False  # the answer to a WhatIf, and so not the real state

    def to_dict(self) -> dict[str, Any]:
        own = {
            "lines": list(self.lines),
            "question": self.question._asdict() | {"choices": list(self.question.choices)},
            "follows_up": self.follows_up,
            "passed_over": list(self.passed_over),
            "notes": list(self.stage.notes),
            "supposed": self.supposed,
        }
        return super().to_dict() | own | self.stage.to_dict()
