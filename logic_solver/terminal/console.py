"""The terminal that screens are printed on."""

import io
import os

from rich.console import Console
from rich.text import Text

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
    """The text as this console would print it, with its colour codes.

    It is wrapped, unless it is marked `no_wrap`. The terminal then runs any long line on.
    """
    runs_on = bool(text.no_wrap)
    if console.legacy_windows:  # its colours are system calls, which a string cannot hold
        text = Text(text.plain)
    offstage = Console(
        file=io.StringIO(),
        width=console.width,
        force_terminal=console.is_terminal,
        color_system="256" if console.color_system else None,
        no_color=console.no_color,
    )
    with offstage.capture() as capture:
        offstage.print(text, soft_wrap=runs_on)
    return capture.get()
