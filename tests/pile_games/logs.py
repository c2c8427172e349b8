"""Logs that the tests of the pile games add lines to."""

import pytest

from logic_solver import IllegalMove, parse
from logic_solver.app.keeping.activity import Keeping
from tests.app.stores import MemoryStore
from tests.games import EXAMPLES
from tests.oracles.dealers import DECK

HEARTS = (EXAMPLES / "hearts.log").read_text()
RUMMY = (EXAMPLES / "rummy.log").read_text()
CASINO = (EXAMPLES / "casino.log").read_text()
SHORT_RUMMY = "game rummy\nplayers Ann Bob\nme Ann\nhand Qh Kh 5c\nupcard Ah\n"
HEARTS_HEADING = "game hearts\nplayers Ann Bob Cat Dan\nme Ann\n"
# Ann has all the clubs, and so takes every trick.
MOON = f"hand {' '.join(DECK[:13])}\n" + "".join(
    f"play {name} {DECK[13 * seat + trick % 13]}\n"
    for trick in range(1, 14)
    for seat, name in enumerate(["Ann", "Bob", "Cat", "Dan"])
)


def assert_last_line_is_illegal(log, says):
    with pytest.raises(IllegalMove, match=says) as caught:
        parse(log)
    assert caught.value.lines == (log.count("\n") + 1,)


def keeping(log):
    """The activity of `table`, with this log entered."""
    return Keeping(MemoryStore(log))
