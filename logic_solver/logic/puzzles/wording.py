"""A puzzle in words, for any screen or page."""

from collections.abc import Iterator

from logic_solver.logic.explain.rank_phrases import rank_words
from logic_solver.logic.game.ranks import just
from logic_solver.logic.game.record import Clue, FaceUp, Guess, Reveal, Show
from logic_solver.logic.game.rules import partner
from logic_solver.logic.puzzles.puzzle import Puzzle
from logic_solver.logic.puzzles.solution import weight_rule


def story(puzzle: Puzzle) -> Iterator[tuple[int, str]]:
    """Each event as a sentence, with the number of its line in the log."""
    setup = puzzle.game.setup
    names, label = setup.players, setup.label
    for event in puzzle.game.events:
        match event:
            case Show(position, None):
                other = names[partner(setup.rules.owner(position))]
                yield event.line, f"{label(position)} is shown to {other}."
            case Show(position, int(rank)):
                yield event.line, f"You are shown {label(position)}: {rank_words(just(rank))}."
            case Guess(seat, position, rank, right):
                guesses = "You guess" if seat == puzzle.solver else f"{names[seat]} guesses"
                claim = f"{label(position)} is {rank_words(just(rank))}"
                yield event.line, f"{guesses} {claim}: {'right' if right else 'wrong'}."
            case Reveal(position, rank):
                yield event.line, f"{label(position)} is turned up: {rank_words(just(rank))}."
            case FaceUp(position, rank):
                yield event.line, f"{label(position)} lies face up: {rank_words(just(rank))}."
            case Clue(position, ranks, denied):
                verb = "is not" if denied else "is"
                yield event.line, f"{label(position)} {verb} {rank_words(ranks)}."


def rules_in_brief(puzzle: Puzzle) -> str:
    rules = puzzle.game.setup.rules
    top, direction = rank_words(just(rules.top)), rules.direction.replace("-", " ")
    ties = "equal ranks in either order"
    if rules.first_of_tie is not None:
        ties = f"{rules.first_of_tie.word} first where ranks are equal"
    sentences = [
        f"There is one red and one black card of each rank from A (low) to {top}.",
        f"Every row runs {direction}, with {ties}.",
    ]
    if rules.jokers:
        sentences.append("Two jokers lie anywhere, each as either colour.")
    if puzzle.kind == "odds":
        sentences.append(weight_rule(rules))
    return " ".join(sentences)
