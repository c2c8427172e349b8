"""A log that is locked only while it is saved, so that another program may take turns with it."""

import os
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from logic_solver.common.errors import NotSaved, SolverError, UnreadableLog
from logic_solver.common.notation.text import decode, split_text
from logic_solver.storage.log_file import LogFile, save_new
from logic_solver.storage.reading import load_bytes


class SharedLog:
    """It never follows a link, so it touches no file outside its own folder."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._known: tuple[str, ...] = ()

    def read(self) -> tuple[str, ...]:
        self._known = self._on_disk()
        return self._known

    def changed_elsewhere(self) -> bool:
        try:
            return self._on_disk() not in (self._known, ())
        except SolverError:
            return True

    def write(self, lines: Sequence[str]) -> None:
        self._refuse_a_link()
        with closing(LogFile(self.path)) as file:
            if file.read() not in (self._known, ()):
                raise NotSaved("not saved: another program has just changed the file")
            file.write(lines)
        self._known = tuple(lines)

    def move_on(self, lines: Sequence[str]) -> None:
        self.path = save_new(self.path, lines)
        self.read()

    def _on_disk(self) -> tuple[str, ...]:
        self._refuse_a_link()
        if not os.path.lexists(self.path):
            return ()
        return tuple(split_text(decode(load_bytes(str(self.path)))))

    def _refuse_a_link(self) -> None:
        if is_no_plain_file(self.path):
            raise UnreadableLog(f"{self.path.name} is not a plain file")


def is_no_plain_file(path: Path) -> bool:
    """Whether the name is taken by a link, a folder, a pipe or the like."""
    return path.is_symlink() or (path.exists() and not path.is_file())
