"""Requests that are too large, too many or malformed."""

import json
from contextlib import closing
from http.client import HTTPConnection

import pytest

from logic_solver.server import exchanges, folder, house, rooms
from logic_solver.server.exchanges import MOST_BYTES
from logic_solver.server.host_routes import MOST_BYTES_PASTED
from logic_solver.server.rooms import MOST_PAGES
from tests.games import OPENING, case
from tests.server.clients import FOUR_PEOPLE, PATIENCE, Keeper, Party, message_in, wait_until

TABLE = {"id": "ab" * 4, "chairs": FOUR_PEOPLE, "jokers": False, "help": "none", "pace": "quick"}
ODD_VALUES = [None, True, -1, 99, 10**30, 1.5, "", "\ud800", "a\0\nb", [], [[]], [{}], {}]


def test_a_request_may_be_as_large_as_the_limit_and_no_larger(site):
    fits = json.dumps(TABLE).encode().ljust(MOST_BYTES)
    for too_large in (fits + b" ", iter([fits, b" "])):  # the second does not say its length
        assert site.host.request("POST", "/tables", content=too_large).status_code == 413
    assert site.house.tables == {}
    assert site.host.request("POST", "/tables", content=fits).status_code == 200


def test_a_pasted_log_may_be_larger_but_has_a_limit_too(site):
    assert site.host.post("/logs", text=OPENING + "# a comment\n" * 2000)["file"] == "pasted.logic"
    assert site.host.request("POST", "/logs", {"text": "#" * MOST_BYTES_PASTED}).status_code == 413


def test_a_request_that_stops_short_is_given_up_on(site, monkeypatch):
    monkeypatch.setattr(exchanges, "_SECONDS_TO_SEND", 0.01)
    connection = HTTPConnection(site.port.url.removeprefix("http://"), timeout=PATIENCE)
    headers = {"Authorization": f"Bearer {site.host.key}", "Content-Length": "50"}
    with closing(connection):
        connection.request("POST", "/api/tables", b"{", headers)
        assert connection.getresponse().status == 408


@pytest.mark.parametrize("body", [b"", b"{", b"[]", b"\xff\xfe\xfd", b"[" * 9000, b"1" * 9000])
def test_a_body_must_be_a_json_object(site, body):
    assert site.host.request("POST", "/tables", content=body).status_code == 400


def test_no_odd_value_in_any_field_is_a_failure_of_the_server(site):
    (site.folder / "a.logic").write_text(OPENING)
    party, waiting = Party(site.host).lay_out(), Party(site.host, empty=True)
    shower, keeper = party.by_seat[2], Keeper(site.host, "a.logic")
    guess = {"seat": 0, "position": 6, "rank": 5, "right": False}
    why = {"about": "why", "position": 6, "rank": 5}
    requests = [
        (site.host, "/tables", TABLE),
        (site.host, "/logs", {"text": OPENING}),
        (site.host, f"{waiting.path}/act", {"action": "hand_to_a_bot", "chair": 1, "bot": "club"}),
        (site.host, "/logs/a.logic/ask", why | {"opponents": "club"}),
        (site.host, "/logs/a.logic/act", {"action": "what_if", "move": "guess", **guess}),
        (site.host, "/logs/a.logic/act", {"action": "fix", "line": 2, "text": "me Ann"}),
        (site.host, "/logs/a.logic/act", {"action": "set_up", "statements": []}),
        (site.host, "/logs/a.logic/act", {"action": "reverse", "name": "", "positions": True}),
        (site.host, "/logs/a.logic/act", {"action": "take_repair", "number": 1}),
        (waiting.invited, "/join", {"chair": 9, "name": "Eve", "ticket": "t" * 22}),
        (waiting.invited, "/join", {"chair": 0, "name": "", "ticket": "t" * 22}),
        (shower, "/seat/act", {"action": "show_card", "position": 0, "token": "1-0"}),
        (shower, "/seat/act", {"action": "lay_out", "cards": [], "token": "1-0"}),
        (shower, "/seat/act", {"action": "call", "ranks": [], "token": "1-0"}),
        (shower, "/seat/ask", {"about": "advice", "decision": "nothing"}),
    ]
    seen = set()
    for caller, path, body in requests:
        for odd in ({name: value} for name in body for value in ODD_VALUES):
            data = json.dumps({"token": keeper.state["token"]} | body | odd)
            response = caller.request("POST", path, content=data)
            assert response.status_code < 500, (path, data)
            seen.add(response.status_code)
            if path.startswith("/logs"):
                keeper.state = response.json().get("state", keeper.state)
    assert seen == {200, 400, 422}
    assert shower.look()["token"] == "1-0"


def test_there_is_a_limit_to_the_tables(site, monkeypatch):
    monkeypatch.setattr(house, "MOST_TABLES", 1)
    party = Party(site.host, empty=True)
    assert site.host.request("POST", "/tables", TABLE).status_code == 429
    site.host.post(f"{party.path}/act", action="close")
    assert site.host.request("POST", "/tables", TABLE).status_code == 200


def test_there_is_a_limit_to_the_logs_however_they_are_made(site, monkeypatch):
    monkeypatch.setattr(folder, "MOST_LOGS", 2)
    (site.folder / "a.logic").write_text(OPENING)
    full, blank = Keeper(site.host, "a.logic"), Keeper(site.host, "2030-01-01.logic")
    party = Party(site.host).lay_out()
    token = party.give_up(party.players[0])["token"]
    set_up = {"action": "set_up", "statements": ["me Ann"], "token": blank.state["token"]}
    for response in [
        site.host.request("POST", "/logs", {"text": case("safe")}),
        site.host.request("GET", "/logs/2030-01-02.logic/watch"),
        site.host.request("POST", f"{blank.path}/act", set_up),
        site.host.request("POST", f"{full.path}/act", {"action": "next_deal", **full.state}),
        party.players[0].request("POST", "/seat/act", {"action": "next_deal", "token": token}),
    ]:
        assert (response.status_code, "2 games" in message_in(response)) == (429, True)
    assert len(list(site.folder.glob("*.logic"))) == 2


def test_a_notebook_that_nobody_watches_makes_way_for_another(site, monkeypatch):
    monkeypatch.setattr(house, "MOST_NOTEBOOKS", 1)
    watcher = site.host.watch("/logs/2030-01-01.logic/watch")
    other = ("POST", "/logs/2030-01-02.logic/act", {"action": "undo", "token": ""})
    assert site.host.request(*other).status_code == 429
    watcher.close()
    wait_until(lambda: site.host.request(*other).status_code == 200)


def test_there_is_a_limit_to_the_pages_of_one_chair(site):
    party = Party(site.host)
    ann, bob = party.players[0], party.players[1]
    pages = [ann.watch("/seat/watch") for _ in range(MOST_PAGES)]
    assert ann.request("GET", "/seat/watch").status_code == 429
    watcher = bob.watch("/seat/watch")
    for page in pages:
        page.close()
    watcher.until(lambda state: not state["chairs"][0]["here"])
    assert ann.watch("/seat/watch").state["chairs"][0]["here"]


def test_a_quiet_stream_has_a_heartbeat(site, monkeypatch):
    monkeypatch.setattr(rooms, "_HEARTBEAT_SECONDS", 0.01)
    watcher = site.host.watch("/logs/2030-01-01.logic/watch")
    assert next(filter(None, watcher.lines)) == ": still here"
