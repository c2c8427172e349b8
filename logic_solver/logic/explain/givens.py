"""What a proof may take for granted: the cards that were seen, and what lines say of others."""

from collections import defaultdict
from functools import cached_property

from logic_solver.logic.explain.inferences import Board, Candidates, Look, Told
from logic_solver.logic.game.ranks import JUST_JOKER, is_single, is_within, without
from logic_solver.logic.game.rules import Colour
from logic_solver.logic.game.view import View


class Givens:
    def __init__(self, view: View) -> None:
        self.view, self.setup, self.board = view, view.setup, Board(view.setup)
        self.start: Candidates = list(view.only(frozenset()).allowed)
        self.seen_on: dict[int, int] = {}  # by position: the line, unless it is a row's
        for fact in view.facts:
            if is_single(fact.ranks) and not is_single(self.start[fact.position]):
                self.start[fact.position] = fact.ranks
                self.seen_on[fact.position] = fact.line
        self.seen = {position for position, ranks in enumerate(self.start) if is_single(ranks)}
        self.looks = self._looks()

        # For each colour that has no joker left to find: where its jokers are, if it has any.
        self.out_of_jokers: dict[Colour, list[int]] = {}
        for colour in Colour if view.rules.jokers else ():
            holders = [p for p in self.board.lying[colour] if self.start[p] == JUST_JOKER]
            if len(holders) >= self.board.jokers[colour]:
                self.out_of_jokers[colour] = holders
                for position in set(self.board.lying[colour]) - self.seen:
                    self.start[position] = without(self.start[position], JUST_JOKER)

    @cached_property
    def plain(self) -> Candidates:
        """The ranks left to each card by the givens alone, with no chain of steps."""
        looked = (look.allows(self.board, self.start) for look in self.looks)
        return [ranks & left for ranks, left in zip(self.start, looked)]

    def _looks(self) -> list[Look]:
        bounds, lines = defaultdict(list), defaultdict(list)
        for bound in self.board.orders:
            bounds[bound.target].append(bound)
        for fact in self.view.facts:
            if not is_within(self.start[fact.position], fact.ranks):
                lines[fact.position].append(Told(fact.position, fact.ranks, fact.line))
        return [Look(p, bounds[p], lines[p]) for p in range(len(self.start))]
