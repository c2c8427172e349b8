"""A log's bytes as text, however an editor saved them, and its lines as bytes again."""

import codecs
import re
from collections.abc import Sequence
from contextlib import suppress

from logic_solver.common.errors import UnreadableLog
from logic_solver.common.notation.mixed_encoding import decode_mixed

MAX_BYTES = 1_000_000
MAX_LINES = 10_000

# Not str.splitlines, which also breaks at form feeds and would miscount against an editor.
_NEWLINE = re.compile(r"\r\n|\r|\n")
_CONTROL = re.compile(r"[\x01-\x08\x0e-\x1f]")  # control characters, apart from white space
_UNWRITABLE = re.compile(r"[\0\r\n\ud800-\udfff]")  # the last are halves of characters
_STRAY_CONTROLS = 8  # so many may be in any text, however short
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",  # before UTF-16, whose mark it starts with
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_RESAVE = "Save the log as plain text, in UTF-8."


def decode(data: bytes) -> str:
    _check_size(len(data))
    with suppress(UnicodeDecodeError):
        text = _in_likeliest_encoding(data)
        if not _looks_binary(text):
            return text
    raise UnreadableLog("this is a binary file, or text in an unknown encoding", fix=_RESAVE)


def _in_likeliest_encoding(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return data.decode(encoding)
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return decode_mixed(data)


def encode(lines: Sequence[str], newline: str) -> bytes:
    """The lines in UTF-8. Raises UnreadableLog unless they could be read back."""
    for number, line in enumerate(lines, 1):
        if found := _UNWRITABLE.search(line):
            raise UnreadableLog(f"{found[0]!a} cannot be in a log", [number])
    text = "".join(line + newline for line in lines)
    data = text.encode("utf-8")
    _check_size(len(data))
    _check_length(lines)
    if _looks_binary(text.removeprefix("\ufeff")):
        raise UnreadableLog("the log has too many control characters")
    return data


def newline_in(text: str) -> str:
    """The line ending that a text uses."""
    return next((newline for newline in ("\r\n", "\n", "\r") if newline in text), "\n")


def _looks_binary(text: str) -> bool:
    """Whether it has a null, or over a tenth of it is control characters."""
    controls = len(_CONTROL.findall(text))
    return "\0" in text or controls > max(_STRAY_CONTROLS, len(text) // 10)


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
