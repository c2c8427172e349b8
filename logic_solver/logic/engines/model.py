"""The definition of a layout, as a model with exactly one solution for each."""

from collections.abc import Sequence
from itertools import combinations

from logic_solver.common.notation.spelling import JOKER
from logic_solver.common.sat_model import SatModel
from logic_solver.logic.game.ranks import RankSet, ranks_in
from logic_solver.logic.game.rules import SEATS, Colour, Setup


class LayoutModel:
    """The layouts within the `allowed` ranks."""

    def __init__(self, setup: Setup, allowed: Sequence[RankSet]) -> None:
        self.model = SatModel()
        self.setup = setup
        # By position, then rank: a variable that is true if the card there has that rank.
        self.holds = [
            {rank: self.model.new_variable() for rank in ranks_in(ranks)} for ranks in allowed
        ]
        for by_rank in self.holds:
            self.model.exactly_one(by_rank.values())
        self._deal_each_card_once()
        for seat in SEATS:
            self._sort_row(seat)

    def _deal_each_card_once(self) -> None:
        # The jokers need no rule: they fill the two positions that are left over.
        for colour in Colour:
            lying = [self.holds[p] for p, c in enumerate(self.setup.colours) if c == colour]
            for rank in self.setup.rules.sequence:
                self.model.exactly_one(by_rank[rank] for by_rank in lying if rank in by_rank)

    def _sort_row(self, seat: int) -> None:
        rules, colours = self.setup.rules, self.setup.colours
        reach = 3 if rules.jokers else 1  # two jokers may lie between neighbours in rank
        for p, q in combinations(rules.row(seat), 2):
            if q - p > reach:
                continue
            for rank, var in self.holds[p].items():
                if rank != JOKER:
                    may_follow = [
                        other
                        for later, other in self.holds[q].items()
                        if rules.in_order((rank, colours[p]), (later, colours[q]))
                    ]
                    self.model.at_least_one([~var, *may_follow])
