"""SAFE, CHECK FIRST and NOT SAFE, in every command and format."""

import pytest

import logic_solver
from tests.games import MISTYPED, case

LOGS = {"check": MISTYPED, "safe": case("safe"), "not_safe": case("midgame")}


@pytest.mark.parametrize("verdict", LOGS)
@pytest.mark.parametrize("command", ["declare", "odds", "advise"])
def test_every_answer_has_the_verdict(cli, command, verdict):
    result = cli(command, "-", "--json", stdin=LOGS[verdict])
    assert result.json["verdict"] == verdict
    assert result.json.get("safe", verdict == "safe") == (verdict == "safe")
    assert result.code == (command == "declare" and verdict != "safe")
    assert (12 in [each["line"] for each in result.json["suspicions"]]) == (verdict == "check")
    assert getattr(logic_solver, command)(logic_solver.parse(LOGS[verdict])).verdict == verdict


@pytest.mark.parametrize("command", ["declare", "odds", "advise", "review"])
def test_no_screen_says_safe_while_a_suspicion_stands(cli, command):
    screen = cli(command, "-", stdin=MISTYPED).out
    assert "CHECK FIRST" in screen and screen.count("CHECK line 12") == 1 and "SAFE" not in screen


@pytest.mark.parametrize("command", ["declare", "odds", "advise"])
def test_a_program_may_take_its_log_as_written(cli, command):
    result = cli(command, "-", "--json", "--as-written", stdin=MISTYPED)
    assert (result.code, result.json["verdict"], result.json["suspicions"]) == (0, "safe", [])
    ask = getattr(logic_solver, command)
    assert ask(logic_solver.parse(MISTYPED), as_written=True).verdict == "safe"


def test_checking_each_suspected_line_clears_it():
    lines = MISTYPED.splitlines()
    for _ in lines:
        verdict = logic_solver.declare(logic_solver.parse("\n".join(lines)))
        assert verdict.declaration["Cat.5"] == "8"
        for suspicion in verdict.suspicions:
            lines[suspicion.line - 1] += " # checked"
    assert verdict.safe and not lines[0].endswith("checked")


def test_no_safe_rests_on_a_direction_that_was_assumed():
    log = "ranks 2\nplayers A B C D\nrow A r\nrow B b\nrow C r\nrow D b\n"
    assert logic_solver.declare(logic_solver.parse(log)).verdict == "not_safe"
    rows = "row A r r\nrow B r r\nrow C b b\nrow D b b\n"
    log = f"ranks 4\nplayers A B C D\n{rows}clue A.1 not 3 2\nclue A.2 not 3 2\n"
    log += "clue C.1 not 3 2\nclue C.2 not 3 2\n"
    verdict = logic_solver.declare(logic_solver.parse(log))
    assert (verdict.layouts, verdict.verdict, verdict.suspicions[0].line) == (1, "check", 2)
    assert logic_solver.declare(logic_solver.parse(f"{log}order low-to-high")).safe


def test_no_puzzle_raises_it():
    puzzles = [logic_solver.make_puzzle("easy", lean=True, seed=seed) for seed in range(6)]
    assert {logic_solver.declare(logic_solver.parse(p.log)).verdict for p in puzzles} == {"safe"}
    assert logic_solver.declare(logic_solver.parse(f"{MISTYPED}as-written")).safe
