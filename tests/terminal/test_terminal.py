import signal

import pytest

from logic_solver import parse
from tests.games import OPENING, case
from tests.terminal.pseudo_terminal import Terminal
from tests.terminal.test_table import MOVES, SET_UP, UNSAFE


@pytest.mark.parametrize("columns", [80, 50])
def test_a_whole_game_with_a_typo_and_an_undo(tmp_path, columns):
    log = tmp_path / "game.logic"
    terminal = Terminal("table", log, columns=columns, rows=24 if columns == 80 else 40)
    terminal.wait_for_prompt()
    terminal.enter(*SET_UP)
    assert "Ann's view" in terminal.text or "Ann ·" in terminal.text
    assert terminal.line.startswith("Cat shows you>")

    terminal.enter("4 5")  # Ann holds the black 5
    assert "cannot be true" in terminal.text
    terminal.enter("4 6", "b2 8 y", "undo")
    assert "undid: guess Ann Bob.2 8 right" in terminal.text
    terminal.enter(*MOVES[1:UNSAFE])
    assert "SAFE TO DECLARE" not in terminal.raw and "\a" not in terminal.raw
    terminal.enter(MOVES[UNSAFE])
    assert "SAFE TO DECLARE" in terminal.text and "\a" in terminal.raw
    terminal.enter(*MOVES[UNSAFE + 1 :], "declare a won")
    assert "Ann and Cat won" in terminal.text
    assert terminal.leave() == 0
    assert parse(log.read_text()) == parse(case("safe") + "declare Ann won")


def test_completion_history_editing_and_ctrl_c(tmp_path):
    log = tmp_path / "game.logic"
    log.write_text(OPENING)
    terminal = Terminal("table", log)
    terminal.wait_for_prompt()
    terminal.process.send("nonsense\x03")
    terminal.wait_for_prompt(1)
    terminal.process.send("sho\t")
    terminal.wait_for(lambda: "> show" in terminal.line)
    terminal.enter("c3 8", "undo", "\x1b[A\x1b[A", "fix 8", "\x7f9")
    assert terminal.leave() == 0
    assert log.read_text() == OPENING + "show Cat.3 9\n"


@pytest.mark.parametrize("death", ["SIGKILL", "SIGHUP"])
def test_one_table_at_a_time_and_resuming_after_a_kill(cli, tmp_path, death):
    log = tmp_path / "game.logic"
    terminal = Terminal("table", log)
    terminal.wait_for_prompt()
    terminal.enter(*SET_UP, *MOVES[:5])
    second = cli("table", log, stdin="undo\n")
    assert second.code == 2 and "another table" in second.err

    terminal.process.kill(getattr(signal, death))
    terminal.process.wait()
    resumed = Terminal("table", log)
    resumed.wait_for_prompt()
    resumed.enter(*MOVES[5:])
    assert resumed.leave() == 0
    assert parse(log.read_text()) == parse(case("safe"))
