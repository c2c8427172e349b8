"""The reference engine. CP-SAT lists the ways of laying each band of ranks, and they are joined.

The layouts are the product of the bands' pieces, while the work is only their sum.
"""

from collections.abc import Sequence
from itertools import pairwise

from logic_solver.common.limits import Limits
from logic_solver.common.sat import Enumeration, finish, solve
from logic_solver.logic.engines.bands import BandModel
from logic_solver.logic.engines.joining import Pieces, join
from logic_solver.logic.engines.model import LayoutModel
from logic_solver.logic.engines.tally import Tally
from logic_solver.logic.engines.weights import credence
from logic_solver.logic.game.ranks import RankSet, is_single
from logic_solver.logic.game.rules import Layout, Rules
from logic_solver.logic.game.view import View

_FEW_OPEN_CARDS = 13  # with no more than these, a further band costs more to set up than it saves


def enumerate_layouts(view: View, trust: float = 0, limits: Limits | None = None) -> Tally:
    factors = credence(view, trust)
    models = [BandModel(view.setup, view.allowed, band) for band in bands(view.rules, view.allowed)]
    pieces = [Pieces(view.rules, factors) for _ in models]
    searches = [Enumeration(m.model, m.rows, found.add) for m, found in zip(models, pieces)]
    finish(searches, limits or Limits())
    return join(pieces, view.rules)


def bands(rules: Rules, allowed: Sequence[RankSet]) -> list[range]:
    """The ranks in halves, or else in twos. The outer bands have fewer ways, and so take three."""
    open_cards = sum(not is_single(ranks) for ranks in allowed)
    if open_cards <= _FEW_OPEN_CARDS:
        cuts = [rules.top // 2] if rules.top > 1 else []
    else:
        cuts = list(range(3, rules.top - 1, 2))
    return [rules.sequence[start:stop] for start, stop in pairwise([0, *cuts, rules.top])]


def is_only_layout(view: View, layout: Layout, limits: Limits | None = None) -> bool:
    """Whether the whole model has this layout as a solution, and provably no other."""
    model = LayoutModel(view.setup, view.allowed)
    if not all(rank in by_rank for rank, by_rank in zip(layout, model.holds, strict=True)):
        return False
    cards = [by_rank[rank] for rank, by_rank in zip(layout, model.holds)]
    this_one = model.model.clone()
    this_one.add_bool_and(cards)
    model.model.add_bool_or([~card for card in cards])
    return solve(this_one, limits) is not None and solve(model.model, limits) is None
