"""Exact odds for the card game Logic, from a player's log.

    game = logic_solver.parse(text)
    logic_solver.odds(game).cards["Bob.4"].odds
    logic_solver.declare(game).safe

The names in `__all__` are the public interface. Submodules are not part of it.
"""

# Nothing is imported until it is used. The program starts by loading this module, and until that
# is done it can catch neither a failure nor Ctrl-C.
from __future__ import annotations

TYPE_CHECKING = False  # type checkers take it as true, and `typing` stays unloaded
if TYPE_CHECKING:
    from typing import Any, Literal, overload

    from logic_solver.common.errors import (
        Contradiction,
        EnginesDisagree,
        GaveUp,
        IllegalMove,
        SolverError,
        UnreadableLog,
        UsageError,
    )
    from logic_solver.common.explanation import Explanation, Step
    from logic_solver.logic.advisor.advice import Advice, CanDeclare, Decision, Option
    from logic_solver.logic.advisor.company import PlayerLevel
    from logic_solver.logic.answers import CardOdds, Engine, Odds, Verdict
    from logic_solver.logic.coaching.findings import Review
    from logic_solver.logic.game.record import Game
    from logic_solver.logic.puzzles.grading import Level
    from logic_solver.logic.puzzles.puzzle import Kind, Puzzle
    from logic_solver.logic.slips.query import Query
    from logic_solver.pile_games.answers import PileOdds
    from logic_solver.pile_games.game import PileGame

# The public classes, by the module that `__getattr__` finds them in.
_CLASSES_IN = {
    "common.errors": (
        "Contradiction",
        "EnginesDisagree",
        "GaveUp",
        "IllegalMove",
        "SolverError",
        "UnreadableLog",
        "UsageError",
    ),
    "common.explanation": ("Explanation", "Step"),
    "logic.answers": ("CardOdds", "Odds", "Verdict"),
    "logic.coaching.findings": ("Review",),
    "logic.game.record": ("Game",),
    "logic.puzzles.puzzle": ("Puzzle",),
    "logic.slips.query": ("Query",),
    "logic.advisor.advice": ("Advice", "CanDeclare", "Option"),
}

__all__ = [
    "Advice",
    "CanDeclare",
    "CardOdds",
    "Contradiction",
    "EnginesDisagree",
    "Explanation",
    "Game",
    "GaveUp",
    "IllegalMove",
    "Odds",
    "Option",
    "Puzzle",
    "Query",
    "Review",
    "SolverError",
    "Step",
    "UnreadableLog",
    "UsageError",
    "Verdict",
    "advise",
    "declare",
    "make_puzzle",
    "odds",
    "open_puzzle",
    "parse",
    "review",
    "why",
]


def parse(text: str, *, at: int | None = None) -> Game | PileGame:
    """Read a log and check its moves. With `at`, stop after that line.

    Raises UnreadableLog or IllegalMove, or Contradiction for rows that the deck plainly cannot
    make. A deeper contradiction is raised by the first question asked of the game.
    """
    from logic_solver.games import read_any_game

    return read_any_game(text, at)


if TYPE_CHECKING:

    @overload
    def odds(
        game: Game,
        viewer: str | None = ...,
        engine: Engine = ...,
        trust: float = ...,
        *,
        time_limit: float | None = ...,
        as_written: bool = ...,
    ) -> Odds: ...
    @overload
    def odds(
        game: PileGame,
        viewer: str | None = ...,
        engine: Engine = ...,
        trust: float = ...,
        *,
        time_limit: float | None = ...,
        as_written: bool = ...,
    ) -> PileOdds: ...


def odds(
    game: Game | PileGame,
    viewer: str | None = None,
    engine: Engine = "auto",
    trust: float = 0,
    *,
    time_limit: float | None = None,
    as_written: bool = False,
) -> Odds | PileOdds:
    """The exact chance of each rank at each position; in other games, of each card's holder.

    `viewer` is a player's name, or "table" for an onlooker; by default it is the log's `me`, or
    else the table. `trust`, from 0 up to 1, is how far to believe that nobody guesses a card
    that they can see. CP-SAT raises GaveUp if it needs more than `time_limit` seconds.
    `as_written` takes the log to be true, so that the verdict is never "check".
    """
    from logic_solver.common.limits import Limits
    from logic_solver.logic.answers import analyse, check_engine
    from logic_solver.logic.game.record import Game

    if isinstance(game, Game):
        return analyse(game, viewer, engine, trust, Limits(time_limit), as_written).odds()
    from logic_solver.pile_games.answers import check_question, pile_odds

    check_engine(engine)
    check_question(game, viewer, trust)
    return pile_odds(game, engine, Limits(time_limit))


