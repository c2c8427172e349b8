"""The puzzle page, as far as it can be checked without a browser."""

from html import escape

from logic_solver import parse
from logic_solver.logic.puzzles.puzzle import Puzzle
from logic_solver.web.booklet import booklet
from tests.games import EXAMPLES


def test_names_are_text_on_the_page():
    log = (EXAMPLES / "puzzles" / "easy.logic").read_text()
    for name in ("Ann", "Bob", "Cat", "Dan"):
        log = log.replace(name, f"<u>{name}&")
    page = booklet([Puzzle(parse(log))])
    assert escape("<u>Bob&") in page
    assert "<u>" not in page
