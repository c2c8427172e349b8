"""An evening that goes off script, at the prompt of `table`."""

import pytest

from logic_solver import Contradiction, declare, odds, parse, review
from logic_solver.app.keeping.actions import Disown
from logic_solver.logic.slips.gaps import gaps_in
from logic_solver.storage.log_file import LogFile
from logic_solver.terminal.prompts.keeping import KeepingPrompt
from tests.games import OPENING, case
from tests.sizes import slow

SAM = """\
players Priya Mike Maria Sam
me Sam
variant standard
order high-to-low
row Sam Qh Jh 10s 7s 5h 2s
row Priya b b r r r b
row Mike b r r b r b
row Maria b b r r b r
"""
WRONG_NAMES = """\
players Mike Maria Sam Priya
me Sam
variant jokers
order low-to-high
row Sam As 3s 4h 6h 9s Jh Qs
row Priya b r r r r b r
row Mike r r b b r b b
row Maria r b b b b b r
show Sam.4
guess Mike Priya.1 2 right
show Priya.3
guess Maria Sam.2 2 wrong
reveal Maria.3 6
show Mike.6 JK
guess Sam Maria.5 8 wrong
reveal Sam.1 A
"""
# Few layouts are left, and it is not Ann's turn.
WAITING = "".join(case("safe").splitlines(keepends=True)[:17])


@pytest.fixture
def prompt_on(tmp_path):
    file = LogFile(tmp_path / "game.logic")

    def start(log):
        file.path.write_text(log)
        return KeepingPrompt(file)

    return start


def enter(prompt, *lines):
    """The screen after the last of these lines, none of which may be refused."""
    for line in lines:
        reply = prompt.handle(line)
        assert not reply.failed, reply.text.plain
    return reply.text.plain


def saved(prompt):
    return parse(prompt.file.path.read_text())


def test_the_move_after_a_missed_one_raises_nothing_even_after_resuming(prompt_on):
    prompt = prompt_on(OPENING + "show Cat.3 8\nguess Ann Bob.1 Q right\nshow Dan.2\n")
    assert "saved 11: missed guess Bob" in enter(prompt, "")
    prompt = prompt_on(prompt.file.path.read_text())
    assert "CHECK" not in enter(prompt, "4", "d1 J y")


@pytest.mark.parametrize(
    "typed", ["up b6 A", "faceup Bob.6 A", "Bob's last is face up, an ace", "Bob turns up 6 A"]
)
def test_a_card_that_lies_face_up_leaves_the_turn_where_it_is(prompt_on, typed):
    prompt = prompt_on(OPENING + "guess Ann Bob.1 Q right\nmissed guess Bob\nshow Ann.4\n")
    assert "CHECK" not in enter(prompt, typed)
    assert (prompt.keeping.log[-1], prompt.question.prompt) == ("faceup Bob.6 A", "Cat guesses")
    assert odds(saved(prompt)).cards["Bob.6"].face_up


@pytest.mark.parametrize("trial", ["b1 q y", "b1 A y", "nonsense"])
def test_undo_takes_back_a_trial_before_any_real_move(prompt_on, trial):
    prompt = prompt_on(OPENING + "show Cat.3 8\n")
    prompt.handle(f"what if {trial}")
    assert "took back the trial" in enter(prompt, "undo")
    assert prompt.keeping.log[-1] == "show Cat.3 8"
    assert "undid: show Cat.3 8" in enter(prompt, "undo")


def test_a_missorted_row_is_among_the_repairs_and_play_goes_on(prompt_on):
    prompt = prompt_on(SAM + "reveal Priya.1 4\n")
    refusal = prompt.handle("reveal Priya.2 6").text.plain.splitlines()
    [offer] = [line for line in refusal if "Priya's row is out of order" in line]
    enter(prompt, f"repair {offer.strip()[0]}")
    assert prompt.keeping.log[-2:] == ("reveal Priya.2 4", "reveal Priya.1 6")


