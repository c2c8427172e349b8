"""Advice as a terminal screen, and as one line above the prompt."""

from collections.abc import Iterator, Mapping
from itertools import groupby

from rich.text import Text

from logic_solver.common.notation.wording import percent, plural
from logic_solver.logic.strategy.advice import Advice, CanDeclare, Option
from logic_solver.terminal.screens.text import hanging, plain, stack

_SHOWN = 5  # options
_INDENT = "   "  # as wide as "1. "
_BEST_ESTIMATE = 0.99  # only a safe declaration is said to be surer
_QUESTIONS = {
    "show": "What to show",
    "guess": "What to guess",
    "reveal": "What to turn up",
    "declare": "Whether to declare",
}


def advice_screen(advice: Advice, width: int = 80) -> Text:
    lines = [
        plain(f"{_QUESTIONS[advice.decision]}, for {advice.viewer}", "bold"),
        Text(f"Safe to declare now: {_who_can(advice.can_declare, advice.exact)}."),
    ]
    for number, option in enumerate(advice.options[:_SHOWN], 1):
        lines += _option(number, option, advice, width)
    if rest := advice.options[_SHOWN:]:
        lines.append(Text(f"{len(rest)} more, down to {percent(rest[-1].win_chance)}.", "dim"))
    if advice.unlogged_shows:
        missing = plural(advice.unlogged_shows, "show")
        lines.append(Text(f"The log lacks {missing}, so the others know more than this.", "yellow"))
    lines.append(Text("Wins are estimates, from games against a mix of bots.", "dim"))
    return stack(lines)


def _option(number: int, option: Option, advice: Advice, width: int) -> Iterator[Text]:
    if option.declaration is not None and advice.can_declare.me == 1:
        wins = "wins"
    else:
        wins = f"wins about {percent(min(option.win_chance, _BEST_ESTIMATE))}"
    yield Text.assemble(f"{number}. ", plain(option.move, "bold"), f"  ({wins})")
    yield from hanging(_INDENT, plain(option.reason), width)
    if advice.decision != "declare" and option.can_declare != advice.can_declare:
        after = f"Safe after it: {_who_can(option.can_declare, advice.exact)}."
        yield from hanging(_INDENT, Text(after, "dim"), width)
    if option.declaration:
        for row in _declared_rows(option.declaration):
            yield from hanging(_INDENT, row, width)


def _who_can(chances: CanDeclare, exact: bool) -> str:
    me = _chance(chances.me, exact) if chances.me else "0%"
    partner = _chance(chances.partner, exact)
    opponent = _chance(chances.opponent, exact)
    return f"you {me}, partner {partner}, an opponent {opponent}"


def _chance(chance: float, exact: bool) -> str:
    """An estimate is never shown as 0% or 100%, since a sample can miss a rare case."""
    if not exact:
        return percent(chance)
    if chance == 0:
        return "0%"
    return percent(chance, certain=chance == 1)


def _declared_rows(declaration: Mapping[str, str]) -> Iterator[Text]:
    """A line for each player's cards, like `Bob.1=Q  Bob.2=9`."""
    for _, positions in groupby(declaration, key=_owner):
        yield plain("  ".join(f"{position}={declaration[position]}" for position in positions))


def _owner(position: str) -> str:
    name, _, _ = position.rpartition(".")
    return name


def advice_line(best: Option) -> Text:
    """The top option, short enough to sit above the prompt."""
    if best.declaration is not None:
        detail = f"a gamble, about {percent(best.win_chance)}; type advise declare"
    elif best.success is not None:
        detail = f"right {percent(best.success, certain=best.success == 1)}"
    else:
        detail = best.reason.removeprefix("It ").removesuffix(".")
    return Text.assemble(
        ("Advice: ", "bold"), plain(best.move, "bold yellow"), " - ", plain(detail)
    )
