"""Standings as CSV that a spreadsheet opens without changing a name."""

import csv
import io

from logic_solver.common.columns import printable
from logic_solver.common.notation.spelling import fold
from logic_solver.logic.standings import Standings

_COUNTS = ("games", "won", "lost", "declared", "declared_right")
_UTF8_MARK = "\ufeff"  # without it, Excel reads the file in the system's own encoding
# A spreadsheet takes these for truth values, each in its own language.
_TRUE_OR_FALSE = frozenset(
    "true false wahr falsch vrai faux vero falso verdadero verdadeiro waar onwaar".split()
)


def standings_csv(standings: Standings) -> str:
    """One table, with the players and then the partnerships."""
    text = io.StringIO()
    sheet = csv.writer(text)
    sheet.writerow(["kind", "place", "name", "partner", *_COUNTS])
    for kind, placings in (("player", standings.players), ("partnership", standings.partnerships)):
        for placing in placings:
            name, partner, *_ = [*map(as_text, placing.names), ""]
            counts = [getattr(placing, count) for count in _COUNTS]
            sheet.writerow([kind, placing.place, name, partner, *counts])
    return _UTF8_MARK + text.getvalue()


def as_text(name: str) -> str:
    """The name, after an apostrophe if it could be taken for a formula, a number or a date.

    Any digit is enough, as `Mar1` is a date, and so is `Okt1` in German.
    """
    name = printable(name)
    is_a_word = name[0].isalpha() and not any(char.isdigit() for char in name)
    return name if is_a_word and fold(name) not in _TRUE_OR_FALSE else f"'{name}"
