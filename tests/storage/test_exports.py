"""A picture or a page replaces one of ours, and nothing else."""

import os

import pytest

from logic_solver.common.errors import UsageError
from logic_solver.storage.exports import export
from tests.games import OPENING

# As the first release began them.
PICTURE = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 650 726" width="650" height="726" '
    'font-family="sans-serif" font-size="13" text-anchor="middle">\n<title>Ann</title>\n'
)
PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>Logic puzzles</title>
"""


@pytest.mark.parametrize(
    "other",
    [
        f"<notes> game 3\n{OPENING}",
        f"{PICTURE.splitlines()[0]}\n{OPENING}",
        "\n" * 2000 + OPENING,
        '<svg xmlns="http://www.w3.org/2000/svg"></svg>',
        PAGE.replace("Logic puzzles", "My home page"),
    ],
    ids=["angle title", "picture as title", "blank start", "other picture", "other page"],
)
def test_any_other_file_is_kept(tmp_path, other):
    path = tmp_path / "odds.svg"
    path.write_text(other)
    with pytest.raises(UsageError, match="holds something else"):
        export(str(path), PICTURE)
    assert path.read_text() == other


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX links")
@pytest.mark.parametrize("link", [os.symlink, os.link])
def test_a_log_is_kept_behind_a_link(cli, tmp_path, link):
    log, picture = tmp_path / "game.logic", tmp_path / "odds.svg"
    log.write_text(f"<notes> game 3\n{OPENING}")
    link(log, picture)
    assert cli("odds", log, "--svg", picture).code == 2
    assert log.read_text().endswith(OPENING)


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("ours", [PICTURE, PAGE, ""], ids=["picture", "page", "empty"])
def test_a_file_from_the_first_release_is_replaced(tmp_path, ours, newline):
    path = tmp_path / "out"
    path.write_text(ours, newline=newline)
    export(str(path), "new")
    assert path.read_text() == "new"


@pytest.mark.parametrize("command", ["odds - --svg", "puzzle --level easy --seed 1 --html"])
def test_a_command_replaces_what_it_wrote(cli, tmp_path, command):
    for _ in range(2):
        assert cli(*command.split(), tmp_path / "out", stdin=OPENING).code == 0
