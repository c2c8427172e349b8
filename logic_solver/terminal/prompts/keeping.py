"""The prompt of `table`."""

from collections.abc import Iterable, Sequence

from rich.text import Text

from logic_solver.activities.activity import NextDeal, Redo, Undo
from logic_solver.activities.keeping.actions import (
    Drop,
    Enter,
    Fix,
    Insert,
    KeepingAction,
    TakeRepair,
    WhatIf,
)
from logic_solver.activities.keeping.activity import Keeping, KeepingState
from logic_solver.activities.keeping.edits import comment_in
from logic_solver.activities.keeping.stage import Question
from logic_solver.common.errors import SolverError, UnreadableLog, UsageError
from logic_solver.common.notation.lines import Line, words_of
from logic_solver.common.notation.spelling import closest, fold
from logic_solver.common.notation.words import asking
from logic_solver.storage.log_file import LogFile
from logic_solver.terminal.prompts.conversation import Conversation, Help, Reply, keys_of
from logic_solver.terminal.prompts.echoes import echo
from logic_solver.terminal.prompts.presenters import presenter_for
from logic_solver.terminal.screens.text import error_text, numbered, plain, stack

_HELP = (
    ("undo, redo", "take back the last change, or put it back"),
    ("log", "list the lines, with their numbers"),
    ("fix 9", "edit line 9; or give the new text at once"),
    ("insert 9 LINE", "put a missed line before line 9"),
    ("drop 9", "remove line 9"),
    ("repair 1", "take the first suggested repair"),
    ("what if LINE", "try a line without saving it"),
    ("odds", "draw the screen again"),
    ("quit", "leave (or Ctrl-D); all is saved"),
)
_COMMANDS = "undo redo log fix insert drop repair what odds next help quit".split()


class KeepingPrompt(Conversation):
    def __init__(self, file: LogFile, trust: float = 0) -> None:
        self.file, self.keeping = file, Keeping(file, trust)

    @property
    def question(self) -> Question:
        return self.keeping.state().stage.question

    @property
    def help(self) -> Help:
        return [*presenter_for(self.keeping.state().stage).help, *_HELP]

    @property
    def history(self) -> Sequence[str]:
        return self.keeping.log

    def greet(self) -> Reply:
        state = self.keeping.state()
        hello = f"{'Resuming' if state.lines else 'Starting'} {self.file.path}. Type help for help."
        return self._drawn(state, state, [plain(hello), *map(_note, state.stage.notes)])

    def completions(self, words: Sequence[str]) -> Iterable[str]:
        stage = self.keeping.state().stage
        match [fold(word) for word in words]:
            case []:
                return [*stage.completions(words), *presenter_for(stage).questions, *_COMMANDS]
            case ["what"]:
                return ["if"]
            case ["fix"]:
                return []
            case ["what" | "fix", *_]:
                return stage.completions(words[2:])
            case _:
                return stage.completions(words)

    def catch_up(self) -> None:
        self.keeping.reload_if_changed()

    def obey(self, typed: str) -> Reply:
        words, state = words_of(typed), self.keeping.state()
        match keys_of(typed):
            case ["log"]:
                return Reply(numbered(state.lines))
            case ["odds"]:
                return self._drawn(state, state, [])
            case ["fix", _]:
                number = _number("fix", words[1:])
                statement = " ".join(words_of(self.keeping.line(number)))
                return Reply(Text(), prefill=f"fix {number} {statement}")
        if action := _command(typed):
            return self._act(action)
        if words and (answer := presenter_for(state.stage).answer(Line(0, words), self.width)):
            return Reply(answer)
        return self._act(Enter(typed))

    def refusal(self, error: SolverError) -> Reply:
        return _failure(error, self.keeping.log, "Nothing changed.")

    def _act(self, action: KeepingAction | Undo | Redo) -> Reply:
        before, state = self.keeping.state(), self.keeping.act(action)
        if state.refused and state.error:
            error = _mistyped_command(action, state.error) or state.error
            return _failure(error, state.quoted, "Nothing changed.")
        if state.supposed:
            caption = f"That is only if: {state.lines[-1]}. Nothing is saved."
            screen = presenter_for(state.stage).screen(self.width, supposed=True)
            return Reply(stack([*screen, plain(caption, "bold magenta")]))
        said = echo(action, before, state)
        if isinstance(action, NextDeal):
            return self._drawn(state, state, [plain(f"Next deal, in {self.file.path}:"), *said])
        new_notes = [note for note in state.stage.notes if note not in before.stage.notes]
        return self._drawn(state, before, [*said, *map(_note, new_notes)])

    def _drawn(self, state: KeepingState, before: KeepingState, said: list[Text]) -> Reply:
        if state.error:
            failure = _failure(state.error, state.lines, "The log needs mending.")
            return failure._replace(text=stack([*said, failure.text]))
        presenter = presenter_for(state.stage)
        news = presenter.news(state, before.stage, self.width)
        text = stack([*presenter.screen(self.width), *said, *news])
        return Reply(text, bell=presenter.rings(before.stage))


def _command(typed: str) -> KeepingAction | Undo | Redo | None:
    words = words_of(typed)
    entry = " ".join([*words[2:], comment_in(typed)])
    match keys_of(typed):
        case ["undo"]:
            return Undo()
        case ["redo"]:
            return Redo()
        case ["next"]:
            return NextDeal()
        case ["fix", *_]:
            return Fix(_number("fix", words[1:2]), entry)
        case ["insert", _, _, *_]:
            return Insert(_number("insert", words[1:2]), entry)
        case ["drop", *_]:
            return Drop(_number("drop", words[1:]))
        case ["repair"]:
            return TakeRepair(1)
        case ["repair", *_]:
            with asking("repair", words[1:], "repair 1") as rest:
                return TakeRepair(rest.number("the repair's number"))
        case ["what", "if", _, *_]:
            return WhatIf(" ".join(words[2:]))
    return None


def _number(command: str, words: Sequence[str]) -> int:
    with asking(command, words, f"{command} 9") as typed:
        return typed.number("the line's number")


def _mistyped_command(action: object, error: SolverError) -> UsageError | None:
    if not (
        isinstance(action, Enter) and isinstance(error, UnreadableLog) and keys_of(action.text)
    ):
        return None
    if command := closest(words_of(action.text)[0], _COMMANDS, 0.75):
        fix = f"Did you mean {command}? Type help to see how it is used."
        return UsageError("that is neither a move nor a command", fix=fix)
    return None


def _failure(error: SolverError, quoted: Sequence[str], outcome: str) -> Reply:
    if error.repairs:
        outcome += " Type repair 1 to take the first, or fix N to edit line N."
    message = error_text(error, log="\n".join(quoted))
    return Reply(stack([message, Text(outcome, "dim")]), failed=True)


def _note(note: str) -> Text:
    return plain(f"note: {note}", "yellow")
