"""The list of games, and their standings."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from logic_solver.app.keeping.opening import stage_of
from logic_solver.app.keeping.pile_stages import PileTurns
from logic_solver.app.logs import LOGIC_SUFFIX, MOST_LOGS, PILE_SUFFIX, Logs
from logic_solver.app.refusals import Fault, Refusal
from logic_solver.common.errors import SolverError
from logic_solver.common.messages import Message
from logic_solver.games import LOGIC, game_named_in, read_club_log
from logic_solver.logic.game.record import Game
from logic_solver.logic.game.referee import replay
from logic_solver.logic.standings import Standings, standings_of


class Listed(Message, frozen=True):
    file: str
    stage: Literal["not dealt", "under way", "over", "piles", "faulty"]
    teams: Sequence[str] = ()  # any winners first
    moves: int = 0
    score: str = ""  # of a pile game
    error: Fault | None = None


class ListedTable(Message, frozen=True):
    id: str
    names: Sequence[str]
    deals: int


class Overview(Message, frozen=True):
    games: Sequence[Listed]
    standings: Standings
    tables: Sequence[ListedTable]
    free_name: str
    free_pile_name: str


def overview_of(logs: Logs, tables: Sequence[ListedTable]) -> Overview:
    """A deal that is being played is left out."""
    games: dict[str, Game | None] = {}
    listed = []
    for name in logs.library.names():
        try:
            game, summary = _summed_up(name, logs.text_of_listed(name))
        except Refusal:  # it is sealed
            continue
        except SolverError as error:
            game, summary = None, Listed(name, "faulty", error=Fault.of(error))
        listed.append(summary)
        if summary.stage not in ("faulty", "piles"):
            games[name] = game
    free_names = map(logs.name_for_today, (LOGIC_SUFFIX, PILE_SUFFIX))
    return Overview(listed, standings_of(games), tables, *free_names)


@lru_cache(maxsize=MOST_LOGS)
def _summed_up(name: str, text: str) -> tuple[Game | None, Listed]:
    """A fault is returned, so that it is remembered too: it is the slowest thing to explain."""
    try:
        if game_named_in(text) != LOGIC:
            return None, Listed(name, "piles", score=_score_of_piles(text))
        game = read_club_log(text)
    except SolverError as error:
        return None, Listed(name, "faulty", error=Fault.of(error))
    if game is None:
        return None, Listed(name, "not dealt")
    table = replay(game)
    first = table.winners[0] if table.ending else 0
    teams = [game.setup.team(first), game.setup.team(first + 1)]
    return game, Listed(name, "over" if table.ending else "under way", teams, len(game.events))


def _score_of_piles(text: str) -> str:
    stage = stage_of(text)
    totals = zip(stage.players, stage.game.totals) if isinstance(stage, PileTurns) else ()
    score = ", ".join(f"{name} {total}" for name, total in totals) or "not dealt yet"
    return f"{game_named_in(text).title()}: {score}"
