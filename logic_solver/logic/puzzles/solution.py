"""A puzzle's worked solution, a card at a time, which also gives its hints."""

from collections.abc import Iterator
from fractions import Fraction
from math import lcm
from typing import NamedTuple

from logic_solver.common.explanation import Explanation, Step
from logic_solver.common.notation.spelling import JOKER, RANK_NAMES
from logic_solver.common.notation.wording import listing
from logic_solver.logic.explain.deduction import Chain, Goal, trim
from logic_solver.logic.explain.inferences import Candidates, Told, follow
from logic_solver.logic.explain.narration import narrate, rank_words
from logic_solver.logic.explain.why import explain
from logic_solver.logic.game.rules import SEATS, Layout, Rules
from logic_solver.logic.puzzles.puzzle import Puzzle


class Hint(NamedTuple):
    position: int | None  # None for the weighing of the layouts, in an odds puzzle
    explanation: Explanation


def worked_solution(puzzle: Puzzle) -> list[Hint]:
    return [*_cards(puzzle), *([Hint(None, _weighing(puzzle))] if puzzle.kind == "odds" else [])]


def _cards(puzzle: Puzzle) -> Iterator[Hint]:
    """Each card in the order in which it falls. A proof builds on the ones before it."""
    view, board, answer = puzzle.analysis.view, puzzle.board, puzzle.possible
    if puzzle.grade is None:
        yield from (Hint(p, explain(view, puzzle.analysis.tally, p)) for p in puzzle.blanks)
        return
    # What is simply told stands in the rows, so only the wrong guesses need citing.
    options = [view.rules.deck if p in puzzle.blanks else r for p, r in enumerate(view.allowed)]
    told = [Told(f.position, f.ranks, f.line) for f in view.facts if f.position in puzzle.blanks]
    chain: Chain = [*told, *puzzle.grade.chain]
    falls: dict[int, int] = {}
    running = list(options)
    for length, step in enumerate(chain, 1):
        running = follow(board, running, [step])
        if running[step.target] == answer[step.target]:
            falls.setdefault(step.target, length)
    for position, length in falls.items():
        proof = trim(board, options, chain[:length], _settled(position, answer))
        must = "must" if answer[position].bit_count() == 1 else "can only"
        conclusion = f"{view.setup.label(position)} {must} be {rank_words(answer[position])}."
        steps = narrate(board, options, proof) or [Step("above", "That was shown on the way here.")]
        yield Hint(position, Explanation(conclusion, tuple(steps)))
        options = follow(board, options, proof)


def _settled(position: int, answer: Candidates) -> Goal:
    return lambda options: options[position] == answer[position]


def weight_rule(rules: Rules) -> str:
    jokers = f" Jokers in one row count {rules.hand}, against {rules.hand - 1} for jokers apart."
    pairs = "Each rank of which one player holds both cards makes a layout half as likely."
    return pairs + jokers * rules.jokers


def _weighing(puzzle: Puzzle) -> Explanation:
    label, in_doubt = puzzle.game.setup.label, puzzle.analysis.in_doubt
    whole = lcm(*(chance.denominator for _, chance in puzzle.layouts))
    steps = [Step("weight", weight_rule(puzzle.game.setup.rules))]
    for layout, chance in puzzle.layouts:
        cards = ", ".join(f"{label(p)}={RANK_NAMES[layout[p]]}" for p in in_doubt)
        steps.append(
            Step("layout", f"{cards} has {_pairs(puzzle, layout)}: weight {chance * whole}.")
        )
    best: Fraction = puzzle.layouts[0][1]
    return Explanation(
        f"{len(puzzle.layouts)} layouts fit. The first is best, with a chance of "
        f"{best.numerator} in {best.denominator}.",
        tuple(steps),
    )


def _pairs(puzzle: Puzzle, layout: Layout) -> str:
    setup, pairs = puzzle.game.setup, []
    for seat in SEATS:
        row = [layout[p] for p in setup.rules.row(seat)]
        for rank in sorted({rank for rank in row if row.count(rank) == 2}):
            pairs.append(
                f"{setup.players[seat]}'s {'joker' if rank == JOKER else RANK_NAMES[rank]}s"
            )
    return f"{listing(pairs)} paired" if pairs else "no pair"
