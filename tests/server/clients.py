"""What a page does, without the browser."""

import json
import secrets
from time import monotonic, sleep

import httpx

from logic_solver.logic.game.dealer import NAMES

PATIENCE = 30  # seconds, which only a fault would use up
FOUR_PEOPLE = ("person",) * 4


def wait_until(condition):
    deadline = monotonic() + PATIENCE
    while not (result := condition()):
        assert monotonic() < deadline, "it never came about"
        sleep(0.005)
    return result


def connect(url):
    """It goes through no proxy, and loads no certificates, which would take time."""
    return httpx.Client(base_url=url, trust_env=False, verify=False, timeout=PATIENCE)


class Caller:
    """Someone with a key. `heard` gathers all that the server sends them."""

    def __init__(self, http, key):
        self.http, self.key, self.heard = http, key, []

    def request(self, method, path, body=None, **options):
        response = self.http.send(self._built(method, path, json=body, **options))
        headers = [header for header in response.headers.raw if header[0].lower() != b"date"]
        self.heard.append((path, response.status_code, headers, response.content))
        return response

    def get(self, path):
        return _accepted(self.request("GET", path))

    def post(self, path, **body):
        return _accepted(self.request("POST", path, body))

    def watch(self, path):
        response = self.http.send(self._built("GET", path), stream=True)
        assert response.status_code == 200, response.read()
        return Watcher(response, self.heard)

    def _built(self, method, path, headers=(), **options):
        key = {"Authorization": f"Bearer {self.key}"} if self.key else {}
        headers = key | dict(headers)
        return self.http.build_request(method, f"/api{path}", headers=headers, **options)


class Watcher:
    """An open stream. `state` is the last one that was read from it."""

    def __init__(self, response, heard):
        self._response, self._heard, self.lines = response, heard, response.iter_lines()
        self.next()

    def next(self):
        deadline = monotonic() + PATIENCE
        for line in self.lines:
            assert monotonic() < deadline, "no state came"
            if line.startswith("data: "):
                self._heard.append(line)
                self.state = json.loads(line.removeprefix("data: "))
                return self.state
        raise EOFError

    def until(self, condition):
        while not condition(self.state):
            self.next()
        return self.state

    def close(self):
        self._response.close()


class Keeper:
    """The host, with one log open."""

    def __init__(self, host, file):
        self.host, self.path = host, f"/logs/{file}"
        watcher = host.watch(f"{self.path}/watch")
        self.state = watcher.state
        watcher.close()

    def tap(self, action, **fields):
        body = {"action": action, "token": self.state["token"]} | fields
        reply = self.host.post(f"{self.path}/act", **body)
        self.state = reply["state"]
        return reply


class Player(Caller):
    def look(self):
        """A tap that is out of date changes nothing, and is answered with the state."""
        return self.post("/seat/act", action="next_deal", token="")["state"]

    def tap(self, action, **fields):
        fields = fields if "token" in fields else fields | {"token": self.look()["token"]}
        return self.post("/seat/act", action=action, **fields)

    def do(self, action, **fields):
        reply = self.tap(action, **fields)
        assert list(reply) == ["state"], reply.get("error", "stale")
        return reply["state"]

    def lay_out(self):
        return self.do("lay_out", cards=self.look()["deal"]["hand"])


class Party:
    """A hosted table. `players` are by chair, and with `empty` nobody has sat down yet."""

    def __init__(self, host, chairs=FOUR_PEOPLE, empty=False, **options):
        asked = {"id": secrets.token_hex(8), "jokers": False, "help": "hints", "pace": "quick"}
        self.host = host
        self.invitation = host.post("/tables", chairs=chairs, **asked | options)
        self.path = f"/tables/{self.invitation['id']}"
        self.invited, self.players = Caller(host.http, self.invitation["key"]), {}
        for chair, kind in enumerate(chairs):
            if kind == "person" and not empty:
                self.join(chair, NAMES[chair])

    def join(self, chair, name):
        key = self.invited.post("/join", chair=chair, name=name, ticket=f"{name:-<22}")["key"]
        self.players[chair] = Player(self.host.http, key)
        return self.players[chair]

    @property
    def by_seat(self):
        return sorted(self.players.values(), key=lambda p: p.look()["deal"]["board"]["me"])

    def lay_out(self):
        for player in self.players.values():
            player.lay_out()
        return self

    def move(self):
        """Whoever is due makes the first move on offer."""
        for player in self.players.values():
            offers = player.look()["deal"]["offers"]
            if len(offers) > 1:
                return player.do(**first_choice(offers[0]))
        raise AssertionError("nobody is due")

    def give_up(self, player):
        """End the deal with a call that cannot be right."""
        return player.do(**first_choice(player.do("grab_spoon")["deal"]["offers"][0]))


def first_choice(offer):
    """The tap for an offer. A call names every card as an ace."""
    if offer["action"] == "call":
        return {"action": "call", "ranks": [1] * len(offer["choices"]["position"])}
    return {"action": offer["action"]} | {name: all[0] for name, all in offer["choices"].items()}


def message_in(response):
    return response.json()["error"]["message"]


def _accepted(response):
    assert response.status_code == 200, response.text
    return response.json()
