"""Pictures and pages on disk."""

import re
from pathlib import Path

from logic_solver.common.errors import NotSaved, UsageError

# How our own files start. Each runs on to a second line, since a log's title can be anything.
_OUR_PICTURE = re.compile(
    rb'<svg xmlns="http://www\.w3\.org/2000/svg" viewBox="[\d ]+" width="\d+" height="\d+" '
    rb'font-family="sans-serif" font-size="13" text-anchor="middle">\r?\n<title>'
)
_OUR_PAGE = re.compile(
    rb'<!doctype html>\r?\n<html lang="en">\r?\n(<.*\n)*<title>Logic puzzles</title>'
)
_BYTES_LOOKED_AT = 1000


def export(path: str, content: str) -> None:
    """Write a picture or a page. It may replace one of ours or an empty file, and nothing else."""
    target = Path(path)
    try:
        if target.is_file() and not _may_be_replaced(target):
            raise UsageError(f"{path} holds something else", fix="Choose another name.")
        target.write_text(content, encoding="utf-8")
    except OSError as error:
        raise NotSaved(f"cannot write {path}: {error.strerror}") from None


def _may_be_replaced(target: Path) -> bool:
    with target.open("rb") as file:
        start = file.read(_BYTES_LOOKED_AT)
    is_blank = not start.strip() and len(start) < _BYTES_LOOKED_AT
    return is_blank or bool(_OUR_PICTURE.match(start) or _OUR_PAGE.match(start))
