"""The table and the heat grid as a picture."""

from collections.abc import Iterator

from rich.cells import cell_len

from logic_solver.common.card_status import CardStatus
from logic_solver.common.columns import fit, name_width
from logic_solver.common.notation.spelling import RANK_NAMES
from logic_solver.common.notation.wording import figure
from logic_solver.common.printable import printable
from logic_solver.logic.answers import Analysis, verdict_words
from logic_solver.logic.game.rules import SEATS, Colour, face
from logic_solver.logic.wording import title
from logic_solver.render.shapes import box, heading, picture, text

_INK = {Colour.RED: "#c0202e", Colour.BLACK: "#1b1f24"}
_BACK = {Colour.RED: "#a8323c", Colour.BLACK: "#2c333d"}
_FACE = {
    CardStatus.FACE_UP: "#ffffff",
    CardStatus.OWN: "#e4e7eb",
    CardStatus.SHOWN: "#cfe6ff",
    CardStatus.DEDUCED: "#ffe9a8",
}
_KEY = {
    CardStatus.FACE_UP: "face up",
    CardStatus.OWN: "in my row",
    CardStatus.SHOWN: "shown",
    CardStatus.DEDUCED: "deduced",
}
_MARGIN, _PITCH, _LONG, _SHORT, _CELL, _LINE = 20, 66, 58, 42, 32, 22


def odds_picture(analysis: Analysis) -> str:
    """A self-contained SVG document."""
    rules = analysis.view.rules
    names = 24 + 9 * name_width(analysis.view.setup.players)
    grid_top = 80 + 4 * _PITCH + 44
    seats_in_doubt = len({rules.owner(position) for position in analysis.in_doubt})
    width = 2 * _MARGIN + max(
        names + rules.hand * _PITCH + 130,
        _CELL * (1 + len(analysis.in_doubt)) + 10 * seats_in_doubt,
        9 * cell_len(printable(title(analysis))),
    )
    height = grid_top + 30
    if analysis.in_doubt:
        height += _LINE * (2 + len(analysis.ranks_in_play))
    verdict = "".join(verdict_words(analysis.verdict, analysis.tally.best_chance))
    parts = [
        heading(_MARGIN, 30, title(analysis)),
        box(_MARGIN, 46, width - 2 * _MARGIN, 4 * _PITCH + 44, "#1f6b47", 12),
        *_rows(analysis, _MARGIN + names, 80),
        *_grid(analysis, grid_top),
        heading(_MARGIN, height - 18, verdict),
    ]
    return picture(title(analysis), width, height, parts)


def _rows(analysis: Analysis, left: int, top: int) -> Iterator[str]:
    setup = analysis.view.setup
    for place in range(setup.rules.hand):
        yield text(left + (place + 0.5) * _PITCH, top - 10, str(place + 1), "#d7efe2")
    for seat in SEATS:
        y = top + (seat + 0.5) * _PITCH
        yield heading(_MARGIN + 10, y + 5, fit(setup.players[seat], 12).rstrip(), "#ffffff")
        for place, position in enumerate(setup.rules.row(seat)):
            yield _card(analysis, position, left + (place + 0.5) * _PITCH, y)
    x = left + setup.rules.hand * _PITCH + 20
    for number, (how, meaning) in enumerate(_KEY.items()):
        y = top + 8 + 26 * number
        yield box(x, y, 16, 16, _FACE[how], 3)
        yield text(x + 24, y + 13, meaning, "#ffffff", 'text-anchor="start"')


def _card(analysis: Analysis, position: int, x: float, y: float) -> str:
    colour, rank = analysis.view.setup.colours[position], analysis.settled(position)
    sideways = colour == Colour.RED
    width, height = (_LONG, _SHORT) if sideways else (_SHORT, _LONG)
    paper = _FACE.get(analysis.status(position), _BACK[colour])
    ink = "#ffffff" if rank is None else _INK[colour]
    card = box(x - width / 2, y - height / 2, width, height, paper, 5)
    return card + text(x, y + 5, face(rank, colour), ink, 'font-size="15" font-weight="bold"')


def _grid(analysis: Analysis, top: int) -> Iterator[str]:
    setup, ranks = analysis.view.setup, analysis.ranks_in_play
    for line, rank in enumerate(ranks, 2):
        y = top + line * _LINE - 6
        yield text(_MARGIN + 12, y, RANK_NAMES[rank], more='font-weight="bold"')
    x = _MARGIN + _CELL - 10
    for seat in SEATS:
        block = [position for position in analysis.in_doubt if position in setup.rules.row(seat)]
        if block:
            x += 10
            yield heading(x, top - 6, fit(setup.players[seat], 3 * len(block) + 1).rstrip())
        for position in block:
            yield text(x + _CELL / 2, top + _LINE - 6, f".{position % setup.rules.hand + 1}")
            odds = analysis.tally.odds(position)
            for line, rank in enumerate(ranks, 1):
                yield _cell(x, top + line * _LINE, odds.get(rank))
            x += _CELL


def _cell(x: int, y: int, chance: float | None) -> str:
    if chance is None:
        return box(x, y, _CELL - 1, _LINE - 1, "#f3f4f6")
    shade = f"#ff{int(244 - 110 * chance**0.7):02x}{int(214 * (1 - chance**0.7)):02x}"
    return box(x, y, _CELL - 1, _LINE - 1, shade) + text(x + _CELL / 2, y + 15, figure(chance))
