"""The logs in the server's folder. No name from a request reaches the disk but through here."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path
from threading import Lock

from logic_solver.common.errors import SolverError, UsageError
from logic_solver.common.notation.text import split_text
from logic_solver.games import LOGIC, game_named_in, read_club_log
from logic_solver.storage.names import next_free
from logic_solver.storage.shared_log import SharedLog
from logic_solver.web.server.refusals import Refusal

MOST_LOGS = 2000

_SUFFIX = ".logic"
_NEW_NAME = re.compile(r"\d{4}-\d\d-\d\d(-\d{1,4})*\.logic", re.ASCII)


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

    def free_name(self) -> str:
        today = self.path / f"{date.today()}{_SUFFIX}"
        return (next_free(today) if os.path.lexists(today) else today).name

    def check_room(self) -> None:
        if len(self._entries()) >= MOST_LOGS:
            raise Refusal(429, f"The folder has {MOST_LOGS:,} games. Move some of them out.")

    def paste(self, text: str) -> str:
        """The name under which it is kept. Pasting it again, as a retry does, makes no copy."""
        if game_named_in(text) != LOGIC:
            raise UsageError("only logs of Logic can be opened here")
        if read_club_log(text) is None:
            raise UsageError("this log stops before the cards are dealt")
        lines = tuple(split_text(text))
        with self._adding:
            for name in self.names():
                with suppress(SolverError):
                    if name.startswith("pasted") and SharedLog(self.path / name).read() == lines:
                        return name
            log = self._new_log("pasted")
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

    def _new_log(self, stem: str) -> SharedLog:
        self.check_room()
        path = self.path / f"{stem}{_SUFFIX}"
        while os.path.lexists(path) or path.name in self._used:
            path = next_free(path)
        return SharedLog(path)

    def _entries(self) -> list[os.DirEntry[str]]:
        """Links are left out, since they may lead anywhere."""
        with os.scandir(self.path) as entries:
            return [
                entry
                for entry in entries
                if entry.name.lower().endswith(_SUFFIX) and entry.name.isprintable()
                if not entry.name.startswith(".") and entry.is_file(follow_symlinks=False)
            ]
