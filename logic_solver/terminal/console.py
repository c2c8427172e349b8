"""The terminal that screens are printed on."""

import codecs
import io
import sys

from rich.console import Console
from rich.text import Text

# Each stand-in is one column wide, as the original is, so that tables stay aligned.
_STAND_INS = dict(zip("♥♠♦♣·│…─█", "hsdc.|~-#"))


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    missing = error.object[error.start : error.end]
    return "".join(_STAND_INS.get(char, "?") for char in missing), error.end


codecs.register_error("logic_solver.stand_in", _stand_in)


def open_console(stderr: bool = False) -> Console:
    """A console that reads no markup in what it prints, and survives any output encoding."""
    stream = sys.stderr if stderr else sys.stdout
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(errors="logic_solver.stand_in")
    return Console(stderr=stderr, markup=False, highlight=False, emoji=False)


def screen_width() -> int:
    return open_console().width


def rendered(text: Text, console: Console) -> str:
    """The text as this console would print it, wrapped and with its colour codes."""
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
        offstage.print(text)
    return capture.get()