@pytest.mark.parametrize(
    ("typed", "row", "place"),
    [
        ("move p1 4", "b r r b r b", 4),
        ("move Priya.1 to 3", "b r b r r b", 3),
        ("swap p1 p3", "r b b r r b", 3),
    ],
)
def test_earlier_lines_follow_a_card_that_is_moved(prompt_on, typed, row, place):
    prompt = prompt_on(SAM + "reveal Priya.1 4\n")
    enter(prompt, typed)
    assert f"row Priya {row}" in prompt.keeping.log
    assert prompt.keeping.log[-1] == f"reveal Priya.{place} 4"


@pytest.mark.parametrize(
    "typed", [["swap Mike Priya"], ["fix 7 brrrrbr; fix 6 rrbbrbb"]], ids=["swap", "as one"]
)
def test_two_rows_are_swapped(prompt_on, typed):
    prompt = prompt_on(WRONG_NAMES)
    enter(prompt, *typed)
    assert prompt.keeping.log[5:7] == ("row Priya r r b b r b b", "row Mike b r r r r b r")
    enter(prompt, "undo")
    assert prompt.file.path.read_text() == WRONG_NAMES


def test_an_edit_that_cannot_stand_alone_is_made_with_the_next(prompt_on):
    prompt = prompt_on(OPENING)
    assert "type that next" in prompt.handle("fix 5 rrrbrb").text.plain
    assert prompt.file.path.read_text() == OPENING
    enter(prompt, "fix 6 bbbrbr")
    assert prompt.keeping.log[4:6] == ("row Bob r r r b r b", "row Cat b b b r b r")


def test_a_refused_edit_is_not_made_with_one_that_stands_alone(prompt_on):
    prompt = prompt_on(OPENING + "show Dan.2\nshow Cat.3 8\n")
    assert prompt.handle("fix 8 show Cat.3 9").failed
    enter(prompt, "fix 9 show Cat.3 9")
    assert prompt.keeping.log[7:] == ("show Dan.2", "show Cat.3 9")


def test_a_card_may_be_shown_again_in_turn_or_not(prompt_on):
    log = OPENING + "show Cat.3 8\nguess Ann Bob.1 Q right\n"
    prompt = prompt_on(log)
    assert "CHECK" not in enter(prompt, "Cat shows me 3 8")
    assert prompt.question.prompt == "Dan shows Bob"
    assert odds(saved(prompt)) == odds(parse(log))


def test_the_line_just_typed_is_blamed_before_a_card_seen_twice():
    moves = """show Maria.3, guess Priya Sam.3 9 wrong, reveal Priya.6 A, show Sam.3,
        guess Mike Maria.1 Q right, show Priya.2, guess Maria Mike.2 9 wrong, reveal Maria.2 J,
        show Mike.1 8, guess Sam Priya.1 9 wrong, reveal Sam.3 10, show Maria.5,
        guess Priya Mike.2 7 right, show Sam.4, guess Mike Priya.4 3 right"""
    with pytest.raises(Contradiction) as caught:
        odds(parse(SAM + "\n".join(move.strip() for move in moves.split(","))))
    assert caught.value.repairs[0].text == "guess Mike Priya.4 3 wrong"
    assert 5 not in [repair.line for repair in caught.value.repairs[:3]]


@pytest.mark.parametrize("typed", [["next jokers"], ["next", "jokers"], ["next", "fix 3 jokers"]])
def test_the_next_deal_changes_the_deck_and_takes_its_direction(prompt_on, typed):
    prompt = prompt_on("ranks 12\n" + OPENING)
    enter(prompt, *typed, "as 2h 5h 8s 9s ks *b")
    assert "variant jokers" in prompt.keeping.log and "order low-to-high" in prompt.keeping.log
    assert "LOWEST" in prompt.question.intro


def test_why_alone_explains_the_advice(prompt_on):
    prompt = prompt_on(OPENING + "show Cat.3 8\n")
    [tip] = prompt.keeping.state().stage.tips()
    assert tip.move in (screen := enter(prompt, "why")) and tip.reason[:20] in screen


