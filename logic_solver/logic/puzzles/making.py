"""Puzzles from seeds and from ids, each certified by CP-SAT before anyone sees it."""

import os
from collections.abc import Generator
from dataclasses import replace
from functools import partial
from typing import get_args

from logic_solver.common.errors import EnginesDisagree, GaveUp, SolverError, UsageError
from logic_solver.common.notation.wording import listing, quote
from logic_solver.common.parallel import on_all_cores
from logic_solver.logic.answers import analyse, parse_game
from logic_solver.logic.game.ranks import RankSet, just, without
from logic_solver.logic.game.record import Game
from logic_solver.logic.log.reader import VARIANTS
from logic_solver.logic.log.writer import write_game
from logic_solver.logic.puzzles.grading import Level
from logic_solver.logic.puzzles.ids import decode
from logic_solver.logic.puzzles.puzzle import MOST_LAYOUTS, Kind, Puzzle
from logic_solver.logic.puzzles.search import Recipe

_ROUNDS = 5  # of making up for repeats


def recipe_for(level: Level, variant: str, kind: Kind, lean: bool) -> Recipe:
    for asked, known in ((level, get_args(Level)), (variant, VARIANTS), (kind, get_args(Kind))):
        if asked not in known:
            fix = f"Use {listing(known, 'or')}."
            raise UsageError(f"there is no {quote(asked)} puzzle", fix=fix)
    return Recipe(level, VARIANTS[variant], kind, lean)


def seed_text(seed: int | None) -> str:
    """A fresh one, if none is given."""
    return os.urandom(8).hex() if seed is None else str(seed)


def make_puzzles(
    recipe: Recipe, seed: str, count: int = 1, jobs: int = 0
) -> Generator[Puzzle, None, None]:
    """Different puzzles. A larger count gives the same ones first, on any number of cores."""
    made: set[Game] = set()
    tried = 0
    for _ in range(_ROUNDS):
        seeds = [f"{seed} {tried + n}" for n in range(count - len(made))]
        tried += len(seeds)
        for game in on_all_cores(partial(_make, recipe), seeds, jobs):
            if game not in made:
                made.add(game)
                yield Puzzle(game)
    if len(made) < count:
        raise GaveUp(f"found only {len(made)} different puzzles")


def open_puzzle(puzzle_id: str) -> Puzzle:
    game = decode(puzzle_id)
    try:
        read_back = parse_game(write_game(game))
        if analyse(read_back).tally.layouts <= MOST_LAYOUTS:
            return certified(Puzzle(game))
    except EnginesDisagree:
        raise
    except SolverError:
        pass  # its lines and repairs would mean nothing to someone who typed an id
    raise UsageError(f"{quote(puzzle_id)} spells no sound puzzle", fix="Check it for a typo.")


def _make(recipe: Recipe, seed: str) -> Game:
    return certified(Puzzle(recipe.search(seed))).game


def certified(puzzle: Puzzle) -> Puzzle:
    """The puzzle as read back from its log, once CP-SAT has found just what the counter did."""
    puzzle = replace(puzzle, game=parse_game(puzzle.log))
    counted = puzzle.analysis.tally
    if puzzle.asked is None:
        enumerated = analyse(puzzle.game, engine="cpsat").tally
        agreed = (counted.layouts, counted.best) == (enumerated.layouts, enumerated.best)
    else:
        agreed = _is_only_rank(puzzle, puzzle.asked, counted.best[puzzle.asked])
    if not agreed:
        raise EnginesDisagree("they differ on a puzzle's solution")
    return puzzle


def _is_only_rank(puzzle: Puzzle, position: int, rank: int) -> bool:
    """By CP-SAT, which need not list the layouts for this: there may be a great many."""
    from logic_solver.common.sat import has_a_solution
    from logic_solver.logic.engines.model import LayoutModel

    def fits(ranks: RankSet) -> bool:
        allowed = list(puzzle.analysis.view.allowed)
        allowed[position] &= ranks
        return has_a_solution(LayoutModel(puzzle.game.setup, allowed).model)

    return fits(just(rank)) and not fits(without(puzzle.game.setup.rules.deck, just(rank)))
