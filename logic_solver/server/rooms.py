"""Something that pages watch, and are told about whenever it changes."""

import asyncio
import json
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import AsyncGenerator
from contextlib import suppress

from logic_solver.server.refusals import Json, Refusal

MOST_PAGES = 8  # that one viewer may have open on a room
_HEARTBEAT_SECONDS = 5  # a page that hears nothing for a few of these knows that it is offline

Viewer = int | None  # a chair, or None for the host


class Room(ABC):
    """Hold `turn` to change it, so that changes come one at a time."""

    def __init__(self) -> None:
        self.turn = asyncio.Lock()
        self.watchers: Counter[Viewer] = Counter()
        self._changed = asyncio.Event()
        self.closed = False

    @abstractmethod
    async def state_for(self, viewer: Viewer) -> Json: ...

    def tell_watchers(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    def close(self) -> None:
        self.closed = True
        self.tell_watchers()

    def on_coming_or_going(self) -> None:  # noqa: B027 (a notebook does not care)
        """Called when a page starts or stops watching."""

    def check_room_for(self, viewer: Viewer) -> None:
        if self.watchers[viewer] >= MOST_PAGES:
            raise Refusal(429, f"This game is open in {MOST_PAGES} pages. Close one of them.")

    async def watch(self, viewer: Viewer) -> AsyncGenerator[str, None]:
        """Server-sent events: the state now, and again after each change."""
        self.watchers[viewer] += 1
        self.on_coming_or_going()
        try:
            while not self.closed:
                changed = self._changed
                yield f"data: {json.dumps(await self.state_for(viewer))}\n\n"
                while not await _within_a_heartbeat(changed):
                    yield ": still here\n\n"
        finally:
            self.watchers[viewer] -= 1
            self.on_coming_or_going()


async def _within_a_heartbeat(event: asyncio.Event) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(_HEARTBEAT_SECONDS):
            await event.wait()
    return event.is_set()
