"""Giving a file new contents in one step, and changing nothing else about it."""

import errno
import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path

from logic_solver.common.errors import NotSaved
from logic_solver.storage.names import beside

_USE_A_COPY = "The file is as it was. Copy it, and go on in the copy."


def replace_contents(file: Path, data: bytes) -> None:
    """Or else raise NotSaved and leave the file as it was. The caller must hold its lock."""
    draft = beside(file, "new")
    try:
        # A draft that was left behind may be a link, so it is never written into.
        draft.unlink(missing_ok=True)
        with draft.open("xb") as output:
            if file.exists():
                _check_replaceable(file)
                _copy_owner(file, draft)
                _copy_permissions(file, draft)
            output.write(data)
            output.flush()
            os.fsync(output.fileno())
        draft.replace(file)
    except OSError as error:
        fix = "The file is as it was. Put that right, then enter the line again."
        raise NotSaved(f"not saved: {error.strerror}", fix=fix) from None
    finally:
        with suppress(OSError):
            draft.unlink()
    _sync_folder(file.parent)


def _check_replaceable(file: Path) -> None:
    if not os.access(file, os.W_OK):
        raise PermissionError(errno.EACCES, "the file is read-only")
    if file.stat().st_nlink > 1:
        cause = "not saved: the file has a hard link, which saving would break"
        raise NotSaved(cause, fix=_USE_A_COPY)


def _copy_owner(file: Path, draft: Path) -> None:
    old, new = file.stat(), draft.stat()
    if sys.platform != "win32" and (old.st_uid, old.st_gid) != (new.st_uid, new.st_gid):
        try:
            os.chown(draft, old.st_uid, old.st_gid)
        except OSError:
            cause = "not saved: that would change the file's owner or group"
            raise NotSaved(cause, fix=_USE_A_COPY) from None


def _copy_permissions(file: Path, draft: Path) -> None:
    with suppress(OSError):  # access lists and the like, which not every disk has
        shutil.copystat(file, draft)
    shutil.copymode(file, draft)
    with suppress(OSError):  # the file's old time was copied too
        os.utime(draft)


def _sync_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows cannot open a folder, and has no need to
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
