"""Small pieces that every screen shares."""

from collections.abc import Sequence

from rich.console import Console
from rich.style import Style
from rich.text import Text

from logic_solver.common.columns import fit
from logic_solver.common.errors import REPAIRS_OFFERED, SolverError
from logic_solver.common.notation.text import split_text
from logic_solver.common.printable import printable

_HEAT = ((0.6, "bold black on color(214)"), (0.35, "black on color(222)"),
         (0.15, "black on color(230)"), (0.05, ""), (0.0, "dim"))  # fmt: skip
_MOST_QUOTED = 12
_UNBROKEN = Style(meta={"unbroken": True})  # only a mark: it changes nothing in the look


def plain(text: str, style: str = "") -> Text:
    return Text(printable(text), style)


def unbroken(text: str, style: str = "") -> Text:
    """A line of a screen that is not to be wrapped. If it is too long, the terminal runs it on."""
    line = plain(text, style)
    line.stylize(_UNBROKEN)
    return line


def has_unbroken_line(text: Text) -> bool:
    return any(span.style == _UNBROKEN for span in text.spans)


def heat(chance: float) -> str:
    return next(style for least, style in _HEAT if chance >= least)


def hanging(lead: str, text: Text, width: int) -> list[Text]:
    """The text wrapped to the width, after a `lead` that its later lines are indented past."""
    lines = text.wrap(Console(), max(10, width - len(lead)))
    return [Text(" " * len(lead) if n else lead) + line for n, line in enumerate(lines)]


def height_of(lines: Sequence[Text], width: int) -> int:
    """How many lines of a terminal they take."""
    console = Console()
    return sum(
        1 if line.cell_len <= width and "\n" not in line else len(line.wrap(console, width))
        for line in lines
    )


def help_lines(entries: Sequence[tuple[str, str]], width: int) -> list[Text]:
    """What can be typed, beside what it means."""
    column = 2 + max(len(typed) for typed, _ in entries)
    return [
        line
        for typed, meaning in entries
        for line in hanging(typed.ljust(column), Text(meaning, "dim"), width)
    ]


def numbered(log: Sequence[str]) -> Text:
    lines = [plain(f"{number:4}  {line}") for number, line in enumerate(log, 1)]
    return stack(lines or [Text("The log is empty.")])


def stack(lines: list[Text]) -> Text:
    for line in lines:
        line.rstrip()
    return Text("\n").join(lines)


def error_text(error: SolverError, source: str = "", log: str = "") -> Text:
    """An error with the name of its file, and the lines at fault quoted from the `log`."""
    where = ""
    if source:
        where = f"{source}, " if error.lines else f"{source}: "
    lines = [Text.assemble(("error: ", "bold red"), plain(f"{where}{error.headline}."))]
    typed = split_text(log) if error.lines else []
    for number in error.lines[:_MOST_QUOTED]:
        if 1 <= number <= len(typed):
            quoted = fit(" ".join(typed[number - 1].split()), 70).rstrip()
            lines.append(Text.assemble((f"{number:5} | ", "dim"), quoted))
    lines += [unbroken(f"  {line}") for line in error.pointer]
    if error.fix:
        lines.append(plain(error.fix))
    if error.remedies:
        lines.append(Text(_lead_in_to_remedies(error)))
        offered = enumerate(error.remedies[:REPAIRS_OFFERED], 1)
        lines += [plain(f"  {number}. {repair}") for number, repair in offered]
    return stack(lines)


def _lead_in_to_remedies(error: SolverError) -> str:
    if len(error.remedies) > 1:
        return f"{len(error.remedies)} changes would each mend it. The likeliest:"
    return "A house rule would allow it:" if error.house_rules else "This would mend it:"
