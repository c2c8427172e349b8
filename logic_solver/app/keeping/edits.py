"""Changes to a log's lines that keep its comments. Lines are numbered from 1."""

from collections.abc import Iterable, Sequence

from logic_solver.app.ports import Lines
from logic_solver.common.errors import LineEdit
from logic_solver.common.notation.lines import statements, words_of
from logic_solver.common.notation.marks import Mark, unmarked
from logic_solver.pile_games.reader import SETUP


def comment_in(line: str) -> str:
    return line[line.index("#") :] if "#" in line else ""


def commented(statement: str, comment: str) -> str:
    return f"{statement}  {comment}".rstrip()


def replaced(lines: Lines, number: int, new: Lines) -> Lines:
    return lines[: number - 1] + new + lines[number:]


def inserted(lines: Lines, number: int, new: Lines) -> Lines:
    return lines[: number - 1] + new + lines[number - 1 :]


def dropped(lines: Lines, number: int) -> Lines:
    """Without one statement, whose comment stays; or without a line that is only a comment."""
    line = lines[number - 1]
    comment = unmarked(comment_in(line))
    if words_of(line) and comment:
        return replaced(lines, number, (comment,))
    return replaced(lines, number, ())


def edited(lines: Lines, changes: Sequence[LineEdit]) -> Lines:
    """A line that is changed keeps its comment, but loses its mark. One with no text is dropped."""
    for number, text in (edit for edit in changes if edit.text):
        if number:
            comment = unmarked(comment_in(lines[number - 1]))
            lines = replaced(lines, number, (commented(text, comment),))
        elif words_of(text)[0] == "rule":
            lines = inserted(lines, _end_of_heading(lines) + 1, (text,))
        else:
            lines = (*lines, text)
    for number in sorted((edit.line for edit in changes if not edit.text), reverse=True):
        lines = dropped(lines, number)
    return lines


def _end_of_heading(lines: Lines) -> int:
    """A house rule goes there, so that it is not the next thing for undo to remove."""
    end = 0
    for line in statements("\n".join(lines)):
        if line.keyword in SETUP:
            end = line.number
        elif end:
            break
    return end


def marked(lines: Lines, numbers: Iterable[int], mark: Mark) -> Lines:
    for number in numbers:
        lines = replaced(lines, number, (commented(unmarked(lines[number - 1]), f"# {mark}"),))
    return lines
