"""The real program: how it starts, how it stops, and what is left if it is killed."""

import socket
import sys
from pathlib import Path

import pytest

from logic_solver.storage.files import locked
from tests.games import OPENING
from tests.server.clients import Caller, Keeper, Party, connect, first_choice, wait_until
from tests.server.serving import ServerProcess
from tests.sizes import slow

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it looks in /proc")


@pytest.fixture
def server(tmp_path):
    with ServerProcess(tmp_path / "made") as server:
        yield server


@pytest.fixture
def host(server):
    with connect(server.url) as http:
        yield Caller(http, server.key)


@pytest.fixture
def serve(cli):
    return lambda *arguments: cli("serve", *arguments)


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


@slow
@on_linux
def test_after_a_kill_every_game_and_link_works_again_and_no_worker_is_left(server, host):
    (server.folder / "a.logic").write_text(OPENING)
    keeper = Keeper(host, "a.logic")
    keeper.enter("show Cat.3 8")
    host.ask("why", file=keeper.file, position=6)  # which starts a worker

    seating = Party(host, ("person", "person", "club", "club"), empty=True)
    seating.join(0, "Ann")
    laying_out = Party(host, jokers=True)
    laying_out.players[0].lay_out()
    playing = Party(host).lay_out()
    playing.move()
    declaring = Party(host).lay_out()
    call = declaring.players[1].do("grab_spoon")["deal"]
    players = [
        p for party in (seating, laying_out, playing, declaring) for p in party.players.values()
    ]
    before, link, workers = [player.look() for player in players], server.link, server.children()
    listed = host.ask("list_games")["games"]

    server.restart()

    assert workers
    wait_until(lambda: not any(map(is_running, workers)))
    assert (server.link, host.ask("list_games")["games"]) == (link, listed)
    assert [player.look() for player in players] == before
    assert Keeper(host, "a.logic").state["lines"] == keeper.state["lines"]
    assert seating.join(1, "Bob").look()["deals"] == 1
    assert "already" in laying_out.players[0].tap("lay_out", cards=[])["error"]["message"]
    assert [laying_out.players[n].lay_out() for n in (1, 2, 3)][-1]["deal"]["laying_out"] == []
    assert playing.move()["token"] == "1-2"
    assert "has the spoon" in declaring.players[0].tap("grab_spoon")["error"]["message"]
    assert declaring.players[1].do(**first_choice(call))["deal"]["board"]["winners"]
    # After a kill, Python reports the semaphores that it has cleared away.
    errors = server.errors.splitlines()
    assert all("resource_tracker" in line or line == "  warnings.warn(" for line in errors)


@on_linux
def test_ctrl_c_ends_it_quietly_with_streams_open_and_a_bot_thinking(server, host):
    party = Party(host, ("person", "advisor", "advisor", "advisor")).lay_out()
    watchers = [party.players[0].watch(), host.watch(file="2030-01-01.logic")]
    workers = wait_until(lambda: len(found := server.children()) > 1 and found)
    # Were the streams to hold it up, it would say that it had to cut them off.
    assert (server.ctrl_c(), server.errors) == (0, "")
    for watcher in watchers:
        with pytest.raises(EOFError):
            watcher.until(lambda _: False)
    wait_until(lambda: not any(map(is_running, workers)))
    assert not list(server.folder.glob("*.lock"))


def test_a_port_in_use_is_reported_and_leaves_the_folder_free(serve, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = serve(tmp_path, "--port", taken.getsockname()[1])
    assert (result.code, "it is in use" in result.err, result.out) == (2, True, "")
    assert not list(tmp_path.glob("*.lock"))


def test_a_second_server_in_one_folder_is_refused(serve, tmp_path):
    with locked(tmp_path / "serve", patience=0):
        result = serve(tmp_path, "--port", 0)
    assert (result.code, "another server" in result.err) == (2, True)


@pytest.mark.parametrize("name", ["file", "file/inner", "missing/inner"])
def test_a_bad_folder_is_reported(serve, tmp_path, name):
    (tmp_path / "file").touch()
    result = serve(tmp_path / name, "--port", 0)
    assert (result.code, "used as a folder" in " ".join(result.err.split())) == (2, True)


def test_a_damaged_host_key_is_reported_and_not_replaced(serve, tmp_path):
    (tmp_path / ".serve-host.json").write_text("{")
    result = serve(tmp_path, "--port", 0)
    assert (result.code, "cannot be read" in result.err) == (2, True)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["{"]
