"""The race to one layout, as a bar for each side and turn."""

from collections.abc import Iterator
from math import ceil

from rich.cells import cell_len
from rich.text import Text

from logic_solver.common.columns import fit
from logic_solver.common.notation.wording import listing
from logic_solver.common.printable import printable
from logic_solver.logic.coaching.findings import Review, Turn, still_to_go, turning_step
from logic_solver.logic.coaching.phrases import in_brief
from logic_solver.terminal.screens.text import hanging, plain

_LINE_COLUMN = len("deal ")
_LABEL = len(" safe ")
_LONGEST_BAR = 40
_SHORTEST_BESIDE_LAYOUTS = 10
_LONGEST_NAME = 8
_COLOURS = ("cyan", "magenta")


def fortunes_chart(review: Review, width: int) -> Iterator[Text]:
    """A side's bar is that of its nearer player. Each one's own count follows, if there is room."""
    has_partners = any(len(names) > 1 for names in review.sides.values())
    columns = {
        name: 1 + max(len(f"{layouts:,}"), min(cell_len(printable(name)), _LONGEST_NAME))
        for name, layouts in review.turns[0].layouts.items()
        if has_partners
    }
    if _bar_length(review, width - sum(columns.values())) < _SHORTEST_BESIDE_LAYOUTS:
        columns = {}
    bar = _bar_length(review, width - sum(columns.values()))

    whose = "each side's nearer player" if has_partners else listing(review.turns[0].layouts)
    title = f"The race to one layout: how many were left for {whose}"
    yield from hanging("", plain(title, "bold"), width)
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
    for names, colour in zip(review.sides.values(), _COLOURS):
        fewest = min(turn.layouts[name] for name in names)
        filled = ceil(length * still_to_go(review, fewest))
        line.append("█" * filled, colour)
        line.append("·" * (length - filled), "dim")
        line.append(f" {'safe' if fewest == 1 else in_brief(fewest):>4} ")
    return line


def _to_the_right(name: str, column: int) -> str:
    name = fit(name, column - 1).rstrip()
    return " " * (column - cell_len(name)) + name
