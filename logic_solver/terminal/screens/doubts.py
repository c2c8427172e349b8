"""Suspicions, and what to double-check."""

from collections.abc import Sequence

from rich.text import Text

from logic_solver.common.errors import Remedy
from logic_solver.common.notation.lines import words_of
from logic_solver.common.notation.wording import listing
from logic_solver.logic.answers import Analysis
from logic_solver.logic.slips.query import Query
from logic_solver.terminal.screens.text import hanging, plain

CHECKS_SHOWN = 3


def warning_lines(suspicions: Sequence[Query], width: int) -> list[Text]:
    lines = []
    for suspicion in suspicions:
        label = (f"CHECK line {suspicion.line}:", "bold black on yellow")
        lines += hanging("", Text.assemble(label, " ", plain(suspicion.text, "yellow")), width)
    return lines


def double_check_lines(
    queries: Sequence[Query], width: int, most: int = CHECKS_SHOWN
) -> list[Text]:
    lines = [Text("Before you call, double-check:", "bold")] if queries[:most] else []
    for query in queries[:most]:
        lead = f" line {query.line:>2}: " if query.line else " "
        lines += hanging(lead, plain(query.text), width)
    return lines


def mending_lines(
    numbers: Sequence[int], log: Sequence[str], repairs: Sequence[Remedy]
) -> list[Text]:
    """The lines of which one has been found wrong, and the ways to put that right."""
    lines = [plain(f"{number:5} | {' '.join(words_of(log[number - 1]))}") for number in numbers]
    lines += [plain(f"  {number}. {repair}") for number, repair in enumerate(repairs, 1)]
    ways = ["Type what is right"]
    if repairs:
        ways.append("repair 1")
    if len(numbers) > 1:
        ways.append("fix N for another line")
    return [*lines, Text(f"{listing(ways, 'or')}. Enter leaves it for later.", "dim")]


def with_doubts(screen: list[Text], analysis: Analysis, width: int) -> list[Text]:
    """Once one layout is left, any suspicions lead a screen, and what to double-check follows."""
    warning = warning_lines(analysis.suspicions[:2], width)
    return [*warning, *screen, *double_check_lines(analysis.double_check, width)]
