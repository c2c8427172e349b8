"""The layouts in which formulas about the cards are true, counted without visiting them.

A path through the graph lays the cards a rank at a time, and each card makes a formula simpler.
Paths that reach one state with the same formulas left to decide are merged. Once nothing is left,
the graph already knows the weight of all that lies beyond.
"""

import operator
from collections import defaultdict
from typing import NamedTuple

from logic_solver.common.formulas import Formula, claims_in, substituted
from logic_solver.common.notation.spelling import JOKER
from logic_solver.logic.engines.counter import as_digit
from logic_solver.logic.engines.graph import START
from logic_solver.logic.engines.paths import Paths
from logic_solver.logic.game.ranks import JUST_JOKER, RankSet, includes, just, rank_set, without

_SIGNS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_TURNED = str.maketrans("<>", "><")
_RANKS = range(1, 14)


class Is(NamedTuple):
    position: int
    ranks: RankSet


class Compared(NamedTuple):
    first: int
    sign: str  # one of = < <= > >=
    second: int


class Share(NamedTuple):
    """Some of the layouts."""

    layouts: int = 0
    weight: int = 0
    best: tuple[int, int] = (0, 0)  # the weight of the likeliest, and that layout

    def plus(self, other: "Share") -> "Share":
        best = max(self.best, other.best)
        return Share(self.layouts + other.layouts, self.weight + other.weight, best)


Formulas = tuple[Formula, ...]
# A Share as a plain tuple, by the state that its paths have reached.
_Reached = dict[int, tuple[int, int, tuple[int, int]]]


def ranks_that_are(sign: str, rank: int) -> RankSet:
    """A joker has no place in the order, and equals only a joker."""
    if sign == "=":
        return just(rank)
    return 0 if rank == JOKER else rank_set(r for r in _RANKS if _SIGNS[sign](r, rank))


def outcomes(paths: Paths, formulas: Formulas) -> dict[Formulas, Share]:
    """By the truth of each formula, the layouts that give it."""
    ahead, found = paths.ahead, defaultdict[Formulas, Share](Share)
    mentioned = {p for claim in claims_in(*formulas) for p in _positions_in(claim)}
    bits = [(position in mentioned) << position for position in range(paths.size + 1)]
    reached: dict[Formulas, _Reached] = {formulas: {START: (1, 1, (1, 0))}}
    to_come = paths.view.rules.deck
    for rank, layer in paths.graph.layers.items():
        rank_at, following = as_digit(rank, paths.size), defaultdict[Formulas, _Reached](dict)
        to_come = without(to_come, just(rank)) | to_come & JUST_JOKER
        still_possible = [ranks & to_come for ranks in paths.view.allowed]
        for undecided, states in reached.items():
            leads_to: dict[tuple[int, int], _Reached] = {}  # by the cards that matter, of an edge's
            for state, (layouts, weight, (heaviest, best)) in states.items():
                for target, factor, first, second, jokers in layer[state]:
                    if target not in ahead:
                        continue
                    laid = (
                        bits[first] | bits[second],
                        sum([bits[j] for j in jokers]) if jokers else 0,
                    )
                    if (there := leads_to.get(laid)) is None:
                        simpler = _after(undecided, rank, *laid, still_possible)
                        there = leads_to[laid] = following[simpler]
                    its_best = heaviest * factor, best + rank_at[first] + rank_at[second]
                    if old := there.get(target):
                        best_yet = max(old[2], its_best)
                        there[target] = old[0] + layouts, old[1] + weight * factor, best_yet
                    else:
                        there[target] = layouts, weight * factor, its_best
        for decided in [each for each in following if all(isinstance(f, bool) for f in each)]:
            for state, (layouts, weight, (heaviest, best)) in following.pop(decided).items():
                more, further, then_heaviest, rest = ahead[state]
                beyond = Share(
                    layouts * more, weight * further, (heaviest * then_heaviest, best + rest)
                )
                found[decided] = found[decided].plus(beyond)
        reached = following
    return found


def _positions_in(claim: Is | Compared) -> tuple[int, ...]:
    return (claim.position,) if isinstance(claim, Is) else (claim.first, claim.second)


def _after(
    formulas: Formulas, rank: int, ranked: int, jokers: int, still_possible: list[RankSet]
) -> Formulas:
    """`ranked` and `jokers` have a bit for each position that has just been given one."""

    def laid_at(position: int) -> int | None:
        return rank if ranked >> position & 1 else JOKER if jokers >> position & 1 else None

    def left_of(claim: Is | Compared) -> Formula:
        if isinstance(claim, Compared):
            if (known := laid_at(claim.second)) is not None:
                return left_of(Is(claim.first, ranks_that_are(claim.sign, known)))
            if (known := laid_at(claim.first)) is not None:
                sign = claim.sign.translate(_TURNED)
                return left_of(Is(claim.second, ranks_that_are(sign, known)))
            return claim
        position, ranks = claim
        if (known := laid_at(position)) is not None:
            return includes(ranks, known)
        ranks &= still_possible[position]
        return bool(ranks) and (ranks == still_possible[position] or Is(position, ranks))

    return tuple([substituted(formula, left_of) for formula in formulas])
