"""A log on disk is whole at every moment."""

import errno
import os

import pytest

from logic_solver.common.errors import NotSaved
from logic_solver.storage.log_file import LogFile, next_free, save_new

posix_only = pytest.mark.skipif(os.name == "nt", reason="needs POSIX files")


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "game.logic"
    path.write_bytes(b"old\n")
    return path


@pytest.fixture
def log(path):
    log = LogFile(path)
    log.read()
    return log


@posix_only
def test_a_save_replaces_the_file_and_never_writes_into_it(log, path):
    with path.open() as opened_before:
        log.write(["new"])
        assert opened_before.read() == "old\n"
    assert path.read_text() == "new\n"


def test_a_save_that_fails_leaves_the_old_file_and_no_draft(log, path, monkeypatch):
    def full_disk(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    files = set(path.parent.iterdir())
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(NotSaved, match="No space"):
        log.write(["new"])
    assert path.read_text() == "old\n"
    assert set(path.parent.iterdir()) == files


def test_a_log_that_was_removed_comes_back_with_the_next_save(log, path):
    path.unlink()
    assert not log.changed_elsewhere()
    log.write(["old", "new"])
    assert path.read_text() == "old\nnew\n"


def test_a_read_only_file_is_not_replaced(log, path, monkeypatch):
    path.chmod(0o444)
    if os.access(path, os.W_OK):  # root may write to anything
        monkeypatch.setattr(os, "access", lambda *_: False)
    with pytest.raises(NotSaved, match="read-only"):
        log.write(["new"])
    assert path.read_text() == "old\n"


@posix_only
def test_a_save_keeps_a_link_the_permissions_and_the_line_endings(path):
    path.write_bytes(b"old\r\n")
    path.chmod(0o640)
    link = path.with_name("link.logic")
    link.symlink_to(path)
    log = LogFile(link)
    log.write([*log.read(), "new"])
    assert link.is_symlink()
    assert (path.read_bytes(), path.stat().st_mode & 0o777) == (b"old\r\nnew\r\n", 0o640)


def test_an_edit_by_another_program_is_noticed_until_it_is_read(log, path):
    log.write(["mine"])
    assert not log.changed_elsewhere()
    path.write_text("ours\n")
    assert log.changed_elsewhere()
    assert log.read() == ("ours",)
    assert not log.changed_elsewhere()


@pytest.mark.parametrize(
    ("name", "taken", "following"),
    [
        ("game", [], "game-2"),
        ("game-9", [], "game-10"),
        ("game", ["game-2", "game-3"], "game-4"),
        ("club-2026", [], "club-2026-2"),
    ],
)
def test_the_next_free_name(tmp_path, name, taken, following):
    for other in taken:
        (tmp_path / f"{other}.logic").touch()
    assert next_free(tmp_path / f"{name}.logic") == tmp_path / f"{following}.logic"


def test_a_new_file_replaces_none(path):
    assert save_new(path, ["new"]).read_text() == "new\n"
    assert path.read_text() == "old\n"


def test_the_next_deal_gets_a_new_file_at_the_end_of_the_series(log, path):
    path.with_name("game-2.logic").write_text("taken\n")
    assert log.start_next(["next"]).name == "game-3.logic"
    assert [each.read() for each in (log, *log.later())] == [("old",), ("taken",), ("next",)]
