"""`score`: the points of one log of Hearts, Rummy or Casino, or the standings of a Logic club."""

from typing import Annotated

import typer

from logic_solver.common.errors import UsageError
from logic_solver.games import LOGIC, game_named_in
from logic_solver.logic.game.record import Game
from logic_solver.terminal.commands.one_log import read_any
from logic_solver.terminal.commands.options import AtFlag, JsonFlag, LogsArgument, ViewerFlag
from logic_solver.terminal.console import screen_width
from logic_solver.terminal.output import reading, reporting, show, show_notes
from logic_solver.terminal.screens.text import stack


def score(
    logs: LogsArgument,
    viewer: ViewerFlag = None,
    at: AtFlag = None,
    as_json: JsonFlag = False,
    as_csv: Annotated[
        bool, typer.Option("--csv", help="Print the standings for a spreadsheet.")
    ] = False,
) -> None:
    """Standings from logs of Logic, or the score of another game."""
    from logic_solver.storage.finding import with_patterns_expanded
    from logic_solver.terminal.many_logs import is_one_log, refuse_for_many

    paths = with_patterns_expanded(logs)
    if is_one_log(paths) and not as_csv:
        _score_of_one_log(paths[0], viewer, at, as_json)
        return
    with reporting(as_json):
        if as_json and as_csv:
            raise UsageError("--json and --csv cannot go together", fix="Choose one.")
        refuse_for_many({"--as": viewer, "--at": at})
    _standings(paths, as_json, as_csv)


def _score_of_one_log(path: str, viewer: str | None, at: int | None, as_json: bool) -> None:
    from logic_solver.terminal.screens.piles import score_screen

    with reading(path, as_json) as text:
        if game_named_in(text) == LOGIC:
            fix = "For standings, name several logs or their folder. check says who won this one."
            raise UsageError("score makes no sense for one game of Logic", fix=fix)
        game = read_any(text, at, viewer)
    assert not isinstance(game, Game)
    show_notes(game.score_gaps())
    data = {
        "deals": [dict(zip(game.players, deal)) for deal in game.scores],
        "totals": dict(zip(game.players, game.totals)),
        "winners": [game.players[seat] for seat in game.winners],
    }
    show(as_json, data, stack(score_screen(game, screen_width())))


def _standings(paths: list[str], as_json: bool, as_csv: bool) -> None:
    from logic_solver.logic.standings import standings_of
    from logic_solver.terminal.many_logs import note_repeats, reading_many
    from logic_solver.terminal.screens.standings import standings_rows, standings_screen
    from logic_solver.terminal.spreadsheet import write_csv

    with reading_many(paths, as_json) as logs:
        standings = standings_of(logs.games)
        note_repeats(logs.games, standings.repeats)
        if as_csv:
            show_notes(
                f"{file} is unfinished, so it is not counted" for file in standings.unfinished
            )
            write_csv(standings_rows(standings))
        else:
            screen = standings_screen(standings, logs.bad_files, screen_width())
            logs.show(as_json, standings.to_dict(), screen)
