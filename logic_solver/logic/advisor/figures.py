"""The figures of advice in words, for every front end.

What follows from the odds is given to the point. An estimate is only ever a gap or a range.
"""

from math import ceil, floor

from logic_solver.common.notation.wording import long_odds, percent, plural
from logic_solver.logic.advisor.advice import CanDeclare, WinRange
from logic_solver.logic.answers import Analysis

_STEP = 10  # points. The estimates are no finer than this


def facts(analysis: Analysis, now: CanDeclare, exact: bool) -> tuple[str, ...]:
    """How the race stands. Nothing is said of the others from a log that is in doubt."""
    if analysis.verdict == "check":
        return ("CHECK FIRST: the cards fit only one way, but the log looks mistyped.",)
    verdict = "SAFE: you know every card."
    if not analysis.solved:
        verdict = (
            f"NOT SAFE: your best call has a chance of {long_odds(analysis.tally.best_chance)}."
        )
    opponent, partner = chance_of_safety(now.opponent, exact), chance_of_safety(now.partner, exact)
    return verdict, f"Could be safe already: an opponent {opponent}, your partner {partner}."


def chance_of_safety(chance: float, exact: bool) -> str:
    """One that is not exact is never 0% or 100%, since a sample can miss a rare case."""
    if exact:
        return percent(chance, certain=chance == 1) if chance else "0%"
    figure = percent(chance)
    return f"roughly {figure}" if figure[0].isdecimal() else figure


def points(gap: float) -> str:
    """A gap between two chances of winning."""
    return f"about {plural(max(1, round(100 * gap)), 'point')}"


def span(chances: WinRange) -> str:
    """Rounded outwards, so that it is never one figure, and never reaches 0% or 100%."""
    low = min(_STEP * floor(100 * chances.low / _STEP), 100 - _STEP)
    high = max(_STEP * ceil(100 * chances.high / _STEP), low + _STEP)
    if low == 0:
        return "anything from almost never to almost always" if high == 100 else f"under {high}%"
    return f"over {low}%" if high == 100 else f"{low}% to {high}%"


def forecast(chances: WinRange) -> str:
    return (
        f"Playing on may win {span(chances)}, depending on the opponents. "
        "That is an estimate, and real games can fall outside it."
    )
