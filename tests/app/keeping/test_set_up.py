import pytest

from logic_solver.app.activity import Undo
from logic_solver.app.keeping.actions import SetUp
from logic_solver.app.keeping.activity import Keeping
from tests.app.stores import MemoryStore
from tests.games import OPENING

WHOLE = tuple(OPENING.splitlines())


def test_a_whole_set_up_is_one_step():
    store = MemoryStore()
    keeping = Keeping(store)
    assert keeping.act(SetUp(WHOLE)).question.prompt.startswith("Cat")
    assert store.lines == WHOLE
    keeping.act(Undo())
    assert store.lines == ()


def test_it_replaces_statements_of_its_own_kinds_and_keeps_the_rest():
    store = MemoryStore("# Friday\nplayers A B C D\nties free\nme B\nrow A b b b r r r")
    Keeping(store).act(SetUp(WHOLE))
    assert store.lines == ("# Friday", "ties free", *WHOLE)


@pytest.mark.parametrize(
    ("log", "statements", "cause"),
    [
        (OPENING, ("me Bob",), "already been dealt"),
        ("", (*WHOLE, "show Cat.1 9"), "no part of a set-up"),
        ("", ("",), "no part of a set-up"),
        ("", ("me Ann # me\nme Bob",), "single line"),
        ("", (*WHOLE[:-1], "row Dan b b b b b b"), "red and"),
    ],
)
def test_a_set_up_that_is_refused_changes_nothing(log, statements, cause):
    store = MemoryStore(log)
    state = Keeping(store).act(SetUp(statements))
    assert state.refused and cause in state.error.cause
    assert store.lines == tuple(log.splitlines())
