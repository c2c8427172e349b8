"""A club's standings as a terminal screen or as CSV, and the score of an evening as a line."""

from collections.abc import Iterator, Sequence

from rich.cells import cell_len
from rich.text import Text

from logic_solver.common.columns import fit
from logic_solver.common.notation.wording import listing, plural
from logic_solver.common.printable import printable
from logic_solver.logic.standings import Placing, Standings
from logic_solver.terminal.screens.text import plain, stack, unbroken
from logic_solver.terminal.spreadsheet import as_text

_HEADINGS = ("won", "lost", "rate", "calls right")
_ESSENTIAL_COLUMNS = 2  # the others go, from the right, on a narrow screen
_NAMES_KEPT = 16  # columns of a name that are worth more than those others
_FILES_NAMED = 5

_COUNTS = ("games", "won", "lost", "declared", "declared_right")
_UTF8_MARK = "\ufeff"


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


def standings_rows(standings: Standings) -> Iterator[list[object]]:
    """For a spreadsheet: the players, and then the partnerships."""
    yield ["kind", "place", "name", "partner", *_COUNTS]
    for kind, placings in (("player", standings.players), ("partnership", standings.partnerships)):
        for placing in placings:
            name, partner, *_ = [*map(as_text, placing.names), ""]
            yield [kind, placing.place, name, partner, *(getattr(placing, c) for c in _COUNTS)]
