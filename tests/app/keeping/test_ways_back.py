"""From every mishap, the actions on offer lead to the true game."""

from random import Random

import pytest

from benchmarks.accuracy.typos import LISTED, UNLISTED, game_among_people, mistyped, notebook_lines
from logic_solver import parse
from logic_solver.app.keeping import edits
from logic_solver.app.keeping.actions import (
    Drop,
    Enter,
    Fix,
    Insert,
    MoveCard,
    Skip,
    TakeRepair,
    Together,
)
from logic_solver.app.keeping.activity import Keeping
from logic_solver.common.errors import REPAIRS_OFFERED
from logic_solver.logic.game.record import notebook
from logic_solver.logic.game.referee import replay
from logic_solver.logic.log.writer import write_game
from logic_solver.logic.slips.gaps import gaps_in
from tests.app.stores import MemoryStore
from tests.sizes import sampled

KINDS = LISTED | UNLISTED


def do(keeping, action):
    assert type(action) in keeping.state().offers or type(action) not in (Skip, TakeRepair)
    state = keeping.act(action)
    assert not state.refused and not state.follows_up, (action, state.error, keeping.log)
    return state


def as_spoken(line):
    """With no keyword, as it is typed at the prompt."""
    keyword, *words = line.split()
    if keyword == "row":
        return " ".join(words[1:])
    verb = {"show": "shows", "guess": "guesses", "reveal": "turns up"}.get(keyword)
    if not verb:
        return " ".join(words)
    if keyword == "guess":
        return f"{words[0]} {verb} {' '.join(words[1:])}".replace(".", " ")
    name, place = words[0].split(".")
    return " ".join([name, verb, place, *words[1:]])


def put_right(keeping, true):
    """Retype each line that is wrong, all as one."""
    wrong = [n for n, line in enumerate(keeping.log, 1) if line != true[n - 1]]
    if wrong:
        do(keeping, Together(tuple(Fix(n, as_spoken(true[n - 1])) for n in wrong)))


def take_the_true_repair(keeping, state, true):
    for number, remedy in enumerate(state.error.remedies[:REPAIRS_OFFERED], 1):
        mended = edits.edited(state.quoted, remedy.edits)
        if list(mended) == true[: len(mended)]:
            return do(keeping, TakeRepair(number))
    return None


def true_log(seed, moves=15):
    rng = Random(seed)
    return notebook_lines(game_among_people(rng, rng.random() < 0.25, moves), rng), rng


@sampled("round_", range(2), core=[0])
@pytest.mark.parametrize("kind", KINDS)
def test_from_a_slip_made_at_the_prompt(kind, round_):
    true, rng = true_log(f"{kind} {round_}")
    typed = mistyped(true, rng.choice(list(KINDS[kind]([line.split() for line in true]))))
    keeping = Keeping()
    for number in range(len(true)):
        state = keeping.act(Enter(typed[number]))
        if state.refused:
            assert len(keeping.log) == number
            if not take_the_true_repair(keeping, state, true):
                put_right(keeping, true)
                do(keeping, Enter(true[number]))
            typed = true
    put_right(keeping, true)
    assert list(keeping.log) == true


@pytest.mark.parametrize("kind", KINDS)
def test_from_a_slip_in_a_saved_log(kind):
    true, rng = true_log(f"saved {kind}")
    typed = mistyped(true, rng.choice(list(KINDS[kind]([line.split() for line in true]))))
    keeping = Keeping(MemoryStore("\n".join(typed)))
    put_right(keeping, true)
    assert list(keeping.log) == true and not keeping.fault


@sampled("seed", range(30), core=range(6))
def test_from_missed_moves(seed):
    rng = Random(seed)
    record = game_among_people(rng, jokers=False, moves=14)
    true = write_game(notebook(record, seed % 4)).splitlines()
    first = rng.randrange(7, len(true) - 4)
    after = first + rng.randint(1, 3)  # the keeper says so once, however many went by
    keeping = Keeping(MemoryStore("\n".join(true[:first])))
    do(keeping, Skip())
    for line in true[after:]:
        do(keeping, Enter(line))
    assert not gaps_in(keeping.state().stage.game)

    table, entered = replay(record), len(keeping.log)
    for position in table.face_up - keeping.state().stage.table.face_up:
        do(keeping, Enter(f"faceup {record.setup.label(position)} {record.ranks[position]}"))
    stage = keeping.state().stage
    assert not gaps_in(stage.game)
    assert stage.table._replace(shown=table.shown) == table

    # Once a neighbour has told what happened, it goes in its place.
    seen_late = map(Drop, range(entered + 1, len(keeping.log) + 1))
    do(keeping, Together((Fix(first + 1, as_spoken(true[first])), *seen_late)))
    for number in range(first + 1, after):
        do(keeping, Insert(number + 1, as_spoken(true[number])))
    put_right(keeping, true)
    assert list(keeping.log) == true


def missorted(true, name, place, to):
    """The log of the same cards, had the one at `place` been laid at `to`."""
    row = next(line.split() for line in true if line.startswith(f"row {name}"))
    order = [n for n in range(1, len(row) - 1) if n != place]
    order.insert(to - 1, place)
    labels = {f"{name}.{old}": f"{name}.{new}" for new, old in enumerate(order, 1)}
    return [
        " ".join(row[:2] + [row[n + 1] for n in order])
        if line.split() == row
        else " ".join(labels.get(word, word) for word in line.split())
        for line in true
    ]


@sampled("seed", range(20), core=range(3))
def test_from_a_missorted_row(seed):
    true, rng = true_log(f"missorted {seed}", moves=21)
    game = parse("\n".join(true))
    name = game.setup.players[(game.me + rng.randint(1, 3)) % 4]
    place, to = rng.sample(range(1, game.setup.rules.hand + 1), 2)
    typed, dealt = missorted(true, name, place, to), game.events[0].line - 1
    keeping = Keeping(MemoryStore("\n".join(typed[:dealt])))
    for line in typed[dealt:]:
        if keeping.fault:
            break
        state = keeping.act(Enter(line))
        if state.refused:
            break
    do(keeping, MoveCard(f"{name}.{to}", place))
    for line in true[len(keeping.log) :]:
        do(keeping, Enter(line))
    assert list(keeping.log) == true
