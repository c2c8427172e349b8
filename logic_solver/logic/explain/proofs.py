"""Finding a short proof: by the easiest rules that will do, with no step that can be left out."""

from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from itertools import islice

from logic_solver.common.errors import EnginesDisagree
from logic_solver.common.limits import Effort
from logic_solver.logic.engines.fitting import conflicting_lines
from logic_solver.logic.explain.claims import (
    A_CONTRADICTION,
    Aim,
    Claim,
    as_chain,
    every_claim,
    linked,
    needed,
)
from logic_solver.logic.explain.deduction import DIRECT, Chain, Technique, deduce, refutations
from logic_solver.logic.explain.givens import Givens
from logic_solver.logic.explain.inferences import (
    Candidates,
    Look,
    OnlyPlace,
    RowOrder,
    Search,
    Suppose,
    Taken,
    follow,
    impossible,
)
from logic_solver.logic.game.ranks import RankSet, how_many, just, without
from logic_solver.logic.game.view import Fact

# How many are tried before a search takes over. Some proofs with jokers would take ten thousand.
MOST_SUPPOSITIONS = 700
_SUPPOSITIONS_COMPARED = 6  # in looking for a short one


class Reasoning:
    """A chain of steps from the givens, as it is found, and the candidates that it leaves."""

    def __init__(self, givens: Givens, suppositions: int = MOST_SUPPOSITIONS) -> None:
        self.givens, self._effort = givens, Effort(suppositions)
        self.chain: Chain = [look for look in givens.looks if look.lines]
        self.candidates = [ranks & look.told for ranks, look in zip(givens.start, givens.looks)]

    def reaches(self, aim: Aim) -> bool:
        return _is_reached(aim, self.candidates)

    def pursue(self, aim: Aim) -> bool:
        """By the direct rules, and where they stall by supposing: at the aim's card if possible."""
        focus = next(iter(aim), None)
        self.deduce(DIRECT, aim)
        while not self.reaches(aim):
            found = list(islice(self.refutations(focus), _SUPPOSITIONS_COMPARED))
            if not found:
                return False
            self.take(min(found, key=lambda step: (step.target != focus, len(step.chain))))
            self.deduce(DIRECT, aim)
        return True

    def deduce(self, techniques: Sequence[Technique], aim: Aim = A_CONTRADICTION) -> None:
        """Until the aim is reached, or these techniques stall."""
        board, candidates = self.givens.board, self.candidates
        steps = deduce(board, candidates, techniques, lambda now: _is_reached(aim, now))
        self.chain += self._as_looks(steps)

    def refutations(self, focus: int | None = None) -> Iterator[Suppose]:
        """Each with only the steps that its contradiction needs."""
        board, candidates = self.givens.board, self.candidates
        for step in refutations(board, candidates, first=focus, effort=self._effort):
            premise, looks = step.premise(candidates), self._as_looks(step.chain)
            claims = needed(self.givens, premise, looks, A_CONTRADICTION)
            yield Suppose(step.target, step.rank, as_chain(claims))

    def take(self, step: Suppose) -> None:
        self.chain.append(step)
        self.candidates[step.target] = without(self.candidates[step.target], just(step.rank))

    def after(self, step: Suppose) -> "Reasoning":
        """A copy that has taken this step, and gone on by the direct rules."""
        branch = copy(self)
        branch.chain, branch.candidates = list(self.chain), list(self.candidates)
        branch.take(step)
        branch.deduce(DIRECT)
        return branch

    def doubt(self) -> int:
        return sum(map(how_many, self.candidates))

    def search(self, position: int, ranks: RankSet) -> None:
        """Rule these ranks out by trying every layout, where the rules have stalled."""
        view, ranks = self.givens.view, ranks & self.candidates[position]
        lines = conflicting_lines(view, supposing=[Fact(0, position, ranks, public=False)])
        if lines is None:
            raise EnginesDisagree(f"they differ on what {view.setup.label(position)} can be")
        self.chain.append(Search(position, without(view.rules.deck, ranks), tuple(lines)))
        self.candidates[position] = without(self.candidates[position], ranks)

    def soonest(self, aims: list[Aim]) -> list[Aim]:
        """The aims that are reached: first those that need no chain, then in the chain's order."""
        last_step = {step.target: number for number, step in enumerate(self.chain)}
        reached = [aim for aim in aims if self.reaches(aim)]
        reached.sort(key=lambda aim: max(last_step.get(position, 0) for position in aim))
        return sorted(reached, key=lambda aim: not _is_reached(aim, self.givens.plain))

    def rough_length(self, aim: Aim) -> int:
        """Of the proof, before it is trimmed. It is far quicker to find."""
        return length(needed(self.givens, self.givens.start, self.chain, aim))

    def proof(self, aim: Aim) -> list[Claim]:
        """For an aim that has been reached."""
        givens = self.givens
        chain = _trimmed(givens, givens.start, self.chain, aim)
        return linked(givens, needed(givens, givens.start, chain, aim))

    def _as_looks(self, steps: Chain) -> Chain:
        givens, board = self.givens, self.givens.board
        chain: Chain = []
        for step in steps:
            targets = [step.target]
            if step.target in givens.seen:
                # A contradiction. It reads better at a hidden card than at one that is in sight.
                others = [step.source] if isinstance(step, RowOrder) else board.alike(step.target)
                targets = [*(p for p in others if p not in givens.seen), step.target]
            if isinstance(step, Taken | RowOrder):
                chain += [givens.looks[position] for position in targets]
            elif isinstance(step, OnlyPlace):
                chain += [OnlyPlace(position, step.rank) for position in targets]
            else:
                chain.append(step)
        return chain


def prove(givens: Givens, aim: Aim) -> list[Claim]:
    reasoning = Reasoning(givens)
    if not reasoning.pursue(aim):
        for position, ranks in aim.items():
            if not reasoning.reaches({position: ranks}):
                reasoning.search(position, ranks)
    return reasoning.proof(aim)


def length(claims: list[Claim]) -> int:
    """How much there is to take in. Any step but a look counts double."""
    return sum(1 if isinstance(claim.step, Look) else 2 for claim in every_claim(claims))


def _is_reached(aim: Aim, candidates: Candidates) -> bool:
    if impossible(candidates):
        return True
    return bool(aim) and not any(candidates[position] & ranks for position, ranks in aim.items())


def _trimmed(givens: Givens, start: Candidates, chain: Chain, aim: Aim) -> Chain:
    """A part of the chain that reaches the aim, and from which no one step can be dropped."""
    chain = as_chain(needed(givens, start, chain, aim))
    for number, step in enumerate(chain):
        if isinstance(step, Suppose):
            premise = step.premise(follow(givens.board, start, chain[:number]))
            inner = _trimmed(givens, premise, step.chain, A_CONTRADICTION)
            chain[number] = Suppose(step.target, step.rank, inner)

    def without_spares(numbers: Iterable[int]) -> Chain:
        kept = dict(enumerate(chain))
        for spare in numbers:
            others = (step for number, step in kept.items() if number != spare)
            if _is_reached(aim, follow(givens.board, start, others)):
                del kept[spare]
        return list(kept.values())

    # Which steps can be spared depends on which are tried first.
    numbers = range(len(chain))
    hardest_first = sorted(numbers, key=lambda n: (isinstance(chain[n], Look), -n))
    return min(without_spares(hardest_first), without_spares(numbers), key=len)
