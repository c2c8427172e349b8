"""A program that follows the last release's manual keeps working, and stored data keeps opening."""

import json
from pathlib import Path

import pytest

import logic_solver
from logic_solver.logic.bots.bots import BOTS
from tests.promises import record

RELEASE = json.loads((record.HERE / "release.json").read_text(encoding="utf-8"))
PUZZLES = json.loads((record.HERE / "puzzles.json").read_text(encoding="utf-8"))

# Those of the deliberate breaks in the changelog that show here.
GONE = {"classic", "--bots classic"}  # the bot
LINES_TO_ADD = {"rummy-turnover.log": "rule strict\n"}  # a rule that is not named is now open


@pytest.fixture(autouse=True)
def among_the_logs(tmp_path, monkeypatch):
    record.copy_logs(tmp_path)
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("command", RELEASE["commands"])
def test_a_command_keeps_its_flags_and_their_choices(command):
    assert record.run(f"{command} --help")[0] == 0
    usage = record.usage_of(command) | (BOTS.keys() if command == "arena" else set())
    assert set(RELEASE["commands"][command]) - GONE <= usage


@pytest.mark.parametrize("call", RELEASE["calls"])
def test_a_call_keeps_its_exit_code_and_its_json_keys(call):
    assert set(RELEASE["calls"][call]) <= record.outcome_of(call)


@pytest.mark.parametrize("name", RELEASE["names"])
def test_a_public_name_keeps_its_form(name):
    assert name in logic_solver.__all__
    assert set(RELEASE["names"][name]) <= record.form_of(name)


@pytest.mark.parametrize("name", RELEASE["logs"])
def test_a_log_opens_and_gives_the_same_answers(cli, name):
    log = Path(name)
    saved = log.read_text(encoding="utf-8")
    assert cli("table", log).code == 0
    assert log.read_text(encoding="utf-8") == saved

    log.write_text(saved + LINES_TO_ADD.get(name, ""), encoding="utf-8")
    assert record.answers_from(name) == RELEASE["logs"][name]


@pytest.mark.parametrize("puzzle_id", PUZZLES)
def test_an_id_opens_the_same_puzzle(puzzle_id):
    puzzle = logic_solver.open_puzzle(puzzle_id)
    assert {"layouts": puzzle.layouts, "solution": puzzle.solution} == PUZZLES[puzzle_id]
