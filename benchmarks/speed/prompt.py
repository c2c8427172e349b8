"""The time from Enter to the next prompt, in whole games typed at a real terminal."""

import os
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

import pexpect

from benchmarks.accuracy.slips import moments, seeded_notebook, up_to_safe

_PROMPT_IS_UP = "\x1b[?2004h"  # each prompt switches bracketed paste on
_TYPING_SECONDS = 0.4  # far quicker than anyone types a move


def waits(seed: int, games: int) -> Iterator[float]:
    """Every line of these games up to the first SAFE. Half have jokers."""
    env = os.environ | {"TERM": "xterm-256color", "PROMPT_TOOLKIT_NO_CPR": "1"}
    for number in range(games):
        _, whole, _ = seeded_notebook(seed, number)
        lines = up_to_safe(whole) or whole
        dealt = moments(lines)[0]
        with TemporaryDirectory() as folder:
            log = Path(folder, "game.logic")
            log.write_text("\n".join(lines[:dealt]))
            arguments = ["-m", "logic_solver", "table", str(log)]
            table = pexpect.spawn(sys.executable, arguments, env=env, encoding="utf-8")
            table.delaybeforesend = None
            table.expect_exact(_PROMPT_IS_UP)
            sleep(1)  # the first move is not made at once
            for line in lines[dealt:]:
                sleep(_TYPING_SECONDS)
                start = perf_counter()
                table.send(f"{line}\r")
                table.expect_exact(_PROMPT_IS_UP)
                yield perf_counter() - start
            table.sendeof()
            table.expect(pexpect.EOF)
            table.close()
