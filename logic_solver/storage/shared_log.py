"""A log that is locked only while it is saved, so that another program may take turns with it."""

import os
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from logic_solver.common.errors import NotSaved, SolverError, UnreadableLog
from logic_solver.common.notation.text import UTF_8, Decoded, decode, split_text
from logic_solver.storage.log_file import LogFile, save_new
from logic_solver.storage.reading import load_bytes


class SharedLog:
    """It never follows a link, so it touches no file outside its own folder."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.encoding = UTF_8  # as it was last read
        self._known: tuple[str, ...] = ()

    def read(self) -> tuple[str, ...]:
        text, self.encoding = self._on_disk()
        self._known = tuple(split_text(text))
        return self._known

    def changed_elsewhere(self) -> bool:
        try:
            return tuple(split_text(self._on_disk().text)) not in (self._known, ())
        except SolverError:
            return True

    def write(self, lines: Sequence[str]) -> None:
        self._refuse_a_link()
        with closing(LogFile(self.path)) as file:
            if file.read() not in (self._known, ()):
                raise NotSaved("not saved: another program has just changed the file")
            if "".join(self._known).isascii():  # undo may bring back a name that was taken out
                file.encoding = self.encoding
            file.write(lines)
        self._known, self.encoding = tuple(lines), file.encoding

    def move_on(self, lines: Sequence[str]) -> None:
        self.path = save_new(self.path, lines, self.encoding)
        self.read()

    def _on_disk(self) -> Decoded:
        self._refuse_a_link()
        return decode(load_bytes(str(self.path)) if os.path.lexists(self.path) else b"")

    def _refuse_a_link(self) -> None:
        if is_no_plain_file(self.path):
            raise UnreadableLog(f"{self.path.name} is not a plain file")


def is_no_plain_file(path: Path) -> bool:
    """Whether the name is taken by a link, a folder, a pipe or the like."""
    return path.is_symlink() or (path.exists() and not path.is_file())
