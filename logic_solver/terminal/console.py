"""The terminal that screens are printed on."""

import io
import os

from rich.console import Console
from rich.text import Text

from logic_solver.terminal.screens.text import has_unbroken_line

_NARROWEST = 20  # any less, and a screen is a column of scraps
_MOST_DIGITS = 4  # no terminal has 10,000 columns or lines


def drop_senseless_sizes() -> None:
    """Unset COLUMNS and LINES unless they could be true, since rich would take them as they are."""
    for name in ("COLUMNS", "LINES"):
        size = os.environ.get(name, "")
        if not (size.isdecimal() and len(size) <= _MOST_DIGITS and int(size) > 0):
            os.environ.pop(name, None)


def open_console(stderr: bool = False) -> Console:
    """A console that reads no markup in what it prints."""
    console = Console(stderr=stderr, markup=False, highlight=False, emoji=False)
    if console.width < _NARROWEST:
        console.width = _NARROWEST
    return console


def screen_width() -> int:
    return open_console().width


def rendered(text: Text, console: Console) -> str:
    """The text as this console would print it, wrapped and with its colour codes."""
    offstage = Console(
        file=io.StringIO(),
        width=console.width,
        force_terminal=console.is_terminal,
        color_system="256" if console.color_system else None,
        no_color=console.no_color,
    )
    # Most screens can be printed in one piece, which is quicker.
    pieces = list(text.split(allow_blank=True)) if has_unbroken_line(text) else [text]
    with offstage.capture() as capture:
        for piece in pieces:
            # An old Windows console's colours are system calls, which a string cannot hold.
            shown = Text(piece.plain) if console.legacy_windows else piece
            offstage.print(shown, soft_wrap=has_unbroken_line(piece))
    return capture.get()
