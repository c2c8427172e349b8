import pytest

from logic_solver import declare, parse
from logic_solver.storage.log_file import LogFile
from logic_solver.terminal.prompts.keeping import KeepingPrompt
from tests.games import OPENING
from tests.logic.slips.logs import BACKWARDS_ROW, RIGHT_THEN_REVEAL


@pytest.fixture
def prompt_on(tmp_path):
    file = LogFile(tmp_path / "game.logic")

    def start(log):
        file.path.write_text(log)
        return KeepingPrompt(file)

    return start


def test_a_suspected_safe_rings_only_once_it_is_checked(prompt_on):
    prompt = prompt_on(BACKWARDS_ROW.removesuffix("show Mark.2 7\n"))
    reply = prompt.handle("2 7")
    assert not reply.bell and "SAFE TO DECLARE" not in reply.text.plain
    assert reply.text.plain.index("CHECK line 8") < reply.text.plain.index("CHECK FIRST")
    while "CHECK" in reply.text.plain:
        assert not reply.bell
        reply = prompt.handle("=")
    assert reply.bell and "SAFE TO DECLARE" in reply.text.plain
    saved = prompt.file.path.read_text()
    assert "row Dee r b r r b b  # checked" in saved and not declare(parse(saved)).suspicions


def test_one_key_takes_the_repair(prompt_on):
    prompt = prompt_on(RIGHT_THEN_REVEAL)
    assert "fixed 24: guess Cat Dan.5 7 wrong" in prompt.handle("!").text.plain
    assert not prompt.keeping.state().stage.suspicions


def test_the_key_for_a_missed_move_starts_its_line(prompt_on):
    prompt = prompt_on(OPENING + "guess Ann Bob.1 2 wrong\nshow Dan.2\n")
    assert prompt.handle("!").prefill == "insert 9 "
    assert not prompt.handle("insert 9 6").failed and prompt.handle("=").failed


def test_a_line_that_is_changed_is_no_longer_checked(prompt_on):
    prompt = prompt_on(OPENING + "show Cat.3 8 # sure\n")
    prompt.handle("checked 8"), prompt.handle("checked 8")
    assert prompt.keeping.log[-1] == "show Cat.3 8 # sure  # checked"
    prompt.handle("fix 8 3 9")
    assert prompt.keeping.log[-1] == "show Cat.3 9  # sure"


def test_a_guess_at_my_card_while_a_reveal_is_due_says_what_was_skipped(prompt_on):
    prompt = prompt_on("".join(BACKWARDS_ROW.splitlines(keepends=True)[:13]))
    text = prompt.handle("maya4 7").text.plain
    assert "saved 14: guess Dee Maya.4 7 right" in text and "skipped: Mark's reveal" in text


def test_an_entry_left_open_is_said_to_be_dropped(prompt_on):
    prompt = prompt_on(OPENING + "show Cat.3 8\n")
    prompt.handle("b2 5")
    assert prompt.question.prompt == "was it right"
    assert "is not saved" in prompt.handle("undo").text.plain and len(prompt.keeping.log) == 8
    assert prompt.question.prompt == "you guess"


def test_the_key_keeps_to_its_hint_after_a_refusal(prompt_on):
    prompt = prompt_on(RIGHT_THEN_REVEAL)
    assert "repair 1" in prompt.handle("clue Bob.1 is A").text.plain
    assert "fixed 24: guess Cat Dan.5 7 wrong" in prompt.handle("!").text.plain
