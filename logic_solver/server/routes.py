"""From each request to its answer. Every route under /api needs a key; the pages need none."""

from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp

from logic_solver.common.errors import SolverError
from logic_solver.server.guards import Address, Guards
from logic_solver.server.guest_routes import GuestRoutes
from logic_solver.server.host_routes import HostRoutes
from logic_solver.server.house import House
from logic_solver.server.keys import Keys
from logic_solver.server.refusals import Json, Refusal, error_json

PAGES = Path(__file__).parent.parent / "pages"
# Given here, since Windows takes them from its registry, where they are often wrong.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}

_Handler = Callable[[Request], Awaitable[Json | Response]]


def build_app(house: House, address: Address) -> ASGIApp:
    routes = [*api_routes(house, address), *_page_routes()]
    return Guards(Starlette(routes=routes, exception_handlers={500: _own_up}), address)


def api_routes(house: House, address: Address) -> list[Route]:
    keys = Keys(house)
    host, guest = HostRoutes(house, address), GuestRoutes(house, address, keys)
    for_the_host: list[tuple[str, str, _Handler]] = [
        ("GET", "/folder", host.overview),
        ("POST", "/logs", host.paste),
        ("GET", "/logs/{file}/watch", host.watch_notebook),
        ("POST", "/logs/{file}/act", host.act_in_notebook),
        ("POST", "/logs/{file}/ask", host.ask_of_notebook),
        ("POST", "/logs/{file}/puzzle", host.puzzle_from_log),
        ("GET", "/logs/{file}/{part}", host.replay),
        ("POST", "/puzzles/make", host.make_puzzle),
        ("POST", "/puzzles/ask", host.ask_of_puzzle),
        ("GET", "/lessons", host.lessons),
        ("GET", "/lessons/{id}", host.worked_example),
        ("POST", "/tables", host.open_table),
        ("GET", "/tables/{id}/watch", host.watch_table),
        ("GET", "/tables/{id}/invitation", host.invitation),
        ("POST", "/tables/{id}/act", host.act_at_table),
    ]
    handlers: list[tuple[str, str, _Handler]] = [
        *((method, path, partial(_if_host, keys, then)) for method, path, then in for_the_host),
        ("GET", "/join", guest.chairs),
        ("POST", "/join", guest.join),
        ("GET", "/seat/watch", guest.watch),
        ("GET", "/seat/invitation", guest.invitation),
        ("POST", "/seat/act", guest.act),
        ("POST", "/seat/ask", guest.ask),
        ("POST", "/seat/puzzle", guest.puzzle),
        ("GET", "/seat/{part}", guest.replay),
    ]
    return [
        Route(f"/api{path}", partial(_respond, handler), methods=[method])
        for method, path, handler in handlers
    ]


def _page_routes() -> list[Route]:
    routes = []
    for file in PAGES.rglob("*"):
        if file.suffix in _TYPES:
            path = "/" if file.name == "index.html" else f"/{file.relative_to(PAGES).as_posix()}"
            routes.append(Route(path, partial(_page, file.read_bytes(), _TYPES[file.suffix])))
    return routes


async def _page(content: bytes, kind: str, _: Request) -> Response:
    return Response(content, media_type=kind)


async def _if_host(keys: Keys, handler: _Handler, request: Request) -> Json | Response:
    keys.check_host(request)
    return await handler(request)


async def _respond(handler: _Handler, request: Request) -> Response:
    try:
        result = await handler(request)
    except Refusal as refusal:
        return _error(refusal.status, refusal.message)
    except SolverError as error:
        return JSONResponse({"error": error_json(error)}, 422)
    except OSError as error:
        return _error(500, f"The folder failed: {error.strerror}.")
    return result if isinstance(result, Response) else JSONResponse(result)


async def _own_up(_request: Request, _failure: Exception) -> Response:
    """The details go to the terminal alone, since they might name a hidden card."""
    return _error(500, "The server failed. It is a bug: please report it with the log.")


def _error(status: int, message: str) -> Response:
    return JSONResponse({"error": {"message": message}}, status)
