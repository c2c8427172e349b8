import pytest

from logic_solver import parse
from logic_solver.app.activity import NextDeal, Undo
from logic_solver.app.keeping.actions import Drop, Enter, Fix, Skip, TakeRepair, WhatIf
from logic_solver.app.keeping.activity import Keeping
from logic_solver.logic.game.record import Guess, Reveal, Show
from tests.app.stores import MemoryStore, actions_of
from tests.games import EXAMPLES, OPENING, case


def keeping(text=OPENING):
    return Keeping(MemoryStore(text))


def statuses(state):
    return {card.name: card.status.value for card in state.cards}


def test_every_move_of_a_game_is_among_those_on_offer():
    game = parse(case("safe"))
    activity = keeping("\n".join(case("safe").splitlines()[:7]))
    for event in game.events:
        assert event in actions_of(activity.state().offers[0])
        assert not activity.act(event).refused
    assert activity.state().to_dict()["verdict"]["safe"]


def test_each_card_has_its_status():
    cards = statuses(keeping(case("midgame")).state())
    assert [cards[name] for name in ("Ann.1", "Ann.3", "Cat.3", "Dan.6", "Bob.1")] == [
        "own", "face up", "shown", "deduced", "unknown",
    ]  # fmt: skip


def test_it_says_what_was_just_learnt_and_whose_move_it_is():
    activity = keeping()
    state = activity.act(Show(14, 8))
    assert [(card.name, card.answer) for card in state.learnt] == [("Cat.3", "8")]
    assert (state.to_move, activity.act(Skip()).to_move) == ("Ann", "Dan")
    assert activity.state().learnt == ()


def test_a_contradiction_comes_with_repairs_that_can_be_taken():
    activity = keeping()
    state = activity.act(Show(14, 7))
    assert state.refused and state.quoted[-1] == "show Cat.3 7" and len(state.lines) == 7
    assert state.offers_action(TakeRepair)
    repair = state.to_dict()["error"]["repairs"][1]
    state = activity.act(TakeRepair(2))
    assert state.lines[repair["line"] - 1] == repair["text"] and not state.offers_action(TakeRepair)


def test_a_stuck_log_has_its_error_and_takes_only_mending():
    activity = keeping(OPENING + "show Cat.3 7")
    state = activity.state()
    assert state.error.kind == "contradiction" and not state.refused
    assert not state.offers_action(Enter) and activity.act(Guess(0, 6, 12, True)).refused
    assert activity.act(Drop(8)).error is None


def test_a_what_if_changes_nothing():
    activity = keeping()
    state = activity.act(WhatIf(Show(14, 8)))
    assert state.supposed and statuses(state)["Cat.3"] == "shown"
    assert statuses(activity.state())["Cat.3"] == "unknown" and len(activity.store.lines) == 7


@pytest.mark.parametrize(
    "action",
    [
        Reveal(24, 3),
        Reveal(-1, 3),
        Reveal(6, 99),
        Guess(4, 6, 3, True),
        Fix(3, "# hm"),
        Enter("# a\nshow c3 8"),
    ],
)
def test_an_action_that_makes_no_sense_is_refused(action):
    assert keeping().act(action).error.exit_code == 2


def test_a_typed_event_corrects_a_line_and_keeps_its_comment():
    activity = keeping(OPENING + "show Cat.3 8 # sure")
    assert activity.act(Fix(8, Show(14, 9))).lines[-1] == "show Cat.3 9  # sure"


def test_the_next_deal_starts_a_new_log_and_a_new_history():
    activity = keeping()
    activity.act(Show(14, 8))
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
    assert state.to_move == "Ann" and "hands" in state.to_dict()["answers"]
