from xml.etree import ElementTree

import pytest
from rich.cells import cell_len

from tests.games import CASES, case

AWKWARD = {"Ann": "[red]Al", "Bob": "<b>&", "Cat": "\x1b[2J\x07\u202e", "Dan": "山田太郎"}


def awkward(log):
    for name, other in AWKWARD.items():
        log = log.replace(name, other)
    return log


def words_in(path):
    return [node.text for node in ElementTree.parse(path).iter("{http://www.w3.org/2000/svg}text")]


@pytest.mark.parametrize("name", ["two-unequal-layouts", "safe", "jokers-opening"])
def test_the_picture_has_the_rows_and_the_odds(cli, tmp_path, name):
    answer = cli("odds", CASES / f"{name}.logic", "--svg", tmp_path / "a.svg", "--json").json
    words = words_in(tmp_path / "a.svg")
    assert sum(word[-1] in "♥♠" for word in words) == len(answer["cards"])
    chances = [p for card in answer["cards"].values() for p in card["odds"].values()]
    assert all(str(round(100 * p)) in words for p in chances if 0.01 < p < 0.99)
    assert words[-1].startswith("SAFE" if answer["safe"] else "NOT SAFE")


def test_the_picture_is_not_written_over_the_log_or_nowhere(cli, tmp_path):
    log = tmp_path / "a.logic"
    log.write_text(case("safe"))
    assert cli("odds", log, "--svg", log).code == 2
    assert cli("odds", log, "--svg", tmp_path / "no" / "a.svg").code == 2
    assert log.read_text() == case("safe")


def test_names_are_text_in_the_picture(cli, tmp_path):
    cli("odds", "-", "--svg", tmp_path / "a.svg", stdin=awkward(case("midgame")))
    assert {"[red]Al", "<b>&", "山田太郎"} <= set(words_in(tmp_path / "a.svg"))


def test_the_viewers_name_is_text_in_the_pictures_title(cli, tmp_path):
    cli("odds", "-", "--as", "<b>&", "--svg", tmp_path / "a.svg", stdin=awkward(case("record")))
    assert "<b>&" in ElementTree.parse(tmp_path / "a.svg").findtext("{*}title")


@pytest.mark.parametrize("command", [["odds"], ["declare"], ["check"], ["why", "山6"]])
@pytest.mark.parametrize("extra", ["", "clue Cat.3 not 6"])
def test_names_are_text_in_the_terminal(cli, command, extra):
    result = cli(command[0], "-", *command[1:], stdin=awkward(case("midgame") + extra))
    printed = result.out + result.err
    assert printed and not set(printed) & set("\x1b\x07\u202e")


def test_wide_names_keep_the_columns_straight(cli):
    rows = cli("odds", "-", stdin=awkward(case("midgame"))).out.splitlines()[2:6]
    assert rows[0].startswith("[red]Al")
    assert len({cell_len(row[: min(row.find(suit) % 99 for suit in "♥♠")]) for row in rows}) == 1
