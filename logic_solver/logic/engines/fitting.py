"""Whether any layout fits, which is far quicker to find out than how many do."""

from collections.abc import Sequence
from dataclasses import replace

from logic_solver.common.conflicts import lines_to_blame
from logic_solver.logic.engines.graph import has_a_path
from logic_solver.logic.game.ranks import how_many
from logic_solver.logic.game.view import Fact, View


def any_layout_fits(view: View) -> bool:
    return all(view.allowed) and has_a_path(view.setup, view.allowed)


def conflicting_lines(view: View, supposing: Sequence[Fact] = ()) -> list[int] | None:
    """Lines that cannot all be true, given the rows and `supposing`. None if they can."""

    def fit(lines: Sequence[int]) -> bool:
        fewer = view.only(frozenset(lines))
        return any_layout_fits(replace(fewer, facts=(*fewer.facts, *supposing)))

    # Of lines that say the same, one is enough. Those that say most make the shortest conflicts.
    distinct = {(fact.position, fact.ranks): fact for fact in reversed(view.facts)}.values()
    in_order = sorted(distinct, key=lambda fact: (how_many(fact.ranks), fact.line))
    return lines_to_blame(list(dict.fromkeys(fact.line for fact in in_order)), fit)
