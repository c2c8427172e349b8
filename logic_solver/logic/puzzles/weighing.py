"""The end of an odds puzzle: the layouts that are left, and which of them is likeliest."""

from math import lcm

from logic_solver.common.explanation import Step
from logic_solver.common.notation.spelling import JOKER, RANK_NAMES
from logic_solver.common.notation.wording import listing
from logic_solver.logic.explain.outline import Telling
from logic_solver.logic.explain.proofs import prove
from logic_solver.logic.game.rules import SEATS, Layout, Rules
from logic_solver.logic.puzzles.next_card import board_with, narrowing, sure_cards
from logic_solver.logic.puzzles.puzzle import Puzzle


def weight_rule(rules: Rules) -> str:
    text = "Each rank of which one player holds both cards makes a layout half as likely."
    if rules.jokers:
        text += f" Jokers in one row count {rules.hand}, against {rules.hand - 1} for jokers apart."
    return text


def what_is_open(puzzle: Puzzle) -> Telling:
    """What each card in doubt can be, once all the sure ones are filled."""
    givens = board_with(puzzle, sure_cards(puzzle))
    return Telling(givens, prove(givens, narrowing(puzzle, givens, puzzle.analysis.in_doubt)))


def weighing(puzzle: Puzzle) -> list[Step]:
    """The layouts are in order of rank, so that the order does not give the best away."""
    cards = tuple(map(puzzle.game.setup.label, puzzle.analysis.in_doubt))
    ways = (
        f"There are {puzzle.layouts} ways to fill them, with each card used once and rows in order."
    )
    steps = [Step("weight", f"{ways} {weight_rule(puzzle.game.setup.rules)}", cards=cards)]
    # Chances times this are whole numbers.
    whole = lcm(*(chance.denominator for _, chance in puzzle.weighed_layouts))
    for layout, chance in sorted(puzzle.weighed_layouts):
        text = f"{_in_words(puzzle, layout)} {_own_pairs(puzzle, layout)}: weight {chance * whole}."
        steps.append(Step("layout", text, cards=cards))
    return steps


def best_declaration(puzzle: Puzzle) -> str:
    layout, chance = puzzle.weighed_layouts[0]
    return (
        f"The best declaration is {_in_words(puzzle, layout)}. Its chance is its share of "
        f"the weight: {chance.numerator} in {chance.denominator}."
    )


def _in_words(puzzle: Puzzle, layout: Layout) -> str:
    label = puzzle.game.setup.label
    return ", ".join(f"{label(p)}={RANK_NAMES[layout[p]]}" for p in puzzle.analysis.in_doubt)


def _pairs(puzzle: Puzzle, layout: Layout) -> set[tuple[int, int]]:
    """Each seat and rank of which that seat holds both cards."""
    rows = [[layout[p] for p in puzzle.game.setup.rules.row(seat)] for seat in SEATS]
    return {(seat, rank) for seat, row in enumerate(rows) for rank in row if row.count(rank) == 2}


def _own_pairs(puzzle: Puzzle, layout: Layout) -> str:
    """The pairs of this layout, less those that are in every layout and so favour none."""
    in_all = set.intersection(*(_pairs(puzzle, other) for other, _ in puzzle.weighed_layouts))
    pairs = [
        f"{puzzle.game.setup.players[seat]}'s {'joker' if rank == JOKER else RANK_NAMES[rank]}s"
        for seat, rank in sorted(_pairs(puzzle, layout) - in_all)
    ]
    return f"pairs {listing(pairs)}" if pairs else f"makes no {'further ' if in_all else ''}pair"
