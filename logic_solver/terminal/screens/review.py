"""A review as a terminal screen."""

from collections.abc import Iterator, Sequence
from math import log

from rich.text import Text

from logic_solver.common.columns import fit
from logic_solver.common.notation.wording import long_odds, percent
from logic_solver.logic.strategy.review import Ending, Remark, Review
from logic_solver.terminal.screens.text import hanging, plain, stack

_WIDEST_COLUMN = 40


def review_screen(review: Review, width: int = 80) -> Text:
    lines = [
        Text("Layouts left after each turn (log scale)", "bold"),
        *_chart(review, width),
        Text(),
    ]
    for name, line in review.first_safe.items():
        lines.append(plain(_first_safe(name, line)))
    if review.declaration:
        lines.append(plain(_ending(review.declaration), "bold"))
    lines += _remarks("Guesses at impossible ranks", review.impossible_guesses, width)
    lines += _remarks("Costliest choices", review.costliest, width)
    return stack(lines)


def _chart(review: Review, width: int) -> Iterator[Text]:
    """A bar for each player and turn, on a scale of logarithms."""
    heading = "line "
    names = list(review.first_safe)
    most = max(2, *review.turns[0].layouts.values())  # at least 2, since log(1) is 0
    column = min(_WIDEST_COLUMN, (width - len(heading)) // len(names))
    digits = len(f"{most:,}")
    longest_bar = max(1, column - digits - 2)  # a bar has a space on each side
    yield Text(heading) + Text().join(Text(fit(f" {name}", column), "bold") for name in names)
    for turn in review.turns:
        line = Text(f"{turn.line or 'deal':>4} ")
        for layouts in turn.layouts.values():
            if layouts == 1:
                bar, label = "", "safe"
            else:
                length = round(longest_bar * log(layouts) / log(most))
                bar, label = "█" * max(1, length), f" {layouts:,}"
            line.append(" ")
            line.append(bar, "cyan")
            line.append(label.ljust(column - 1 - len(bar)))
        yield line


def _first_safe(name: str, line: int | None) -> str:
    if line is None:
        return f"{name} was not safe at any point of this log."
    if line == 0:
        return f"{name} could declare safely from the deal."
    return f"{name} could declare safely after line {line}."


def _ending(ending: Ending) -> str:
    what = f"Line {ending.line}: {ending.player} declared and {'won' if ending.won else 'lost'}."
    if ending.safe and ending.won:
        return f"{what} It was safe."
    if ending.safe:
        return f"{what} It was safe, so a card was miscalled."
    chance = f"the best call had a chance of {long_odds(ending.win_probability)}"
    if ending.forced:
        return f"{what} It was forced, and {chance}."
    if ending.advised:
        return f"{what} It was not safe ({chance}), but the advisor would have gambled too."
    return f"{what} It was reckless: {chance}, and waiting was better."


def _remarks(heading: str, remarks: Sequence[Remark], width: int) -> Iterator[Text]:
    yield Text()
    yield Text(heading if remarks else f"{heading}: none", "bold")
    for remark in remarks:
        yield from _remark(remark, width)


def _remark(remark: Remark, width: int) -> list[Text]:
    cost = f" gave up about {percent(remark.cost)}" if remark.cost else ""
    return [
        plain(f"  line {remark.line}: {remark.move}{cost}"),
        *hanging("    ", plain(remark.effect, "dim"), width),
        *hanging("    ", plain(f"Better: {remark.better}. {remark.reason}", "dim"), width),
    ]
