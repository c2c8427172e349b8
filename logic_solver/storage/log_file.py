"""A log on disk that is whole at every moment, and has one writer."""

import os
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path

from logic_solver.common.errors import NotSaved, UnreadableLog, UsageError
from logic_solver.common.notation.text import UTF_8, decode, encode, newline_in, split_text
from logic_solver.storage.lock import LogLock
from logic_solver.storage.names import next_free
from logic_solver.storage.reading import load_bytes
from logic_solver.storage.replacing import replace_contents


class LogFile:
    """Opening one locks the file until `close`, or until the process dies."""

    def __init__(self, path: Path, encoding: str = UTF_8) -> None:
        self.path = path
        self.encoding = encoding  # as it was last read
        self._file = _real_file(path)  # so that saving keeps a link a link
        self._lock = LogLock(self._file)
        self._known: bytes | None = None
        self._newline = "\n"

    def close(self) -> None:
        self._lock.release()

    def read(self) -> tuple[str, ...]:
        data = load_bytes(str(self._file)) if self._file.exists() else None
        text, encoding = decode(data or b"")
        lines = tuple(split_text(text))
        self._known = data  # only now, so that a file which cannot be read is never written over
        self._newline, self.encoding = newline_in(text), encoding
        return lines

    def changed_elsewhere(self) -> bool:
        return self._on_disk() not in (self._known, None)

    def write(self, lines: Sequence[str]) -> None:
        """Replace the file in one step, or raise NotSaved and leave it as it was."""
        try:
            data = encode(lines, self._newline, self.encoding)
        except UnreadableLog as error:
            cause = f"not saved, since it could not be opened again ({error.headline})"
            raise NotSaved(cause, fix="The file is as it was.") from None
        if self.changed_elsewhere():
            cause = "not saved: another program has just changed the file"
            raise NotSaved(cause, fix="Enter your line again.")
        replace_contents(self._file, data)
        self._known = data

    def move_on(self, lines: Sequence[str]) -> None:
        """Leave this file as it is, and from here on keep the next one, which starts so."""
        following = LogFile(save_new(self.path, lines, self.encoding))
        self.close()
        self.path, self._file, self._lock = following.path, following._file, following._lock
        self.read()

    def _on_disk(self) -> bytes | None:
        with suppress(OSError):
            return self._file.read_bytes()
        return None


def _real_file(path: Path) -> Path:
    """Where a path leads, which must be a file or a free name in a folder."""
    file = Path(os.path.realpath(path))
    try:
        file.stat()
        usable = file.is_file()
    except FileNotFoundError:
        usable = file.parent.is_dir()
    except OSError as error:  # a name that is too long, say, or links in a circle
        cause = f"{path} is not a place for a log: {error.strerror}"
        raise UsageError(cause, fix="Choose another name.") from None
    if not usable:
        raise UsageError(f"{path} is not a place for a log", fix="Name a file in a folder.")
    return file


def save_new(path: Path, lines: Sequence[str], encoding: str = UTF_8) -> Path:
    """Write a new file, at `path` or else the next free name, and say which.

    `encoding` is that of the log from which the lines take their names.
    """
    with closing(LogFile(next_free(path) if os.path.lexists(path) else path, encoding)) as file:
        file.write(lines)
    return file.path
