"""A log on disk that is whole at every moment, and has one writer."""

import os
import re
import shutil
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout

from logic_solver.common.errors import NotSaved, UsageError
from logic_solver.common.notation.text import decode, split_text
from logic_solver.storage.reading import load_bytes


class LogFile:
    """Opening one locks the file until `close`, or until the process dies."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._file = Path(os.path.realpath(path))  # so that saving keeps a link a link
        if not self._file.parent.is_dir() or (self._file.exists() and not self._file.is_file()):
            raise UsageError(f"{path} is not a place for a log", fix="Name a file in a folder.")
        # The lock is on a file of its own, since each save replaces the log.
        self._lock = FileLock(self._beside("lock"), timeout=0)
        try:
            self._lock.acquire()
        except Timeout:
            raise NotSaved(
                "another table has this file open", fix="Close that one first."
            ) from None
        except OSError as error:
            raise NotSaved(f"cannot write in this folder: {error.strerror}") from None
        self._known: bytes | None = None

    def close(self) -> None:
        with suppress(OSError):
            self._beside("lock").unlink()
        self._lock.release()

    def read(self) -> tuple[str, ...]:
        data = load_bytes(str(self._file)) if self._file.exists() else None
        lines = tuple(split_text(decode(data or b"")))
        self._known = data  # only now, so that a file which cannot be read is never written over
        return lines

    def changed_elsewhere(self) -> bool:
        return self._on_disk() not in (self._known, None)

    def write(self, lines: Sequence[str]) -> None:
        """Replace the file in one step, or raise NotSaved and leave it as it was."""
        known = self._known or b""
        newline = "\r\n" if b"\r\n" in known.replace(b"\0", b"") else "\n"
        data = "".join(line + newline for line in lines).encode(errors="replace")
        draft = self._beside("new")
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if self._file.exists():
                if not os.access(self._file, os.W_OK):
                    raise PermissionError(0, "the file is read-only")
                shutil.copymode(self._file, draft)
            draft.replace(self._file)
        except OSError as error:
            with suppress(OSError):
                draft.unlink()
            fix = "The file is as it was. Put that right, then enter the line again."
            raise NotSaved(f"not saved: {error.strerror}", fix=fix) from None
        self._known = data
        self._sync_folder()

    def move_on(self, lines: Sequence[str]) -> None:
        """Leave this file as it is, and from here on keep the next one, which starts so."""
        following = LogFile(save_new(self.path, lines))
        self.close()
        self.path, self._file, self._lock = following.path, following._file, following._lock
        self.read()

    def _sync_folder(self) -> None:
        with suppress(OSError):  # Windows cannot open a folder, and has no need to
            folder = os.open(self._file.parent, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)

    def _on_disk(self) -> bytes | None:
        with suppress(OSError):
            return self._file.read_bytes()
        return None

    def _beside(self, suffix: str) -> Path:
        return self._file.with_name(f".{self._file.name}.{suffix}")


def next_free(path: Path) -> Path:
    """`game-2.logic` after `game.logic`, and so on, passing over files that exist."""
    numbered = re.fullmatch(r"(.*)-([1-9]\d?)", path.stem)
    stem, number = (numbered[1], int(numbered[2])) if numbered else (path.stem, 1)
    paths = (path.with_name(f"{stem}-{n}{path.suffix}") for n in count(number + 1))
    return next(path for path in paths if not path.exists())


def save_new(path: Path, lines: Sequence[str]) -> Path:
    """Write a new file, at `path` or else the next free name, and say which."""
    file = LogFile(next_free(path) if path.exists() else path)
    try:
        file.write(lines)
    finally:
        file.close()
    return file.path
