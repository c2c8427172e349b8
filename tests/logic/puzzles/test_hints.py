"""Hints, from many partly solved boards."""

from functools import cache
from random import Random

import pytest

from logic_solver import make_puzzle, open_puzzle
from logic_solver.logic.game.ranks import single_rank
from logic_solver.logic.puzzles.hint_book import hint_book
from logic_solver.logic.puzzles.hints import next_hint
from logic_solver.logic.puzzles.puzzle import Puzzle
from logic_solver.logic.puzzles.solution import sure_cards
from tests.logic.puzzles.examples import LEVELS, example
from tests.oracles.proofreader import check_hint
from tests.sizes import sampled, two_sizes

MAKERS = {
    **{level: lambda level=level: open_puzzle(example(level)[1]) for level in LEVELS},
    "jokers": lambda: make_puzzle("medium", variant="jokers", seed=2),
    "lean": lambda: make_puzzle("medium", lean=True, seed=1),
    "odds": lambda: make_puzzle("medium", kind="odds", seed=1),
    "one card": lambda: asking_for_the_last(open_puzzle(example("medium")[1])),
}


def asking_for_the_last(puzzle):
    return Puzzle(puzzle.game, asked=puzzle.blanks[-1])


def entered(puzzle, cards):
    return {position: single_rank(puzzle.possible[position]) for position in cards}


def boards(puzzle, number):
    """From empty to one card short."""
    rng, sure = Random(1), [p for p in sure_cards(puzzle) if p != puzzle.asked]
    most = len(sure) if puzzle.kind != "unique" else len(sure) - 1
    return [entered(puzzle, rng.sample(sure, n * most // (number - 1))) for n in range(number)]


@cache
def made(kind):
    return MAKERS[kind]()


every_kind = sampled("kind", MAKERS, core=["medium", "odds"])


@every_kind
def test_a_hint_rests_only_on_the_board_and_on_itself(kind):
    puzzle = made(kind)
    for entries in boards(puzzle, 12):
        check_hint(puzzle, entries, next_hint(puzzle, entries))


@two_sizes("number", 8, 60)
@every_kind
def test_the_book_has_such_a_hint_for_any_board(kind, number):
    puzzle = made(kind)
    book = hint_book(puzzle)
    for entries in boards(puzzle, number):
        fitting = (p for p in book if p.filled <= set(entries) and p.blank.isdisjoint(entries))
        check_hint(puzzle, entries, next(fitting).hint)


@every_kind
def test_hints_alone_solve_it(kind):
    puzzle = made(kind)
    entries, position = {}, {puzzle.game.setup.label(p): p for p in puzzle.blanks}
    while not set(puzzle.wanted) <= set(entries):
        fills = next_hint(puzzle, entries).fills
        assert fills and all(puzzle.solution[card] == rank for card, rank in fills.items())
        entries |= {position[card]: puzzle.analysis.tally.best[position[card]] for card in fills}


def test_with_one_card_left_the_hint_is_one_step_about_that_card():
    puzzle = made("expert")
    for last in puzzle.blanks:
        hint = next_hint(puzzle, entered(puzzle, set(puzzle.blanks) - {last}))
        label = puzzle.game.setup.label(last)
        assert [step.cards[0] for step in hint.reason] == [label] == list(hint.fills)


def test_a_hint_uses_no_harder_rule_than_its_level():
    for level, allowed in (("easy", set()), ("medium", {"only place"})):
        puzzle = made(level)
        rules = {s.rule for e in boards(puzzle, 8) for s in next_hint(puzzle, e).reason}
        assert rules <= {"log", "order", "taken", *allowed}


def test_a_hint_for_another_board_would_be_noticed():
    puzzle = made("easy")
    *_, nearly_full = boards(puzzle, 3)
    with pytest.raises(AssertionError):
        check_hint(puzzle, {}, next_hint(puzzle, nearly_full))


def test_a_card_with_many_ranks_is_not_to_be_tried_rank_by_rank():
    puzzle = open_puzzle("L1-1K656TB1TDH6N08QBVM380WXTPA7MSTAJ378FFE5HJ9TR")
    hint = next_hint(puzzle, entered(puzzle, [21]))
    assert hint.look == "What goes wrong if Bob.5 is K? Then look at Dan.7."


def test_what_a_supposed_card_takes_from_another_row_is_not_folded_away():
    puzzle = open_puzzle("L1-98JH4YS5KM8WYRYZD0HBJ84B3X2NT952MVMMT9")
    bobs_row = {p: rank for p, rank in enumerate(puzzle.analysis.tally.best) if p in (6, 8, 9)}
    [supposition] = [step for step in next_hint(puzzle, bobs_row).reason if "Suppose" in step.text]
    assert supposition.steps[0].text.startswith("Cat.1 is at most 7")
