"""The logs in the server's folder. No name from a request reaches the disk but through here."""

import os
import re
from collections.abc import Collection
from datetime import date
from functools import lru_cache
from pathlib import Path

from logic_solver.common.errors import SolverError, UsageError
from logic_solver.common.notation.text import split_text
from logic_solver.games import LOGIC, game_named_in, read_club_log
from logic_solver.logic.game.record import Game
from logic_solver.logic.game.referee import replay
from logic_solver.logic.standings import standings_of
from logic_solver.storage.log_file import save_new
from logic_solver.storage.names import next_free
from logic_solver.storage.shared_log import SharedLog
from logic_solver.web.server.refusals import Json, Refusal, error_json

MOST_LOGS = 2000

_SUFFIX = ".logic"
_NEW_NAME = re.compile(r"\d{4}-\d\d-\d\d(-\d{1,4})?\.logic")


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path

    def names(self) -> list[str]:
        """The newest first. Links are left out, since they may lead anywhere."""
        with os.scandir(self.path) as entries:
            logs = [
                (entry.stat(follow_symlinks=False).st_mtime, entry.name)
                for entry in entries
                if entry.name.lower().endswith(_SUFFIX) and entry.name.isprintable()
                if not entry.name.startswith(".") and entry.is_file(follow_symlinks=False)
            ]
        return [name for _, name in sorted(logs, reverse=True)]

    def log(self, name: str) -> SharedLog:
        """One that is there, spelt exactly so, or a new one named as `free_name` would."""
        if name not in self.names():
            if not _NEW_NAME.fullmatch(name) or os.path.lexists(self.path / name):
                raise Refusal(404, "There is no such game in this folder.")
            self.check_room()
        return SharedLog(self.path / name)

    def text(self, name: str) -> str:
        return "".join(f"{line}\n" for line in self.log(name).read())

    def free_name(self) -> str:
        today = self.path / f"{date.today()}{_SUFFIX}"
        return (next_free(today) if os.path.lexists(today) else today).name

    def check_room(self) -> None:
        if len(self.names()) >= MOST_LOGS:
            raise Refusal(429, f"The folder has {MOST_LOGS:,} games. Move some of them out.")

    def add(self, stem: str, lines: Collection[str]) -> SharedLog:
        self.check_room()
        log = SharedLog(save_new(self.path / f"{stem}{_SUFFIX}", list(lines)))
        log.read()
        return log

    def paste(self, text: str) -> str:
        """The name under which it is kept. Pasting it again, as a retry does, makes no copy."""
        if game_named_in(text) != LOGIC:
            raise UsageError("only logs of Logic can be opened here")
        if read_club_log(text) is None:
            raise UsageError("this log stops before the cards are dealt")
        lines = tuple(split_text(text))
        for name in self.names():
            if name.startswith("pasted") and SharedLog(self.path / name).read() == lines:
                return name
        return self.add("pasted", lines).path.name

    def overview(self, sealed: Collection[str]) -> Json:
        """The list of games, and the standings. Those `sealed` are being played, and not read."""
        games: dict[str, Game | None] = {}
        listed = []
        for name in self.names():
            if name not in sealed:
                try:
                    games[name] = _game_in("\n".join(SharedLog(self.path / name).read()))
                    listed.append({"file": name, **_summary(games[name])})
                except SolverError as error:
                    listed.append({"file": name, "stage": "faulty", "error": error_json(error)})
        standings = standings_of(games).to_dict()
        return {"games": listed, "standings": standings, "free_name": self.free_name()}


_game_in = lru_cache(maxsize=MOST_LOGS)(read_club_log)


def _summary(game: Game | None) -> Json:
    if game is None:
        return {"stage": "not dealt"}
    table, setup = replay(game), game.setup
    first = table.winners[0] if table.ending else 0
    return {
        "stage": "over" if table.ending else "under way",
        "teams": [setup.team(first), setup.team(first + 1)],  # any winners first
        "moves": len(game.events),
    }
