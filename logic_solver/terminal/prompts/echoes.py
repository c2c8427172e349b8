"""Saying what an action did to the log, so that a slip is seen at once."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher

from rich.text import Text

from logic_solver.app.activity import NextDeal, Redo, Undo
from logic_solver.app.keeping.actions import Confirm, Drop, Fix, KeepingAction, Rename, Reverse
from logic_solver.app.keeping.activity import KeepingState
from logic_solver.common.notation.lines import words_of
from logic_solver.common.notation.wording import listing, plural
from logic_solver.terminal.screens.text import plain


def echo(
    action: KeepingAction | Undo | Redo, before: KeepingState, now: KeepingState
) -> list[Text]:
    old, new = before.lines, now.lines
    match action:
        case Undo() if before.trying:
            return [_green("took back the trial; the game is as it was")]
        case Undo() if before.halfway:
            return [_green("took back the refused edit; the game is as it was")]
        case Undo():
            return [_green(f"undid: {_difference(earlier=new, later=old)}")]
        case Redo():
            return [_green(f"redid: {_difference(earlier=old, later=new)}")]
        case NextDeal():
            return _numbered("saved", new, range(len(new)))
        case Confirm(line):
            return [_green(f"checked {line}: {' '.join(words_of(new[line - 1]))}")]
        case Rename(_, name):
            return [_green(f"renamed: {name} is now on {plural(len(_only_in(new, old)), 'line')}")]
        case Fix(line) if old == new:
            return _numbered("fixed", new, [line - 1])
        case Drop(line) if len(old) == len(new):  # its comment stays
            return _numbered("dropped", old, [line - 1])
    if old == new:
        same = "that row reads the same from both ends" if isinstance(action, Reverse) else ""
        return [plain(same or "that changes nothing")]
    if new[:-1] == old and not words_of(new[-1]):
        return [plain("noted as a comment")]
    said = list(changes(old, new))
    if now.passed_over:
        said.append(plain(f"skipped: {listing(now.passed_over)}", "yellow"))
    if new[:-1] == old and new[-1].startswith(("missed guess", "missed reveal")):
        said.append(plain("If a card now lies face up, enter it at any time, like: up b2 9", "dim"))
    return said


def changes(old: Sequence[str], new: Sequence[str]) -> Iterator[Text]:
    if len(old) == len(new):
        yield from _numbered("fixed", new, [n for n in range(len(new)) if new[n] != old[n]])
        return
    for _, start, end, new_start, new_end in SequenceMatcher(None, old, new, False).get_opcodes():
        gone, come = range(start, end), range(new_start, new_end)
        if old[start:end] == new[new_start:new_end]:
            continue
        yield from _numbered("fixed", new, come[: len(gone)])
        yield from _numbered("dropped", old, gone[len(come) :])
        yield from _numbered("saved" if end == len(old) else "inserted", new, come[len(gone) :])


def _numbered(verb: str, lines: Sequence[str], indices: Iterable[int]) -> list[Text]:
    return [_green(f"{verb} {index + 1}: {lines[index]}") for index in indices]


def _difference(earlier: Sequence[str], later: Sequence[str]) -> str:
    if added := _only_in(later, earlier):
        return "; ".join(added)
    dropped = _only_in(earlier, later)
    return "; ".join(f"dropping {line}" for line in dropped) or "a change of no effect"


def _only_in(lines: Sequence[str], others: Sequence[str]) -> list[str]:
    return list(Counter(lines) - Counter(others))


def _green(words: str) -> Text:
    return plain(words, "green")
