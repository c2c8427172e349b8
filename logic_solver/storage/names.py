"""The names of the files that go with a log."""

import os
import re
from itertools import count
from pathlib import Path
from zlib import crc32

_LONGEST_NAME = 255  # in bytes, on most disks
_CHARACTERS_KEPT = 30  # of a name that has to be cut
_MOST_DEALS = 99  # a longer number is more likely a year
_ENDS_IN_A_DATE = re.compile(r"\d{4}-(0[1-9]|1[0-2])-\d\d$")


def beside(log: Path, suffix: str) -> Path:
    """A hidden file next to the log: `.game.logic.lock` for `game.logic`."""
    name = f".{log.name}.{suffix}"
    if len(os.fsencode(name)) > _LONGEST_NAME:
        checksum = crc32(os.fsencode(log.name))  # tells apart long names that start alike
        name = f".{log.name[:_CHARACTERS_KEPT]}-{checksum:08x}.{suffix}"
    return log.with_name(name)


def next_free(path: Path) -> Path:
    """`game-2.logic` after `game.logic`, and so on, passing over names that are taken."""
    stem, number = _stem_and_number(path)
    paths = (path.with_name(f"{stem}-{n}{path.suffix}") for n in count(number + 1))
    return next(path for path in paths if not os.path.lexists(path))


def deals_of_the_evening(path: Path) -> list[Path]:
    """The logs that `next_free` names in one series with this one, in order."""
    stem, number = _stem_and_number(path)
    names = [(1, stem), *((n, f"{stem}-{n}") for n in range(1, _MOST_DEALS + 1))]
    paths = [(n, path.with_name(name + path.suffix)) for n, name in names if name]
    deals = [(n, deal) for n, deal in paths if os.path.lexists(deal)]
    numbers = {n for n, _ in deals}
    if 1 in numbers:
        return [deal for _, deal in deals]
    # With no first deal the number may be a day, as in dec-25, and then dec-18 is another evening.
    first = last = number
    while first - 1 in numbers:
        first -= 1
    while last + 1 in numbers:
        last += 1
    return [deal for n, deal in deals if first <= n <= last]


def _stem_and_number(path: Path) -> tuple[str, int]:
    numbered = re.fullmatch(r"(.*)-([1-9]\d?)", path.stem)
    if not numbered or _ENDS_IN_A_DATE.search(path.stem):
        return path.stem, 1
    return numbered[1], int(numbered[2])
