"""Small JSON files that hold secrets, and so are for their owner's eyes only."""

import json
from pathlib import Path
from typing import Any

from logic_solver.common.errors import NotSaved, UnreadableLog
from logic_solver.storage.replacing import replace_contents
from logic_solver.storage.shared_log import is_no_plain_file


def read_note(path: Path) -> Any:
    """None if there is no such file, or it was made and never filled."""
    if is_no_plain_file(path):
        raise UnreadableLog(f"{path.name} is not a plain file", fix="Remove it.")
    try:
        return json.loads(path.read_bytes() or b"null")
    except FileNotFoundError:
        return None
    except (OSError, ValueError):
        raise UnreadableLog(f"{path.name} cannot be read", fix="Remove it.") from None


def write_note(path: Path, note: Any) -> None:
    if is_no_plain_file(path):
        raise NotSaved(f"{path.name} is not a plain file", fix="Remove it.")
    try:
        path.touch(mode=0o600)  # each later version keeps this mode
    except OSError as error:
        raise NotSaved(f"cannot write in this folder: {error.strerror}") from None
    replace_contents(path, json.dumps(note, indent=1).encode())
