"""From each request to its answer. Every route under /api needs a key, sent as a bearer token."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path

import segno
from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.routing import Route
from starlette.types import ASGIApp

from logic_solver.common.errors import SolverError
from logic_solver.common.notation.text import MAX_BYTES
from logic_solver.logic.game.rules import opponents, partner
from logic_solver.logic.strategy.company import LEVELS, Company, PlayerLevel
from logic_solver.web.server.boards import answer
from logic_solver.web.server.guards import Address, Guards, RateLimit
from logic_solver.web.server.house import Guest, House
from logic_solver.web.server.refusals import Json, Refusal, error_json, field, one_of
from logic_solver.web.server.replays import coaching_for, steps_of
from logic_solver.web.server.rooms import Room, Viewer
from logic_solver.web.server.seating import Seating

MOST_BYTES = 16_000  # in a request, but for a pasted log
_MOST_BYTES_PASTED = 2 * MAX_BYTES  # JSON makes it longer
_SECONDS_TO_SEND = 10

_PAGES = Path(__file__).parent.parent / "pages"
# Given here, since Windows takes them from its registry, where they are often wrong.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}

_Handler = Callable[[Request], Awaitable[Json | Response]]


def build_app(house: House, address: Address) -> ASGIApp:
    api = _Api(house, address)
    handlers: list[tuple[str, str, _Handler]] = [
        ("GET", "/folder", api.overview),
        ("POST", "/logs", api.paste),
        ("GET", "/logs/{file}/watch", api.watch_notebook),
        ("POST", "/logs/{file}/act", api.act_in_notebook),
        ("POST", "/logs/{file}/ask", api.ask_of_notebook),
        ("GET", "/logs/{file}/{part}", api.replay_of_log),
        ("POST", "/tables", api.open_table),
        ("GET", "/tables/{id}/watch", api.watch_table),
        ("GET", "/tables/{id}/invitation", api.invitation_for_the_host),
        ("POST", "/tables/{id}/act", api.act_as_host),
        ("GET", "/join", api.free_chairs),
        ("POST", "/join", api.join),
        ("GET", "/seat/watch", api.watch_from_a_chair),
        ("GET", "/seat/invitation", api.invitation_for_a_guest),
        ("POST", "/seat/act", api.act_from_a_chair),
        ("POST", "/seat/ask", api.ask_from_a_chair),
        ("GET", "/seat/{part}", api.replay_for_a_guest),
    ]
    routes = [
        Route(f"/api{path}", partial(_respond, handler), methods=[method])
        for method, path, handler in handlers
    ]
    for file in _PAGES.iterdir():
        if file.suffix in _TYPES:
            path = "/" if file.name == "index.html" else f"/{file.name}"
            routes.append(Route(path, partial(_page, file.read_bytes(), _TYPES[file.suffix])))
    return Guards(Starlette(routes=routes), address)


async def _page(content: bytes, kind: str, _: Request) -> Response:
    return Response(content, media_type=kind)


async def _respond(handler: _Handler, request: Request) -> Response:
    try:
        result = await handler(request)
    except Refusal as refusal:
        return JSONResponse({"error": {"message": refusal.message}}, refusal.status)
    except SolverError as error:
        return JSONResponse({"error": error_json(error)}, 422)
    except OSError as error:
        return JSONResponse({"error": {"message": f"The folder failed: {error.strerror}."}}, 500)
    return result if isinstance(result, Response) else JSONResponse(result)


class _Api:
    def __init__(self, house: House, address: Address) -> None:
        self._house, self._address = house, address
        self._by_key = RateLimit(burst=60, per_second=20)
        self._without_a_key = RateLimit(burst=10, per_second=1)

    async def overview(self, request: Request) -> Json:
        self._check_host(request)
        return await self._house.overview()

    async def paste(self, request: Request) -> Json:
        self._check_host(request)
        text = field(await _body(request, _MOST_BYTES_PASTED), "text", str)
        return {"file": await asyncio.to_thread(self._house.folder.paste, text)}

    async def watch_notebook(self, request: Request) -> Response:
        self._check_host(request)
        notebook = await self._house.notebook(request.path_params["file"])
        await notebook.catch_up()
        return _stream(notebook, None)

    async def act_in_notebook(self, request: Request) -> Json:
        self._check_host(request)
        notebook = await self._house.notebook(request.path_params["file"])
        return await notebook.act(await _body(request))

    async def ask_of_notebook(self, request: Request) -> Json:
        self._check_host(request)
        notebook, body = (
            await self._house.notebook(request.path_params["file"]),
            await _body(request),
        )
        company = Company(body.get("opponents"), body.get("partner"))
        return await answer(body, notebook.analysis, self._house.for_people, company)

    async def replay_of_log(self, request: Request) -> Json:
        self._check_host(request)
        return await self._replay(request, request.path_params["file"])

    async def open_table(self, request: Request) -> Json:
        self._check_host(request)
        table_id = self._house.open_table(await _body(request))
        return self._invitation(table_id, self._house.table(table_id).seating)

    async def watch_table(self, request: Request) -> Response:
        self._check_host(request)
        return _stream(self._house.table(request.path_params["id"]), None)

    async def invitation_for_the_host(self, request: Request) -> Json:
        self._check_host(request)
        table_id = request.path_params["id"]
        return self._invitation(table_id, self._house.table(table_id).seating)

    async def act_as_host(self, request: Request) -> Json:
        self._check_host(request)
        table_id, body = request.path_params["id"], await _body(request)
        if one_of(body, "action", ("hand_to_a_bot", "close")) == "close":
            await self._house.close_table(table_id)
        else:
            await self._house.table(table_id).hand_to_a_bot(body)
        return {}

    async def free_chairs(self, request: Request) -> Json:
        guest = self._guest(request)
        seating = guest.table.seating
        chairs = [{"name": chair.name, "bot": chair.bot} for chair in seating.chairs]
        return {
            "id": guest.table_id,
            "chairs": chairs,
            "jokers": seating.jokers,
            "help": seating.help,
        }

    async def join(self, request: Request) -> Json:
        guest = self._guest(request)
        return {"id": guest.table_id, "key": await guest.table.join(await _body(request))}

    async def watch_from_a_chair(self, request: Request) -> Response:
        guest, chair = self._seated(request)
        return _stream(guest.table, chair)

    async def invitation_for_a_guest(self, request: Request) -> Json:
        guest, _ = self._seated(request)
        return self._invitation(guest.table_id, guest.table.seating)

    async def act_from_a_chair(self, request: Request) -> Json:
        guest, chair = self._seated(request)
        return await guest.table.act(chair, await _body(request))

    async def ask_from_a_chair(self, request: Request) -> Json:
        (guest, chair), body = self._seated(request), await _body(request)
        needs = "odds" if body.get("about") == "why" else "hints"
        known, company = await guest.table.knowledge(chair, needs), _company(guest, chair)
        return await answer(body, known, self._house.for_people, company)

    async def replay_for_a_guest(self, request: Request) -> Json:
        guest, _ = self._seated(request)
        return await self._replay(request, guest.table.last_finished_log)

    async def _replay(self, request: Request, file: str) -> Json:
        part = one_of(request.path_params, "part", ("text", "steps", "coaching"))
        text = await self._house.text_of(file)
        if part == "text":
            return {"file": file, "text": text}
        work = partial(
            steps_of if part == "steps" else coaching_for, text, request.query_params.get("as")
        )
        return await self._house.for_people.think(work)

    def _invitation(self, table_id: str, seating: Seating) -> Json:
        link = f"{self._address.link}#join/{seating.invitation}"
        return {
            "id": table_id,
            "key": seating.invitation,
            "link": link,
            "picture": segno.make(link, micro=False).svg_data_uri(light="#fff", omitsize=True),
            "friends_can_reach_it": self._address.friends_can_reach_it,
        }

    def _check_host(self, request: Request) -> None:
        key = _key(request)
        if not self._house.is_the_host(key):
            raise self._turned_away(request)
        self._by_key.spend(key)

    def _guest(self, request: Request) -> Guest:
        key = _key(request)
        if not (guest := self._house.guest_with(key)):
            raise self._turned_away(request)
        self._by_key.spend(key)
        return guest

    def _seated(self, request: Request) -> tuple[Guest, int]:
        guest = self._guest(request)
        if guest.chair is None:
            raise self._turned_away(request)
        return guest, guest.chair

    def _turned_away(self, request: Request) -> Refusal:
        self._without_a_key.spend(request.client.host if request.client else "")
        return Refusal(401, "This link does not work here. Ask the host for a new one.")


def _key(request: Request) -> str:
    return request.headers.get("authorization", "").removeprefix("Bearer ")


def _company(guest: Guest, chair: int) -> Company:
    """The levels of the bots. People, and opponents who differ, are left to be worked out."""

    def level(*chairs: int) -> PlayerLevel | None:
        bots = {guest.table.seating.chairs[number].bot for number in chairs}
        return next((level for level in LEVELS if bots == {level}), None)

    return Company(level(*opponents(chair)), level(partner(chair)))


def _stream(room: Room, viewer: Viewer) -> Response:
    room.check_room_for(viewer)
    unbuffered = {"X-Accel-Buffering": "no"}  # or a proxy may hold the events back
    return StreamingResponse(room.watch(viewer), headers=unbuffered, media_type="text/event-stream")


async def _body(request: Request, most_bytes: int = MOST_BYTES) -> Json:
    data = b""
    try:
        async with asyncio.timeout(_SECONDS_TO_SEND):
            async for chunk in request.stream():
                data += chunk
                if len(data) > most_bytes:
                    raise Refusal(413, f"The request is over {most_bytes:,} bytes.")
        body = json.loads(data)
    except (TimeoutError, ClientDisconnect):
        raise Refusal(408, "The request did not arrive in full.") from None
    except (ValueError, RecursionError):
        body = None
    if not isinstance(body, dict):
        raise Refusal(400, "The request must be a JSON object.")
    return body
