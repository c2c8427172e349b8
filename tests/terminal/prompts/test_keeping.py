"""The live table, fed from a pipe."""

import os

import pytest

from logic_solver import parse
from logic_solver.app.keeping.opening import stage_of
from logic_solver.storage.log_file import LogFile
from logic_solver.terminal.prompts.keeping import KeepingPrompt
from tests.games import OPENING, case
from tests.sizes import sampled, slow

SET_UP = ["Ann Bob Cat Dan", "a", "", "qh 10h ts 5s 4s 2h", "bbrrbb", "bbrbbr", "brrrrr"]
MOVES = (
    "4 6|b2 7 y|1|a2 j n|1 j|6|d2 10 n|6 3|5|a4 6 n|5 7|2 8|d3 10 n|6|6|c4 6 y|5|d6 2 n|3 6"
).split("|")
UNSAFE = 10  # how many of them leave a doubt


@pytest.fixture
def log(tmp_path):
    return tmp_path / "game.logic"


@pytest.fixture
def table(cli, log):
    return lambda *lines: cli("table", log, stdin="".join(f"{line}\n" for line in lines))


@pytest.fixture
def opened(log, table):
    log.write_text(OPENING)
    return table


def events(log):
    return log.read_text().splitlines()[7:]


def test_short_answers_write_the_canonical_log(table, log):
    result = table(*SET_UP, *MOVES)
    assert (result.code, result.err) == (0, "")
    assert parse(log.read_text()) == parse(case("safe"))
    assert "Now certain: " in result.out
    assert result.out.count("SAFE TO DECLARE") == len(MOVES) - UNSAFE


@sampled(
    "name",
    ["notation", "ascending-black-first", "jokers-short-deck", "record"],
    core=["jokers-short-deck"],
)
def test_full_statements_are_accepted_at_any_time(table, log, name):
    assert table(*case(name).splitlines()).err == ""
    assert parse(log.read_text()) == parse(case(name))


def test_a_piped_log_may_be_utf16(cli, log):
    cli("table", log, stdin=OPENING.replace("\n", "\r\n").encode("utf-16"))
    assert log.read_text() == OPENING


@slow
def test_each_answer_is_saved_and_the_questions_resume(table, log):
    for answer in SET_UP + MOVES:
        assert table(answer).err == ""
    assert parse(log.read_text()) == parse(case("safe"))


def test_the_direction_comes_from_my_cards(table, log):
    table("a b c d", "a", "y", "*b as 2h 5h 8s 9s ks")
    assert "variant jokers\norder low-to-high\nrow a JKb As" in log.read_text()
    stage = stage_of(log.read_text())
    assert "LOWEST" in stage.question.intro


def test_enter_notes_a_missed_move_and_a_guess_skips_the_show(opened, log):
    opened("", "b1 q y", "c1 10 n", "", "3")
    assert events(log) == [
        "missed show Cat",
        "guess Ann Bob.1 Q right",
        "guess Bob Cat.1 10 wrong",
        "missed reveal Bob",
        "show Ann.3",
    ]


def test_an_initial_is_read_among_those_it_could_mean(table, log):
    log.write_text(OPENING.replace("Cat", "Bea"))
    table("b3 8", "b1 q y")
    assert events(log) == ["show Bea.3 8", "guess Ann Bob.1 Q right"]


@pytest.mark.parametrize(
    "line",
    ["9 9", "3 7", "c1 j y", "shwo c3", "row Bob brrbrb", "fix 99 x", "insert 3 3 7", "repair 1"],
)
def test_a_rejected_line_changes_nothing(opened, log, line):
    assert "error" in opened(line).err
    assert log.read_text() == OPENING


def test_undo_and_redo(opened, log):
    opened("3 8", "b1 q y", "undo", "undo", "redo")
    assert events(log) == ["show Cat.3 8"]
    assert "nothing to redo" in opened("undo", "3 9", "redo").err
    assert events(log) == ["show Cat.3 9"]


def test_rewrites_keep_comments_line_endings_and_permissions(table, log):
    log.write_bytes(
        f"# Zoë's\n{OPENING}show c3 8 # sure\nshow d1 # hm\n".replace("\n", "\r\n").encode("cp1252")
    )
    log.chmod(0o640)
    mode = log.stat().st_mode
    table("fix 9 3 9", "drop 10", "b1 q y # lucky", "# tea")
    lines = log.read_bytes().decode("cp1252").split("\r\n")
    assert lines[0] == "# Zoë's"
    assert lines[8:] == [
        "show Cat.3 9  # sure",
        "# hm",
        "guess Ann Bob.1 Q right  # lucky",
        "# tea",
        "",
    ]
    assert log.stat().st_mode == mode


def test_a_repair_is_applied_only_when_asked(table, log):
    log.write_text(OPENING)
    result = table("3 7", "repair 1")
    assert "show Cat.3 7" in result.err
    suggested = result.err.split("1. line ")[1].split(": ")[1].split(" (")[0]
    assert suggested in log.read_text().splitlines()


