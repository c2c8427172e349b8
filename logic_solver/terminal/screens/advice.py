"""Advice as a terminal screen, and as one line above the prompt."""

from collections.abc import Iterator, Mapping
from itertools import groupby

from rich.text import Text

from logic_solver.common.notation.wording import long_odds, percent, plural
from logic_solver.logic.advisor.advice import Advice, CanDeclare, Option
from logic_solver.logic.advisor.company import LEVELS
from logic_solver.logic.advisor.figures import chance_of_safety, points
from logic_solver.terminal.screens.doubts import warning_lines
from logic_solver.terminal.screens.text import hanging, plain, stack

_SHOWN = 4  # options
_SUSPICIONS_SHOWN = 2
_INDENT = "   "  # as wide as "1. "
_LIKELY = 0.75
_QUESTIONS = {
    "show": "What to show",
    "guess": "What to guess",
    "reveal": "What to turn up",
    "declare": "Whether to declare",
}


def advice_screen(advice: Advice, width: int = 80) -> Text:
    """What is exact comes first, and the estimates last."""
    lines = [plain(f"{_QUESTIONS[advice.decision]}, for {advice.viewer}", "bold")]
    for fact in advice.facts:
        lines += hanging("", Text(fact), width)
    lines += warning_lines(advice.suspicions[:_SUSPICIONS_SHOWN], width)
    if advice.verdict == "safe" and advice.decision != "declare":
        lines.append(Text("Declaring beats any of these.", "bold"))
    for number, option in enumerate(advice.options[:_SHOWN], 1):
        lines += _option(number, option, advice, width)
    if len(advice.options) > _SHOWN:
        lines += hanging("", Text(_the_rest(advice), "dim"), width)
    if advice.unlogged_shows:
        missing = plural(advice.unlogged_shows, "show")
        lines.append(Text(f"The log lacks {missing}, so the others know more than this.", "yellow"))
    if advice.forecast:
        lines += hanging("", Text(advice.forecast, "dim"), width)
        lines += hanging("", Text(_basis(advice), "dim"), width)
    return stack(lines)


def _the_rest(advice: Advice) -> str:
    rest = advice.options[_SHOWN:]
    worst = max(rest, key=lambda option: option.behind)
    if not worst.standing:
        return f"{len(rest)} more."
    if worst.equal_best:
        return f"{len(rest)} more, just as good."
    return f"{len(rest)} more, down to {points(worst.behind)} behind."


def _basis(advice: Advice) -> str:
    opponents, partner = _level(advice.opponents), _level(advice.partner)
    basis = f"Opponents: {opponents}. Partner: {partner}."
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
    standing = f"  ({option.standing})" if option.standing else ""
    yield Text.assemble(f"{number}. ", plain(option.move, "bold"), standing)
    yield from hanging(_INDENT, plain(option.reason), width)
    if advice.verdict != "check" and option.can_declare != advice.can_declare:
        after = f"Safe after it: {_who_can(option.can_declare, advice.exact)}."
        yield from hanging(_INDENT, Text(after, "dim"), width)
    for row in _declared_rows(option.declaration or {}):
        yield from hanging(_INDENT, row, width)


def _who_can(chances: CanDeclare, exact: bool) -> str:
    me = chance_of_safety(chances.me, exact or chances.me in (0, 1))
    partner = chance_of_safety(chances.partner, exact)
    opponent = chance_of_safety(chances.opponent, exact)
    return f"you {me}, partner {partner}, an opponent {opponent}"


def _declared_rows(declaration: Mapping[str, str]) -> Iterator[Text]:
    """A line for each player's cards, like `Bob.1=Q  Bob.2=9`."""
    for _, positions in groupby(declaration, key=lambda position: position.rpartition(".")[0]):
        yield plain("  ".join(f"{position}={declaration[position]}" for position in positions))


def advice_line(best: Option) -> Text:
    """The top option, short enough to sit above the prompt."""
    if best.success is None:
        detail = best.standing
    elif best.declaration is None:
        detail = f"right {percent(best.success, certain=best.success == 1)}"
    else:
        threat = best.can_declare.opponent
        danger = f", opponent safe {percent(threat)}" if threat else ""
        detail = f"gamble at {long_odds(best.success)}{danger}; type advise declare"
    move = plain(best.move, "bold yellow")
    return Text.assemble(("Advice: ", "bold"), move, " - ", plain(detail))
