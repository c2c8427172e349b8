"""A puzzle's level is the hardest reasoning that it needs."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from logic_solver.logic.explain.deduction import (
    DIRECT,
    EASY,
    MEDIUM,
    Chain,
    Goal,
    Rule,
    deduce,
    reason,
    refutations,
    shortened,
)
from logic_solver.logic.explain.inferences import Board, Candidates

Level = Literal["easy", "medium", "hard", "expert"]


class Grade(NamedTuple):
    level: Level
    chain: Chain  # reaches the answer by the reasoning of that level


def grade(board: Board, start: Candidates, answer: Candidates) -> Grade | None:
    """How hard it is to narrow `start` to `answer`.

    None if the rules cannot, or if it takes both a group and one supposition, which is neither
    hard nor expert.
    """

    def goal(options: Candidates) -> bool:
        return options == answer

    options = list(start)
    chain = deduce(board, options, EASY, goal)
    if goal(options):
        return Grade("easy", chain)
    chain += deduce(board, options, MEDIUM, goal)
    if goal(options):
        return Grade("medium", chain)
    grouped = list(options)
    grouping = deduce(board, grouped, DIRECT, goal)
    if goal(grouped):
        return Grade("hard", chain + grouping)
    if finish := _one_supposition(board, options, MEDIUM, goal):
        return Grade("hard", chain + finish)
    if _one_supposition(board, grouped, DIRECT, goal):
        return None
    chain += grouping + reason(board, grouped, goal)
    return Grade("expert", chain) if goal(grouped) else None


def _one_supposition(
    board: Board, stalled: Candidates, rules: Sequence[Rule], goal: Goal
) -> Chain | None:
    for step in refutations(board, stalled, rules):
        options = list(stalled)
        options[step.target] &= ~(1 << step.rank)
        rest = deduce(board, options, rules, goal)
        if goal(options):
            return [shortened(board, stalled, step), *rest]
    return None
