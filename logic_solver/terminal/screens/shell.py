"""A command of ours, set out so that it can be pasted into a shell."""

import shlex
import sys
from collections.abc import Sequence
from itertools import pairwise

from rich.cells import cell_len
from rich.text import Text

from logic_solver.terminal.screens.text import unbroken


def command_lines(lead: str, words: Sequence[str], width: int) -> list[Text]:
    """It breaks between words. A word that is too wide runs on, since cut it would not paste."""
    # Windows' two shells disagree on how to carry a line on.
    carry_on = "" if sys.platform == "win32" else " \\"
    lines, room = ["logic-solver"], width - len(lead)
    pieces = _flags_with_their_values(words)
    for number, piece in enumerate(pieces, 1):
        longer = f"{lines[-1]} {piece}"
        if cell_len(longer if number == len(pieces) else longer + carry_on) <= room:
            lines[-1] = longer
        else:
            lines[-1] += carry_on
            lines.append(piece)
    return [unbroken(lead + line) for line in lines]


def _flags_with_their_values(words: Sequence[str]) -> list[str]:
    pieces: list[str] = []
    for before, word in pairwise(["", *words]):
        if before.startswith("--") and not word.startswith("--"):
            pieces[-1] += f" {_quoted(word)}"
        else:
            pieces.append(_quoted(word))
    return pieces


def _quoted(word: str) -> str:
    if all(letter.isalnum() or letter in "-_./:" for letter in word):
        return word
    return f'"{word}"' if sys.platform == "win32" else shlex.quote(word)
