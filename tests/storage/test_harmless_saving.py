"""A save changes the lines that it was asked to, or else nothing."""

import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from logic_solver.common.errors import NotSaved, UnreadableLog, UsageError
from logic_solver.storage.log_file import LogFile
from tests.games import OPENING

posix_only = pytest.mark.skipif(os.name == "nt", reason="needs POSIX files")


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "game.logic"
    path.write_bytes(b"old\n")
    return path


def add(path, line="new"):
    log = LogFile(path)
    log.write([*log.read(), line])


def assert_refused(path, says, line="new"):
    data, files = path.read_bytes(), set(path.parent.iterdir())
    with pytest.raises(NotSaved, match=says):
        add(path, line)
    assert (path.read_bytes(), set(path.parent.iterdir())) == (data, files)


@pytest.mark.parametrize(
    ("data", "line", "says"),
    [
        pytest.param(
            ("#" + "安" * 400_000).encode("utf-16"), "new", "over 1 MB", id="large in UTF-8"
        ),
        pytest.param(b"#\r\n" + b"#" * 999_992, "new", "over 1 MB", id="large with CRLF"),
        pytest.param(b"#\n" * 10_000, "new", "over 10,000 lines", id="long"),
        pytest.param(b"old\n", "# \0", "line 2: .*x00", id="null"),
        pytest.param(b"old\n", "# \udce9", "line 2: .*udce9", id="surrogate"),
        pytest.param(b"old\n", "# a\rb", "line 2", id="line break"),
    ],
)
def test_a_file_that_would_not_open_again_is_not_written(path, data, line, says):
    path.write_bytes(data)
    assert_refused(path, says, line)


CYRILLIC = OPENING.replace("Bob", "Борис").encode("cp1251")


@pytest.mark.parametrize(
    "data", [CYRILLIC, f"{OPENING}# Zoë’s game\n".encode() + "# café\n".encode("cp1252")]
)
def test_a_wrong_guess_at_the_encoding_changes_no_byte(cli, path, data):
    path.write_bytes(data)
    assert "read as Windows-1252" in cli("odds", path).err
    assert "game.logic: this is not Unicode" in cli("score", path.parent).err
    assert "Windows-1252" in cli("table", path, stdin="show Cat.3 8\n").out
    assert path.read_bytes() == data + b"show Cat.3 8\n"


def test_new_lines_and_the_next_deal_spell_a_name_as_the_file_does(cli, path):
    path.write_bytes(CYRILLIC)
    cli("table", path, stdin="guess Ann Áîðèñ.1 Q right\ndeclare Ann won\nnext\n")
    assert "guess Ann Борис.1 Q right" in path.read_text("cp1251")
    assert "players Борис Cat" in path.with_name("game-2.logic").read_text("cp1251")


def test_a_name_that_is_taken_out_and_put_back_keeps_its_bytes(path):
    path.write_bytes(CYRILLIC)
    log = LogFile(path)
    lines = log.read()
    log.write(OPENING.splitlines())  # a renaming, which is then undone
    log.write([*lines, "# tea"])
    log = log.start_next(lines)
    assert (path.read_bytes(), log.path.read_bytes()) == (CYRILLIC + b"# tea\n", CYRILLIC)


def test_a_character_that_the_encoding_lacks_is_refused_with_a_way_on(path):
    path.write_bytes(CYRILLIC)
    assert_refused(path, "line 8: .* Windows-1252, which has no '♥'.* as UTF-8", "# ♥")
    path.write_text(CYRILLIC.decode("cp1251"), "utf-8")
    add(path, "# ♥")
    assert path.read_text("utf-8").endswith("# ♥\n")


def test_piped_lines_that_are_not_unicode_get_one_note(cli, tmp_path):
    assert cli("table", tmp_path / "new.logic", stdin=CYRILLIC).err.count("Windows-1252") == 1


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_line_endings_are_kept(path, newline, encoding):
    path.write_bytes(f"old{newline}".encode(encoding))
    add(path)
    assert path.read_bytes() == f"old{newline}new{newline}".encode()


@posix_only
def test_the_owner_group_and_mode_are_kept(path):
    is_root = os.geteuid() == 0  # anyone else can give a file only to a group of their own
    owner = (1234, 5678) if is_root else (os.geteuid(), max([os.getegid(), *os.getgroups()]))
    os.chown(path, *owner)
    path.chmod(0o660)
    add(path)
    saved = path.stat()
    assert (saved.st_uid, saved.st_gid, saved.st_mode & 0o777) == (*owner, 0o660)


@posix_only
def test_a_file_with_a_hard_link_is_saved(path):
    os.link(path, path.with_name("synced"))
    add(path)
    assert path.read_text() == "old\nnew\n"


@posix_only
def test_a_path_that_can_hold_no_file_is_refused(tmp_path):
    circle = tmp_path / "circle"
    circle.symlink_to(circle)
    for path in (circle, tmp_path / ("x" * 300)):
        with pytest.raises(UsageError, match="not a place for a log"):
            LogFile(path).read()


def test_a_change_made_elsewhere_must_be_read_before_the_next_save(path):
    log = LogFile(path)
    lines = log.read()
    add(path, "theirs")
    with pytest.raises(NotSaved, match="another program"):
        log.write([*lines, "mine"])
    log.write([*log.read(), "mine"])
    assert path.read_text() == "old\ntheirs\nmine\n"


def test_a_file_that_cannot_be_read_is_not_written_over(path):
    log = LogFile(path)
    log.read()
    path.write_bytes(b"\0\0")
    with pytest.raises(UnreadableLog):
        log.read()
    with pytest.raises(NotSaved):
        log.write(["one"])
    assert path.read_bytes() == b"\0\0"


def test_writers_that_race_lose_no_line_that_they_were_told_is_saved(path):
    def keep_trying(line):
        while True:
            with suppress(NotSaved):
                return add(path, line)

    lines = [str(number) for number in range(12)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(keep_trying, lines))
    assert sorted(path.read_text().split()) == sorted(["old", *lines])
    assert list(path.parent.iterdir()) == [path]
