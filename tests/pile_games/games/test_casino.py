"""The rules and the questions of Casino."""

import pytest

from logic_solver import (
    odds,
    parse,
)
from tests.pile_games.logs import (
    CASINO,
    assert_last_line_is_illegal,
)


@pytest.mark.parametrize(
    ("log", "says"),
    [
        (CASINO + "capture Ann 9s 3c 5c", "cannot capture"),
        (CASINO + "capture Ann 9s 3c 6d", "cannot be split"),
        (CASINO + "build Ann 7 4d 3c", "has no 7 left"),
        (CASINO + "trail Ann Kc\ntrail Bob 8s", "may not trail"),
        (
            CASINO + "trail Ann 4d\nbuild Bob 7 2s 5c Ah 6d\nbuild Ann 9 2h 2s 5c Ah 6d",
            "do not build",
        ),
        (CASINO + "hand 2c 2d 7h 8h", "still cards in hand"),
    ],
    ids=lambda text: text[-30:],
)
def test_impossible_moves(log, says):
    assert_last_line_is_illegal(log, says)


def test_raising_a_build_frees_its_builder():
    plays = odds(parse(CASINO + "rule strict")).to_dict()["answers"]["plays"]
    after = odds(parse(CASINO + "rule strict\nbuild Ann 9 2h Ah 6d")).to_dict()["answers"]["plays"]
    assert plays["build 9 2h Ah 6d"] == after["your 9"] != plays["build 9 4d 5c"]
