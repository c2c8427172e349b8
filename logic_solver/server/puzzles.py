"""Puzzles for the solving board: made to order, opened by id, set as drills, or taken from a game.

The server keeps nothing of a solver's work. Each question says which puzzle it is about.
"""

from dataclasses import dataclass
from datetime import date
from functools import lru_cache, partial
from typing import get_args

from logic_solver.app.puzzle_json import key_of, puzzle_json, solution_json
from logic_solver.common.errors import UsageError
from logic_solver.common.notation.spelling import RANK_NAMES
from logic_solver.logic.course import LESSONS, drill, example, lesson_called, why_not
from logic_solver.logic.game.ranks import ranks_in
from logic_solver.logic.log.reader import VARIANTS
from logic_solver.logic.puzzles.grading import Level
from logic_solver.logic.puzzles.hints import next_hint
from logic_solver.logic.puzzles.making import make_puzzles, open_puzzle, recipe_for, seed_text
from logic_solver.logic.puzzles.moments import puzzle_from
from logic_solver.logic.puzzles.puzzle import Kind, Puzzle
from logic_solver.logic.puzzles.search import Recipe
from logic_solver.server.refusals import Json, field, one_of, optional
from logic_solver.server.replays import game_in
from logic_solver.server.thinking import Thinker

_PUZZLES_REMEMBERED = 16  # so that a hint need not make its puzzle again


@dataclass(frozen=True)
class PuzzleById:
    id: str

    def puzzle(self) -> Puzzle:
        return open_puzzle(self.id)


@dataclass(frozen=True)
class PuzzleOfLesson:
    lesson: str
    seed: str

    def puzzle(self) -> Puzzle:
        return drill(lesson_called(self.lesson), self.seed)


@dataclass(frozen=True)
class PuzzleOfGame:
    log: str
    viewer: str
    line: int
    card: str | None

    @classmethod
    def named_in(cls, question: Json, log: str) -> "PuzzleOfGame":
        viewer, line = field(question, "viewer", str), field(question, "line", int)
        return cls(log, viewer, line, optional(question, "card", str))

    def puzzle(self) -> Puzzle:
        return puzzle_from(game_in(self.log), self.viewer, self.line, self.card)


PuzzleSource = PuzzleById | PuzzleOfLesson | PuzzleOfGame


def source_named_in(question: Json) -> PuzzleSource:
    if "lesson" in question:
        return PuzzleOfLesson(field(question, "lesson", str), field(question, "seed", str))
    return PuzzleById(field(question, "id", str))


async def new_puzzle(order: Json, thinker: Thinker) -> Json:
    """Its id. The daily one is that of `puzzle --daily` on this computer."""
    level, kind = one_of(order, "level", get_args(Level)), one_of(order, "kind", get_args(Kind))
    recipe = recipe_for(level, one_of(order, "variant", VARIANTS), kind, lean=False)
    seed = f"daily {date.today()}" if field(order, "daily", bool) else seed_text(None)
    return {"id": await thinker.think(partial(_id_of_new_puzzle, recipe, seed))}


def _id_of_new_puzzle(recipe: Recipe, seed: str) -> str | None:
    [puzzle] = make_puzzles(recipe, seed, jobs=1)
    return puzzle.id


async def answer_about(source: PuzzleSource, question: Json, thinker: Thinker) -> Json:
    """The puzzle itself, a hint for a board, or the solution."""
    about = one_of(question, "about", ("puzzle", "hint", "solution"))
    entries = optional(question, "entries", dict) or {}
    key = None if about == "puzzle" else field(question, "key", str)
    return await thinker.think(partial(_answer, source, about, key, entries))


def _answer(source: PuzzleSource, about: str, key: str | None, entries: Json) -> Json:
    puzzle = _puzzle_of(source)
    if about == "puzzle":
        return _drill_json(puzzle) if isinstance(source, PuzzleOfLesson) else puzzle_json(puzzle)
    if key != key_of(puzzle):
        raise UsageError("the game that this puzzle came from has changed", fix="Open it again.")
    if about == "solution":
        return {"proofs": solution_json(puzzle)}
    return next_hint(puzzle, _board_to_hint_at(puzzle, entries)).to_dict()


def _drill_json(puzzle: Puzzle) -> Json:
    """It has the objection to each wrong answer, so that the page can give it at once."""
    [asked] = puzzle.wanted
    objections = {
        RANK_NAMES[rank]: why_not(puzzle, rank).to_dict()
        for rank in ranks_in(puzzle.game.setup.rules.deck)
        if puzzle.is_mistake(asked, rank)
    }
    return puzzle_json(puzzle) | {"objections": objections}


@lru_cache(_PUZZLES_REMEMBERED)
def _puzzle_of(source: PuzzleSource) -> Puzzle:
    return source.puzzle()


def _board_to_hint_at(puzzle: Puzzle, entries: Json) -> dict[int, int]:
    blanks = {puzzle.game.setup.label(position): position for position in puzzle.blanks}
    if not all(card in blanks and rank in RANK_NAMES for card, rank in entries.items()):
        raise UsageError("an entry must be a rank, on one of the puzzle's blank cards")
    board = {blanks[card]: RANK_NAMES.index(rank) for card, rank in entries.items()}
    if any(puzzle.is_mistake(position, rank) for position, rank in board.items()):
        raise UsageError("there is a mistake on the board, which must be mended first")
    if puzzle.kind != "odds" and all(position in board for position in puzzle.wanted):
        raise UsageError("this puzzle is solved, so it needs no hint")
    return board


def course_json() -> Json:
    lessons = [{"name": each.name, "title": each.title, "idea": each.idea} for each in LESSONS]
    return {"lessons": lessons}


def example_json(lesson: str) -> Json:
    puzzle = example(lesson_called(lesson))
    return {"puzzle": puzzle_json(puzzle), "proofs": solution_json(puzzle)}
