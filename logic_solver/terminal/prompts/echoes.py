"""Saying what an action did to the log, so that a slip is seen at once."""

from collections import Counter
from collections.abc import Sequence

from rich.text import Text

from logic_solver.activities.activity import NextDeal, Redo, Undo
from logic_solver.activities.keeping.actions import (
    Drop,
    Fix,
    Insert,
    KeepingAction,
    MarkChecked,
    MendSuspicion,
    Rename,
    Reverse,
    TakeRepair,
)
from logic_solver.activities.keeping.state import KeepingState
from logic_solver.common.notation.lines import words_of
from logic_solver.common.notation.wording import listing, plural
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
        case MarkChecked(line):
            return [_green(f"checked {line}: {' '.join(words_of(new[line - 1]))}")]
        case Rename(_, name):
            return [_green(f"renamed: {name} is now on {plural(len(_only_in(new, old)), 'line')}")]
        case MendSuspicion() | Reverse() if not grown:
            changed = [n for n, pair in enumerate(zip(old, new), 1) if len(set(pair)) > 1]
            fixed = [line for n in changed for line in _numbered("fixed", new, n, count=1)]
            return fixed or [plain("that row reads the same from both ends")]
        case TakeRepair() | MendSuspicion():
            removed = [_green(f"removed: {line}") for line in _only_in(old, new)]
            saved = [_green(f"saved {new.index(line) + 1}: {line}") for line in _only_in(new, old)]
            return removed + saved
    if not grown:
        return [plain(f"skipped: {before.stage.question.prompt}", "dim")]
    if not words_of(new[-1]):
        return [plain("noted as a comment")]
    saved = _numbered("saved", new, len(old) + 1, count=grown)
    if now.passed_over:
        saved.append(plain(f"skipped: {listing(now.passed_over)}", "yellow"))
    return saved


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
