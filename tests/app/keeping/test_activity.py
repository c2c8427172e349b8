import pytest

from logic_solver.app.activity import NextDeal, Redo, Undo
from logic_solver.app.keeping.actions import Drop, Enter, Fix, Skip, TakeRepair, WhatIf
from logic_solver.app.keeping.activity import Keeping
from tests.app.stores import MemoryStore
from tests.games import EXAMPLES, OPENING, case

SHOW = Enter("show Cat.3 8")


def keeping(text=OPENING):
    return Keeping(MemoryStore(text))


def statuses(state):
    return {card.name: card.status.value for card in state.stage.cards}


def test_each_change_is_saved_and_so_are_undo_and_redo():
    activity = keeping()
    before, after = activity.store.lines, activity.act(SHOW).lines
    assert activity.store.lines == after == (*before, SHOW.text)
    assert Redo in activity.act(Undo()).offers and activity.store.lines == before
    assert Redo not in activity.act(Redo()).offers and activity.store.lines == after
    activity.act(Undo()), activity.act(SHOW)
    assert "nothing to redo" in str(activity.act(Redo()).error)


def test_what_cannot_be_saved_does_not_count():
    activity = keeping()
    before, activity.store.full = activity.log, True
    state = activity.act(SHOW)
    assert (state.refused, state.error.kind, activity.log) == (True, "not_saved", before)
    activity.store.full = False
    assert not activity.act(SHOW).refused and not activity.unsaved


def test_each_card_has_its_status():
    cards = statuses(keeping(case("midgame")).state())
    assert [cards[name] for name in ("Ann.1", "Ann.3", "Cat.3", "Dan.6", "Bob.1")] == [
        "own", "face up", "shown", "deduced", "unknown",
    ]  # fmt: skip


def test_it_says_what_was_just_learnt_and_whose_move_it_is():
    activity = keeping()
    state = activity.act(SHOW)
    assert [(card.name, card.answer) for card in state.learnt] == [("Cat.3", "8")]
    assert (state.question.prompt, activity.act(Skip()).question.prompt[:3]) == ("you guess", "Dan")
    assert activity.state().learnt == ()


def test_a_contradiction_comes_with_repairs_that_can_be_taken():
    activity = keeping()
    state = activity.act(Enter("show Cat.3 7"))
    assert state.refused and state.quoted[-1] == "show Cat.3 7" and len(state.lines) == 7
    assert TakeRepair in state.offers
    repair = state.error.to_dict()["error"]["repairs"][1]
    state = activity.act(TakeRepair(2))
    assert state.lines[repair["line"] - 1] == repair["text"] and TakeRepair not in state.offers


def test_a_stuck_log_has_its_error_and_takes_only_mending():
    activity = keeping(OPENING + "show Cat.3 7")
    state = activity.state()
    assert state.error.kind == "contradiction" and not state.refused
    assert activity.act(Enter("guess Ann Bob.1 Q right")).refused
    assert activity.act(Drop(8)).error is None


def test_a_what_if_changes_nothing():
    activity = keeping()
    state = activity.act(WhatIf(SHOW.text))
    assert state.supposed and statuses(state)["Cat.3"] == "shown"
    assert statuses(activity.state())["Cat.3"] == "unknown" and len(activity.store.lines) == 7


@pytest.mark.parametrize("action", [Fix(3, "# hm"), Fix(99, "3 8"), Enter("# a\nshow c3 8")])
def test_an_action_that_makes_no_sense_is_refused(action):
    assert keeping().act(action).error.exit_code == 2


def test_a_short_answer_corrects_a_line_and_keeps_its_comment():
    activity = keeping(OPENING + "show Cat.3 8 # sure")
    assert activity.act(Fix(8, "3 9")).lines[-1] == "show Cat.3 9  # sure"


def test_the_next_deal_starts_a_new_log_and_a_new_history():
    activity = keeping()
    activity.act(SHOW)
    assert activity.act(NextDeal()).stage.question.prompt == "your cards"
    activity.act(Undo())
    assert activity.store.earlier[0][-1] == "show Cat.3 8" and "show" not in activity.store.text


@pytest.mark.parametrize("game", ["logic", "hearts", "rummy", "casino"])
def test_every_game_starts_with_the_same_dialogue(game):
    activity = Keeping()
    answers = [f"game {game}", "Ann Bob Cat Dan"]
    assert [activity.act(Enter(text)).stage.question.prompt[:7] for text in answers] == [
        "players", "which a",
    ]  # fmt: skip
    assert activity.act(Enter("b")).lines[1:] == ("players Ann Bob Cat Dan", "me Bob")


def test_the_cards_of_a_pile_game():
    state = keeping((EXAMPLES / "hearts.log").read_text()).state()
    cards = statuses(state)
    assert [cards[card] for card in ("5c", "2c", "Ah", "Qs")] == [
        "own", "face up", "deduced", "unknown",
    ]  # fmt: skip
