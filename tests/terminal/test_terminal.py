import re
import signal
from random import Random

import pytest

from benchmarks.accuracy.slips import up_to_safe
from benchmarks.accuracy.typos import game_among_people
from logic_solver import parse
from logic_solver.logic.game.record import notebook
from logic_solver.logic.log.writer import write_game
from tests.games import OPENING, case
from tests.logic.slips.logs import RIGHT_THEN_REVEAL
from tests.sizes import sampled, slow
from tests.terminal.prompts.test_keeping import MOVES, SET_UP, UNSAFE
from tests.terminal.pseudo_terminal import Terminal


@sampled("columns", [80, 50], core=[80])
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


@slow
def test_an_enter_after_a_key_that_needs_none_skips_no_move(tmp_path):
    log = tmp_path / "game.logic"
    log.write_text(OPENING)
    terminal = Terminal("table", log)
    terminal.wait_for_prompt()
    terminal.process.send("/")
    terminal.wait_for_prompt(1)
    terminal.enter("", "3 8", "")
    assert terminal.leave() == 0
    assert log.read_text() == OPENING + "show Cat.3 8\nmissed guess Ann\n"


@slow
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


@slow
@pytest.mark.parametrize("death", ["SIGKILL", "SIGHUP"])
def test_two_tables_follow_each_other_and_a_kill_loses_nothing(cli, tmp_path, death):
    log = tmp_path / "game.logic"
    terminal = Terminal("table", log)
    terminal.wait_for_prompt()
    terminal.enter(*SET_UP, *MOVES[:3])
    before = terminal.prompts
    assert cli("table", log, stdin=f"{MOVES[3]}\n").code == 0
    terminal.wait_for_prompt(before)
    assert "From another program" in terminal.text
    terminal.enter(MOVES[4])

    terminal.process.kill(getattr(signal, death))
    terminal.process.wait()
    resumed = Terminal("table", log)
    resumed.wait_for_prompt()
    resumed.enter(*MOVES[5:])
    assert resumed.leave() == 0
    assert parse(log.read_text()) == parse(case("safe"))


@slow
@pytest.mark.parametrize("columns", [80, 45])
def test_with_jokers_the_rows_the_verdict_and_the_prompt_stay_in_sight(tmp_path, columns):
    record = game_among_people(Random(4), jokers=True, moves=60)
    lines = up_to_safe(write_game(notebook(record, 0)).splitlines())
    log = tmp_path / "game.logic"
    log.write_text("\n".join(lines[:8]))
    terminal = Terminal("table", log, columns=columns)
    terminal.wait_for_prompt()
    for line in ["odds", "blah", "clue Ann.1 is K", *lines[8:], "b1"]:
        terminal.enter(line)
        rows = re.findall(r"^(Ann|Bob|Cat|Dan) .*[♥♠]", terminal.text, re.MULTILINE)
        assert len(set(rows)) == 4 and "SAFE" in terminal.text, terminal.text
    terminal.enter("")
    assert len(re.findall(r"^ line +\d+:", terminal.text, re.MULTILINE)) == 3
    assert terminal.leave() == 0


@slow
def test_a_suspicion_is_answered_with_one_key(tmp_path):
    log = tmp_path / "game.logic"
    log.write_text(RIGHT_THEN_REVEAL)
    terminal = Terminal("table", log)
    terminal.wait_for_prompt()
    terminal.process.send("!")
    terminal.wait_for_prompt(1)
    assert terminal.leave() == 0
    assert "Dan.5 7 wrong" in log.read_text()


@slow
def test_advice_appears_above_the_prompt(tmp_path):
    log = tmp_path / "game.logic"
    log.write_text(case("jokers-midgame") + "show Cat.2 4")
    terminal = Terminal("table", log)
    terminal.wait_for_prompt()
    terminal.wait_for(
        lambda: "Advice: guess Ann" in terminal.screen.display[terminal.screen.cursor.y - 1]
    )
    assert terminal.leave() == 0


@sampled("ending", ["SIGHUP", "SIGTERM"], core=["SIGHUP"])
def test_a_practice_game_outlives_its_terminal(tmp_path, ending):
    terminal = Terminal("play", "--seed", 1, "--save", tmp_path)
    terminal.wait_for_prompt()
    terminal.enter("b2 7")
    terminal.process.kill(signal.Signals[ending])
    terminal.process.wait()
    assert terminal.process.signalstatus == signal.Signals[ending]
    [saved] = tmp_path.iterdir()
    assert "guess Ann Bob.2 7 wrong" in saved.read_text()
