"""`ask` and `layouts`, as commands and at the prompt."""

import csv
from itertools import islice

import pytest

from logic_solver import ask, layouts, load, sample
from tests.games import CASES, EXAMPLES, case
from tests.oracles.questions import NAMES

MIDGAME = CASES / "midgame.logic"


@pytest.mark.parametrize(
    ("log", "question"), [(MIDGAME, "Bob.2 > Dan.3"), (EXAMPLES / "hearts.log", "where is Ah")]
)
def test_ask_gives_what_python_does(cli, log, question):
    assert cli("ask", log, *question.split(), "--json").json == ask(load(log), question).to_dict()


def test_a_word_that_is_not_understood_is_pointed_at(cli):
    result = cli("ask", MIDGAME, "Bob.2 is \x1b[2Jnein")
    *_, question, marks, _ = result.err.splitlines()
    assert result.code == 2 and "\x1b" not in result.err
    assert marks.index("^") == question.index("is ") + 3


def test_the_top_layouts_in_each_format(cli):
    top = list(islice(layouts(load(MIDGAME)), 3))
    listed = cli("layouts", MIDGAME, "--top", 3, "--json").json
    assert (listed["out_of"], listed["layouts"]) == (108, [each.to_dict() for each in top])
    rows = csv.DictReader(cli("layouts", MIDGAME, "--top", 3, "--csv").out.splitlines())
    assert list(rows) == [{"probability": str(e.probability), **e.ranks} for e in top]
    lines = map(str.split, cli("layouts", MIDGAME, "--top", 3).out.splitlines())
    assert ["Bob.3", *(each.ranks["Bob.3"] for each in top)] in lines


def test_a_sample_is_the_one_that_python_draws(cli):
    drawn = cli("layouts", MIDGAME, "--sample", 9, "--seed", 4, "--json").json["layouts"]
    ranks = [list(map(NAMES.index, each["ranks"].values())) for each in drawn]
    assert ranks == sample(load(MIDGAME), 9, seed=4).tolist()


def test_a_name_is_no_formula_in_a_spreadsheet(cli):
    result = cli("layouts", "-", "--csv", stdin=case("midgame").replace("Bob", "-Bob"))
    assert result.code == 0 and ",'-Bob.1," in result.out


@pytest.mark.parametrize("flags", ["--top 2 --sample 2", "--json --csv", "--seed 1", "--top 0"])
def test_flags_that_make_no_sense_are_refused(cli, flags):
    assert cli("layouts", MIDGAME, *flags.split()).code == 2


@pytest.mark.parametrize(
    ("log", "typed", "shown"),
    [
        (MIDGAME, "ask b2 is 10 and d1 is Q", "42.8% (38 of 108 layouts)"),
        (MIDGAME, "where is 9h", "Cat.2"),
        (EXAMPLES / "hearts.log", "ask I have the 2c", "0%, impossible"),
    ],
)
def test_a_question_at_the_prompt_changes_nothing(cli, tmp_path, log, typed, shown):
    (copy := tmp_path / log.name).write_bytes(log.read_bytes())
    result = cli("table", copy, stdin=f"{typed}\n")
    assert shown in result.out.rpartition(typed.removeprefix("ask "))[2]
    assert (result.err, copy.read_bytes()) == ("", log.read_bytes())


def test_the_last_few_layouts_stand_side_by_side(cli, tmp_path):
    (log := tmp_path / "few.logic").write_text(case("two-unequal-layouts"))
    first, second = layouts(load(log))
    lines = [line.split() for line in cli("table", log).out.splitlines()]
    differing = [card for card in first.ranks if first.ranks[card] != second.ranks[card]]
    assert all([card, first.ranks[card], second.ranks[card]] in lines for card in differing)
    *_, rank, _, card, _, _ = next(line for line in lines if line[:2] == ["To", "tell"])
    assert (card[:-1] in differing, rank) == (True, first.ranks[card[:-1]])
