"""Bots that play as people might. They are models, and were not fitted to human games.

They never count layouts. They narrow each card down by the rules that `why` uses, the better ones
by more of those rules, and choose by rules of thumb.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import exp
from random import Random
from statistics import mean

from logic_solver.common.limits import Effort
from logic_solver.common.notation.spelling import JOKER
from logic_solver.logic.explain.deduction import (
    DIRECT,
    EASY,
    MEDIUM,
    Technique,
    deduce,
    refutations,
)
from logic_solver.logic.explain.inferences import Board, Candidates, impossible
from logic_solver.logic.game.moves import Call, GuessCard, Move, legal_moves, playable_cards
from logic_solver.logic.game.ranks import (
    RankSet,
    how_many,
    includes,
    is_single,
    just,
    ranks_in,
    single_rank,
    without,
)
from logic_solver.logic.game.record import Phase
from logic_solver.logic.game.view import View

_FEW_IN_DOUBT = 8  # cards; with more, nobody starts to suppose
_NEARLY_THERE = 2  # cards in doubt, at which a person may chance it

_board_for = lru_cache(maxsize=8)(Board)


@dataclass(frozen=True)
class HumanLikeBot:
    techniques: Sequence[Technique]
    suppositions: int  # how many they will try when the other rules stall
    forgets: float  # each wrong guess, for the rest of the game
    overlooks: float  # each card that is known, while they think of a guess
    notices: float  # at each offer, that they could declare
    chances_it: float  # at each offer, when they are nearly there
    bluffs: float  # by guessing a card that they hold
    # How much they like a card with one rank left, two, three and more, as a thing to guess.
    appeal: tuple[float, float, float, float]
    care: float  # in what they show and turn up; 0 is at random

    def move(self, view: View, rng: Random) -> Move:
        match view.table.phase:
            case Phase.DECLARE:
                return self._call(view, self._worked_out(view), rng)
            case Phase.GUESS:
                bluff = self._bluff(view, rng) if rng.random() < self.bluffs else None
                return bluff or self._guess(view, rng)
            case _:
                return self._own_card(view, rng)

    def declaration(self, view: View) -> Call | None:
        rng = _seeded_rng(view, f"offer {len(view.events)}")
        if rng.random() >= self.notices:
            return None
        candidates = self._worked_out(view)
        in_doubt = _in_doubt(candidates)
        if not in_doubt or (in_doubt <= _NEARLY_THERE and rng.random() < self.chances_it):
            return self._call(view, candidates, rng)
        return None

    def _worked_out(self, view: View, overlooking: Random | None = None) -> Candidates:
        """What they make of each card. They may know too little, but never anything false."""
        memory = _seeded_rng(view, "memory")
        told = list(view.only(frozenset()).allowed)
        for fact in view.facts:
            forgotten = memory.random() < self.forgets and not is_single(fact.ranks)
            if not forgotten:
                told[fact.position] &= fact.ranks
        candidates = list(told)
        for position, ranks in enumerate(told):
            if overlooking and is_single(ranks) and overlooking.random() < self.overlooks:
                candidates[position] = view.rules.deck
        self._reason(_board_for(view.setup), candidates)
        return [ranks & as_told for ranks, as_told in zip(candidates, told)]

    def _reason(self, board: Board, candidates: Candidates) -> None:
        deduce(board, candidates, self.techniques)
        effort = Effort(self.suppositions)
        while self.suppositions and 0 < _in_doubt(candidates) <= _FEW_IN_DOUBT:
            step = next(refutations(board, candidates, EASY, effort=effort), None)
            if step is None:
                return
            candidates[step.target] = without(candidates[step.target], just(step.rank))
            deduce(board, candidates, self.techniques)

    def _guess(self, view: View, rng: Random) -> GuessCard:
        candidates, targets = self._worked_out(view, overlooking=rng), playable_cards(view.table)
        appeal = [self.appeal[min(how_many(candidates[p]), len(self.appeal)) - 1] for p in targets]
        [position] = rng.choices(targets, appeal)
        ranks = ranks_in(candidates[position])
        middle = _middle(candidates[position])
        [rank] = rng.choices(ranks, [exp(-abs(rank - middle) / 2) + 0.1 for rank in ranks])
        return GuessCard(view.table.actor, position, rank)

    def _bluff(self, view: View, rng: Random) -> GuessCard | None:
        """A guess at a card that is in their own row, where it would look honest."""
        table, colours, public = view.table, view.setup.colours, self._as_onlooker(view)
        held = [(single_rank(view.allowed[p]), colours[p]) for p in table.face_down(table.actor)]
        bluffs = [
            GuessCard(table.actor, position, rank)
            for position in playable_cards(table)
            for rank, colour in held
            if colour == colours[position] and includes(public[position], rank)
        ]
        return rng.choice(bluffs) if bluffs else None

    def _own_card(self, view: View, rng: Random) -> Move:
        """They show a card that is hard to foresee, and turn up one that is easy."""
        public, moves = self._as_onlooker(view), legal_moves(view.table)

        def surprise(position: int) -> float:
            rank, ranks = single_rank(view.allowed[position]), public[position]
            off_centre = 3 if rank == JOKER else abs(rank - _middle(ranks))
            return (how_many(ranks) + off_centre) / 2

        weight = self.care if view.table.phase is Phase.SHOW else -self.care
        return rng.choices(moves, [exp(weight * surprise(move.position)) for move in moves])[0]

    def _as_onlooker(self, view: View) -> Candidates:
        candidates = list(view.moments[-1].public)
        deduce(_board_for(view.setup), candidates, self.techniques)
        return candidates

    def _call(self, view: View, candidates: Candidates, rng: Random) -> Call:
        """Each card in doubt is settled by the first hunch that seems to fit."""
        assert view.viewer is not None
        for position in view.to_name:
            ranks = ranks_in(candidates[position])
            for rank in rng.sample(ranks, len(ranks)):
                hunch = list(candidates)
                hunch[position] = just(rank)
                deduce(_board_for(view.setup), hunch, self.techniques, goal=impossible)
                if not impossible(hunch):
                    candidates = hunch
                    break
        layout = tuple(ranks_in(ranks)[0] for ranks in candidates)
        return Call.of_layout(layout, view.table, view.viewer)


NOVICE = HumanLikeBot(
    EASY,
    suppositions=0,
    forgets=0.6,
    overlooks=0.2,
    notices=0.3,
    chances_it=0.1,
    bluffs=0.02,
    appeal=(3, 2, 1.5, 1),
    care=0,
)
CLUB = HumanLikeBot(
    MEDIUM,
    suppositions=0,
    forgets=0.25,
    overlooks=0.07,
    notices=0.5,
    chances_it=0.05,
    bluffs=0.06,
    appeal=(1, 4, 2, 1),
    care=0.6,
)
EXPERT = HumanLikeBot(
    DIRECT,
    suppositions=12,
    forgets=0.05,
    overlooks=0.02,
    notices=0.8,
    chances_it=0.02,
    bluffs=0.08,
    appeal=(0.1, 6, 3, 1),
    care=2,
)


def _seeded_rng(view: View, occasion: str) -> Random:
    """The same for one player, deal and occasion, so that a bot needs no memory of its own."""
    return Random(f"{view.viewer} {[fact.ranks for fact in view.givens]} {occasion}")


def _in_doubt(candidates: Candidates) -> int:
    return sum(not is_single(ranks) for ranks in candidates)


def _middle(ranks: RankSet) -> float:
    return mean([rank for rank in ranks_in(ranks) if rank != JOKER] or [JOKER])
