import sys
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.accuracy.repairs import trials
from benchmarks.accuracy.typos import LISTED, changed, mistyped
from logic_solver import Contradiction, SolverError, odds, parse
from logic_solver.common.notation.text import decode
from logic_solver.logic.engines.counter import count
from logic_solver.logic.game.record import notebook
from logic_solver.logic.game.view import whole_log
from logic_solver.logic.log.writer import write_game
from logic_solver.terminal.screens.text import error_text
from tests.games import EXAMPLES, OPENING, records
from tests.sizes import for_all, slow


def contradictions(record, rng):
    lines = write_game(notebook(record, 0) if rng.random() < 0.7 else record).splitlines()
    for slip in LISTED.values():
        typos = list(slip([line.split() for line in lines]))
        for typo in rng.sample(typos, min(1, len(typos))):
            typed = mistyped(lines, typo)
            try:
                odds(parse("\n".join(typed)))
            except Contradiction as error:
                yield typed, error
            except SolverError:
                pass


@for_all(records(tops=range(6, 14), moves=(10, 30)), st.integers(0, 2**32), examples=(2, 25))
def test_conflicts_are_minimal_and_repairs_work(record, seed):
    for lines, error in contradictions(record, Random(seed)):
        assert error.fix.endswith(".")
        if not lines[error.lines[0] - 1].startswith("row"):
            assert f"But line {error.lines[-1]} says that " in error.fix
            view, blamed = whole_log(parse("\n".join(lines))), frozenset(error.lines)
            assert count(view.only(blamed)).layouts == 0
            assert all(count(view.only(blamed - {line})).layouts for line in blamed)
        assert error.remedies
        for repair in error.repairs[:3]:
            assert odds(parse("\n".join(changed(lines, repair.line - 1, repair.text)))).layouts


@slow
def test_the_true_repair_is_always_on_offer_and_mostly_near_the_top():
    places = [place for _, place in trials(games=15, seed=99)]
    assert None not in places
    assert sum(place < 3 for place in places) > 0.8 * len(places) > 40


def test_a_repair_of_several_lines_is_kept_apart_from_the_others(cli):
    true_lines = (EXAMPLES / "safe.logic").read_text().splitlines()
    mirror = LISTED["a row mirrored with its positions"]
    *_, dans = mirror([line.split() for line in true_lines[1:]])
    typed = mistyped(true_lines[1:], dans)
    error = cli("check", "-", "--json", stdin="\n".join(typed)).json["error"]
    for edit in error["wider_repairs"][0]["edits"]:
        typed[edit["line"] - 1] = edit["text"]
    assert typed == true_lines[1:]
    assert all("positions" not in repair["slip"] for repair in error["repairs"])


def test_the_message_quotes_the_lines_and_changes_nothing(cli, tmp_path):
    log = tmp_path / "typo.logic"
    log.write_bytes(before := (EXAMPLES / "typo.logic").read_bytes())
    result = cli("odds", log)
    assert "16 | reveal Cat.6 4" in result.err and "line 16: reveal Cat.6 3" in result.err
    assert (result.code, log.read_bytes()) == (3, before)


def test_the_direction_can_be_the_repair():
    log = OPENING.replace("Qh 10s 7h 7s 3s Ah", "rbrbbr")
    with pytest.raises(Contradiction) as caught:
        odds(parse(log + "reveal Bob.1 A\nreveal Cat.6 Q\nreveal Dan.2 2"))
    assert caught.value.repairs[0][:2] == (3, "order low-to-high")


JUNK = st.one_of(
    st.text(max_size=4),
    st.sampled_from(["\n", " ", ".", "#", "0", "99", "JK", "²", "٣", "row", "me", "9" * 5000]),
)


@for_all(
    records(tops=[3, 4, 6, 12], moves=(0, 12)),
    st.lists(st.tuples(st.floats(0, 1), st.integers(0, 5), JUNK), min_size=1, max_size=3),
    examples=(50, 400),
)
def test_mangled_logs_get_an_answer_or_a_clear_error(record, edits):
    text = write_game(notebook(record, 0))
    for where, cut, junk in edits:
        at = int(where * len(text))
        text = text[:at] + junk + text[at + cut :]
    try:
        assert odds(parse(text)).layouts > 0
    except SolverError as error:
        assert error.exit_code in (2, 3)
        assert error_text(error, "log", text).plain.replace("\n", "").count("\x1b") == 0


@given(st.binary(max_size=60))
def test_random_bytes_are_refused(data):
    with pytest.raises(SolverError):
        parse(decode(data).text)


def test_a_conflict_that_is_hard_to_prove_is_found_without_cpsat(monkeypatch):
    monkeypatch.setitem(sys.modules, "logic_solver.common.sat", None)
    log = "variant jokers\nplayers Ann Bob Cat Dan\nrow Ann bbrrbbb\nrow Bob rrrbrbb\n"
    log += "row Cat rbbrrbr\nrow Dan bbrbrrr\n"
    log += "".join(f"clue {name}.2 is Q\n" for name in ("Bob", "Dan", "Cat", "Ann"))
    with pytest.raises(Contradiction) as caught:
        odds(parse(log))
    assert caught.value.lines == (8,)


def repairs_for(lines):
    with pytest.raises(Contradiction) as caught:
        odds(parse("\n".join(lines)))
    return caught.value.repairs


def test_a_repair_keeps_to_a_colour_that_a_move_names():
    lines = (EXAMPLES / "typo.logic").read_text().splitlines()
    lines[15] = "reveal Cat.6 4h"
    repairs = repairs_for(lines)
    assert repairs
    for repair in repairs:
        assert odds(parse("\n".join(changed(lines, repair.line - 1, repair.text)))).layouts


def test_a_reveal_with_no_rank_follows_a_repaired_row():
    lines = (EXAMPLES / "safe.logic").read_text().splitlines()
    lines = ["reveal Ann.6" if line.startswith("reveal Ann.6") else line for line in lines]
    row = "row Ann Qh 10h 10s 5s 4s 2h"
    assert "reveal Ann.6" in lines and lines[4].startswith(row)
    lines[4] = "row Ann 2h 4s 5s 10s 10h Qh"
    assert (5, row) in [(repair.line, repair.text) for repair in repairs_for(lines)]


def test_the_reason_is_a_whole_chain_that_reaches_the_line_entered():
    log = """order high-to-low
        players Ann Bob Cat Dan
        me Ann
        row Ann Jh 10h 8h 7s 7h 4h
        row Bob b b b b r b
        row Cat b r r b b r
        row Dan r b b r b r
        reveal Bob.1 5"""
    with pytest.raises(Contradiction) as caught:
        odds(parse(log))
    reason = caught.value.fix
    assert reason.startswith("Bob.1 is not 5. Suppose that it were. ")
    assert "Bob.2 is 4" in reason and "Nothing fits Dan.1" in reason
    assert reason.endswith("But line 8 says that Bob.1 is 5.")
