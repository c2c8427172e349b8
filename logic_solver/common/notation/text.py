"""A log's bytes as text, however an editor saved them."""

import codecs
import re

from logic_solver.common.errors import UnreadableLog

MAX_BYTES = 1_000_000
MAX_LINES = 10_000

# Not str.splitlines, which also breaks at form feeds and would miscount against an editor.
_NEWLINE = re.compile(r"\r\n|\r|\n")
_CONTROL = re.compile(r"[\x01-\x08\x0e-\x1f]")  # control characters, apart from white space
_STRAY_CONTROLS = 8  # so many may be in any text, however short
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",  # before UTF-16, whose mark it starts with
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_RESAVE = "Save the log as plain text, in UTF-8."


def decode(data: bytes) -> str:
    _check_size(len(data))
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if not _looks_binary(text):
            return text
    raise UnreadableLog("this is a binary file, or text in an unknown encoding", fix=_RESAVE)


def _likely_encodings(data: bytes) -> list[str]:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return [encoding]
    return ["utf-8", "cp1252"]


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
    if len(lines) > MAX_LINES:
        raise UnreadableLog(f"the log is too long: over {MAX_LINES:,} lines")
    return lines


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise UnreadableLog("the log is too large: over 1 MB", fix="Is it the right file?")
