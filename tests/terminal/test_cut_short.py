"""`arena` and `puzzle --count` keep what is finished."""

import json
import multiprocessing
import os
import signal
import subprocess
import sys

import pytest

from logic_solver.terminal.output import Progress
from tests.games import ROOT
from tests.sizes import slow

ARENA = ["arena", "random", "likeliest"]
PUZZLE = ["puzzle", "--level", "easy", "--seed", 1]


@pytest.fixture
def after_two(monkeypatch):
    """Have something happen once two results are in."""

    def arrange(happening):
        def update(_, message):
            if message.startswith("2 of"):
                happening()

        monkeypatch.setattr(Progress, "update", update)

    return arrange


def kill_the_workers():
    for worker in multiprocessing.active_children():
        worker.kill()


def ctrl_c():
    raise KeyboardInterrupt


def test_a_dead_worker_leaves_the_score_beside_the_error(cli, after_two):
    after_two(kill_the_workers)
    result = cli(*ARENA, "--games", 10**9, "--jobs", 2, "--json")
    assert (result.code, result.json["error"]["kind"]) == (6, "worker_died")
    assert result.json["games"] >= 2 and "worker" in result.err
    assert multiprocessing.active_children() == []


@slow
def test_a_dead_worker_leaves_the_first_puzzles(cli, after_two, tmp_path):
    first = cli(*PUZZLE, "--count", 2, "--jobs", 1, "--json").json["puzzles"]
    after_two(kill_the_workers)
    page = tmp_path / "page.html"
    result = cli(*PUZZLE, "--count", 10_000, "--jobs", 2, "--html", page, "--json")
    assert (result.code, result.json["error"]["kind"]) == (6, "worker_died")
    assert result.json["puzzles"][:2] == first
    assert first[1]["id"] in page.read_text(encoding="utf-8")


def test_ctrl_c_leaves_the_text_of_what_is_finished(cli, after_two):
    after_two(ctrl_c)
    arena = cli(*ARENA, "--jobs", 2)
    assert arena.code == 4 and "of 2 against" in arena.out and "finished" in arena.err
    assert multiprocessing.active_children() == []
    puzzles = cli(*PUZZLE, "--count", 9, "--jobs", 1, "--solve")
    assert (puzzles.code, puzzles.out.count("# easy, id")) == (4, 2)


def test_with_nothing_finished_there_is_only_the_error(cli, monkeypatch, tmp_path):
    monkeypatch.setattr("logic_solver.logic.puzzles.making._make", lambda *_: ctrl_c())
    page = tmp_path / "page.html"
    result = cli(*PUZZLE, "--html", page, "--json")
    assert (result.code, list(result.json), page.exists()) == (4, ["error"], False)


@slow
@pytest.mark.skipif(os.name == "nt", reason="sends SIGINT")
def test_a_real_ctrl_c_leaves_no_worker():
    with subprocess.Popen(
        [sys.executable, "-m", "logic_solver", *ARENA, "--games=999999", "--jobs=2", "--json"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        cwd=ROOT,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert "games" in process.stderr.readline()
        os.killpg(process.pid, signal.SIGINT)  # as a terminal does
        out, err = process.communicate(timeout=60)  # a worker would hold the pipes open
    answer = json.loads(out)
    assert (process.returncode, answer["error"]["kind"]) == (4, "gave_up")
    assert answer["games"] > 0 and "Traceback" not in err
