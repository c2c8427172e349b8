"""Advice as a terminal screen, and as one line above the prompt."""

from collections.abc import Iterator, Mapping
from itertools import groupby

from rich.text import Text

from logic_solver.common.notation.wording import percent, plural
from logic_solver.logic.strategy.advice import Advice, CanDeclare, Option
from logic_solver.logic.strategy.company import LEVELS
from logic_solver.terminal.screens.text import hanging, plain, stack

_SHOWN = 4  # options
_INDENT = "   "  # as wide as "1. "
_BEST_ESTIMATE = 0.99  # only a safe declaration is said to be surer
_LIKELY = 0.75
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
    if advice.can_declare.me == 1 and advice.decision != "declare":
        lines.append(Text("You know every card: declaring beats any of these.", "bold"))
    for number, option in enumerate(advice.options[:_SHOWN], 1):
        lines += _option(number, option, advice, width)
    if rest := advice.options[_SHOWN:]:
        worst = min(option.win_chance for option in rest)
        lines.append(Text(f"{len(rest)} more, down to {_estimate(worst)}.", "dim"))
    if equals := _equals(advice):
        lines += hanging("", Text(equals), width)
    if advice.unlogged_shows:
        missing = plural(advice.unlogged_shows, "show")
        lines.append(Text(f"The log lacks {missing}, so the others know more than this.", "yellow"))
    lines += hanging("", Text(_basis(advice), "dim"), width)
    return stack(lines)


def _equals(advice: Advice) -> str:
    equal = sum(option.equal_best for option in advice.options)
    if equal < 2:
        return ""
    which = "Options 1 and 2" if equal == 2 else f"The first {equal} options"
    return f"{which} are equal, as far as the advisor can tell."


def _basis(advice: Advice) -> str:
    opponents, partner = _level(advice.opponents), _level(advice.partner)
    basis = f"Wins are estimates. Opponents: {opponents}. Partner: {partner}."
    if (opponents in LEVELS) != (partner in LEVELS):
        basis += " It expects the two to be much alike, so give both levels if they are not."
    return basis


def _level(chances: Mapping[str, float]) -> str:
    first, second, *_ = sorted(chances, key=lambda level: -chances[level])
    if chances[first] == 1:
        return first
    if chances[first] > _LIKELY:
        return f"probably {first}"
    weaker, stronger = sorted(map(LEVELS.index, (first, second)))
    if chances[first] + chances[second] > _LIKELY and stronger == weaker + 1:
        return f"{LEVELS[weaker]} or {LEVELS[stronger]}"
    return "level unknown"


def _option(number: int, option: Option, advice: Advice, width: int) -> Iterator[Text]:
    if option.declaration is not None and advice.can_declare.me == 1:
        wins = "wins"
    else:
        wins = f"wins {_estimate(option.win_chance)}"
    yield Text.assemble(f"{number}. ", plain(option.move, "bold"), f"  ({wins})")
    yield from hanging(_INDENT, plain(option.reason), width)
    if advice.decision != "declare" and option.can_declare != advice.can_declare:
        after = f"Safe after it: {_who_can(option.can_declare, advice.exact)}."
        yield from hanging(_INDENT, Text(after, "dim"), width)
    if option.declaration:
        for row in _declared_rows(option.declaration):
            yield from hanging(_INDENT, row, width)


def _estimate(chance: float) -> str:
    if chance < 1 - _BEST_ESTIMATE:
        return "under 1%"
    return f"about {percent(min(chance, _BEST_ESTIMATE))}"


def _who_can(chances: CanDeclare, exact: bool) -> str:
    me = _chance(chances.me, exact or chances.me in (0, 1))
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
        detail = f"a gamble, {_estimate(best.win_chance)}; type advise declare"
    elif best.success is not None:
        detail = f"right {percent(best.success, certain=best.success == 1)}"
    else:
        detail = f"wins {_estimate(best.win_chance)}"
    return Text.assemble(
        ("Advice: ", "bold"), plain(best.move, "bold yellow"), " - ", plain(detail)
    )
