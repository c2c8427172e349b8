"""A log's text, from a file or from standard input."""

import sys
from pathlib import Path

from logic_solver.common.errors import UnreadableLog
from logic_solver.common.notation.text import MAX_BYTES, Decoded, decode


def load(path: str) -> Decoded:
    """The text of the file at `path`, or of standard input for `-`."""
    return decode(load_bytes(path))


def load_bytes(path: str) -> bytes:
    try:
        if path == "-":
            if sys.stdin is None:
                raise UnreadableLog("it is closed")
            return sys.stdin.buffer.read(MAX_BYTES + 1)
        with Path(path).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise UnreadableLog(
            "there is no such file", fix=f"Check the path: {Path(path).absolute()}"
        ) from None
    except OSError as error:
        reason = "it is a folder" if Path(path).is_dir() else error.strerror
        raise UnreadableLog(f"cannot read the file: {reason}") from None
