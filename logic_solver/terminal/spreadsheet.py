"""CSV on standard output, in which a user's words stay words."""

import calendar
import csv
import sys
from collections.abc import Iterable

from logic_solver.common.notation.spelling import fold
from logic_solver.common.printable import printable
from logic_solver.terminal.streams import answer_as_a_file

_UTF8_MARK = "\ufeff"  # without it, Excel reads the file in the system's own encoding
# A spreadsheet takes these for truth values, each in its own language.
_TRUE_OR_FALSE = frozenset(
    "true false wahr falsch vrai faux vero falso verdadero verdadeiro waar onwaar".split()
)


def write_csv(rows: Iterable[Iterable[object]], *, marked: bool = True) -> None:
    answer_as_a_file()
    sys.stdout.write(_UTF8_MARK if marked else "")
    csv.writer(sys.stdout).writerows(rows)


def as_heading(position: str) -> str:
    """`Bob.2` is safe as it is, but `Jan.2` would be taken for a date."""
    name = position.rpartition(".")[0]
    is_a_month = fold(name) in map(fold, [*calendar.month_name, *calendar.month_abbr])
    return position if as_text(name) == name and not is_a_month else as_text(position)


def as_text(name: str) -> str:
    """The name, after an apostrophe if it could be taken for a formula, a number or a date.

    Any digit is enough, as `Mar1` is a date, and so is `Okt1` in German.
    """
    name = printable(name)
    is_a_word = name[0].isalpha() and not any(char.isdigit() for char in name)
    return name if is_a_word and fold(name) not in _TRUE_OR_FALSE else f"'{name}"
