"""A log on disk. It is locked only while it is saved, so a phone and a terminal can share it."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import count, takewhile
from pathlib import Path
from stat import S_ISREG

from logic_solver.app.logs import free_name
from logic_solver.common.errors import NotSaved, UnreadableLog, UsageError
from logic_solver.common.notation.text import (
    UTF_8,
    decode,
    encode,
    newline_in,
    notes_on,
    split_text,
)
from logic_solver.storage.files import locked, replace_contents
from logic_solver.storage.reading import load_bytes

_SECONDS_FOR_ANOTHERS_SAVE = 3
_MOST_DEALS = 99  # a longer number is more likely a year
_ENDS_IN_A_DATE = re.compile(r"\d{4}-(0[1-9]|1[0-2])-\d\d$")


class LogFile:
    """The app's `Store`. A save keeps the file's encoding and line endings, and a link a link."""

    def __init__(self, path: Path, follow_links: bool = True) -> None:
        self.path, self._follow_links = path, follow_links
        self._known: bytes | None = None  # as last read or written
        self._newline, self._encoding = "\n", UTF_8

    @property
    def name(self) -> str:
        return self.path.name

    @property
    def notes(self) -> Sequence[str]:
        return notes_on(self._encoding)

    def read(self) -> tuple[str, ...]:
        data = self._on_disk()
        text, encoding = decode(data or b"")
        lines = tuple(split_text(text))
        self._known = data  # only now, so that a file which cannot be read is never written over
        self._newline, self._encoding = newline_in(text), encoding
        return lines

    def changed_elsewhere(self) -> bool:
        return self._on_disk() not in (self._known, None)

    def write(self, lines: Sequence[str]) -> None:
        try:
            data = encode(lines, self._newline, self._encoding)
        except UnreadableLog as error:
            cause = f"not saved, since it could not be opened again ({error.headline})"
            raise NotSaved(cause, fix="The file is as it was.") from None
        file = self._real_file()
        try:
            with locked(file, _SECONDS_FOR_ANOTHERS_SAVE):
                if self.changed_elsewhere():
                    cause = "not saved: another program has just changed the file"
                    raise NotSaved(cause, fix="Enter your line again.")
                replace_contents(file, data)
        except OSError as error:
            fix = "The file is as it was. Put that right, then enter the line again."
            reason = error.strerror or "another program has locked the file"
            raise NotSaved(f"not saved: {reason}", fix=fix) from None
        self._known = data

    def later(self) -> "list[LogFile]":
        stem, number = _stem_and_number(self.path)
        paths = (self.path.with_name(f"{stem}-{n}{self.path.suffix}") for n in count(number + 1))
        return [LogFile(path, self._follow_links) for path in takewhile(os.path.lexists, paths)]

    def start_next(self, lines: Sequence[str]) -> "LogFile":
        following = LogFile(next_free(self.path), self._follow_links)
        following._encoding = self._encoding  # in which the names are spelt
        following.write(lines)
        return following

    def _on_disk(self) -> bytes | None:
        file = self._real_file()
        return load_bytes(str(file)) if os.path.lexists(file) else None

    def _real_file(self) -> Path:
        """Where the path leads, which must be a file or a free name in a folder."""
        if not self._follow_links and self.path.is_symlink():
            raise UnreadableLog(f"{self.name} is not a plain file")
        file = Path(os.path.realpath(self.path)) if self._follow_links else self.path
        with suppress(OSError):  # a name that is too long, say
            try:
                if S_ISREG(file.stat().st_mode):
                    return file
            except FileNotFoundError:
                if file.parent.is_dir():
                    return file
        raise UsageError(f"{self.path} is not a place for a log", fix="Name a file in a folder.")


def save_new(path: Path, lines: Sequence[str]) -> Path:
    """Write a new file, at `path` or else the next free name, and say which."""
    file = LogFile(next_free(path) if os.path.lexists(path) else path)
    file.write(lines)
    return file.path


def next_free(path: Path) -> Path:
    """`game-2.logic` after `game.logic`, and so on, passing over names that are taken."""

    def is_taken(name: str) -> bool:
        return os.path.lexists(path.with_name(name))

    stem, number = _stem_and_number(path)
    return path.with_name(free_name(stem, path.suffix, is_taken, number + 1))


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
