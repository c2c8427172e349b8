"""Users' text made safe to show, and cut to a number of columns."""

import unicodedata

from rich.cells import cell_len, set_cell_size

# Control characters would drive the terminal, and these marks would reorder the line.
_REORDERING = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\ufffe\uffff")


def printable(text: str) -> str:
    """A user's text, with anything that would not print as itself written as an escape."""
    if text.isprintable():
        return text
    return "".join(ascii(char)[1:-1] if _unprintable(char) else char for char in text)


def _unprintable(char: str) -> bool:
    return unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp") or char in _REORDERING


def fit(text: str, width: int) -> str:
    """Exactly `width` columns of printable text."""
    text = printable(text)
    if cell_len(text) > width:
        return set_cell_size(text, width - 1) + "…"
    return set_cell_size(text, width)


def name_width(names: tuple[str, ...], most: int = 12) -> int:
    return min(most, max(cell_len(printable(name)) for name in names))
