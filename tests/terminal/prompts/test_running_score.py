"""The score that `next` shows."""

import pytest

from tests.games import OPENING

ROWS = "qh 10s 7h 7s 3s ah\nbrrbrb\nrbbrbr\nbrbrrb\n"


@pytest.fixture
def log(tmp_path):
    path = tmp_path / "friday.logic"
    path.write_text(OPENING)
    return path


def scores(result):
    return [line for line in result.out.splitlines() if "core " in line]


def test_the_score_runs_through_the_evening(cli, log):
    log.with_name("monday.logic").write_text(f"{OPENING}declare Bob won\n")
    deals = ["won\nnext\n", "declare Bob won\nnext\n", "next\n", "declare Dan lost\nnext\n"]
    assert scores(cli("table", log, stdin=ROWS.join(deals))) == [
        "Score after 1 deal: Ann and Cat 1, Bob and Dan 0.",
        "Score after 2 deals: Ann and Cat 1, Bob and Dan 1.",
        "Score after 2 deals (1 more unfinished): Ann and Cat 1, Bob and Dan 1.",
        "Score after 3 deals (1 more unfinished): Ann and Cat 2, Bob and Dan 1.",
    ]


def test_it_survives_a_restart_and_a_bad_file(cli, log):
    cli("table", log, stdin="won\n")
    log.with_name("friday-2.logic").write_text(f"{OPENING}reveal Bob.9 4\n")
    log.with_name("friday-3.logic").write_text(OPENING)
    result = cli("table", log.with_name("friday-3.logic"), stdin="won\nnext\n")
    assert scores(result) == ["Score after 2 deals: Ann and Cat 2, Bob and Dan 0."]
    assert result.code == 0 and "friday-2.logic is not counted: line 8" in result.out


def test_an_abandoned_deal_gives_no_score(cli, log):
    assert "No score yet" in cli("table", log, stdin="next\n").out
