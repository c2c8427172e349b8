"""Words for an analysis that screens and pictures share."""

from logic_solver.common.notation.wording import plural
from logic_solver.logic.answers import Analysis


def title(analysis: Analysis, width: int = 80) -> str:
    view = analysis.view
    whose = "The table's" if view.viewer is None else f"{view.name}'s"
    left = plural(analysis.tally.layouts, "layout")
    full = f"{whose} view · rows run {view.rules.direction} · {left} left"
    return full if len(full) <= width else f"{view.name} · {view.rules.direction} · {left}"
