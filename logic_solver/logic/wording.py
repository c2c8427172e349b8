"""Words for an analysis that screens and pictures share."""

from logic_solver.common.notation.spelling import RANK_NAMES
from logic_solver.common.notation.wording import long_odds, plural
from logic_solver.logic.answers import Analysis
from logic_solver.logic.game.rules import Colour


def face(rank: int | None, colour: Colour) -> str:
    return ("?" if rank is None else RANK_NAMES[rank]) + "♥♠"[colour]


def title(analysis: Analysis, width: int = 80) -> str:
    view = analysis.view
    whose = "The table's" if view.viewer is None else f"{view.name}'s"
    left = plural(analysis.tally.layouts, "layout")
    full = f"{whose} view · rows run {view.rules.direction} · {left} left"
    return full if len(full) <= width else f"{view.name} · {view.rules.direction} · {left}"


def verdict_words(analysis: Analysis) -> tuple[str, str]:
    """The verdict, and the rest of its sentence."""
    if analysis.safe:
        return "SAFE", " to declare: every card is known."
    if analysis.solved:
        return "CHECK FIRST", ": one layout is left, but the log looks mistyped."
    return "NOT SAFE", f" to declare: at best it wins {long_odds(analysis.tally.best_chance)}."
