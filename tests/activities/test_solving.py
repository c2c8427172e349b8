import pytest

from logic_solver import UsageError, make_puzzle
from logic_solver.activities.activity import Undo
from logic_solver.activities.solving import Check, Fill, FillMany, GiveUp, NameChance, Solving
from tests.activities.stores import MemoryStore


@pytest.fixture(scope="module")
def puzzle():
    return make_puzzle("easy", kind="odds", seed=1)


def answers(puzzle):
    return FillMany(tuple(Fill(p, puzzle.analysis.tally.best[p]) for p in puzzle.blanks))


def test_it_marks_only_when_asked_or_when_every_card_is_in(puzzle):
    solving, first = Solving(puzzle), answers(puzzle).fills[0]
    assert solving.act(Fill(first.position, first.rank % 12 + 1)).marking is None
    assert solving.act(Check()).marking.wrong == (puzzle.game.setup.label(first.position),)
    state = solving.act(answers(puzzle))
    assert state.marking == ((), 0, False) and not state.finished
    assert solving.act(NameChance(puzzle.win_probability)).finished


def test_the_state_does_not_give_the_answer_away(puzzle):
    cards = Solving(puzzle).state().cards
    assert [p for p, card in enumerate(cards) if card.answer is None] == puzzle.blanks
    assert not any(card.odds for card in cards)


def test_giving_up_can_be_undone(puzzle):
    solving = Solving(puzzle)
    solving.act(Fill(puzzle.blanks[0], 5))
    state = solving.act(GiveUp())
    assert state.finished and state.marking is None and len(state.hints) > 1
    assert solving.act(Fill(puzzle.blanks[0], 6)).refused
    assert solving.act(Undo()).entries == {puzzle.blanks[0]: 5}


def test_saved_work_is_carried_on(puzzle):
    store = MemoryStore()
    solving = Solving(puzzle, store)
    solving.act(answers(puzzle)), solving.act(NameChance(0.25))
    resumed = Solving(puzzle, store).state()
    assert (resumed.entries, resumed.chance) == (solving.state().entries, 0.25)
    with pytest.raises(UsageError, match="not of that puzzle"):
        Solving(make_puzzle("easy", seed=2), store)


@pytest.mark.parametrize("fill", [Fill(0, 5), Fill(99, 5), Fill(23, 99)])
def test_a_bad_entry_spoils_the_whole_action(puzzle, fill):
    state = Solving(puzzle).act(FillMany((*answers(puzzle).fills, fill)))
    assert state.refused and not state.entries


@pytest.mark.parametrize("chance", [-7, 1.5, float("nan")])
def test_a_chance_that_is_none_is_refused(puzzle, chance):
    assert Solving(puzzle).act(NameChance(chance)).refused