def declare(
    game: Game | PileGame,
    viewer: str | None = None,
    engine: Engine = "auto",
    trust: float = 0,
    *,
    time_limit: float | None = None,
    as_written: bool = False,
) -> Verdict:
    """Whether declaring is sure to win, and what to call. The arguments are those of `odds`."""
    from logic_solver.common.limits import Limits
    from logic_solver.logic.answers import analyse

    game = _of_logic(game, "declare")
    return analyse(game, viewer, engine, trust, Limits(time_limit), as_written).on_declaring()


def advise(
    game: Game | PileGame,
    viewer: str | None = None,
    decision: Decision | None = None,
    *,
    trust: float = 0,
    opponents: PlayerLevel | None = None,
    partner: PlayerLevel | None = None,
    as_written: bool = False,
) -> Advice:
    """Ranked options for a "show", "guess", "reveal" or "declare".

    By default it is the viewer's move, unless none is due or declaring now is better. `opponents`
    and `partner` are "novice", "club", "expert" or "advisor"; if left out, the log is the guide.
    """
    from logic_solver.logic.advisor.advisor import Advisor
    from logic_solver.logic.advisor.company import Company
    from logic_solver.logic.answers import analyse

    company = Company(opponents, partner)
    analysis = analyse(_of_logic(game, "advise"), viewer, trust=trust, as_written=as_written)
    return Advisor(analysis, trust, company).advice(decision)


def why(
    game: Game | PileGame, card: str, detail: str | None = None, viewer: str | None = None
) -> Explanation:
    """Why a card is what it is: `why(game, "Bob.4")`. Or why it cannot be a rank, or how it can.

    `detail` is that rank. In the other games `card` is like "Qs", and `detail` is a holder.
    """
    from logic_solver.common.notation.lines import words_of
    from logic_solver.games import explain_any_game

    return explain_any_game(game, words_of(f"{card} {detail or ''}"), viewer)


def review(
    game: Game | PileGame,
    viewer: str | None = None,
    *,
    trust: float = 0,
    opponents: PlayerLevel | None = None,
    partner: PlayerLevel | None = None,
) -> Review:
    """Each decision judged by what its player knew: of one player, or all whose rows are given.

    `opponents` and `partner` are as for `advise`.
    """
    from logic_solver.logic.advisor.company import Company
    from logic_solver.logic.coaching.review import review_game

    return review_game(_of_logic(game, "review"), viewer, trust, Company(opponents, partner))


def make_puzzle(
    level: Level = "medium",
    *,
    variant: Literal["standard", "jokers"] = "standard",
    kind: Kind = "unique",
    lean: bool = False,
    seed: int | None = None,
) -> Puzzle:
    """The puzzle that the `puzzle` command gives for the same flags."""
    from logic_solver.logic.puzzles.making import make_puzzles, recipe_for, seed_text

    return next(make_puzzles(recipe_for(level, variant, kind, lean), seed_text(seed)))


def open_puzzle(puzzle_id: str) -> Puzzle:
    """The puzzle that an id spells out."""
    from logic_solver.logic.puzzles import making

    return making.open_puzzle(puzzle_id)


if not TYPE_CHECKING:  # or a type checker would accept any name from this module

    def __getattr__(name: str) -> Any:
        from importlib import import_module

        for module, classes in _CLASSES_IN.items():
            if name in classes:
                return getattr(import_module(f"logic_solver.{module}"), name)
        raise AttributeError(f"module 'logic_solver' has no attribute '{name}'")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


def _of_logic(game: Game | PileGame, question: str) -> Game:
    from logic_solver.common.errors import UsageError
    from logic_solver.logic.game.record import Game

    if not isinstance(game, Game):
        from logic_solver.games import not_in_game
        from logic_solver.pile_games.game import PileGame

        if isinstance(game, PileGame):
            raise not_in_game(question, game.name)
        raise UsageError(f"{question} takes a game that parse has read")
    return game
