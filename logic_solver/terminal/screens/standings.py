"""A club's standings as a terminal screen or as CSV, and the score of an evening as a line."""

import csv
import io
from collections.abc import Iterator, Sequence

from rich.cells import cell_len
from rich.text import Text

from logic_solver.common.columns import fit, printable
from logic_solver.common.notation.spelling import fold
from logic_solver.common.notation.wording import listing, plural
from logic_solver.logic.standings import Placing, Standings
from logic_solver.terminal.screens.text import plain, stack, unbroken

_HEADINGS = ("won", "lost", "rate", "calls right")
_ESSENTIAL_COLUMNS = 2  # the others go, from the right, on a narrow screen
_NAMES_KEPT = 16  # columns of a name that are worth more than those others
_FILES_NAMED = 5

_COUNTS = ("games", "won", "lost", "declared", "declared_right")
_UTF8_MARK = "\ufeff"  # without it, Excel reads the file in the system's own encoding
# A spreadsheet takes these for truth values, each in its own language.
_TRUE_OR_FALSE = frozenset(
    "true false wahr falsch vrai faux vero falso verdadero verdadeiro waar onwaar".split()
)


def standings_screen(standings: Standings, left_out: Sequence[str], width: int = 80) -> Text:
    if standings.games:
        lines = [Text(f"Standings after {plural(standings.games, 'game')}", "bold")]
        lines += _tables(standings, width)
    else:
        lines = [Text("No game is finished yet.")]
    apart = [
        *files_line("Unfinished", standings.unfinished, width),
        *files_line("Left out for errors", left_out, width),
    ]
    return stack([*lines, Text(), *apart] if apart else lines)


def files_line(label: str, files: Sequence[str], width: int) -> list[Text]:
    """The first few of these files after a label, or nothing if there are none."""
    if not files:
        return []
    named = list(files[:_FILES_NAMED])
    if rest := files[_FILES_NAMED:]:
        named.append(f"{len(rest):,} more")
    on_one_line = plain(f"{label}: {listing(named)}", "yellow")
    if on_one_line.cell_len <= width:
        return [on_one_line]
    return [plain(f"{label}:", "yellow"), *(unbroken(f"  {file}", "yellow") for file in named)]


def score_line(standings: Standings) -> Text:
    """Like `Score after 3 deals: Ann and Cat 2, Bob and Dan 1.`"""
    if not standings.games:
        return Text("No score yet: no deal has ended in a declaration.", "bold")
    wins = ", ".join(f"{listing(pair.names)} {pair.won}" for pair in standings.partnerships)
    apart = f" ({len(standings.unfinished)} more unfinished)" if standings.unfinished else ""
    return plain(f"Score after {plural(standings.games, 'deal')}{apart}: {wins}.", "bold")


def _tables(standings: Standings, width: int) -> Iterator[Text]:
    """Both have the same columns, so that they line up."""
    entrants = {"Player": standings.players, "Partnership": standings.partnerships}
    tables = [[("", title, *_HEADINGS), *map(_cells, rows)] for title, rows in entrants.items()]
    columns = zip(*(row for table in tables for row in table))
    place_width, name_width, *widths = (max(map(cell_len, column)) for column in columns)

    def room_for_names() -> int:
        return width - place_width - 1 - sum(2 + column for column in widths)

    while len(widths) > _ESSENTIAL_COLUMNS and room_for_names() < min(name_width, _NAMES_KEPT):
        widths.pop()
    name_width = max(2, min(name_width, room_for_names()))
    for table in tables:
        yield Text()
        for number, (place, names, *figures) in enumerate(table):
            counts = "".join(f"  {figure:>{column}}" for figure, column in zip(figures, widths))
            line = f"{place:>{place_width}} {fit(names, name_width)}{counts}"
            yield Text(line, "" if number else "bold")


def _cells(placing: Placing) -> tuple[str, ...]:
    return (
        f"{placing.place}.",
        printable(listing(placing.names)),
        str(placing.won),
        str(placing.lost),
        f"{placing.won / placing.games:.0%}",
        f"{placing.declared_right} of {placing.declared}" if placing.declared else "-",
    )


def standings_csv(standings: Standings) -> str:
    """One table, with the players and then the partnerships."""
    text = io.StringIO()
    sheet = csv.writer(text)
    sheet.writerow(["kind", "place", "name", "partner", *_COUNTS])
    for kind, placings in (("player", standings.players), ("partnership", standings.partnerships)):
        for placing in placings:
            name, partner, *_ = [*map(_as_text, placing.names), ""]
            counts = [getattr(placing, count) for count in _COUNTS]
            sheet.writerow([kind, placing.place, name, partner, *counts])
    return _UTF8_MARK + text.getvalue()


def _as_text(name: str) -> str:
    """The name, after an apostrophe if it could be taken for a formula, a number or a date.

    Any digit is enough, as `Mar1` is a date, and so is `Okt1` in German.
    """
    name = printable(name)
    is_a_word = name[0].isalpha() and not any(char.isdigit() for char in name)
    return name if is_a_word and fold(name) not in _TRUE_OR_FALSE else f"'{name}"