def test_cards_shown_between_opponents_are_marked(prompt_on):
    screen = enter(prompt_on(OPENING + "guess Ann Bob.1 Q right\n"), "2")
    assert [line.count("^?♥") for line in screen.splitlines() if line.startswith("Dan")] == [1]


def test_one_key_hides_all_that_is_mine_while_moves_go_in(prompt_on):
    prompt = prompt_on(OPENING)
    assert "/" in prompt.hot_keys and prompt.handle("/").fresh_screen
    screen = enter(prompt, "3 8", "b1 q y")
    rows, saved_line, _ = screen.partition("line 9: guess\n")
    assert saved_line and "[Q♠]" in rows and not set("789AJ%") & set(rows.replace("Ann", ""))
    assert "10♠" in enter(prompt, "/")


def test_a_contradiction_shows_no_card_while_they_are_hidden(prompt_on):
    prompt = prompt_on(OPENING)
    prompt.handle("/")
    assert "cannot be true" in (refusal := prompt.handle("3 7").text.plain) and "7" not in refusal
    prompt.file.path.write_text(OPENING + "show Cat.3 7\n")
    assert "7" not in prompt.news().text.plain


def test_looks_come_only_while_others_play_and_four_at_most(prompt_on):
    lines = case("safe").splitlines()
    prompt, asked = prompt_on("\n".join(lines[:8]) + "\n"), 0
    for line in lines[8:]:
        screen = enter(prompt, line)
        while "While you wait" in screen:
            assert "you" not in prompt.question.prompt.split()
            screen, asked = enter(prompt, "y"), asked + 1
    assert 1 <= asked <= 4 and len(saved(prompt).checked) > asked


def test_a_question_does_not_hold_up_the_next_move(prompt_on):
    prompt = prompt_on(WAITING)
    assert prompt.keeping.state().stage.checks
    enter(prompt, move := case("safe").splitlines()[17])
    assert prompt.keeping.log[-1] == move


def test_no_leads_straight_to_mending_and_no_call_is_safe_until_then(prompt_on):
    prompt = prompt_on(case("safe"))
    line = prompt.keeping.state().stage.checks[0].line
    assert "repair 1" in enter(prompt, "n") and prompt.question.prompt == f"mend line {line}"
    assert "CHECK FIRST" in enter(prompt, "")
    assert declare(saved(prompt)).verdict == "check"
    assert "SAFE TO DECLARE" in enter(prompt, "y")


def test_a_disowned_row_is_mended_by_its_colours_or_by_one_card(prompt_on):
    prompt = prompt_on(OPENING + "show Cat.3 8\nguess Ann Bob.1 Q right\n")
    prompt.keeping.act(Disown(5))
    enter(prompt, "brbrrb")
    assert prompt.keeping.log[4] == "row Bob b r b r r b"
    prompt.keeping.act(Disown(5))
    enter(prompt, "1 J")
    assert prompt.keeping.log[-1] == "guess Ann Bob.1 J right"
    prompt.keeping.act(Disown(5))
    enter(prompt, "6 2")
    assert prompt.keeping.log[-1] == "faceup Bob.6 2"


@slow
def test_the_showdown_makes_a_record_that_any_seat_can_review(prompt_on):
    prompt = prompt_on(case("safe"))
    enter(prompt, "won")
    assert prompt.question.prompt == "Bob's cards" and "Press Enter" in prompt.question.intro
    enter(prompt, "", "", "")
    assert prompt.question.prompt == "game over"
    game = saved(prompt)
    assert list(review(game, "Dan").first_safe) == ["Dan"]
    assert list(review(game).first_safe) == ["Ann"] and len(review(game, "table").first_safe) == 4
    assert "Dan" in enter(prompt, "review Dan")


