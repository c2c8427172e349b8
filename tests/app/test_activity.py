"""What the three activities have in common."""

import json
import subprocess
import sys
from random import Random

import pytest

from logic_solver import open_puzzle, parse
from logic_solver.app.activity import NextDeal, Redo, Undo
from logic_solver.app.keeping.activity import Keeping
from logic_solver.app.playing import Playing
from logic_solver.app.solving.activity import Check, Fill, Solving
from logic_solver.logic.game.moves import ShowCard
from logic_solver.logic.game.record import Show
from tests.app.stores import MemoryStore
from tests.games import EXAMPLES, OPENING, ROOT, case

EASY = (EXAMPLES / "puzzles" / "easy.logic").read_text().split()[-1]


def keeping():
    return Keeping(MemoryStore(OPENING)), Show(14, 8)


def playing():
    return Playing(parse(case("record"), at=6), {}, Random(0), MemoryStore()), ShowCard(2, 12)


def solving():
    puzzle = open_puzzle(EASY)
    return Solving(puzzle, MemoryStore(puzzle.log)), Fill(puzzle.blanks[0], 5)


every_activity = pytest.mark.parametrize("start", [keeping, playing, solving])


@every_activity
def test_each_change_is_saved_and_so_are_undo_and_redo(start):
    activity, action = start()
    before = activity.store.lines
    assert activity.act(action).offers_action(Undo)
    after = activity.store.lines
    assert len(after) == len(before) + 1 and parse("\n".join(after))
    assert activity.act(Undo()).offers_action(Redo) and activity.store.lines == before
    assert not activity.act(Redo()).offers_action(Redo) and activity.store.lines == after
    assert "nothing to redo" in str(activity.act(Redo()).error)


@every_activity
def test_a_new_action_ends_the_redos(start):
    activity, action = start()
    activity.act(action), activity.act(Undo()), activity.act(action)
    assert activity.act(Redo()).refused


@every_activity
def test_what_cannot_be_saved_does_not_count(start):
    activity, action = start()
    before, activity.store.full = activity.log, True
    state = activity.act(action)
    assert (state.refused, state.error.kind, activity.log) == (True, "not_saved", before)
    activity.store.full = False
    assert not activity.act(action).refused and not activity.unsaved


@every_activity
def test_a_state_has_a_json_form(start):
    activity, action = start()
    data = activity.act(action).to_dict()
    assert json.loads(json.dumps(data)) == data
    assert {"own", "unknown"} <= {card["status"] for card in data["cards"]}
    assert {"action": "undo", "choices": {}} in data["offers"]
    assert data["to_move"] in ("Ann", "Bob", "Cat", "Dan") and data["error"] is None


def test_a_whole_game_and_a_whole_puzzle_need_no_terminal():
    command = [sys.executable, "-m", "tests.app.without_a_terminal"]
    result = subprocess.run(command, capture_output=True, text=True, cwd=ROOT)
    assert (result.stderr, result.stdout.split()) == ("", ["played", "kept", "solved"])


@every_activity
def test_another_activitys_action_is_refused(start):
    activity, _ = start()
    assert activity.act(Check() if start is not solving else NextDeal()).refused
