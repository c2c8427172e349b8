"""A log's bytes as text, however an editor saved them, and its lines as bytes again."""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from logic_solver.common.errors import NotSaved, UnreadableLog

MAX_BYTES = 1_000_000
MAX_LINES = 10_000

# Not str.splitlines, which also breaks at form feeds and would miscount against an editor.
_NEWLINE = re.compile(r"\r\n|\r|\n")
_UNWRITABLE = re.compile(r"[\0\r\n\ud800-\udfff]")  # the last are halves of characters
_NO_TEXT = "this is a binary file, or text in an unknown encoding"
_RESAVE = "Save the log as plain text, in UTF-8."

# In order of preference. A log has too few accents to tell one code page from another.
UTF_8, WINDOWS_1252 = "utf_8", "cp1252"
_ENCODINGS = [UTF_8, "utf_16", WINDOWS_1252]


class Decoded(NamedTuple):
    text: str
    encoding: str


def decode(data: bytes) -> Decoded:
    from charset_normalizer import from_bytes  # `parse` is given text, and need not wait for it

    _check_size(len(data))
    # A log is no prose, so how much it looks like prose must neither rule out nor rank a reading.
    readings = from_bytes(
        data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False
    )
    best = min(readings, key=lambda reading: _ENCODINGS.index(reading.encoding), default=None)
    if best is None:
        raise UnreadableLog(_NO_TEXT, fix=_RESAVE)
    text = str(best)
    if "\0" in text:
        number = len(_NEWLINE.split(text.partition("\0")[0]))
        raise UnreadableLog(f"{_NO_TEXT}: line {number} has a null character", fix=_RESAVE)
    return Decoded(text, best.encoding)


def notes_on(encoding: str) -> tuple[str, ...]:
    if encoding != WINDOWS_1252:
        return ()
    return (
        "this is not Unicode, so it was read as Windows-1252; "
        "if a name looks wrong, save the file as UTF-8 in your editor",
    )


def encode(lines: Sequence[str], newline: str, read_as: str = UTF_8) -> bytes:
    """The lines in UTF-8. Raises UnreadableLog unless they could be read back.

    Windows-1252 is only ever a guess, so text that was read as that gets its own bytes back.
    """
    for number, line in enumerate(lines, 1):
        if found := _UNWRITABLE.search(line):
            raise UnreadableLog(f"{found[0]!a} cannot be in a log", [number])
    text = "".join(line + newline for line in lines)
    try:
        data = text.encode(WINDOWS_1252 if read_as == WINDOWS_1252 else UTF_8)
    except UnicodeEncodeError as error:
        number, lacking = text.count(newline, 0, error.start) + 1, text[error.start]
        raise NotSaved(
            f"not saved: the file was read as Windows-1252, which has no {lacking!r}",
            [number],
            "Do without that character, or first save the file as UTF-8 in your editor.",
        ) from None
    _check_size(len(data))
    _check_length(lines)
    return data


def newline_in(text: str) -> str:
    """The line ending that a text uses."""
    return next((newline for newline in ("\r\n", "\n", "\r") if newline in text), "\n")


def split_text(text: str) -> list[str]:
    """The text's lines, as an editor numbers them."""
    _check_size(len(text))
    lines = _NEWLINE.split(text.removeprefix("\ufeff"))
    if not lines[-1]:
        lines.pop()
    _check_length(lines)
    return lines


def _check_length(lines: Sequence[str]) -> None:
    if len(lines) > MAX_LINES:
        raise UnreadableLog(f"the log is too long: over {MAX_LINES:,} lines")


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise UnreadableLog("the log is too large: over 1 MB", fix="Is it the right file?")
