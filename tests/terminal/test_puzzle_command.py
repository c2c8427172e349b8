"""`puzzle --from` and `puzzle --save`, and the review's way to them."""

import errno
import re
import shlex
import sys
from pathlib import Path

import pytest

from tests.games import EXAMPLES
from tests.logic.coaching.reviews import LOST, up_to, waiting_wins
from tests.sizes import sampled, slow

SAFE, RECORD = EXAMPLES / "safe.logic", EXAMPLES / "record.logic"


def test_it_says_which_moment_and_prints_a_log(cli):
    result = cli("puzzle", "--from", SAFE)
    assert result.err == "note: Ann could have declared after line 19, but played on\n"
    assert result.out.endswith("Name every card.\n# easy\n")
    assert cli("declare", "-", stdin=result.out).code == 0


def test_the_json_of_a_card_gives_only_what_is_certain(cli):
    [entry] = cli("puzzle", "--from", SAFE, "--card", "d3", "--json").json["puzzles"]
    assert (entry["id"], entry["kind"], entry["solution"]) == (None, "card", {"Dan.3": "9"})
    assert (entry["layouts"], entry["win_probability"], entry["moment"]["line"]) == (78, 1, 13)


def test_a_game_with_too_few_moments_gives_what_it_has(cli):
    result = cli("puzzle", "--from", SAFE, "--count", 5, "--json")
    assert len(result.json["puzzles"]) == 3 and "only 3 such moments" in result.err


def test_a_fault_after_the_line_asked_for_is_no_bar(cli):
    log = up_to(19, SAFE.read_text()) + "clue Dan.3 is 2\n"
    assert cli("puzzle", "--from", "-", stdin=log).code == 3
    assert cli("puzzle", "--from", "-", "--at", 19, stdin=log).code == 0


@pytest.mark.parametrize(
    ("flags", "code", "message"),
    [
        (["--from", RECORD], 2, "--as Ann, Bob, Cat or Dan"),
        (["--from", SAFE, "--as", "table"], 2, "one player's seat"),
        (["--from", SAFE, "--as", "Bob"], 2, "does not hold Bob's hidden cards"),
        (["--from", "-"], 2, "an onlooker's log"),
        (["--from", EXAMPLES / "hearts.log"], 2, "is not built for Hearts"),
        (["--from", EXAMPLES / "typo.logic"], 3, "typo.logic, line 16"),
        (["--from", EXAMPLES / "opening.logic"], 2, "could not have deduced a card"),
        (["--from", "nowhere.logic"], 2, "no such file"),
        (["--from", SAFE, "--at", 99], 2, "there is no line 99"),
        (["--from", SAFE, "--level", "medium", "--seed", 0], 2, "not go with --level or --seed"),
        (["--from", SAFE, "--count", 2, "--at", 19], 2, "choose one moment"),
        (["--from", "-", "--solve"], 2, "needs standard input"),
        (["--card", "b4", "--at", 3], 2, "no log for --at and --card"),
    ],
)
def test_what_cannot_be_a_puzzle_is_refused(cli, flags, code, message):
    rows = "".join(f"row {name} r b r b r b\n" for name in "ABCD")
    result = cli("puzzle", *flags, stdin=f"players A B C D\n{rows}")
    assert (result.code, result.out) == (code, "") and message in " ".join(result.err.split())


@sampled("columns", [200] if sys.platform == "win32" else [200, 45, 20], core=[200])
def test_each_command_that_a_review_suggests_sets_the_puzzle_of_its_json(
    cli, tmp_path, monkeypatch, columns
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", str(columns))
    log = "my game on the second Friday of the winter season.logic"
    Path(log).write_text(SAFE.read_text().replace("Ann", "O'Hara"))
    review = cli("review", log, "--json").json
    links = [found["puzzle"] for found in review["passed_up"] + review["could_have_known"]]
    assert links == [
        {"line": 19, "card": None},
        {"line": 19, "card": "Bob.3"},
        {"line": 13, "card": "Dan.3"},
    ]
    screen = cli("review", log).out.replace("\\\n", "")  # as a shell joins lines
    commands = re.findall("Try it:\n +logic-solver (.*)", screen)
    for command, link in zip(commands, links, strict=True):
        [entry] = cli(*shlex.split(command.replace("--solve", "--json"))).json["puzzles"]
        assert link.items() <= entry["moment"].items()


@slow
def test_a_review_offers_no_puzzle_for_a_gamble_or_an_uncertain_card(cli, monkeypatch):
    log = up_to(9, SAFE.read_text()) + "guess Ann Dan.3 10 wrong\n"
    [card] = cli("review", "-", "--json", stdin=log).json["could_have_known"]
    assert card["puzzle"] is None and "Try it" not in cli("review", "-", stdin=log).out
    waiting_wins(monkeypatch, 0.6)
    calls = cli("review", "-", "--json", stdin=LOST).json["passed_up"]
    assert {call["puzzle"] for call in calls if not call["safe"]} == {None}


def test_saved_puzzles_are_logs_and_replace_nothing(cli, tmp_path):
    folder = tmp_path / "new" / "folder"
    flags = ["--level", "easy", "--seed", 1, "--count", 2, "--jobs", 1, "--save", folder]
    assert "001-easy.logic to 002-easy.logic" in " ".join(cli("puzzle", *flags).out.split())
    (folder / "001-easy.logic").write_text("my own notes")
    entries = cli("puzzle", *flags, "--json").json["puzzles"]
    entries += cli("puzzle", "--from", SAFE, "--save", folder, "--json").json["puzzles"]
    assert sorted(file.name for file in folder.iterdir()) == [
        f"00{number}-easy.logic" for number in range(1, 6)
    ]
    assert (folder / "001-easy.logic").read_text() == "my own notes"
    for entry in entries:
        assert cli("declare", entry["file"], "--json").json["declaration"] == entry["solution"]


def test_a_file_is_not_taken_for_a_folder(cli, tmp_path):
    (notes := tmp_path / "notes").write_text("mine")
    results = [cli("puzzle", "--save", folder) for folder in (notes, notes / "inner", "")]
    assert [result.code for result in results] == [2, 2, 2]
    assert "is not a folder" in results[0].err and notes.read_text() == "mine"


def test_a_full_disk_leaves_no_half_log(cli, tmp_path, monkeypatch):
    real = Path.open

    def refuse(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    def opened(path, *arguments, **options):
        file = real(path, *arguments, **options)
        if path.name.startswith("002"):
            file.write = refuse
        return file

    monkeypatch.setattr(Path, "open", opened)
    result = cli("puzzle", "--from", SAFE, "--count", 3, "--save", tmp_path)
    assert result.code == 2 and "Those up to 001-medium.logic are saved" in result.err
    assert [file.name for file in tmp_path.iterdir()] == ["001-medium.logic"]
