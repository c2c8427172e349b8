"""The puzzle page, as far as it can be checked without a browser."""

import json
import re

from logic_solver import parse
from logic_solver.logic.puzzles.puzzle import Puzzle
from logic_solver.render.booklet import booklet
from tests.games import EXAMPLES


def test_a_name_cannot_end_the_script_that_holds_it():
    log = (EXAMPLES / "puzzles" / "easy.logic").read_text()
    page = booklet([Puzzle(parse(log.replace("Bob", "</script><u>&")))])
    assert "<u>" not in page
    [puzzle] = json.loads(re.search(r'id="puzzles">(.*?)</script>', page)[1])
    assert puzzle["players"] == ["Ann", "</script><u>&", "Cat", "Dan"]
