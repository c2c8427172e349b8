"""The easiest card to settle next on a board, with a proof that needs nothing but that board."""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from logic_solver.logic.explain.claims import Aim, Claim
from logic_solver.logic.explain.deduction import DIRECT, EASY, MEDIUM
from logic_solver.logic.explain.givens import Givens
from logic_solver.logic.explain.inferences import Candidates, Suppose
from logic_solver.logic.explain.outline import Telling
from logic_solver.logic.explain.proofs import Reasoning, length, prove
from logic_solver.logic.game.ranks import is_single, without
from logic_solver.logic.game.view import Fact
from logic_solver.logic.puzzles.grading import level_of
from logic_solver.logic.puzzles.narrowing import Narrower
from logic_solver.logic.puzzles.puzzle import Puzzle

_WAYS_TRIED = 4  # cards, and suppositions
_PROOFS_COMPARED = 2  # trimmed, of those that look shortest
_TOLD_AT_ONCE = 5  # steps of an outline; a longer way to the card that is asked is taken in stages


class NextCard(NamedTuple):
    position: int
    telling: Telling


def sure_cards(puzzle: Puzzle) -> list[int]:
    """The blanks that reasoning can settle."""
    return [position for position in puzzle.blanks if is_single(puzzle.possible[position])]


def board_with(puzzle: Puzzle, filled: Collection[int]) -> Givens:
    """`filled` are sure cards that have been entered rightly."""
    view = puzzle.analysis.view
    entries = [Fact(0, position, puzzle.possible[position], public=False) for position in filled]
    return Givens(replace(view, facts=(*view.facts, *entries)))


def narrowing(puzzle: Puzzle, givens: Givens, positions: Collection[int]) -> Aim:
    """To bring these cards to all that can be known of them."""
    return {p: without(givens.setup.rules.deck, puzzle.possible[p]) for p in positions}


def next_card(puzzle: Puzzle, filled: Collection[int]) -> NextCard | None:
    """None if no sure card is left that the puzzle wants."""
    left = [p for p in sure_cards(puzzle) if p in puzzle.wanted and p not in filled]
    if not left:
        return None
    givens = board_with(puzzle, filled)
    telling = Telling(givens, _easiest(givens, [narrowing(puzzle, givens, [p]) for p in left]))
    *on_the_way, last = telling.claims
    stages = [claim.target for claim in on_the_way if is_single(claim.left)]
    if stages and (puzzle.asked is None or len(telling.outline()) > _TOLD_AT_ONCE):
        aims = [narrowing(puzzle, givens, [position]) for position in stages]
        telling = Telling(givens, _easiest(givens, aims))
        last = telling.claims[-1]
    if isinstance(telling.key.step, Suppose):
        # The board keeps only the card found, so find one after which no supposing is needed.
        openers = _openers(puzzle, filled)
        if openers and last.target not in openers:
            aims = [narrowing(puzzle, givens, [position]) for position in openers]
            telling = Telling(givens, _easiest(givens, aims))
    return NextCard(telling.claims[-1].target, telling)


def _openers(puzzle: Puzzle, filled: Collection[int]) -> list[int]:
    """If one supposition finishes the puzzle: each card after which the direct rules do."""
    narrower, possible = Narrower(puzzle.game.setup), puzzle.possible

    def with_cards(cards: Collection[int]) -> Candidates:
        allowed = puzzle.analysis.view.allowed
        return [possible[p] if p in cards else ranks for p, ranks in enumerate(allowed)]

    def opens(card: int) -> bool:
        left = narrower.narrowed(with_cards({*filled, card}), DIRECT)
        return all(left[position] == possible[position] for position in puzzle.wanted)

    if level_of(narrower, with_cards(filled), possible, puzzle.wanted) == "expert":
        return []
    return [card for card in sure_cards(puzzle) if card not in filled and opens(card)]


def _easiest(givens: Givens, aims: list[Aim]) -> list[Claim]:
    """The shortest proof of any of these, by the easiest rules that prove one."""
    reasoning = Reasoning(givens)
    for techniques in (EASY, MEDIUM, DIRECT):
        reasoning.deduce(techniques)
        if proof := _shortest([reasoning], aims):
            return proof
    while refuted := sorted(reasoning.refutations(), key=lambda step: len(step.chain)):
        branches = [reasoning.after(step) for step in refuted]
        # One supposition that finishes the puzzle is better than any that leaves another to find.
        finishing = [branch for branch in branches if all(map(branch.reaches, aims))]
        if proof := _shortest(finishing or branches, aims):
            return proof
        reasoning = min(branches, key=Reasoning.doubt)
    return prove(givens, aims[0])


def _shortest(reasonings: list[Reasoning], aims: list[Aim]) -> list[Claim]:
    reached = [(found, aim) for found in reasonings for aim in found.soonest(aims)[:_WAYS_TRIED]]
    reached = reached[: _WAYS_TRIED**2]
    reached.sort(key=lambda pair: pair[0].rough_length(pair[1]))
    proofs = [found.proof(aim) for found, aim in reached[:_PROOFS_COMPARED]]
    return min(proofs, key=length, default=[])
