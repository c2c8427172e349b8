"""One writer for each log."""

from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from logic_solver.common.errors import NotSaved
from logic_solver.storage.names import beside


class AlreadyLocked(NotSaved):
    """Another program holds the lock."""


class LogLock:
    """Held from its making until `release`, or until the process dies."""

    def __init__(self, log: Path) -> None:
        # The lock is on a file of its own, since each save replaces the log.
        self._path = beside(log, "lock")
        self._lock = FileLock(self._path, timeout=0)
        try:
            self._lock.acquire()
        except Timeout:
            raise AlreadyLocked(
                "another table has this file open", fix="Close that one first."
            ) from None
        except OSError as error:
            if self._path.is_symlink() or self._path.is_dir():
                cause = f"{self._path.name} is in the way of the log's lock"
                raise NotSaved(cause, fix="Remove it.") from None
            raise NotSaved(f"cannot write in this folder: {error.strerror}") from None

    def release(self) -> None:
        if not self._lock.is_locked:  # by now the file may be another table's lock
            return
        # The file goes while it is still locked. Another table may have opened it already, but
        # filelock gives up a lock on a file that has been removed.
        with suppress(OSError):
            self._path.unlink()
        self._lock.release()
