"""The commands at the prompt of `table`, and the actions that they stand for."""

from collections.abc import Sequence

from logic_solver.activities.activity import NextDeal, Redo, Undo
from logic_solver.activities.keeping.actions import (
    Drop,
    Enter,
    Fix,
    Insert,
    KeepingAction,
    MarkChecked,
    Rename,
    Reverse,
    Skip,
    TakeRepair,
    WhatIf,
)
from logic_solver.activities.keeping.edits import comment_in
from logic_solver.common.errors import SolverError, UnreadableLog, UsageError
from logic_solver.common.notation.lines import words_of
from logic_solver.common.notation.spelling import closest
from logic_solver.common.notation.words import asking
from logic_solver.terminal.prompts.conversation import keys_of

HELP = (
    ("undo, redo", "take back the last change, or put it back"),
    ("log", "list the lines, with their numbers"),
    ("fix 9", "edit line 9; or give the new text at once"),
    ("insert 9 LINE", "put a missed line before line 9"),
    ("drop 9", "remove line 9"),
    ("repair 1", "take the first suggested repair"),
    ("rename Bob Rob", "change a player's name"),
    ("what if LINE", "try a line without saving it"),
    ("odds", "draw the screen again"),
    ("quit", "leave (or Ctrl-D); all is saved"),
)
COMMAND_WORDS = (
    "undo redo log fix insert drop repair checked reverse rename what odds next help quit".split()
)


def action_for(typed: str) -> KeepingAction | Undo | Redo | None:
    words = words_of(typed)
    entry = " ".join([*words[2:], comment_in(typed)])
    match keys_of(typed):
        case ["undo"] | ["undo", "that" | "it"]:
            return Undo()
        case ["skip"] | ["missed", "it"] | ["didn't" | "didn’t", "see", *_]:
            return Skip()
        case ["redo"]:
            return Redo()
        case ["next"]:
            return NextDeal()
        case ["fix", *_]:
            return Fix(line_number("fix", words[1:2]), entry)
        case ["insert", _, _, *_]:
            return Insert(line_number("insert", words[1:2]), entry)
        case ["drop" | "delete", "line", _]:
            return Drop(line_number("drop", words[2:]))
        case ["drop" | "delete", *_]:
            return Drop(line_number("drop", words[1:]))
        case ["repair" | "!"]:
            return TakeRepair(1)
        case ["repair", *_]:
            with asking("repair", words[1:], "repair 1") as rest:
                return TakeRepair(rest.number("the repair's number"))
        case ["checked", *_]:
            return MarkChecked(line_number("checked", words[1:]))
        case ["reverse", _, "row"]:
            return Reverse(words[1].replace("’", "'").removesuffix("'s"))
        case ["reverse", _]:
            return Reverse(words[1])
        case ["rename", _, _] | ["rename", _, "to" | "as", _]:
            return Rename(words[1], words[-1])
        case ["reverse"] | ["rename"] | ["rename", _]:
            raise UsageError("a name is missing", fix="For example: reverse Bob, or rename Bob Rob")
        case ["what", "if", _, *_]:
            return WhatIf(" ".join(words[2:]))
    return None


def line_number(command: str, words: Sequence[str]) -> int:
    with asking(command, words, f"{command} 9") as typed:
        return typed.number("the line's number")


def mistyped_command(action: object, error: SolverError) -> UsageError | None:
    """A better error, if a line that was not understood starts like a command."""
    if not (isinstance(action, Enter) and isinstance(error, UnreadableLog)):
        return None
    if keys_of(action.text)[:1] in ([], ["red"]):  # a colour is no slip for redo
        return None
    if command := closest(words_of(action.text)[0], COMMAND_WORDS, 0.75):
        fix = f"Did you mean {command}? Type help to see how it is used."
        return UsageError("that is neither a move nor a command", fix=fix)
    return None
