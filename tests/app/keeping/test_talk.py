from random import Random

import pytest

from logic_solver import parse
from logic_solver.app.keeping.actions import Enter, Fix, WhatIf
from logic_solver.app.keeping.activity import Keeping
from logic_solver.logic.game.dealer import random_game
from logic_solver.logic.game.record import Declare, Guess, notebook
from logic_solver.logic.game.rules import Rules
from logic_solver.logic.log.writer import write_event, write_game
from tests.app.stores import MemoryStore
from tests.games import OPENING

# Ann holds Qh 10s 7h 7s 3s Ah. Each log stops where one kind of move is due.
CAT_SHOWS = OPENING
I_GUESS = CAT_SHOWS + "show Cat.3 8\n"
I_TURN_UP = I_GUESS + "guess Ann Bob.2 5 wrong\n"
DAN_SHOWS = I_TURN_UP + "reveal Ann.6 A\n"
BOB_GUESSES = DAN_SHOWS + "show Dan.2\n"
BOB_TURNS_UP = BOB_GUESSES + "guess Bob Cat.1 10 wrong\n"
I_SHOW = BOB_TURNS_UP + "reveal Bob.6 A\n"


def typed(log, *lines):
    """The state after these lines, and what they added to the log."""
    keeping = Keeping(MemoryStore(log))
    for line in lines:
        state = keeping.act(Enter(line))
    return state, list(state.lines[len(log.splitlines()) :])


def each(log, statement, *ways):
    return [pytest.param(log, way, statement, id=way) for way in ways]


@pytest.mark.parametrize(
    ("log", "line", "statement"),
    [
        *each(
            CAT_SHOWS, "show Cat.3 8",
            "3 8", ".3 8", "c3 8", "cat 3 is an 8", "Cat's third is an eight.", "pass 3 8",
            "Cat shows me her 3rd, an 8", "she passed me card three, it's a black 8", "show me 3 8",
            "3=8", "partner's 3rd is the 8 of spades", "Cat passes 3 8 to me", "cats 3rd is 8",
        ),
        *each(
            I_GUESS, "guess Ann Bob.2 5 wrong",
            "b2 5 n", "bob 2 is a 5, nope", "I guess Bob’s second is a five - wrong!",
            "guess b2 5 no", "I guessed 5 for Bob's 2nd and missed", "Bob's 2nd isn't a 5",
            "nope, bob 2 5", "i say bob two is five, nah", "me b2 5 n", "Ann: b2 5 n",
            "I think the second card of Bob is a red 5, that was wrong",
        ),
        *each(I_GUESS, "guess Ann Bob.6 A right", "b6 a y", "bob's last is an ace, yep"),
        *each(
            I_TURN_UP, "reveal Ann.6 A",
            "6", "my 6", "flip 6", "I turn up my sixth", "show Ann.6", "show 6", "my ace",
            "I show my last card", "reveal my 6th", "turn over the ace", "a6",
        ),
        *each(I_TURN_UP, "reveal Ann.2 10", "my 10", "flip my ten", "2"),
        *each(I_TURN_UP, "reveal Ann.4 7", "my black 7", "flip 7s", "my 4"),
        *each(DAN_SHOWS, "show Dan.2", "2", "pass 2", "Dan passes Bob his second", "d2"),
        *each(
            BOB_GUESSES, "guess Bob Ann.4 7 right",
            "my 4 7", "a4 7", "Bob guesses my 4th is a 7", "he says my 4 is a seven", "me 4 7 y",
        ),
        *each(BOB_GUESSES, "guess Bob Ann.4 6 wrong", "my 4 is a 6", "guess Bob Ann.4 6"),
        *each(BOB_TURNS_UP, "reveal Bob.6 A", "6 a", "Bob flips his 6th, an ace", "show 6 A"),
        *each(I_SHOW, "show Ann.1", "1", "pass my queen", "I show Cat my first", "pass 1 to Cat"),
        *each(
            CAT_SHOWS, "show Cat.3 8",
            "she showed me an 8, third card", "the 8 is her 3rd", "3-8", "the third one is an 8",
        ),
        *each(
            I_GUESS, "guess Ann Bob.2 5 wrong",
            "is Bob's 2nd a 5? no", "b2 5 not right", "b2 5 no luck", "Bob's second one, 5, x",
            "I asked Bob if his second was a 5, he said no",
        ),
        *each(I_GUESS, "guess Ann Bob.1 Q right", "I called a queen on Bob's top card, got it"),
        *each(I_TURN_UP, "reveal Ann.5 3", "the fifth one", "second to last", "I give up a 3"),
        *each(DAN_SHOWS, "show Dan.3", "third one", "Dan shows the third one", "the 3"),
        *each(BOB_GUESSES, "guess Bob Ann.1 Q right", "Bob guessed my queen"),
        *each(
            BOB_GUESSES, "guess Bob Ann.2 9 wrong",
            "Bob says my 10 is a 9", "Bob guesses nine for my ten", "Bob claims my second is a 9",
            "Bob asks me if my 2nd is a 9",
        ),
        *each(BOB_GUESSES, "guess Bob Cat.1 J wrong", "my partner's first, jack, no"),
        *each(BOB_TURNS_UP, "reveal Bob.6 2", "a 2, last", "he flips a deuce, sixth"),
        *each(I_SHOW, "show Ann.2", "I pass her my ten", "I give Cat my 10"),
        *each(I_GUESS, "declare Bob lost", "Bob declared and we won", "Bob claimed and they lost"),
        *each(I_GUESS, "declare Cat lost", "Cat declared and they won"),
        *each(I_GUESS, "declare Ann won", "won", "We won!", "I claimed and won", "claim won"),
        *each(I_GUESS, "declare Bob lost", "Bob claims, wrong", "b declared and lost"),
    ],
)  # fmt: skip
def test_the_ways_people_say_a_move(log, line, statement):
    state, added = typed(log, line)
    assert (state.error, added, state.passed_over) == (None, [statement], ())


