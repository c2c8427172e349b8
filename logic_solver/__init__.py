"""Exact odds for the card game Logic, from a player's log.

    game = logic_solver.parse(text)
    logic_solver.odds(game).cards["Bob.4"].odds
    logic_solver.declare(game).safe

The names in `__all__` are the public interface. Submodules are not part of it.
"""

from typing import TYPE_CHECKING, overload

from logic_solver.common.errors import (
    Contradiction,
    EnginesDisagree,
    GaveUp,
    IllegalMove,
    SolverError,
    UnreadableLog,
    UsageError,
)
from logic_solver.common.limits import Limits
from logic_solver.games import DEFAULT, game_named_in, pile_rules
from logic_solver.logic.answers import (
    CardOdds,
    Engine,
    Odds,
    Verdict,
    analyse,
    check_engine,
    parse_game,
)
from logic_solver.logic.game.record import Game
from logic_solver.logic.strategy.advice import Advice, CanDeclare, Decision, Option

if TYPE_CHECKING:
    from logic_solver.pile_games.answers import PileOdds
    from logic_solver.pile_games.game import PileGame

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


def parse(text: str, *, at: int | None = None) -> "Game | PileGame":
    """Read a log and check its moves. With `at`, stop after that line.

    Raises UnreadableLog or IllegalMove, or Contradiction for rows that the deck plainly cannot
    make. A deeper contradiction is raised by the first question asked of the game.
    """
    if (name := game_named_in(text)) == DEFAULT:
        return parse_game(text, at)
    from logic_solver.pile_games.answers import parse_piles

    return parse_piles(pile_rules(name), text, at)


@overload
def odds(
    game: Game,
    viewer: str | None = ...,
    engine: Engine = ...,
    trust: float = ...,
    *,
    time_limit: float | None = ...,
) -> Odds: ...
@overload
def odds(
    game: "PileGame",
    viewer: str | None = ...,
    engine: Engine = ...,
    trust: float = ...,
    *,
    time_limit: float | None = ...,
) -> "PileOdds": ...
def odds(
    game: "Game | PileGame",
    viewer: str | None = None,
    engine: Engine = "auto",
    trust: float = 0,
    *,
    time_limit: float | None = None,
) -> "Odds | PileOdds":
    """The exact chance of each rank at each position; in other games, of each card's holder.

    `viewer` is a player's name, or "table" for an onlooker; by default it is the log's `me`, or
    else the table. `trust`, from 0 up to 1, is how far to believe that nobody guesses a card
    that they can see. CP-SAT raises GaveUp if it needs more than `time_limit` seconds.
    """
    if isinstance(game, Game):
        return analyse(game, viewer, engine, trust, Limits(time_limit)).odds()
    from logic_solver.pile_games.answers import check_question, pile_odds

    check_engine(engine)
    check_question(game, viewer, trust)
    return pile_odds(game, engine, Limits(time_limit))


def declare(
    game: "Game | PileGame",
    viewer: str | None = None,
    engine: Engine = "auto",
    trust: float = 0,
    *,
    time_limit: float | None = None,
) -> Verdict:
    """Whether declaring is sure to win, and what to call. The arguments are those of `odds`."""
    return analyse(_of_logic(game), viewer, engine, trust, Limits(time_limit)).verdict()


def advise(
    game: "Game | PileGame",
    viewer: str | None = None,
    decision: Decision | None = None,
    *,
    trust: float = 0,
) -> Advice:
    """Ranked options for a "show", "guess", "reveal" or "declare".

    By default it is the viewer's move, unless none is due or declaring now is better.
    """
    from logic_solver.logic.strategy.advisor import Advisor  # loads numpy

    return Advisor(analyse(_of_logic(game), viewer, trust=trust), trust).advice(decision)


def _of_logic(game: "Game | PileGame") -> Game:
    if not isinstance(game, Game):
        raise UsageError("this question makes sense only for a parsed game of Logic")
    return game
