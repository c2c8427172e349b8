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


def verdict_words(analysis: Analysis, suspected: bool = False) -> tuple[str, str]:
    """SAFE or NOT SAFE, and the rest of the sentence."""
    if analysis.safe and suspected:
        return "SAFE", " only if the log is right: check it first."
    if analysis.safe:
        return "SAFE", " to declare: every card is known."
    return "NOT SAFE", f" to declare: at best it wins {long_odds(analysis.tally.best_chance)}."
