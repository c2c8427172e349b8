"""A review on the screen and as a picture."""

from random import Random
from xml.etree import ElementTree

import pytest
from rich.cells import cell_len

from logic_solver import review
from logic_solver.logic.game.dealer import random_game
from logic_solver.logic.game.rules import Rules
from logic_solver.terminal.screens.review import review_screen
from logic_solver.terminal.screens.shell import command_lines
from logic_solver.web.fortunes import fortunes_picture
from tests.games import OPENING, numbered
from tests.logic.coaching.reviews import LOST, SAFE, review_of, up_to
from tests.web.test_pictures import awkward, words_in


def curves(picture):
    """Each side's points. The lines between them in the picture are those of the key."""
    lines = ElementTree.fromstring(picture).findall("{*}polyline")[1::2]
    return [[tuple(map(float, p.split(","))) for p in line.get("points").split()] for line in lines]


@pytest.mark.parametrize("width", [80, 45, 20])
def test_the_chart_has_a_bar_for_each_side_and_turn(width):
    found = review_of(LOST)
    lines = review_screen(found, width).plain.splitlines()
    assert max(map(cell_len, lines)) <= width and "about <" not in " ".join(lines)
    rows = [line for line in lines if "█" in line or "·" in line]
    assert len(rows) == len(found.turns)
    for row, turn in zip(rows, found.turns):
        bars = [word for word in row.split() if word[0] in "█·"]
        assert [bar.count("█") for bar in bars] == [
            round(len(bars[0]) * chance) for chance in turn.chances.values()
        ]
    assert "safe" in rows[-1] and sum(line[4:5] == ">" for line in lines) == 1


def test_the_picture_has_a_curve_for_each_side():
    found = review_of(LOST)
    picture = fortunes_picture(found)
    losers, winners = curves(picture)
    bottom, top = losers[-1][1], winners[-1][1]
    drawn = [(bottom - y) / (bottom - top) for _, y in winners[:-1]]
    assert top < bottom
    assert drawn == pytest.approx([t.chances["Bob and Cat"] for t in found.turns], abs=0.001)
    assert "Bob and Cat won" in picture and "turning point" in picture


def test_the_picture_replaces_only_a_picture(cli, tmp_path):
    log, picture = tmp_path / "a.logic", tmp_path / "a.svg"
    log.write_text(OPENING)
    assert [cli("review", log, "--svg", to).code for to in (picture, picture, log)] == [0, 0, 2]
    assert log.read_text() == OPENING and "deal" in words_in(picture)


def test_names_are_text(cli, tmp_path):
    log = awkward(up_to(21, SAFE) + "declare Bob won").replace("[red]Al", "<b>{0}")
    out = cli("review", "-", "--svg", tmp_path / "a.svg", stdin=log).out
    assert "<b>{0} could tell" in out and not set(out) & set("\x1b\x07\u202e")
    assert any(word.startswith("<b>{0} and ") for word in words_in(tmp_path / "a.svg"))


@pytest.mark.parametrize("top", [1, 2, 3, 4, 5, 6])
def test_any_game_can_be_drawn(top):
    """Tiny decks are safe from the deal, run out of cards to guess, and force declarations."""
    found = review(numbered(random_game(Rules(top % 2 == 1, top), Random(top), moves=40)))
    assert max(map(cell_len, review_screen(found, 45).plain.splitlines())) <= 45
    assert [len(curve) for curve in curves(fortunes_picture(found))] == [len(found.turns) + 1] * 2


@pytest.mark.parametrize("width", range(20, 60, 3))
def test_a_command_is_not_broken_between_a_flag_and_its_value(width):
    words = ["puzzle", "--from", "a.logic", "--solve", "--as", "Ann", "--at", "19"]
    lines = "\n".join(line.plain for line in command_lines("", words, width))
    assert all(pair in lines for pair in ("--from a.logic", "--as Ann", "--at 19"))
