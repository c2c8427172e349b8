"""The commands at the prompt of `table`, and the actions that they stand for."""

import re
from collections.abc import Sequence

from logic_solver.app.activity import NextDeal, Redo, Undo
from logic_solver.app.keeping.actions import (
    Confirm,
    Drop,
    Edit,
    Enter,
    Fix,
    Insert,
    KeepingAction,
    MoveCard,
    Rename,
    Reverse,
    Skip,
    Swap,
    TakeRepair,
    Together,
    WhatIf,
)
from logic_solver.app.keeping.edits import comment_in
from logic_solver.common.errors import SolverError, UnreadableLog, UsageError
from logic_solver.common.notation.lines import words_of
from logic_solver.common.notation.spelling import closest
from logic_solver.common.notation.words import asking
from logic_solver.logic.log.reader import VARIANTS
from logic_solver.terminal.prompts.conversation import keys_of

HELP = (
    ("undo, redo", "take back the last change, or put it back"),
    ("log", "list the lines, with their numbers"),
    ("fix 9", "edit line 9; or give the new text at once"),
    ("insert 9 MOVE", "put a move before line 9, typed as it would have been"),
    ("drop 9", "remove line 9"),
    ("fix 6 ...; drop 9", "make several edits as one"),
    ("repair 1", "take the first suggested repair"),
    ("rename Bob Rob", "change a player's name"),
    ("what if LINE", "try a line without saving it"),
    ("/", "hide my cards from the neighbours, or show them again"),
    ("odds", "draw the screen again"),
    ("quit", "leave (or Ctrl-D); all is saved"),
)
COMMAND_WORDS = (
    "undo redo log fix insert drop repair checked reverse swap move rename what odds hide next "
    "help quit"
).split()
_BEFORE_AN_EDIT = re.compile(r";\s*(?=(?:fix|insert|drop|reverse|swap|move|rename)\b)", re.I)


def action_for(typed: str) -> KeepingAction | Undo | Redo | None:
    commands, mark, comment = typed.partition("#")
    *most, last = _BEFORE_AN_EDIT.split(commands)
    if not most:
        return _one_action(typed)
    actions = [_one_action(part) for part in (*most, last + mark + comment)]
    edits = tuple(action for action in actions if isinstance(action, Edit))
    if len(edits) < len(actions):
        raise UsageError("only edits can be made as one", fix="For example: fix 6 rbbrrb; drop 9")
    return Together(edits)


def _one_action(typed: str) -> KeepingAction | Undo | Redo | None:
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
        case ["next", *deck] if set(deck) & VARIANTS.keys():
            return NextDeal(next(word for word in deck if word in VARIANTS))
        case ["swap", _, _] | ["swap", _, "and" | "with", _]:
            return Swap(words[1], words[-1])
        case ["move", *card, place] if card:
            with asking("move", [place.rpartition(".")[2]], "move Bob.1 3") as rest:
                moved = " ".join(word for word in words[1:-1] if word != "to")
                return MoveCard(moved, rest.number("the card's new position"))
        case ["swap" | "move", *_]:
            raise UsageError("say what goes where", fix="For example: swap Bob Dan, or move b1 3")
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
            return Confirm(line_number("checked", words[1:]))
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
