"""`score` over many logs of Logic."""

import csv
import io
import os
import subprocess
import sys

import pytest
from rich.cells import cell_len

from tests.games import EXAMPLES, OPENING

SEATS = ("Ann", "Bob", "Cat", "Dan")


def game(players="Ann Bob Cat Dan", ending=""):
    """A log with these players in turn order, the first of them its owner."""
    names = dict(zip(SEATS, players.split()))
    lines = (" ".join(names.get(w, w) for w in line.split()) for line in OPENING.splitlines())
    return "\n".join([*lines, ending, ""])


@pytest.fixture
def club(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    logs = {
        "friday": game(ending="declare Ann won"),
        "friday-2": game("Bob Cat Dan Ann", "declare Bob lost"),
        "friday-3": game("ANN Eve bob Dan", "declare Dan won"),
        "friday-4": game(),
        "friday-10": "players Ann Bob Cat Dan\nme Ann\n",  # as `next` leaves it
    }
    for name, log in logs.items():
        (tmp_path / f"{name}.logic").write_text(log)
    return tmp_path


def records(placings):
    return [(p["place"], *p["names"], p["won"], p["lost"]) for p in placings]


def test_standings_by_player_and_by_partnership(cli, club):
    result = cli("score", ".", "--json")
    assert (result.code, result.err, result.json["games"]) == (0, "", 3)
    assert records(result.json["players"]) == [
        (1, "Cat", 2, 0),
        (2, "Ann", 2, 1),
        (3, "Eve", 1, 0),
        (4, "Dan", 1, 2),
        (5, "Bob", 0, 3),
    ]
    assert records(result.json["partnerships"]) == [
        (1, "Ann", "Cat", 2, 0),
        (2, "Dan", "Eve", 1, 0),
        (3, "Ann", "Bob", 0, 1),
        (4, "Bob", "Dan", 0, 2),
    ]
    calls = {p["names"][0]: (p["declared_right"], p["declared"]) for p in result.json["players"]}
    assert calls == {"Ann": (1, 1), "Bob": (0, 1), "Cat": (0, 0), "Dan": (1, 1), "Eve": (0, 0)}
    assert result.json["unfinished"] == ["friday-4.logic", "friday-10.logic"]


def test_equal_records_share_a_place(cli, club):
    players = cli("score", "friday.logic", "friday-2.logic", "--json").json["players"]
    assert [player["place"] for player in players] == [1, 1, 3, 3]


def test_a_file_counts_once_by_whatever_name(cli, club):
    once = cli("score", ".", "--json").json
    (club / "link.logic").symlink_to("friday.logic")
    again = cli("score", ".", club / "friday.logic", "./friday-2.logic", club, "--json").json
    assert again == once


def test_two_files_of_one_game_count_once(cli, club):
    for name in ("ann", "copy"):
        log = game("Ann Bob Cat Fay", "guess Ann Bob.1 Q right\ndeclare Ann won")
        (club / f"{name}.logic").write_text(log)
    result = cli("score", ".", "--json")
    assert (result.json["games"], result.json["repeats"]) == (4, {"copy.logic": "ann.logic"})
    assert "copy.logic repeats ann.logic" in result.err
    habits = cli("review", "ann.logic", "copy.logic", "--json").json
    assert (habits["games"], habits["passed_over"]) == (1, [])


def test_two_keepers_who_disagree_on_the_ending_are_pointed_out(cli, club):
    bobs = game(ending="declare Ann lost").replace("me Ann", "me Bob")
    (club / "bob.logic").write_text(bobs.replace("Qh 10s 7h 7s 3s Ah", "rbrbbr"))
    assert "end differently" in cli("score", "friday.logic", "bob.logic").err


def test_a_pattern_is_expanded_for_shells_that_do_not(cli, club):
    assert cli("score", "*.logic", "--json").json == cli("score", ".", "--json").json
    (club / "[a].logic").write_text(game(ending="declare Ann won"))
    assert cli("score", "[a].logic", "friday.logic", "--json").json["games"] == 2
    assert "no such file" in cli("score", "*.txt").err


def test_a_folder_gives_only_its_own_visible_logs(cli, club):
    before = cli("score", ".", "--json").json
    (club / "old.logic").mkdir()
    for name in ("notes.txt", "._friday.logic", "old.logic/a.logic"):
        (club / name).write_text("milk\neggs\n")
    assert cli("score", ".", "--json").json == before


@pytest.mark.parametrize(
    ("log", "code", "cause"),
    [
        (game(ending="guess Ann Bob.9 7 right"), 2, "bad.logic, line 8: "),
        (game(ending="guess Ann Cat.1 7 right"), 2, "line 8: Ann cannot guess Cat.1"),
        (game(ending="reveal Bob.2 Q\ndeclare Ann won"), 3, "line 8: this line cannot be true"),
        ((EXAMPLES / "hearts.log").read_text(), 2, "bad.logic: this is a log of Hearts"),
        ("\0\1\2", 2, "binary"),
        ("", 2, "the log is empty"),
    ],
    ids=["unreadable", "illegal", "contradictory", "hearts", "binary", "empty"],
)
def test_a_bad_file_is_named_and_the_rest_count(cli, club, log, code, cause):
    good = cli("score", ".", "--json").json
    (club / "bad.logic").write_text(log)
    result = cli("score", ".", "--json")
    assert result.code == code and cause in result.err
    assert result.json["players"] == good["players"]
    assert result.json["left_out"] == [{"file": "bad.logic", "error": result.json["error"]}]
    assert "Left out for errors: bad.logic" in cli("score", ".").out


def test_with_no_good_log_there_is_only_the_error(cli, tmp_path):
    result = cli("score", tmp_path, tmp_path / "gone.logic", "--json")
    assert (result.code, list(result.json)) == (2, ["error"])
    assert "no .logic file" in result.err and "no such file" in result.err


@pytest.mark.parametrize("flags", [["--at", 3], ["--as", "Ann"], ["--csv", "--json"]])
def test_flags_that_do_not_fit_are_refused(cli, club, flags):
    result = cli("score", ".", *flags)
    assert result.code == 2 and flags[0] in result.err


def test_the_spreadsheet_has_the_figures_of_the_json(cli, club):
    standings = cli("score", ".", "--json").json
    rows = list(csv.DictReader(io.StringIO(cli("score", ".", "--csv").out.removeprefix("\ufeff"))))
    assert [row["kind"] for row in rows] == ["player"] * 5 + ["partnership"] * 4
    for row, placing in zip(rows, standings["players"] + standings["partnerships"]):
        assert [row["name"], *row["partner"].split()] == placing.pop("names")
        assert {key: int(row[key]) for key in placing} == placing


@pytest.mark.parametrize(
    "name", ["=1+1", "+A1", "-2", "@SUM(A1)", "007", "1-2", "1e5", "Mar1", "TRUE", "＝A1", "'x"]
)
def test_a_name_stays_text_in_a_spreadsheet(cli, name):
    out = cli("score", "-", "--csv", stdin=game(f"{name} Bob Cat Dan", "declare Bob won")).out
    cells = [cell for row in csv.reader(io.StringIO(out)) for cell in row[2:4]]
    assert cells.count(f"'{name}") == cells.count("Cat") == 2


def test_the_spreadsheet_is_marked_utf8_whatever_the_terminal():
    printed = subprocess.run(
        [sys.executable, "-m", "logic_solver", "score", "-", "--csv"],
        input=game("Zoë 山田 Cat Dan", "declare Cat won").encode(),
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
        capture_output=True,
    ).stdout
    assert printed.startswith(b"\xef\xbb\xbfkind,") and printed.count(b"\r\n") == 7
    assert ",Zoë," in printed.decode() and ",山田," in printed.decode()


@pytest.mark.parametrize("width", [80, 45, 20])
def test_the_screen_fits_and_names_are_text(cli, club, monkeypatch, width):
    monkeypatch.setenv("COLUMNS", str(width))
    odd = game(f"[red]Al \x1b[2J 山田太郎 {'W' * 100}", "declare 山田太郎 won")
    (club / "odd.logic").write_text(odd, encoding="utf-8")
    out = cli("score", ".").out
    rows = [line for line in out.splitlines() if line[1:2] == "."]
    assert len(rows) == 15 and "\x1b" not in out
    assert len({cell_len(row) for row in rows}) == 1 and cell_len(rows[0]) <= width
