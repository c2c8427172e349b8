"""Exact odds for the card game Logic, from a player's log.

    game = logic_solver.parse(text)
    logic_solver.odds(game).cards["Bob.4"].odds
    logic_solver.declare(game).safe

The names in `__all__` are the public interface. Submodules are not part of it.
"""

from logic_solver.answers import CardOdds, Engine, Odds, Verdict, analyse, parse_game
from logic_solver.engines.limits import Limits
from logic_solver.errors import (
    Contradiction,
    EnginesDisagree,
    GaveUp,
    IllegalMove,
    SolverError,
    UnreadableLog,
    UsageError,
)
from logic_solver.game.record import Game
from logic_solver.strategy.advice import Advice, CanDeclare, Decision, Option

__all__ = [
    "Advice",
    "CanDeclare",
    "CardOdds",
    "Contradiction",
    "EnginesDisagree",
    "Game",
    "GaveUp",
    "IllegalMove",
    "Odds",
    "Option",
    "SolverError",
    "UnreadableLog",
    "UsageError",
    "Verdict",
    "advise",
    "declare",
    "odds",
    "parse",
]


def parse(text: str, *, at: int | None = None) -> Game:
    """Read a log and check its moves. With `at`, stop after that line.

    Raises UnreadableLog or IllegalMove, or Contradiction for rows that the deck plainly cannot
    make. A deeper contradiction is raised by the first question asked of the game.
    """
    return parse_game(text, at)


def odds(
    game: Game,
    viewer: str | None = None,
    engine: Engine = "auto",
    trust: float = 0,
    *,
    time_limit: float | None = None,
) -> Odds:
    """The exact chance of each rank at each position.

    `viewer` is a player's name, or "table" for an onlooker; by default it is the log's `me`, or
    else the table. `trust`, from 0 up to 1, is how far to believe that nobody guesses a card
    that they can see. CP-SAT raises GaveUp if it needs more than `time_limit` seconds.
    """
    return analyse(game, viewer, engine, trust, Limits(time_limit)).odds()


def declare(
    game: Game,
    viewer: str | None = None,
    engine: Engine = "auto",
    trust: float = 0,
    *,
    time_limit: float | None = None,
) -> Verdict:
    """Whether declaring is sure to win, and what to call. The arguments are those of `odds`."""
    return analyse(game, viewer, engine, trust, Limits(time_limit)).verdict()


def advise(
    game: Game, viewer: str | None = None, decision: Decision | None = None, *, trust: float = 0
) -> Advice:
    """Ranked options for a "show", "guess", "reveal" or "declare".

    By default it is the viewer's move, unless none is due or declaring now is better.
    """
    from logic_solver.strategy.advisor import Advisor  # loads numpy

    return Advisor(analyse(game, viewer, trust=trust), trust).advice(decision)
