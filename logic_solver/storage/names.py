"""The names of the files that go with a log."""

import os
import re
from itertools import count
from pathlib import Path
from zlib import crc32

_LONGEST_NAME = 255  # in bytes, on most disks
_CHARACTERS_KEPT = 30  # of a name that has to be cut


def beside(log: Path, suffix: str) -> Path:
    """A hidden file next to the log: `.game.logic.lock` for `game.logic`."""
    name = f".{log.name}.{suffix}"
    if len(os.fsencode(name)) > _LONGEST_NAME:
        checksum = crc32(os.fsencode(log.name))  # tells apart long names that start alike
        name = f".{log.name[:_CHARACTERS_KEPT]}-{checksum:08x}.{suffix}"
    return log.with_name(name)


def next_free(path: Path) -> Path:
    """`game-2.logic` after `game.logic`, and so on, passing over names that are taken."""
    numbered = re.fullmatch(r"(.*)-([1-9]\d?)", path.stem)
    stem, number = (numbered[1], int(numbered[2])) if numbered else (path.stem, 1)
    paths = (path.with_name(f"{stem}-{n}{path.suffix}") for n in count(number + 1))
    return next(path for path in paths if not os.path.lexists(path))
