"""Contradictions in the pile games, and their repairs."""

import pytest

from logic_solver import Contradiction, odds, parse
from tests.pile_games.logs import CASINO, HEARTS, RUMMY


@pytest.mark.parametrize(
    ("log", "lines"),
    [
        (HEARTS + "play Ann 5c\nplay Bob 6c\nplay Cat 7c\nplay Dan 8c", (10, 18)),
        (HEARTS + "play Ann 4h\nplay Bob 2d", (5, 16)),
        (RUMMY + "discard Ann Kc\ndraw Bob stock\ndiscard Bob 2s\ndraw Ann stock Qc", (8, 15)),
        (
            CASINO + "build Ann 9 2h Ah 6d\ntrail Bob Jc\ncapture Ann 9s 2h Ah 6d\n"
            "trail Bob Js\ntrail Ann Kc\ntrail Bob 8d",
            (6, 12),
        ),
    ],
    ids=range(4),
)
def test_a_contradiction_names_its_lines_and_its_repairs_work(log, lines):
    with pytest.raises(Contradiction) as caught:
        parse(log)
    assert caught.value.lines == lines and caught.value.repairs
    for repair in caught.value.repairs:
        mended = log.splitlines()
        mended[repair.line - 1] = repair.text
        assert odds(parse("\n".join(mended))).layouts
