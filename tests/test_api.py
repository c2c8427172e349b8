"""The Python interface gives what the commands do."""

import pytest

import logic_solver
from logic_solver import UsageError, make_puzzle, open_puzzle, parse, review, why
from tests.games import CASES, EXAMPLES, case


def test_every_public_name_is_there():
    assert all(getattr(logic_solver, name).__name__ == name for name in logic_solver.__all__)
    assert not hasattr(logic_solver, "Nothing")


@pytest.mark.parametrize(
    ("log", "question"),
    [
        (CASES / "safe.logic", ["Dan.1"]),
        (CASES / "midgame.logic", ["Bob.1", "J"]),
        (EXAMPLES / "hearts.log", ["Ah", "Cat"]),
    ],
)
def test_why(cli, log, question):
    explanation = why(parse(log.read_text()), *question)
    assert isinstance(explanation, logic_solver.Explanation)
    assert explanation.to_dict() == cli("why", log, *question, "--json").json


def test_why_answers_for_the_viewer():
    game = parse(case("record"))
    assert why(game, "Bob.1", viewer="Bob") != why(game, "Bob.1")


def test_review(cli):
    found = review(parse(case("record")), "Bob")
    assert isinstance(found, logic_solver.Review)
    assert found.to_dict() == cli("review", CASES / "record.logic", "--as", "Bob", "--json").json
    with pytest.raises(UsageError):
        review(parse((EXAMPLES / "hearts.log").read_text()))


def test_puzzles(cli):
    puzzle = make_puzzle("easy", variant="jokers", lean=True, seed=4)
    flags = ["--level", "easy", "--variant", "jokers", "--lean", "--seed", 4, "--json"]
    assert [puzzle.to_dict()] == cli("puzzle", *flags).json["puzzles"]
    assert open_puzzle(puzzle.id) == puzzle
    assert make_puzzle("easy") != make_puzzle("easy")


@pytest.mark.parametrize("wrong", [{"level": "trivial"}, {"variant": "wild"}, {"kind": "x"}])
def test_a_puzzle_that_does_not_exist_is_bad_usage(wrong):
    with pytest.raises(UsageError, match="Use"):
        make_puzzle(**wrong)
