"""A search that is cut short gives no figure.

No log keeps a fast machine busy for long, so these searches are made to linger over each layout.
"""

import os
import signal
import subprocess
import sys
from time import sleep

import pytest

from logic_solver.logic.engines.joining import Pieces
from tests.games import CASES
from tests.sizes import slow

ODDS = ["odds", CASES / "jokers-opening.logic", "--engine", "cpsat"]
LINGERING_PROGRAM = """
from time import sleep
from logic_solver.logic.engines.joining import Pieces
from logic_solver.terminal.program import main
Pieces.add = lambda *_: sleep(0.05)
main()
"""


def test_a_time_limit_gives_no_figure(cli, monkeypatch):
    monkeypatch.setattr(Pieces, "add", lambda *_: sleep(0.05))
    result = cli(*ODDS, "--time-limit", 0.3, "--json")
    assert (result.code, list(result.json)) == (4, ["error"])
    assert "time limit" in result.err


@slow
@pytest.mark.skipif(os.name == "nt", reason="sends SIGINT")
def test_a_long_enumeration_shows_progress_and_stops_on_ctrl_c():
    with subprocess.Popen(
        [sys.executable, "-c", LINGERING_PROGRAM, *ODDS, "--time-limit", "60"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert "layouts visited so far" in process.stderr.readline()
        process.send_signal(signal.SIGINT)
        out, err = process.communicate()
    assert (process.returncode, out) == (4, "")
    assert "interrupted" in err and "Traceback" not in err
