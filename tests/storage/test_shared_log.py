from contextlib import closing

import pytest

from logic_solver.common.errors import NotSaved, UnreadableLog
from logic_solver.storage.log_file import LogFile
from logic_solver.storage.shared_log import SharedLog


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.logic"


def test_it_is_made_by_the_first_save_and_holds_no_lock_afterwards(path):
    log = SharedLog(path)
    assert (log.read(), path.exists()) == ((), False)
    log.write(["one"])
    assert (list(path.parent.iterdir()), log.changed_elsewhere()) == ([path], False)
    with closing(LogFile(path)) as other:
        assert other.read() == ("one",)
        with pytest.raises(NotSaved, match="open"):
            log.write(["two"])


def test_a_change_made_elsewhere_must_be_read_before_the_next_save(path):
    log = SharedLog(path)
    log.write(["one"])
    path.write_bytes(b"other\r\n")
    assert log.changed_elsewhere()
    with pytest.raises(NotSaved, match="another program"):
        log.write(["one", "two"])
    log.write([*log.read(), "two"])
    assert path.read_bytes() == b"other\r\ntwo\r\n"


def test_a_file_that_cannot_be_read_is_not_written_over(path):
    log = SharedLog(path)
    path.write_bytes(b"\0\0")
    assert log.changed_elsewhere()
    with pytest.raises(UnreadableLog):
        log.write(["one"])
    assert path.read_bytes() == b"\0\0"


def test_a_log_that_was_removed_comes_back_with_the_next_save(path):
    log = SharedLog(path)
    log.write(["one"])
    path.unlink()
    assert not log.changed_elsewhere()
    log.write(["one", "two"])
    assert path.read_text() == "one\ntwo\n"


def test_moving_on_leaves_the_old_log(path):
    log = SharedLog(path)
    log.write(["one"])
    log.move_on(["two"])
    log.write(["two", "three"])
    assert (path.read_text(), log.path.name) == ("one\n", "game-2.logic")
    assert log.path.read_text() == "two\nthree\n"


def test_a_link_is_never_followed(path):
    path.symlink_to(target := path.with_name("target"))
    with pytest.raises(UnreadableLog, match="not a plain file"):
        SharedLog(path).write(["one"])
    assert not target.exists()
    target.write_text("secret")
    with pytest.raises(UnreadableLog, match="not a plain file"):
        SharedLog(path).read()
