"""From the names on a command line to the logs that they stand for."""

import glob
import os
import re
from collections.abc import Iterable
from pathlib import Path

from logic_solver.common.errors import UnreadableLog

_SUFFIX = ".logic"


def with_patterns_expanded(names: Iterable[str]) -> list[str]:
    """Do what a Unix shell does with `*.logic`, since those of Windows leave it to the program.

    A pattern that fits nothing stays as it is, and is later reported as a missing file.
    """
    paths = []
    for name in names:
        matches = [] if os.path.lexists(name) else glob.glob(name)  # noqa: PTH207 (may be absolute)
        paths += sorted(matches, key=_in_playing_order) or [name]
    return paths


def is_folder(path: str) -> bool:
    return path != "-" and os.path.isdir(path)  # noqa: PTH112 (Path.is_dir raises if out of reach)


def logs_in_folder(folder: str) -> list[str]:
    """Its `.logic` files, apart from hidden ones. Folders inside it are not searched."""
    try:
        logs = [str(path) for path in Path(folder).iterdir() if _is_a_log(path)]
    except OSError as error:
        raise UnreadableLog(f"cannot read the folder: {error.strerror}") from None
    if not logs:
        fix = f"If its logs end otherwise, name them, like: {Path(folder) / '*.txt'}"
        raise UnreadableLog(f"this folder has no {_SUFFIX} file", fix=fix)
    return sorted(logs, key=_in_playing_order)


def _is_a_log(path: Path) -> bool:
    is_hidden = path.name.startswith(".")
    return path.suffix.lower() == _SUFFIX and not is_hidden and not is_folder(str(path))


def _in_playing_order(path: str) -> list[str | int]:
    """friday, friday-2, friday-10. Text and numbers alternate, so like is compared with like."""
    pieces = re.split(r"([0-9]+)", path.casefold().removesuffix(_SUFFIX))
    return [int(piece) if n % 2 else piece for n, piece in enumerate(pieces)]
