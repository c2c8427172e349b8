"""A puzzle in words, and on the terminal."""

from collections.abc import Iterator, Mapping

from rich.text import Text

from logic_solver.logic.explain.narration import rank_words
from logic_solver.logic.game.record import Clue, Guess, Reveal, Show
from logic_solver.logic.game.rules import partner
from logic_solver.logic.puzzles.puzzle import Puzzle
from logic_solver.logic.puzzles.solution import weight_rule
from logic_solver.logic.puzzles.story import SOLVER
from logic_solver.terminal.screens.logic import rows_as_dealt
from logic_solver.terminal.screens.text import hanging, plain


def story(puzzle: Puzzle) -> Iterator[tuple[int, str]]:
    """Each event as a sentence, with the number of its line in the log."""
    setup = puzzle.game.setup
    names = setup.players
    for event in puzzle.game.events:
        match event:
            case Show(position, None):
                other = names[partner(setup.rules.owner(position))]
                yield event.line, f"{setup.label(position)} is shown to {other}."
            case Show(position, int(rank)):
                yield event.line, f"You are shown {setup.label(position)}: {rank_words(1 << rank)}."
            case Guess(seat, position, rank, right):
                guess = "You guess" if seat == SOLVER else f"{names[seat]} guesses"
                guess += f" {setup.label(position)} is {rank_words(1 << rank)}"
                yield event.line, f"{guess}: {'right' if right else 'wrong'}."
            case Reveal(position, rank):
                yield event.line, f"{setup.label(position)} is turned up: {rank_words(1 << rank)}."
            case Clue(position, ranks, denied):
                yield (
                    event.line,
                    f"{setup.label(position)} is {'not ' * denied}{rank_words(ranks)}.",
                )


def rules_in_brief(puzzle: Puzzle) -> str:
    rules = puzzle.game.setup.rules
    top = rank_words(1 << rules.top)
    jokers = " Two jokers lie anywhere, each as either colour." * rules.jokers
    weights = f" {weight_rule(rules)}" * (puzzle.kind == "odds")
    return (
        f"There is one red and one black card of each rank from A (low) to {top}. Every row runs "
        f"{rules.direction.replace('-', ' ')}, with equal ranks in either order.{jokers}{weights}"
    )


def puzzle_screen(puzzle: Puzzle, width: int) -> list[Text]:
    return [
        plain(f"{puzzle.task} ({puzzle.level})", "bold"),
        Text(rules_in_brief(puzzle), "dim"),
        *(
            part
            for line, text in story(puzzle)
            for part in hanging(f"{line:3}  ", plain(text), width)
        ),
    ]


def puzzle_rows(puzzle: Puzzle, entries: Mapping[int, int], width: int) -> list[Text]:
    """The table with what the solver has been told, and what they have entered."""
    best = puzzle.analysis.tally.best
    told = {position: rank for position, rank in enumerate(best) if position not in puzzle.blanks}
    return rows_as_dealt(puzzle.analysis.view.table, {**told, **entries}, SOLVER, width)
