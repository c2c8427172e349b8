"""Saying what an action did to the log, so that a slip is seen at once."""

from collections import Counter
from collections.abc import Sequence

from rich.text import Text

from logic_solver.activities.activity import NextDeal, Redo, Undo
from logic_solver.activities.keeping.actions import Drop, Fix, Insert, KeepingAction, TakeRepair
from logic_solver.activities.keeping.activity import KeepingState
from logic_solver.common.notation.lines import words_of
from logic_solver.terminal.screens.text import plain


def echo(
    action: KeepingAction | Undo | Redo, before: KeepingState, now: KeepingState
) -> list[Text]:
    old, new = before.lines, now.lines
    grown = len(new) - len(old)
    match action:
        case Undo():
            return [_green(f"undid: {_difference(earlier=new, later=old)}")]
        case Redo():
            return [_green(f"redid: {_difference(earlier=old, later=new)}")]
        case Fix(line):
            return _numbered("fixed", new, line, count=grown + 1)
        case Insert(line):
            return _numbered("inserted", new, line, count=grown)
        case Drop(line):
            return _numbered("dropped", old, line, count=1)
        case NextDeal():
            return _numbered("saved", new, 1, count=len(new))
        case TakeRepair():
            removed = [_green(f"removed: {line}") for line in _only_in(old, new)]
            saved = [_green(f"saved {new.index(line) + 1}: {line}") for line in _only_in(new, old)]
            return removed + saved
    if not grown:
        return [plain(f"skipped: {before.stage.question.prompt}", "dim")]
    if not words_of(new[-1]):
        return [plain("noted")]
    return _numbered("saved", new, len(old) + 1, count=grown)


def _numbered(verb: str, lines: Sequence[str], first: int, count: int) -> list[Text]:
    return [_green(f"{verb} {n}: {lines[n - 1]}") for n in range(first, first + count)]


def _difference(earlier: Sequence[str], later: Sequence[str]) -> str:
    if added := _only_in(later, earlier):
        return "; ".join(added)
    if dropped := _only_in(earlier, later):
        return "; ".join(f"dropping {line}" for line in dropped)
    return "the skip"


def _only_in(lines: Sequence[str], others: Sequence[str]) -> list[str]:
    return list(Counter(lines) - Counter(others))


def _green(words: str) -> Text:
    return plain(words, "green")
