"""The lock's file is removed on release, and still the lock is never held twice."""

from contextlib import suppress
from pathlib import Path

import pytest

from logic_solver.common.errors import NotSaved
from logic_solver.storage.lock import LogLock


@pytest.fixture
def log(tmp_path):
    return tmp_path / "game.logic"


def attempt(log):
    """A list of the lock, which is empty if it is refused."""
    with suppress(NotSaved):
        return [LogLock(log)]
    return []


def assert_one_holder(locks):
    for lock in locks:
        lock.release()
    assert len(locks) == 1


def test_a_release_between_anothers_opening_and_locking(log, monkeypatch):
    fcntl = pytest.importorskip("fcntl")
    first = LogLock(log)

    def release_first(*arguments):
        monkeypatch.undo()
        first.release()
        fcntl.flock(*arguments)

    monkeypatch.setattr(fcntl, "flock", release_first)
    assert_one_holder(attempt(log) + attempt(log))


def test_an_arrival_in_the_middle_of_a_release(log, monkeypatch):
    first, arrivals = LogLock(log), []

    def unlink_and_arrive(path):
        monkeypatch.undo()
        path.unlink()
        arrivals.extend(attempt(log))

    monkeypatch.setattr(Path, "unlink", unlink_and_arrive)
    first.release()
    assert_one_holder(arrivals + attempt(log))


def test_releasing_twice_does_not_free_anothers_lock(log):
    first = LogLock(log)
    first.release()
    second = LogLock(log)
    first.release()
    assert_one_holder([second, *attempt(log)])
