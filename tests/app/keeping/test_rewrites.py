import pytest

from logic_solver import odds, parse
from logic_solver.app.activity import Undo
from logic_solver.app.keeping.actions import Enter, Rename, Reverse
from logic_solver.app.keeping.activity import Keeping
from tests.app.stores import MemoryStore
from tests.games import EXAMPLES, OPENING

LOG = OPENING + "show c3 8\nguess a b2 5 no # hm\n"


@pytest.mark.parametrize(("answer", "card"), [("y", "Bob.5"), ("nope", "b2")])
def test_reverse_asks_whether_the_positions_turn_too(answer, card):
    keeping = Keeping(MemoryStore(LOG))
    assert keeping.act(Reverse("bob")).follows_up and keeping.store.text == LOG.rstrip()
    lines = keeping.act(Enter(answer)).lines
    assert lines[4] == "row Bob b r b r r b" and card in lines[8] and lines[8].endswith("# hm")
    assert keeping.act(Undo()).lines == tuple(LOG.splitlines())


def test_a_row_with_no_logged_position_is_reversed_at_once_even_during_the_set_up():
    keeping = Keeping(MemoryStore(OPENING.replace("row Dan b r b r r b\n", "")))
    assert keeping.act(Reverse("c")).lines[5] == "row Cat r b r b b r"
    assert "not been entered" in str(keeping.act(Reverse("Dan")).error)


def test_reverse_mends_a_stuck_log():
    true_log = (EXAMPLES / "safe.logic").read_text()
    keeping = Keeping(MemoryStore(true_log.replace("Dan b r r r r r", "Dan r r r r r b")))
    assert keeping.fault and keeping.act(Reverse("Dan", positions=False)).error is None
    assert parse(keeping.store.text) == parse(true_log)


def test_rename_keeps_the_meaning_of_initials():
    keeping = Keeping(MemoryStore(LOG))
    lines = keeping.act(Rename("Dan", "Bea")).lines
    assert lines[8] == "guess Ann Bob.2 5 wrong  # hm"
    assert parse(keeping.store.text).events == parse(LOG).events and "Dan" not in keeping.store.text


@pytest.mark.parametrize("game", ["hearts", "rummy", "casino"])
def test_rename_in_the_other_games(game):
    log = (EXAMPLES / f"{game}.log").read_text()
    keeping = Keeping(MemoryStore(log))
    keeping.act(Rename("bob", "Rob"))
    assert odds(parse(keeping.store.text)) == odds(parse(log.replace("Bob", "Rob")))
    assert "makes no sense" in str(keeping.act(Reverse("Rob")).error)


@pytest.mark.parametrize("names", [("Eve", "Al"), ("Bob", "cat"), ("Bob", "table"), ("Bob", "B#")])
def test_a_bad_rename_changes_nothing(names):
    assert Keeping(MemoryStore(LOG)).act(Rename(*names)).refused
