"""The lines behind a contradiction, the reason in a sentence, and the likeliest repairs."""

from logic_solver.common.errors import Contradiction
from logic_solver.common.limits import Effort
from logic_solver.logic.engines.fitting import conflicting_lines
from logic_solver.logic.explain.deduction import reason, trim
from logic_solver.logic.explain.inferences import Board, Suppose, follow, impossible
from logic_solver.logic.explain.narration import narrate
from logic_solver.logic.explain.why import MOST_SUPPOSITIONS, told
from logic_solver.logic.game.ranks import NO_RANKS
from logic_solver.logic.game.record import Game
from logic_solver.logic.game.view import View, whole_log
from logic_solver.logic.slips.repairs import likeliest_repairs


def contradiction(game: Game) -> Contradiction:
    """The error for a game that no layout fits."""
    view = whole_log(game)
    lines = conflicting_lines(view)
    why = _reason(view.only(frozenset(lines or ())))
    if lines == []:  # the rows contradict themselves, with no other line
        cause = f"no deal fits these rows, sorted {view.rules.direction}"
        error = Contradiction(cause, game.row_lines, why)
    else:
        error = Contradiction.among(lines, why)
    error.remedies = likeliest_repairs(game, error.lines)
    return error


def _reason(view: View) -> str:
    """Where the reasoning from these lines runs out."""
    board = Board(view.setup)
    start, chain = told(view)
    candidates = follow(board, start, chain)
    chain += reason(board, candidates, impossible, effort=Effort(MOST_SUPPOSITIONS // 2))
    if not impossible(candidates):
        return "However the other cards are dealt, some row comes out of order."
    chain = trim(board, start, chain, impossible)
    if any(isinstance(step, Suppose) for step in chain):
        label = view.setup.label(follow(board, start, chain).index(NO_RANKS))
        return f"However the other cards are dealt, no rank is left for {label}."
    *earlier, last = narrate(board, start, chain)
    deduced = [step for step in earlier if step.rule != "log"]
    return " ".join(step.text for step in [*deduced[-2:], last])
