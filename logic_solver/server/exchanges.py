"""Reading a request, and answering one with a stream."""

import asyncio
import json
from contextlib import aclosing

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from logic_solver.server.refusals import Json, Refusal, one_of
from logic_solver.server.rooms import Room, Viewer

MOST_BYTES = 16_000  # in a request, but for a pasted log
_SECONDS_TO_SEND = 10
_STREAM_HEADERS = [
    (b"content-type", b"text/event-stream; charset=utf-8"),
    (b"x-accel-buffering", b"no"),  # or a proxy may hold the events back
]


async def body_of(request: Request, most_bytes: int = MOST_BYTES) -> Json:
    too_large = Refusal(413, f"The request is over {most_bytes:,} bytes.")
    if int(request.headers.get("content-length", 0)) > most_bytes:
        raise too_large
    data = b""
    try:
        async with asyncio.timeout(_SECONDS_TO_SEND):
            async for chunk in request.stream():
                data += chunk
                if len(data) > most_bytes:  # a request need not say how long it is
                    raise too_large
        body = json.loads(data)
    except (TimeoutError, ClientDisconnect):
        raise Refusal(408, "The request did not arrive in full.") from None
    except (ValueError, RecursionError):
        body = None
    if not isinstance(body, dict):
        raise Refusal(400, "The request must be a JSON object.")
    return body


def replay_asked_for(request: Request) -> tuple[str, str | None]:
    """Which part of it, and from whose seat."""
    part = one_of(request.path_params, "part", ("text", "steps", "coaching"))
    return part, request.query_params.get("as")


class Stream(Response):
    """A room's events. Unlike with `StreamingResponse`, a page that leaves is missed at once."""

    def __init__(self, room: Room, viewer: Viewer) -> None:
        super().__init__()
        room.check_room_for(viewer)
        self._room, self._viewer = room, viewer

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await send({"type": "http.response.start", "status": 200, "headers": _STREAM_HEADERS})
        async with asyncio.TaskGroup() as tasks:
            sending = tasks.create_task(self._send_events(send))
            while (await receive())["type"] != "http.disconnect":  # it comes at the end too
                pass
            sending.cancel()

    async def _send_events(self, send: Send) -> None:
        async with aclosing(self._room.watch(self._viewer)) as events:
            async for event in events:
                body = event.encode()
                await send({"type": "http.response.body", "body": body, "more_body": True})
        await send({"type": "http.response.body"})
