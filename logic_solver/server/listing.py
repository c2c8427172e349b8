"""The list of a folder's games, and their standings."""

from functools import lru_cache

from logic_solver.app.keeping.opening import stage_of
from logic_solver.app.keeping.pile_stages import PileTurns
from logic_solver.common.errors import SolverError
from logic_solver.games import LOGIC, game_named_in, read_club_log
from logic_solver.logic.game.record import Game
from logic_solver.logic.game.referee import replay
from logic_solver.logic.standings import standings_of
from logic_solver.server.folder import MOST_LOGS, PILE_SUFFIX, Folder
from logic_solver.server.refusals import Json, Refusal, error_json


def listing_of(folder: Folder) -> Json:
    """A deal that is being played is left out."""
    games: dict[str, Game | None] = {}
    listed = []
    for name in folder.names():
        try:
            game, summary = _summed_up(folder.text_of_listed(name))
        except Refusal:  # it is sealed
            continue
        except SolverError as error:
            game, summary = None, _faulty(error)
        listed.append({"file": name, **summary})
        if summary["stage"] not in ("faulty", "piles"):
            games[name] = game
    standings = standings_of(games).to_dict()
    free_names = {"free_name": folder.free_name(), "free_pile_name": folder.free_name(PILE_SUFFIX)}
    return {"games": listed, "standings": standings, **free_names}


@lru_cache(maxsize=MOST_LOGS)
def _summed_up(text: str) -> tuple[Game | None, Json]:
    """A fault is returned, so that it is remembered too: it is the slowest thing to explain."""
    try:
        if game_named_in(text) != LOGIC:
            return None, _pile_summary(text)
        game = read_club_log(text)
    except SolverError as error:
        return None, _faulty(error)
    if game is None:
        return None, {"stage": "not dealt"}
    table, setup = replay(game), game.setup
    first = table.winners[0] if table.ending else 0
    return game, {
        "stage": "over" if table.ending else "under way",
        "teams": [setup.team(first), setup.team(first + 1)],  # any winners first
        "moves": len(game.events),
    }


def _pile_summary(text: str) -> Json:
    stage = stage_of(text)
    totals = zip(stage.players, stage.game.totals) if isinstance(stage, PileTurns) else ()
    score = ", ".join(f"{name} {total}" for name, total in totals) or "not dealt yet"
    return {"stage": "piles", "score": f"{game_named_in(text).title()}: {score}"}


def _faulty(error: SolverError) -> Json:
    return {"stage": "faulty", "error": error_json(error)}
