"""A statement and a name have a longest length, and a comment has none."""

import unicodedata

import pytest

from logic_solver import UnreadableLog, parse
from logic_solver.common.notation.lines import MAX_STATEMENT
from logic_solver.common.notation.words import MAX_NAME
from tests.games import OPENING
from tests.pile_games.logs import CASINO, HEARTS, HEARTS_HEADING, RUMMY

ACCENTS = "\u0301" * 20_000 + "\u0316" * 20_000  # in the order that is slowest to sort
LONG_CLUE = "clue Dan.4 not" + " 4" * 50_000


@pytest.mark.parametrize(
    ("log", "line"),
    [
        pytest.param(OPENING + LONG_CLUE, 8, id="clue"),
        pytest.param(HEARTS_HEADING + "hand" + " 2c" * 50_000, 4, id="hand"),
        pytest.param("Friday " * 50_000 + "\n" + OPENING, 1, id="title"),
        pytest.param(OPENING.replace("Dan", "D" * 50_000), 1, id="name"),
        pytest.param(f"{OPENING}a{ACCENTS}", 8, id="accents"),
    ],
)
def test_a_huge_line_is_refused_by_its_number(log, line):
    with pytest.raises(UnreadableLog, match="over 1,000 characters") as caught:
        parse(log)
    assert caught.value.lines == (line,)


def test_a_statement_may_reach_the_limit():
    parse(OPENING + "clue Dan.4 not 4".ljust(MAX_STATEMENT, ",") + "  # and a comment")


@pytest.mark.parametrize("log", [OPENING, HEARTS, RUMMY, CASINO], ids=range(4))
def test_a_name_may_reach_the_limit_but_not_pass_it(log):
    parse(log.replace("Bob", "B" * MAX_NAME))
    with pytest.raises(UnreadableLog, match=r"line \d: the name .* over 100 characters"):
        parse(log.replace("Bob", "B" * (MAX_NAME + 1)))


def test_a_huge_comment_is_read_and_never_normalised_whole(monkeypatch):
    normalize = unicodedata.normalize

    def only_if_short(form, text):
        assert len(text) <= MAX_STATEMENT
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", only_if_short)
    assert parse(f"{OPENING}# a{ACCENTS}") == parse(OPENING)


def test_a_huge_line_on_standard_input(cli):
    result = cli("odds", "-", stdin=OPENING + LONG_CLUE)
    assert result.code == 2
    assert "line 8: the line is too long" in result.err


def test_the_prompt_refuses_a_huge_line_and_goes_on(cli, tmp_path):
    path = tmp_path / "game.logic"
    path.write_text(OPENING)
    comment = "#" + " remark" * 500
    result = cli("table", path, stdin=f"{LONG_CLUE}\n{comment}\n")
    assert "the line is too long" in result.err
    assert path.read_text() == f"{OPENING}{comment}\n"
