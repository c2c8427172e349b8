"""Each side's chances through a game, as a bar for each turn."""

from collections.abc import Iterator

from rich.cells import cell_len
from rich.text import Text

from logic_solver.common.columns import fit, printable
from logic_solver.logic.coaching.findings import Review, Turn
from logic_solver.logic.coaching.fortunes import turning_step
from logic_solver.logic.coaching.phrases import estimate
from logic_solver.terminal.screens.text import hanging

_LINE_COLUMN = len("deal ")
_LABEL = len(" safe ")
_LONGEST_BAR = 40
_SHORTEST_BESIDE_LAYOUTS = 10
_LONGEST_NAME = 8
_COLOURS = ("cyan", "magenta")


def fortunes_chart(review: Review, width: int) -> Iterator[Text]:
    """The layouts that each player had left stand beside the bars, if there is room."""
    columns = {
        name: 1 + max(len(f"{layouts:,}"), min(cell_len(printable(name)), _LONGEST_NAME))
        for name, layouts in review.turns[0].layouts.items()
    }
    if _bar_length(review, width - sum(columns.values())) < _SHORTEST_BESIDE_LAYOUTS:
        columns = {}
    bar = _bar_length(review, width - sum(columns.values()))

    whose = "each side" if len(review.sides) > 1 else "that side"
    title = f"Chance of winning, as {whose} saw it" + (", and layouts left" if columns else "")
    yield from hanging("", Text(title, "bold"), width)
    sides = "".join(fit(side, bar + _LABEL - 1) + " " for side in review.sides)
    names = "".join(_to_the_right(name, column) for name, column in columns.items())
    yield Text(f"line  {sides}{names}", "bold")
    for step, turn in enumerate(review.turns):
        layouts = "".join(f"{turn.layouts[name]:>{column},}" for name, column in columns.items())
        line = _line_label(review, step, str(turn.line or "deal"))
        yield line + _bars(review, turn, bar) + Text(layouts, "dim")
    if review.won_by:
        outcomes = ("won" if side == review.won_by else "lost" for side in review.sides)
        line = _line_label(review, len(review.turns), "end")
        yield line + Text("".join(outcome.ljust(bar + _LABEL) for outcome in outcomes))


def _line_label(review: Review, step: int, label: str) -> Text:
    mark = ">" if step == turning_step(review) else " "
    return Text.assemble(f"{label:>4}", (mark, "bold yellow"), " ")


def _bar_length(review: Review, width: int) -> int:
    room = (width - _LINE_COLUMN - 1) // len(review.sides) - _LABEL
    return max(1, min(_LONGEST_BAR, room))


def _bars(review: Review, turn: Turn, length: int) -> Text:
    line = Text()
    for (side, names), colour in zip(review.sides.items(), _COLOURS):
        safe = any(turn.layouts[name] == 1 for name in names)
        filled = round(length * turn.chances[side])
        line.append("█" * filled, colour)
        line.append("·" * (length - filled), "dim")
        line.append(f" {'safe' if safe else estimate(turn.chances[side]):>4} ")
    return line


def _to_the_right(name: str, column: int) -> str:
    name = fit(name, column - 1).rstrip()
    return " " * (column - cell_len(name)) + name