def test_the_showdown_asks_only_for_what_is_unknown_and_leaks_nothing(prompt_on):
    prompt = prompt_on(OPENING + "guess Ann Bob.1 Q right\n")
    before = odds(saved(prompt))
    enter(prompt, "Bob lost on c3 9")
    assert prompt.keeping.log[-1] == "declare Bob lost Cat.3 9"
    assert "Q ? ? ? ? ?" in prompt.question.intro
    enter(prompt, "J 9 6 4 2", "Dan J 8 8 6 2 A")
    assert prompt.keeping.log[-2:] == ("showdown Bob Q J 9 6 4 2", "showdown Dan J 8 8 6 2 A")
    assert odds(saved(prompt)) == before


def test_the_card_of_a_lost_call_may_be_named_afterwards(prompt_on):
    prompt = prompt_on(case("safe"))
    enter(prompt, "lost", "b3 6")
    assert prompt.keeping.log[-1] == "declare Ann lost Bob.3 6"
    cards = [(card.lapse, card.card) for card in review(saved(prompt)).could_have_known]
    assert ("miscalled", "Bob.3") in cards


def test_the_showdown_finds_a_typo(prompt_on):
    prompt = prompt_on(OPENING + "guess Ann Bob.1 Q right\nreveal Bob.6 4\ndeclare Bob won\n")
    refusal = prompt.handle("Q J 9 6 4 2").text.plain
    assert "lines 9, 11" in refusal and "reveal Bob.6 2" in refusal


def test_an_old_line_is_blamed_before_the_cards_that_lie_face_up(prompt_on):
    prompt = prompt_on(OPENING + "guess Ann Bob.1 Q right\nreveal Bob.5 5\ndeclare Bob won\n")
    assert "1. line 9: reveal Bob.5 4" in prompt.handle("Q J 9 6 4 2").text.plain


def test_a_part_of_the_showdown_says_what_a_review_lacks(prompt_on):
    prompt = prompt_on(OPENING + "declare Bob won\nshowdown Bob Q J 9 6 4 2\n")
    assert "Cat's and Dan's cards first" in prompt.handle("review Bob").text.plain
    assert "a name and then" in prompt.handle("").text.plain
    enter(prompt, "fix 9 Bob Q J 9 5 4 2")
    assert prompt.keeping.log[-1] == "showdown Bob Q J 9 5 4 2"


def test_the_reveal_after_a_missed_guess_is_not_taken_for_the_next_show(prompt_on):
    prompt = prompt_on(OPENING + "guess Ann Bob.1 Q right\nshow Dan.2\n")
    assert "CHECK" not in enter(prompt, "", "6 2")
    assert prompt.keeping.log[-1] == "reveal Bob.6 2"
    enter(prompt, "undo", "1 Q")
    assert prompt.keeping.log[-1] == "show Ann.1 Q"


def test_a_missed_move_may_have_turned_up_a_guessers_last_card():
    up = "".join(
        f"faceup Ann.{place} {rank}\n" for place, rank in enumerate("Q 10 7 7 3".split(), 1)
    )
    moves = (
        "guess Dan Cat.1 Q wrong\nreveal Dan.6 A\nguess Ann Bob.1 J wrong\nguess Bob Cat.2 J wrong"
    )
    assert not gaps_in(parse(f"{OPENING}missed\n{up}{moves}"))
    assert gaps_in(parse(f"{OPENING}missed\n{up.partition('faceup Ann.4')[0]}{moves}"))


def test_undo_takes_back_a_refused_edit_before_any_real_move(prompt_on):
    prompt = prompt_on(OPENING + "show Cat.3 8\n")
    assert prompt.handle("fix 5 rrrbrb").failed
    assert "took back the refused edit" in enter(prompt, "undo")
    assert prompt.keeping.log[-1] == "show Cat.3 8"


def test_a_refused_mending_asks_again(prompt_on):
    prompt = prompt_on(OPENING)
    prompt.keeping.act(Disown(5))
    assert prompt.handle("rrrrrr").failed and prompt.question.prompt == "mend line 5"
