"""Changes to a log's lines that keep its comments. Lines are numbered from 1."""

from logic_solver.activities.activity import Lines
from logic_solver.common.errors import Repair
from logic_solver.common.notation.lines import words_of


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
    if words_of(line) and comment_in(line):
        return replaced(lines, number, (comment_in(line),))
    return replaced(lines, number, ())


def repaired(lines: Lines, repair: Repair) -> Lines:
    if not repair.line:
        return (*lines, repair.text)
    return replaced(
        lines, repair.line, (commented(repair.text, comment_in(lines[repair.line - 1])),)
    )
