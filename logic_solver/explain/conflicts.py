"""The lines behind a contradiction."""

from logic_solver.engines.limits import Limits
from logic_solver.engines.model import LayoutModel
from logic_solver.errors import Contradiction, EnginesDisagree
from logic_solver.game.record import Game
from logic_solver.game.view import whole_log


def contradiction(game: Game, limits: Limits | None = None) -> Contradiction:
    """The error for a game that no layout fits."""
    view = whole_log(game)
    rows_alone = view.only(frozenset())
    lines = LayoutModel(view.setup, rows_alone.allowed, view.facts).conflict(limits=limits)
    if lines is None:
        raise EnginesDisagree("the counter finds no layout, and CP-SAT finds one")
    if not lines:
        cause = f"no deal fits these rows, sorted {view.rules.direction}"
        return Contradiction(cause, game.row_lines, "Check the colours and the direction.")
    these = "these lines cannot all" if len(lines) > 1 else "this line cannot"
    return Contradiction(f"{these} be true of these rows", lines)
