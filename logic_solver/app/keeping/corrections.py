"""The lines that a log would have after an edit. Whether they can be true is asked later."""

from logic_solver.app.keeping import edits, rewrites
from logic_solver.app.keeping.actions import (
    Drop,
    Edit,
    Fix,
    Insert,
    MoveCard,
    Rename,
    Reverse,
    Swap,
)
from logic_solver.app.keeping.stage import Page
from logic_solver.app.ports import Lines
from logic_solver.common.errors import UsageError
from logic_solver.common.notation.lines import Line, words_of
from logic_solver.common.notation.marks import unmarked


def corrected(page: Page, edit: Edit) -> Lines:
    lines = page.lines
    match edit:
        case Fix(number, entry):
            old = page.line(number)
            if words_of(old):
                new = Line(number, words_of(entry))
                if changes := page.stage.changes_for(new, instead_of=Line(number, words_of(old))):
                    return edits.edited(lines, changes)
            return edits.replaced(lines, number, statements_for(page, entry, number, old))
        case Insert(number, entry):
            page.line(number)
            return edits.inserted(lines, number, statements_for(page, entry, number))
        case Drop(number):
            page.line(number)
            return edits.dropped(lines, number)
        case Reverse(name, positions_too):
            row, positions = rewrites.reversal(lines, name)
            return edits.edited(lines, [row, *positions] if positions_too else [row])
        case Swap(first, second):
            return edits.edited(lines, rewrites.swapping(lines, first, second))
        case MoveCard(card, place):
            return edits.edited(lines, rewrites.moving(lines, card, place))
        case Rename(old, new_name):
            return edits.edited(lines, rewrites.renaming(lines, old, new_name))


def with_entry(page: Page, entry: str) -> Lines:
    """Most entries go at the end, and a few complete an earlier line."""
    number = len(page.lines) + 1
    if changes := page.stage.changes_for(Line(number, words_of(entry))):
        return edits.edited(page.lines, changes)
    return page.lines + statements_for(page, entry, number)


def statements_for(page: Page, text: str, number: int, old: str = "") -> Lines:
    """The canonical lines for an entry that is to be line `number`, in place of `old`."""
    stage = page.stage
    line = Line(number, words_of(text))
    if not line.words:
        raise UsageError("there is no statement here")
    if words_of(old):
        *most, last = stage.restate(Line(number, words_of(old)), line)
    else:
        *most, last = stage.understand(line)
    comment = edits.comment_in(text).strip() or unmarked(edits.comment_in(old))
    return (*most, edits.commented(last, comment))


def last_first(together: tuple[Edit, ...]) -> list[Edit]:
    """An order in which no edit renumbers the line of a later one."""
    numbered = [edit for edit in together if isinstance(edit, Fix | Insert | Drop)]
    numbered.sort(key=lambda edit: (edit.line, not isinstance(edit, Insert)))
    return [*reversed(numbered), *(edit for edit in together if edit not in numbered)]
