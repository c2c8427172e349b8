"""How a result shows itself to `print`, and in a notebook."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from logic_solver.common.notation.wording import percent
from logic_solver.common.printable import columns_in, printable

Cell = str | float  # a float is a chance
Grid = Sequence[Sequence[Cell]]  # its first row and its first column are headings
Block = str | Grid

_CARD = "border:1px solid #888;border-radius:6px;background:#fff;font-weight:bold;color:"


class Displayed(ABC):
    @abstractmethod
    def _blocks(self) -> Iterable[Block]:
        """Lines of text, and grids."""

    def __str__(self) -> str:
        return "\n".join(line for block in self._blocks() for line in as_text(block))

    def _repr_pretty_(self, printer: Any, _is_a_cycle: bool) -> None:
        printer.text(str(self))

    def _repr_html_(self) -> str:
        return "".join(map(_as_html, self._blocks()))


def as_rows(cards: Mapping[str, str]) -> Grid:
    """Cards that are keyed like `Bob.4`, as a line for each player."""
    by_name: dict[str, dict[int, str]] = {}
    for label, card in cards.items():
        name, _, place = label.rpartition(".")
        by_name.setdefault(name, {})[int(place)] = card
    places = range(1, 1 + max((max(row) for row in by_name.values()), default=0))
    rows = ([name, *(row.get(place, "-") for place in places)] for name, row in by_name.items())
    return [["", *map(str, places)], *rows]


def as_chances(odds: Mapping[str, Mapping[str, float]], columns: Sequence[str]) -> Grid:
    rows: Grid = [[card, *(by.get(key, 0.0) for key in columns)] for card, by in odds.items()]
    return [["", *columns], *rows]


def as_text(block: Block) -> Iterator[str]:
    if isinstance(block, str):
        yield printable(block)
        return
    rows = [[printable(_words(cell)) for cell in row] for row in block]
    widths = [max(map(columns_in, column)) for column in zip(*rows)]
    for row in rows:
        gaps = [" " * (width - columns_in(cell)) for cell, width in zip(row, widths)]
        cells = [row[0] + gaps[0], *(gap + cell for gap, cell in zip(gaps[1:], row[1:]))]
        yield "  ".join(cells).rstrip()


def _words(cell: Cell) -> str:
    if isinstance(cell, str):
        return cell
    return percent(cell, certain=cell == 1) if cell else "·"


def _as_html(block: Block) -> str:
    from html import escape

    def tag(cell: Cell, is_a_heading: bool) -> str:
        style = "text-align:center;padding:4px 7px;"
        if not isinstance(cell, str):
            style += f"background:rgba(255,134,0,{cell**0.7:.2f})"
        elif not is_a_heading and cell.endswith(("♥", "♠")):
            style += _CARD + ("#c0202e" if cell.endswith("♥") else "#1b1f24")
        name = "th" if is_a_heading else "td"
        return f'<{name} style="{style}">{escape(_words(cell))}</{name}>'

    if isinstance(block, str):
        return f'<div style="white-space:pre-wrap">{escape(block)}</div>'
    rows = (
        "".join(tag(cell, not (line and column)) for column, cell in enumerate(row))
        for line, row in enumerate(block)
    )
    body = "".join(f"<tr>{row}</tr>" for row in rows)
    return f'<table style="border-collapse:separate;border-spacing:3px">{body}</table>'