@pytest.mark.parametrize(
    ("log", "line", "asks", "answer", "statement"),
    [
        (I_GUESS, "bob 2 is a 5", "was it right", "nope", "guess Ann Bob.2 5 wrong"),
        (I_GUESS, "b2 9 # hm", "was it right", "it was right", "guess Ann Bob.2 9 right  # hm"),
        (BOB_TURNS_UP, "flip 6", "rank of Bob.6", "an ace", "reveal Bob.6 A"),
        (BOB_TURNS_UP, "show Bob.6", "rank of Bob.6", "2", "reveal Bob.6 2"),
        (I_TURN_UP, "my 3", "which position", "5", "reveal Ann.5 3"),  # my third, or my three
        (I_TURN_UP, "my seven", "which position", "3", "reveal Ann.3 7"),
        (BOB_TURNS_UP, "he flips his last one", "rank of Bob.6", "2", "reveal Bob.6 2"),
        (BOB_TURNS_UP, "he turns up a 2", "which position", "6", "reveal Bob.6 2"),
        (CAT_SHOWS, "she shows me a 4", "which position", "5", "show Cat.5 4"),
        (I_TURN_UP, "flip the 3", "which position", "5", "reveal Ann.5 3"),
        (I_SHOW, "I show Cat my 3", "which position", "5", "show Ann.5"),
        (I_GUESS, "b2 9 right?", "was it right", "no it wasn't", "guess Ann Bob.2 9 wrong"),
        (I_GUESS, "Bob claims", "Bob and Dan won or lost", "we won", "declare Bob lost"),
        (I_GUESS, "they won", "who declared", "me", "declare Ann lost"),
        (I_GUESS, "they won", "who declared", "cat", "declare Cat lost"),
        (I_GUESS, "Dan claims", "Bob and Dan won or lost", "won", "declare Dan won"),
    ],
)
def test_what_is_left_open_is_asked(log, line, asks, answer, statement):
    state, added = typed(log, line)
    assert (state.follows_up, state.question.prompt, added) == (True, asks, [])
    assert typed(log, line, answer)[1] == [statement]


def test_a_question_that_is_not_answered_saves_nothing():
    state, added = typed(I_GUESS, "b2 5", "b3 6 n")
    assert (state.follows_up, added) == (False, ["guess Ann Bob.3 6 wrong"])


def test_a_question_about_a_correction_or_a_what_if_completes_that_action():
    keeping = Keeping(MemoryStore(I_TURN_UP))
    keeping.act(Fix(9, "b2 9"))
    assert keeping.act(Enter("y")).lines[8:] == ("guess Ann Bob.2 9 right",)
    keeping.act(WhatIf("c1 j"))
    assert keeping.act(Enter("y")).supposed and len(keeping.log) == 9


@pytest.mark.parametrize(
    ("log", "line", "statement", "passed_over"),
    [
        (I_TURN_UP, "c1 10 n", "guess Bob Cat.1 10 wrong", ("your reveal", "Dan's show")),
        (DAN_SHOWS, "a4 7", "guess Bob Ann.4 7 right", ("Dan's show",)),
        (BOB_TURNS_UP, "d1 j n", "guess Cat Dan.1 J wrong", ("Bob's reveal", "your show")),
        (I_GUESS, "Dan passes 2", "show Dan.2", ("your guess",)),
        (I_GUESS, "reveal Ann.6 A", "reveal Ann.6 A", ("your guess",)),
    ],
)
def test_a_move_that_is_not_due_says_what_it_passed_over(log, line, statement, passed_over):
    state, added = typed(log, line)
    assert (added, state.passed_over) == ([statement], passed_over)


def test_a_guess_typed_while_a_reveal_is_due_is_never_saved_as_a_reveal():
    state, added = typed(BOB_TURNS_UP, "d1 j")
    assert added == [] and state.question.intro == "Cat guesses that Dan.1 is a jack."


