"""A game of piles on the terminal."""

from collections.abc import Iterator, Mapping
from fractions import Fraction

from rich.cells import cell_len
from rich.text import Text

from logic_solver.common.notation.wording import figure, listing, plural
from logic_solver.pile_games.answers import PileOdds
from logic_solver.pile_games.game import PileGame, Section
from logic_solver.terminal.screens.text import fit, hanging, heat, plain, printable

Rows = Mapping[str, Mapping[str, Fraction | str]]


def piles_screen(game: PileGame, odds: PileOdds, width: int) -> list[Text]:
    left = plural(odds.layouts, "layout") if odds.layouts < 10**9 else f"{odds.layouts:.1e} layouts"
    lines = [plain(f"{game.name.title()} · {odds.viewer}'s view · {left}", "bold")]
    lines += map(plain, game.state())
    for section in odds.sections:
        lines += _section(section, width)
    return lines


def score_screen(game: PileGame, width: int) -> list[Text]:
    rows = {f"deal {number}": deal for number, deal in enumerate(game.scores, 1)}
    table = {
        label: {name: str(points) for name, points in zip(game.players, by_seat)}
        for label, by_seat in (rows | {"total": game.totals}).items()
    }
    if not rows:
        return [Text("No deal is finished yet.")]
    winners = [game.players[seat] for seat in game.winners]
    return [
        *_table(table, width),
        *([plain(f"{listing(winners)} won.", "bold")] if winners else []),
    ]


def _section(section: Section, width: int) -> Iterator[Text]:
    if any(section.rows.values()):
        yield Text()
        yield Text.assemble((section.title, "bold"), (" (%)", "dim"))
        yield from _table(section.rows, width)


def _table(rows: Rows, width: int) -> Iterator[Text]:
    """Columns that do not fit go in a further band. A cell too long for any band is wrapped."""
    labels = min(width // 2, max(cell_len(printable(label)) for label in rows))
    cells = {label: {column: _cell(v) for column, v in row.items()} for label, row in rows.items()}
    spans = {
        column: 2
        + max(cell_len(printable(column)), *(row[column].cell_len for row in cells.values()))
        for column in next(iter(rows.values()))
    }
    bands: list[list[str]] = []
    for column, span in spans.items():
        if not bands or labels + span + sum(spans[other] for other in bands[-1]) > width:
            bands.append([])
        bands[-1].append(column)
    for band in bands:
        for label, row in [("", {column: plain(column, "dim") for column in band}), *cells.items()]:
            line = Text()
            for column in band:
                room = min(spans[column], width - labels)
                line += Text(" " * max(1, room - row[column].cell_len)) + row[column]
            lead = fit(label, labels)
            yield from (
                hanging(lead, line, width)
                if line.cell_len > width - labels
                else [Text(lead) + line]
            )


def _cell(value: Fraction | str) -> Text:
    if isinstance(value, str):
        return plain(value)
    return Text(figure(float(value), value == 1), heat(float(value))) if value else Text("·", "dim")
