"""Users' text made safe to show."""

import unicodedata

# Control characters would drive the terminal, and these marks would reorder the line.
_REORDERING = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\ufffe\uffff")


def printable(text: str) -> str:
    """A user's text, with anything that would not print as itself written as an escape."""
    if text.isprintable():
        return text
    return "".join(ascii(char)[1:-1] if _unprintable(char) else char for char in text)


def _unprintable(char: str) -> bool:
    return unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp") or char in _REORDERING


def columns_in(text: str) -> int:
    """Near enough for lining up plain text, with no terminal library to ask."""
    spacing = (char for char in text if not unicodedata.combining(char))
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in spacing)
