"""The reference answers are what their generator, which shares no code with the solver, makes."""

import pytest

from tests.oracles.make_expected import QUESTIONS, differences, make_row, stored_rows

STORED = stored_rows()
QUICK = [question for question, row in STORED.items() if row["layouts"] < 1_000_000]


def test_every_row_comes_from_the_generator():
    assert list(STORED) == QUESTIONS


@pytest.mark.parametrize("question", QUICK, ids=str)
def test_the_generator_reproduces_a_row(question):
    assert differences(make_row(*question), STORED[question]) == []