@pytest.mark.parametrize(
    ("log", "line", "says"),
    [
        (CAT_SHOWS, "blah", "Cat shows Ann a card. Type '3 8'"),
        (I_GUESS, "6 a", "Ann guesses. Type 'Bob 4 7 n'"),
        (I_GUESS, "bbo 2 5 n", "Did you mean Bob"),
        (I_GUESS, "b2 from the right is a 5", "'from' was not understood"),
        (I_GUESS, "b2", "rank is missing"),
        (I_GUESS, "Bob's second one, no", "rank is missing"),
        (I_GUESS, "c1 j", "partner's card"),
        (I_GUESS, "b9 5 n", "no position 9"),
        (I_GUESS, "yes b2 5 no", "not read as the move that is due"),
        (I_GUESS, "b2 is a black 5, no", "Bob.2 is red"),
        (DAN_SHOWS, "c3", "Dan shows Bob a card"),
        (DAN_SHOWS, "flip 6 a", "If the last guess was a miss"),
        (BOB_GUESSES, "what?", "'my 4 7' for your own card"),
        (I_GUESS, "guess Ann Bob.1 Q rihgt", "Did you mean 'right'"),
    ],
)
def test_what_is_not_understood_gets_the_forms_that_fit(log, line, says):
    state, added = typed(log, line)
    assert added == [] and says in str(state.error)


def test_a_show_when_there_is_nothing_new_to_show_is_no_news():
    log = "ranks 4\nplayers Ann Bob Cat Dan\nme Ann\nrow Ann 4h 3s\nrow Bob b r\nrow Cat r b\n"
    log += "row Dan b r\nshow c1 3\nshow c2 A\nguess Dan Ann.1 4 right\n"
    for line in ("1 3", "Cat shows me 1, a 3", "show Cat.1 3"):
        state, added = typed(log, line)
        assert (added, state.passed_over) == (["show Cat.1 3"], ())
        assert state.question.prompt == "you guess"
    assert typed(log, "1 2")[0].error.kind == "contradiction"


@pytest.mark.parametrize(
    ("answers", "players", "me"),
    [
        (["Bob, Mark, Dee and Maya.", "I'm Dee", "nope"], "Bob Mark Dee Maya", "Dee"),
        (["Me, Bob, Cat & Dan", "Me", "no"], "Me Bob Cat Dan", "Me"),
        (["Bob Me Meg J.R.", "me", "nah"], "Bob Me Meg J.R.", "Me"),
        (["Game of Hearts", "me and Bob, Cat, Dan", "i am me"], "me Bob Cat Dan", "me"),
    ],
)
def test_the_set_up_as_people_say_it(answers, players, me):
    state, added = typed("", *answers)
    assert state.error is None and {f"players {players}", f"me {me}"} <= set(added)


def test_me_is_a_player_if_one_is_called_so_and_else_myself():
    assert typed(I_GUESS.replace("Bob", "Me"), "me 2 5 n")[1] == ["guess Ann Me.2 5 wrong"]
    assert typed(CAT_SHOWS.replace("Bob", "Meg"), "show me 3 8")[1] == ["show Cat.3 8"]


def test_an_initial_that_fits_both_opponents_is_refused():
    state, _ = typed(I_GUESS.replace("Dan", "Bea"), "b2 5 n")
    assert "Bob.2" in state.error.cause and "Bea.2" in state.error.cause


@pytest.mark.parametrize(
    "names", ["Ann Bob Cat Dan", "Ivy Ned Jo Yan", "P1 P2 P3 P4", "Will No A Me"]
)
def test_short_answers_mean_the_same_whatever_the_players_are_called(names):
    for seed in range(3):
        text = write_game(notebook(random_game(Rules(top=8), Random(seed), 16), seed))
        for old, new in zip(["Ann", "Bob", "Cat", "Dan"], names.split()):
            text = text.replace(old, new)
        game = parse(text)
        keeping = Keeping(MemoryStore("\n".join(text.splitlines()[:8])))
        for event in game.events:
            _, *words = write_event(event, game.setup).split()
            if isinstance(event, Guess):
                words = words[1:]
            elif not isinstance(event, Declare):
                words[0] = words[0][-1]
            assert keeping.act(Enter(" ".join(words))).lines[-1] == write_event(event, game.setup)


@pytest.mark.parametrize(
    "lines",
    [
        ["b2 9", "it isn't true"],
        ["b2 9", "wasn't a hit"],
        ["b2 9", "it wasn't wrong"],
        ["b2 9", "no it wasn't a miss"],
        ["b2 9 got it?"],
        ["b2 is over 9 yes"],
    ],
)
def test_a_denial_a_question_or_a_comparison_is_not_saved_as_an_outcome(lines):
    assert typed(I_GUESS, *lines)[1] == []


@pytest.mark.parametrize("line", ["I show Cat my 6th", "I pass my 6th", "show 6 to Cat"])
def test_a_private_show_is_not_taken_for_the_forfeit(line):
    assert not any(added.startswith("reveal") for added in typed(I_TURN_UP, line)[1])
