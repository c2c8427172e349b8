import stat
import sys

import pytest

from logic_solver.server import guards, keys
from logic_solver.server.routes import api_routes
from tests.games import OPENING
from tests.server.clients import Caller, Party, message_in


def files_in(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def test_every_route_refuses_every_key_but_its_own_kind(site):
    (site.folder / "a.logic").write_text(OPENING)
    party, closed = Party(site.host), Party(site.host)
    site.host.post(f"{closed.path}/act", action="close")
    right = {"host": site.host.key, "invited": party.invited.key, "seat": party.players[0].key}
    wrong = [None, "x", site.host.key[:-1], closed.invited.key, closed.players[0].key]
    let_in = {"join": ("invited", "seat"), "seat": ("seat",)}
    body = {"action": "close", "text": OPENING}
    before, routes = files_in(site.folder), api_routes(site.house, site.address)
    assert len(routes) >= 17
    for route in routes:
        path = route.path.format(file="a.logic", part="text", id=party.invitation["id"])
        kinds = let_in.get(path.split("/")[2], ("host",))
        [method] = route.methods - {"HEAD"}
        for key in [*wrong, *(key for kind, key in right.items() if kind not in kinds)]:
            response = Caller(site.http, key).request(method, path.removeprefix("/api"), body)
            assert response.status_code == 401, (method, path, key)
            assert list(response.json()) == ["error"]
    assert files_in(site.folder) == before


def test_a_key_that_is_not_ascii_is_just_a_wrong_key(site):
    headers = {"Authorization": "Bearer é".encode("latin-1")}
    assert site.host.request("GET", "/folder", headers=headers).status_code == 401


def test_keys_are_long_and_all_different_even_for_the_same_ticket(site):
    parties = [Party(site.host), Party(site.host)]
    guests = [guest for party in parties for guest in (party.invited, *party.players.values())]
    all_keys = {site.host.key, *(guest.key for guest in guests)}
    assert len(all_keys) == 11
    assert min(map(len, all_keys)) >= 22


def test_nobody_is_sent_the_key_of_another(site):
    party = Party(site.host).lay_out()
    site.host.get("/folder")
    site.host.watch(f"{party.path}/watch").close()
    ann, *others = party.players.values()
    ann.get("/join")
    ann.get("/seat/invitation")
    assert not any(player.key in repr(site.host.heard) for player in (ann, *others))
    assert not any(caller.key in repr(ann.heard) for caller in (site.host, *others))


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such modes")
def test_only_their_owner_can_read_the_files_that_hold_keys(site):
    party = Party(site.host)
    secret = [site.host.key, party.players[0].key]
    files = [f for f in site.folder.iterdir() if any(key in f.read_text() for key in secret)]
    assert [stat.S_IMODE(file.stat().st_mode) for file in files] == [0o600, 0o600]


@pytest.fixture
def clock(site, monkeypatch):
    """Time stands still until it is moved on, and the limits are small."""
    now = [0.0]
    monkeypatch.setattr(guards, "monotonic", lambda: now[0])
    monkeypatch.setattr(keys, "REQUESTS_AT_ONCE", 5)
    monkeypatch.setattr(keys, "WRONG_KEYS_AT_ONCE", 2)
    site.restart()
    return now


def statuses(caller, path, times):
    return [caller.request("GET", path).status_code for _ in range(times)]


def test_a_key_that_is_overused_must_wait_and_others_need_not(site, clock):
    party = Party(site.host, empty=True)
    assert statuses(party.invited, "/join", 6) == [200] * 5 + [429]
    assert "Too many requests" in message_in(party.invited.request("GET", "/join"))
    assert statuses(site.host, "/folder", 1) == [200]
    clock[0] += 2.5 / keys.REQUESTS_A_SECOND
    assert statuses(party.invited, "/join", 3) == [200, 200, 429]


def test_wrong_keys_are_limited_and_do_not_lock_the_host_out(site, clock):
    assert statuses(Caller(site.http, "wrong"), "/folder", 3) == [401, 401, 429]
    assert statuses(site.host, "/folder", 1) == [200]
