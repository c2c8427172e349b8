import stat
import sys

import pytest

from logic_solver.common.errors import NotSaved, UnreadableLog
from logic_solver.storage.private_notes import read_note, write_note


@pytest.fixture
def path(tmp_path):
    return tmp_path / ".note.json"


def test_each_version_is_read_back_and_is_private(path):
    for note in ({"name": "Zoë"}, [1, None]):
        write_note(path, note)
        assert read_note(path) == note
        assert sys.platform == "win32" or stat.S_IMODE(path.stat().st_mode) == 0o600
    assert list(path.parent.iterdir()) == [path]


def test_a_note_that_is_missing_or_was_never_filled_is_none(path):
    assert read_note(path) is None
    path.touch()
    assert read_note(path) is None


def test_a_damaged_note_is_an_error(path):
    path.write_bytes(b'{"key": "\xff')
    with pytest.raises(UnreadableLog, match="cannot be read"):
        read_note(path)


def test_a_link_is_never_followed(path):
    path.with_name("target").write_text("1")
    path.symlink_to("target")
    with pytest.raises(UnreadableLog, match="not a plain file"):
        read_note(path)
    with pytest.raises(NotSaved, match="not a plain file"):
        write_note(path, 2)
    assert path.read_text() == "1"


def test_a_folder_that_is_gone_is_reported(tmp_path):
    with pytest.raises(NotSaved, match="cannot write"):
        write_note(tmp_path / "gone" / "note", 1)
