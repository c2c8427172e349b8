"""From a chain of steps to a proof: only the steps that are needed, each saying only what is.

Working back from the end gives each step the ranks that later ones need it to rule out. Working
forward then links it to the claims that it rests on, and checks that it follows from those alone.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from logic_solver.common.errors import EnginesDisagree
from logic_solver.logic.explain.deduction import Chain
from logic_solver.logic.explain.givens import Givens
from logic_solver.logic.explain.inferences import (
    ANYTHING,
    Candidates,
    Group,
    Inference,
    Look,
    OnlyPlace,
    RowOrder,
    Search,
    Suppose,
    Taken,
    Told,
    follow,
)
from logic_solver.logic.game.ranks import (
    JUST_JOKER,
    NO_RANKS,
    RankSet,
    below,
    highest,
    how_many,
    is_single,
    is_within,
    just,
    lowest,
    without,
)

# By position, the ranks that are to be ruled out. With no entry at all, it is a contradiction.
Aim = Mapping[int, RankSet]
A_CONTRADICTION: Aim = {}
FEW_RANKS = 3  # a reader can keep this many in mind, so they are named one by one


@dataclass(eq=False)
class Claim:
    step: Inference
    ranks: RankSet  # those that it does not rule out
    needs: dict[int, RankSet]  # by position: ranks that must have been ruled out already
    reasons: list[Inference] = field(default_factory=list)  # for a look
    inner: list["Claim"] = field(default_factory=list)  # under a supposition
    # These two are filled in by `linked`.
    rests_on: dict[int, "Claim"] = field(default_factory=dict)  # by position
    given: Candidates = field(default_factory=list)  # by the givens and those claims alone

    @property
    def target(self) -> int:
        return self.step.target

    @property
    def left(self) -> RankSet:
        return self.given[self.target] & self.ranks

    @property
    def bounds(self) -> list[RowOrder]:
        return [reason for reason in self.reasons if isinstance(reason, RowOrder)]

    @property
    def lines(self) -> list[int]:
        """Those that it cites itself. A card that was seen has a line too."""
        if isinstance(self.step, Search):
            return [line for line in self.step.lines if line]  # a solver's own entry has none
        return [reason.line for reason in self.reasons if isinstance(reason, Told)]

    def denials(self, rank: int) -> list[int]:
        """Those of its lines that say that the card is not this rank."""
        told = [reason for reason in self.reasons if isinstance(reason, Told)]
        return [reason.line for reason in told if not reason.ranks & just(rank)]


def every_claim(claims: list[Claim]) -> Iterator[Claim]:
    for claim in claims:
        yield from every_claim(claim.inner)
        yield claim


def as_chain(claims: list[Claim]) -> Chain:
    return [claim.step for claim in claims]


def needed(givens: Givens, start: Candidates, chain: Chain, aim: Aim) -> list[Claim]:
    """The claims of a chain that reaches this aim."""
    claims, _ = _worked_back(givens, start, chain, aim)
    return claims


def _worked_back(
    givens: Givens, start: Candidates, chain: Chain, aim: Aim
) -> tuple[list[Claim], dict[int, RankSet]]:
    """The claims, and what they need to have been ruled out at the start."""
    moments = [start]
    for step in chain:
        moments.append(follow(givens.board, moments[-1], [step]))
        if not moments[-1][step.target]:
            aim = {step.target: givens.setup.rules.deck}
            break
    wanted, claims = defaultdict(int, aim), []
    for step, before, after in reversed(list(zip(chain, moments, moments[1:]))):
        target = step.target
        if wanted[target] & before[target]:
            claim = _claim(givens, step, before, after[target], wanted.pop(target))
            claims.append(claim)
            for position, ranks in claim.needs.items():
                wanted[position] |= ranks
    return claims[::-1], wanted


def _claim(
    givens: Givens, step: Inference, before: Candidates, left: RankSet, wanted: RankSet
) -> Claim:
    if isinstance(step, Look):
        return _claim_of_a_look(givens, step, before, left, wanted)
    board, deck = givens.board, givens.setup.rules.deck
    claim = Claim(step, step.allows(board, before), {})
    match step:
        case OnlyPlace(target, rank):
            others = [p for p in board.alike(target) if p != target]
            claim.needs = {p: just(rank) for p in others if not before[p] & just(rank)}
        case Group(_, members):
            claim.needs = dict.fromkeys(members, without(deck, step.shared(before)))
        case Suppose(target, rank, chain):
            claim.inner, needs = _worked_back(givens, step.premise(before), chain, A_CONTRADICTION)
            claim.step = Suppose(target, rank, as_chain(claim.inner))
            claim.needs = {p: ranks for p, ranks in needs.items() if ranks and p != target}
    if rest := wanted & claim.ranks:
        claim.needs[step.target] = rest
    return claim


def _claim_of_a_look(
    givens: Givens, look: Look, before: Candidates, left: RankSet, wanted: RankSet
) -> Claim:
    board, deck, target = givens.board, givens.setup.rules.deck, look.target
    at_first = givens.start[target]
    ranks = _worth_saying(givens, look, left, wanted & at_first)
    gone = without(at_first, ranks)
    # It builds on earlier claims about the card only if they left few enough ranks to remember.
    is_remembered = how_many(before[target]) <= FEW_RANKS and ranks == left
    builds_on_it = is_remembered or gone & look.allows(board, before)
    earlier = without(gone, before[target]) if builds_on_it else NO_RANKS
    claim = Claim(look, ranks, {target: earlier} if earlier else {})
    claim.reasons = look.reasons(board, before, givens.start, without(gone, earlier))
    for bound in claim.bounds:
        beyond = past_the_end(before[bound.source], bound.lower)
        claim.needs[bound.source] = deck & (beyond | JUST_JOKER)
    for reason in claim.reasons:
        if isinstance(reason, Taken):
            holders = reason.holders(board, before)[: board.copies(target, just(reason.rank))]
            claim.needs |= dict.fromkeys(holders, without(deck, just(reason.rank)))
    return claim


def _worth_saying(givens: Givens, look: Look, left: RankSet, wanted: RankSet) -> RankSet:
    """The ranks that a look is said to leave. If one end matters, the other goes unsaid."""
    if not left:
        return NO_RANKS
    if look.rules_out_outright(givens.board, givens.start, wanted):
        return without(ANYTHING, wanted)
    if is_single(givens.plain[look.target]) or left == JUST_JOKER:
        return left
    for top in (False, True):
        gone = past_the_end(left, top) | without(JUST_JOKER, left)
        if is_within(wanted, gone):
            return without(ANYTHING, gone)
    return left


def past_the_end(ranks: RankSet, top: bool) -> RankSet:
    """The ranks above all of these, or else below them all. Jokers are left out of both."""
    numbers = without(ranks, JUST_JOKER)
    return ~below(highest(numbers) + 1) if top else without(below(lowest(numbers)), JUST_JOKER)


def linked(givens: Givens, claims: list[Claim]) -> list[Claim]:
    """The claims, checked, and each put off until just before it is used."""
    _link(givens, claims, givens.start, {})
    return _in_telling_order(claims)


def _link(givens: Givens, claims: list[Claim], start: Candidates, latest: dict[int, Claim]) -> None:
    for claim in claims:
        step, target = claim.step, claim.target
        used = [p for p, ranks in claim.needs.items() if ranks & start[p]]
        if target in latest and not isinstance(step, Look | OnlyPlace):
            used.append(target)  # so that it can say what is left
        claim.rests_on = {position: latest[position] for position in used}
        claim.given = list(start)
        for position, earlier in claim.rests_on.items():
            claim.given[position] = earlier.left
        if isinstance(step, Suppose):
            others = {p: earlier for p, earlier in latest.items() if p != target}
            _link(givens, claim.inner, step.premise(start), others)
            claim.inner = _in_telling_order(claim.inner)
        if not _follows(givens, claim):
            raise EnginesDisagree(f"a step about {givens.setup.label(target)} does not follow")
        latest[target] = claim


def _follows(givens: Givens, claim: Claim) -> bool:
    if isinstance(claim.step, Suppose):
        return not claim.inner[-1].left
    steps = claim.reasons if isinstance(claim.step, Look) else [claim.step]
    return is_within(follow(givens.board, claim.given, steps)[claim.target], claim.ranks)


def _in_telling_order(claims: list[Claim]) -> list[Claim]:
    """Of the claims that one rests on, those that took the most work come first."""
    place = {claim: number for number, claim in enumerate(claims)}
    work: dict[Claim, int] = {}
    for claim in claims:
        work[claim] = 1 + sum(work.get(earlier, 0) for earlier in claim.rests_on.values())
    told: dict[Claim, None] = {}

    def tell(claim: Claim) -> None:
        if claim not in told:
            grounds = [earlier for earlier in claim.rests_on.values() if earlier in place]
            for earlier in sorted(grounds, key=lambda c: (-work[c], place[c])):
                tell(earlier)
            told[claim] = None

    used = {earlier for claim in claims for earlier in claim.rests_on.values()}
    for claim in claims:
        if claim not in used:
            tell(claim)
    return list(told)
