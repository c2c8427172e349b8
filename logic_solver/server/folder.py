"""The logs in the server's folder. No name from a request reaches the disk but through here."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from functools import lru_cache
from pathlib import Path
from threading import Lock

from logic_solver.common.errors import SolverError, UsageError
from logic_solver.common.notation.text import split_text
from logic_solver.games import LOGIC, game_named_in, read_any_game, read_club_log
from logic_solver.server.refusals import Refusal
from logic_solver.storage.names import next_free
from logic_solver.storage.shared_log import SharedLog

MOST_LOGS = 2000
# Hearts, Rummy and Casino have their own ending, so that standings pass them by.
LOGIC_SUFFIX, PILE_SUFFIX = ".logic", ".log"

_NEW_NAME = re.compile(r"\d{4}-\d\d-\d\d(-\d{1,4})*\.(logic|log)", re.ASCII)


class Folder:
    """A hosted table *holds* its latest log, which nobody else may then change.

    While that deal is being played the log is *sealed* too, and nobody else may read it.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._held: set[str] = set()
        self._sealed: set[str] = set()
        # A name is never given out again, or whoever had the old log would be shown the new one.
        self._used: set[str] = set()
        self._adding = Lock()  # logs are added in threads, which must not choose one name

    def names(self) -> list[str]:
        """The newest first."""
        logs = []
        for entry in self._entries():
            with suppress(FileNotFoundError):  # it has just been moved away
                logs.append((entry.stat(follow_symlinks=False).st_mtime, entry.name))
        return [name for _, name in sorted(logs, reverse=True)]

    def text(self, name: str) -> str:
        return self.text_of_listed(self.log(name).path.name)

    def text_of_listed(self, name: str) -> str:
        """The same, without the search, for one of the `names`."""
        self._check_not_sealed(name)
        lines = SharedLog(self.path / name).read()
        self._check_not_sealed(name)  # a deal is sealed before it is written, so this is sure
        return "".join(f"{line}\n" for line in lines)

    def log(self, name: str) -> SharedLog:
        """One that is there, and spelt exactly so."""
        if all(entry.name != name for entry in self._entries()):
            raise Refusal(404, "There is no such game in this folder.")
        self._used.add(name)
        return SharedLog(self.path / name)

    def log_to_keep(self, name: str) -> SharedLog:
        """One that is there, or a new one named as `free_name` would."""
        if _NEW_NAME.fullmatch(name) and not os.path.lexists(self.path / name):
            self.check_room()
            return SharedLog(self.path / name)
        log = self.log(name)
        self.check_not_held(name)
        return log

    def free_name(self, suffix: str = LOGIC_SUFFIX) -> str:
        today = self.path / f"{date.today()}{suffix}"
        return (next_free(today) if os.path.lexists(today) else today).name

    def check_room(self) -> None:
        if len(self._entries()) >= MOST_LOGS:
            raise Refusal(429, f"The folder has {MOST_LOGS:,} games. Move some of them out.")

    def paste(self, text: str) -> str:
        """The name under which it is kept. Pasting it again, as a retry does, makes no copy."""
        is_of_logic = game_named_in(text) == LOGIC
        if not is_of_logic:
            read_any_game(text)
        elif read_club_log(text) is None:
            raise UsageError("this log stops before the cards are dealt")
        lines = tuple(split_text(text))
        with self._adding:
            for name in self.names():
                with suppress(SolverError):
                    if name.startswith("pasted") and SharedLog(self.path / name).read() == lines:
                        return name
            log = self._new_log("pasted", LOGIC_SUFFIX if is_of_logic else PILE_SUFFIX)
            log.write(lines)
        return log.path.name

    def add_sealed(self, lines: Sequence[str]) -> SharedLog:
        with self._adding:
            log = self._new_log(f"hosted-{date.today()}")
            self.hold(log.path.name, sealed=True)
            try:
                log.write(lines)
            except SolverError:
                self.let_go(log.path.name)
                raise
        return log

    def hold(self, name: str, sealed: bool) -> None:
        self._held.add(name)
        self._used.add(name)
        if sealed:
            self._sealed.add(name)
        else:
            self._sealed.discard(name)

    def let_go(self, name: str) -> None:
        self._held.discard(name)
        self._sealed.discard(name)

    def is_sealed(self, name: str) -> bool:
        return name in self._sealed

    def check_not_held(self, name: str) -> None:
        self._check_not_sealed(name)
        if name in self._held:
            raise Refusal(403, "That game belongs to a hosted table, and cannot be changed.")

    def _check_not_sealed(self, name: str) -> None:
        if self.is_sealed(name):
            raise Refusal(403, "That game is being played, so its cards are hidden.")

    def _new_log(self, stem: str, suffix: str = LOGIC_SUFFIX) -> SharedLog:
        self.check_room()
        path = self.path / f"{stem}{suffix}"
        while os.path.lexists(path) or path.name in self._used:
            path = next_free(path)
        return SharedLog(path)

    def _entries(self) -> list[os.DirEntry[str]]:
        """Links are left out, since they may lead anywhere."""
        with os.scandir(self.path) as entries:
            return [
                entry
                for entry in entries
                if entry.name.isprintable() and not entry.name.startswith(".")
                if entry.is_file(follow_symlinks=False) and _is_a_game(entry)
            ]


def _is_a_game(entry: os.DirEntry[str]) -> bool:
    """Many programs keep a `.log`, so one of those has to name its game."""
    name = entry.name.lower()
    if not name.endswith(PILE_SUFFIX):
        return name.endswith(LOGIC_SUFFIX)
    try:
        return _names_a_pile_game(entry.path, entry.stat(follow_symlinks=False).st_mtime_ns)
    except FileNotFoundError:  # it has just been moved away
        return False


@lru_cache(maxsize=MOST_LOGS)
def _names_a_pile_game(path: str, _changed_at: int) -> bool:
    try:
        return game_named_in("\n".join(SharedLog(Path(path)).read())) != LOGIC
    except SolverError:
        return False
