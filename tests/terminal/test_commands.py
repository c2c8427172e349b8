import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from rich.cells import cell_len

import logic_solver
from logic_solver.common.notation.wording import percent
from tests.games import CASES, EXAMPLES, OPENING, case

PROGRAM = [sys.executable, "-m", "logic_solver"]


@pytest.mark.parametrize("command", ["odds", "declare"])
def test_json_is_the_api_result(cli, command):
    answer = getattr(logic_solver, command)(logic_solver.parse(case("record")), "Bob")
    assert cli(command, CASES / "record.logic", "--as", "bo", "--json").json == answer.to_dict()


def test_declare_names_the_face_down_cards_of_the_other_seats(cli):
    result = cli("declare", CASES / "safe.logic", "--json")
    assert (result.code, result.json["safe"]) == (0, True)
    calls = result.json["declaration"]
    assert [calls.get(f"Cat.{n}") for n in range(1, 7)] == ["9", "8", None, None, "3", None]
    assert len(calls) == 12


def test_not_safe_exits_1_and_lists_the_doubts(cli):
    result = cli("declare", CASES / "two-unequal-layouts.logic")
    assert result.code == 1
    assert "NOT SAFE" in result.out and "67%" in result.out
    assert re.findall(r"\w+\.\d", result.out) == ["Bob.1", "Dan.1"]


def test_at_and_standard_input(cli):
    result = cli("odds", "-", "--at", 7, "--json", stdin=case("notation"))
    assert result.json == logic_solver.odds(logic_solver.parse(OPENING)).to_dict()


@pytest.mark.parametrize("width", [80, 50])
@pytest.mark.parametrize("viewer", [[], ["--as", "table"]])
@pytest.mark.parametrize("log", sorted(CASES.glob("*.logic")), ids=lambda path: path.stem)
def test_screens_fit_without_wrapping(cli, monkeypatch, log, viewer, width):
    monkeypatch.setenv("COLUMNS", str(width))
    lines = cli("odds", log, *viewer).out.splitlines()
    assert max(map(cell_len, lines)) <= width
    grid = [line for line in lines if line[2:3] == "│"]
    assert all("│" not in line for line in lines if line not in grid)
    assert not re.search(r"\b(0|100)\b", "\n".join(grid))


def test_the_screen_tells_cards_apart_without_colour(cli):
    out = cli("odds", CASES / "safe.logic").out
    assert "Cat   9♠*  (8♠)  [6♥]" in out


def test_a_standard_opening_fits_24_lines(cli):
    assert len(cli("odds", CASES / "opening.logic").out.splitlines()) <= 23


def test_rounding_never_claims_certainty():
    assert [percent(p) for p in (1e-12, 0.004, 0.5, 0.996, 1.0)] == [
        "<1%", "<1%", "50%", ">99%", ">99%",
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("content", "code", "kind", "lines", "says"),
    [
        (None, 2, "unreadable", [], "no such file"),
        (b"", 2, "unreadable", [], "empty"),
        (b"# nothing\n", 2, "unreadable", [], "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0", 2, "unreadable", [], "binary"),
        (b"#" * 1_000_001, 2, "unreadable", [], "1 MB"),
        (b"\n" * 10_001, 2, "unreadable", [], "10,000 lines"),
        (f"{OPENING}shwo c3".encode(), 2, "unreadable", [8], "'show'"),
        (f"{OPENING}guess Ann Cat.1 J no".encode(), 2, "illegal", [8], "partner"),
        (
            f"{OPENING}show c3 8\nshow d1\nclue c3 not 8".encode(),
            3,
            "contradiction",
            [8, 10],
            "true",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input(cli, tmp_path, content, code, kind, lines, says):
    path = tmp_path / "game.logic"
    if content is not None:
        path.write_bytes(content)
    result = cli("declare", path)
    assert (result.code, result.out) == (code, "")
    assert says in result.err and "game.logic" in result.err
    error = cli("odds", path, "--json").json["error"]
    assert (error["kind"], error["lines"]) == (kind, lines)


def test_a_record_that_contradicts_a_private_row_is_refused_for_every_viewer(cli):
    log = case("record").replace("Dan.2 7 right", "Dan.2 6 right")
    for viewer in ("Ann", "table"):
        assert cli("odds", "-", "--as", viewer, "--json", stdin=log).json["error"]["lines"] == [8]


def test_rows_that_no_deal_fits_are_blamed_themselves(cli):
    log = "ranks 4\nplayers a b c d\nrow a 4h 3h\nrow b r 2h\nrow c b b\nrow d b b\nshow c1"
    result = cli("check", "-", "--json", stdin=log)
    assert (result.code, result.json["error"]["lines"]) == (3, [3, 4, 5, 6])


@pytest.mark.parametrize(
    "flags", [["--as", "Eve"], ["--at", 99], ["--engine", "x"], ["--trust", 1], ["--wat"]]
)
def test_bad_usage(cli, flags):
    result = cli("odds", EXAMPLES / "opening.logic", *flags, "--json")
    assert (result.code, result.json["error"]["kind"]) == (2, "usage")


def test_the_fast_path_loads_no_solver_or_server_and_survives_an_ascii_terminal():
    result = subprocess.run(
        [sys.executable, "-X", "importtime", *PROGRAM[1:], "odds", EXAMPLES / "midgame.logic"],
        capture_output=True,
        text=True,
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
    )
    assert "[Qs]" in result.stdout
    assert "logic_solver.logic.engines.counter" in result.stderr
    assert "logic_solver.terminal.commands.serve" in result.stderr
    heavy = "ortools|numpy|prompt_toolkit|starlette|uvicorn|segno|msgspec|logic_solver.server"
    assert not re.search(rf"\b({heavy})\b", result.stderr)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_failure_to_print_is_not_mistaken_for_not_safe():
    with Path("/dev/full").open("w") as full:
        command = [*PROGRAM, "declare", EXAMPLES / "safe.logic"]
        result = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert result.returncode == 2
    assert "cannot write" in result.stderr and "Traceback" not in result.stderr


def test_a_choice_may_be_typed_with_capitals(cli):
    asked = ["advise", CASES / "midgame.logic", "--json"]
    typed = cli(*asked, "--opponents", "Expert", "--for", "GUESS")
    assert typed.json == cli(*asked, "--opponents", "expert", "--for", "guess").json


def test_a_bad_flag_points_to_the_help_that_lists_the_flags(cli):
    assert "See: logic-solver advise --help" in cli("advise", "--oponents", "club").err
    assert "See: logic-solver --help" in cli("advize").err


def test_help_cuts_no_summary_short(cli):
    _, commands = cli("--help").out.split("Commands:")
    assert "..." not in commands
