"""The comment at the end of a line that says what a second look at it found."""

import re
from enum import StrEnum

from logic_solver.common.notation.text import split_text


class Mark(StrEnum):
    CHECKED = "checked"  # the line is right
    DISOWNED = "to mend"  # the line is wrong, and has not been put right yet


_MARK = re.compile(rf"#\s?({'|'.join(Mark)})[.!]?$", re.IGNORECASE)


def lines_marked(text: str, mark: Mark) -> frozenset[int]:
    if mark not in text.lower():
        return frozenset()
    found = enumerate((_MARK.search(line.rstrip()) for line in split_text(text)), 1)
    return frozenset(number for number, end in found if end and end[1].lower() == mark)


def unmarked(line: str) -> str:
    return _MARK.sub("", line.rstrip()).rstrip()