def test_questions_save_nothing_and_a_what_if_never_says_safe(table, log):
    table(*SET_UP, *MOVES[:UNSAFE])
    before = log.read_text()
    out = table(f"what if {MOVES[UNSAFE]}", "why b2", "declare", "help", "log", "odds").out
    assert "would be known" in out and "Bob.2 must be 7" in out and "The best of" in out
    assert "SAFE TO" not in out and log.read_text() == before


def test_the_next_deal_rotates_and_overwrites_nothing(opened, log):
    log.with_name("game-2.logic").write_text("mine")
    opened("next", "qh 10s 7h 7s 3s ah")
    assert log.with_name("game-3.logic").read_text().startswith("players Bob Cat Dan Ann\nme Ann\n")
    assert (log.read_text(), log.with_name("game-2.logic").read_text()) == (OPENING, "mine")
    assert len(list(log.parent.iterdir())) == 3


def test_a_full_disk_loses_nothing(opened, log, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    result = opened("3 8")
    assert (result.code, log.read_text()) == (2, OPENING)
    assert "No space" in result.err and list(log.parent.iterdir()) == [log]


def test_a_file_that_is_no_log_is_left_alone(table, log):
    log.write_text("milk\neggs\n")
    assert (table("a b c d").code, log.read_text()) == (2, "milk\neggs\n")


@pytest.fixture
def session(log):
    log.write_text(OPENING)
    return KeepingPrompt(LogFile(log))


def test_an_edit_by_another_program_is_kept(session, log):
    log.write_text(OPENING + "show Cat.3 8\n")
    assert session.handle("1 J").failed
    assert not session.handle("b1 q y").failed
    assert events(log) == ["show Cat.3 8", "guess Ann Bob.1 Q right"]


def test_completion_knows_the_context(session):
    assert {"Cat.1", "undo", "why", "guess"} <= set(session.completions([]))
    assert {card[:3] for card in session.completions(["guess", "bob"])} == {"Ann", "Cat"}
    assert list(session.completions(["what", "if", "guess", "a", "b1", "7"])) == ["right", "wrong"]


def test_a_correction_is_to_the_same_move_and_leaves_the_prompt_where_it_was(opened, log):
    result = opened("", "", "2", "", "fix 10 3", "# tea", "4", "fix 4 qh 10s 7h 7s 2s ah")
    assert result.err == ""
    assert events(log)[2:] == ["show Dan.3", "missed guess Bob", "# tea", "show Ann.4"]
    assert "row Ann Qh 10s 7h 7s 2s Ah" in log.read_text()


def test_a_missed_line_can_be_inserted(opened, log):
    assert "inserted 8: show Cat.3 8" in opened("b1 q y", "insert 8 show c3 8").out
    assert events(log) == ["show Cat.3 8", "guess Ann Bob.1 Q right"]


def test_a_what_if_offers_no_repair(opened, log):
    assert "no repair is on offer" in opened("what if 3 7", "repair 1").err
    assert log.read_text() == OPENING


def test_a_contradictory_log_is_mended_at_the_prompt(table, log):
    log.write_text(OPENING + "show Cat.3 7\n")
    assert table("b1 q y").code == 3
    assert table("fix 8 show Cat.3 8", "b1 q y", "won").code == 0
    assert events(log) == ["show Cat.3 8", "guess Ann Bob.1 Q right", "declare Ann won"]


def test_a_bad_edit_by_another_program_is_not_overwritten(session, log):
    log.write_text(OPENING + "oops\n")
    assert session.handle("3 8").failed and session.handle("3 8").failed
    assert events(log) == ["oops"]


def test_slips_at_the_prompt_get_a_hint(opened):
    assert "Did you mean undo" in opened("unod").err
    assert "lacks the rank" in opened("3").out


def test_a_stuck_log_is_mended_a_fault_at_a_time_and_keeps_its_other_lines(table, log):
    log.write_text(OPENING + "show Cat.3 7\nclue Ann.1 not Q\nshow Dan.2\n")
    assert table("insert 9 clue b1 not A", "what if 3 8", "repair 1").code == 3
    assert events(log)[1] == "clue Bob.1 not A" and len(events(log)) == 4
    assert table("drop 9", "drop 9", "repair 1").code == 0
    assert events(log)[1:] == ["show Dan.2"]


def test_insert_takes_the_short_answer_that_was_due_there(opened, log):
    assert opened("b1 q y", "insert 8 3 8").err == ""
    assert events(log) == ["show Cat.3 8", "guess Ann Bob.1 Q right"]


HEARTS_AFTER_A_TRICK = (
    "hearts|Ann Bob Cat Dan|Ann|5c 9c kc 3d 8d jd 4h 6h qh 2s 7s 9s ks|kc qh ks|4d 10h as|Bob|"
    "ac 3 5|rule lead-hearts-any-time|2h|5h|10"
).split("|")


def test_a_move_that_was_not_saved_is_not_offered_to_fix(table):
    said = table(*HEARTS_AFTER_A_TRICK, "ks").err
    assert "enter the move again" in said and "fix N" not in said


def test_a_fault_in_another_line_is_put_down_to_the_change(table):
    said = table(*HEARTS_AFTER_A_TRICK, "fix 8 4c").err
    assert "line 12: it is Ann's turn" in said and "Your change would cause" in said
