"""Simulated people at a hosted table, each with a connection and a stream as a page has."""

import asyncio
import json
import secrets
from contextlib import AsyncExitStack
from random import Random
from time import perf_counter
from typing import Any

import httpx

from logic_solver.logic.game.dealer import NAMES


def client_for(url: str, key: str) -> httpx.AsyncClient:
    headers = {"Authorization": f"Bearer {key}"}
    return httpx.AsyncClient(
        base_url=url, headers=headers, timeout=120, trust_env=False, verify=False
    )


async def post(client: httpx.AsyncClient, type: str, **fields: object) -> Any:
    return (await client.post("/api", json={"type": type, **fields})).raise_for_status().json()


class Guest:
    def __init__(self, client: httpx.AsyncClient, news: asyncio.Condition) -> None:
        self.client, self._news, self.state = client, news, None

    async def watch(self) -> None:
        async with self.client.stream("POST", "/api", json={"type": "watch_table"}) as stream:
            async for line in stream.raise_for_status().aiter_lines():
                if line.startswith("data: "):
                    self.state = json.loads(line.removeprefix("data: "))
                    async with self._news:
                        self._news.notify_all()

    @property
    def moment(self) -> tuple:
        """It grows with every tap at the table."""
        deal = self.state["deal"]
        called_for = deal["spoon"] is not None
        return self.state["deals"], -len(deal["laying_out"]), len(deal["events"]), called_for

    def next_tap(self, rng: Random) -> dict | None:
        """They guess a card's likeliest rank, and declare once they are safe on their turn."""
        deal = self.state["deal"]
        if deal["board"]["winners"]:
            return {"type": "next_deal"}
        tap = {"type": deal["due"], "seat": deal["board"]["me"]}
        if deal["due"] in (None, "lay_out"):
            return deal["due"] and tap | {"cards": deal["hand"]}
        best = deal["chances"]["best"]
        if deal["due"] == "call":
            return tap | {"ranks": [best[position] for position in deal["playable"]]}
        if deal["chances"]["verdict"] == "safe":
            return tap | {"type": "grab_spoon"}
        position = rng.choice(deal["playable"])
        return tap | {"position": position, "rank": best[position]}


class Party:
    """One table. Use it in an `async with`, during which its people are watching."""

    def __init__(self, url: str, host_key: str, number: int, bot: str | None = None) -> None:
        self._url, self._host_key = url, host_key
        self._chairs = ["person", *[bot or "person"] * 3]
        self._jokers, self._rng = number % 2 == 1, Random(number)
        self._news, self._open = asyncio.Condition(), AsyncExitStack()
        self.guests: list[Guest] = []

    async def __aenter__(self) -> "Party":
        host, table = await self._client(self._host_key), secrets.token_hex(8)
        options = {"jokers": self._jokers, "help": "hints", "pace": "quick"}
        await post(host, "open_table", id=table, chairs=self._chairs, **options)
        invitation = await post(host, "invite", table=table)
        self._open.push_async_callback(post, host, "close_table", table=table)
        invited = await self._client(invitation["key"])
        for chair in range(self._chairs.count("person")):
            key = await post(
                invited, "join", chair=chair, name=NAMES[chair], ticket=NAMES[chair] * 8
            )
            self.guests.append(Guest(await self._client(key), self._news))
        for guest in self.guests:
            self._open.callback(asyncio.create_task(guest.watch()).cancel)
        await self._until(lambda: all(guest.state for guest in self.guests))
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._open.aclose()

    async def tap(self) -> float:
        """The seconds from the next tap until it is answered, and every page has the new state."""
        guest, tap = await self._until(self._due)
        before, start = guest.moment, perf_counter()
        reply = await post(guest.client, "play", token=guest.state["token"], action=tap)
        if len(self.guests) == len(self._chairs):  # only a bot could have got in first
            assert not (reply["stale"] or reply["error"]), reply
        await self._until(lambda: all(guest.moment > before for guest in self.guests))
        return perf_counter() - start

    def _due(self) -> tuple[Guest, dict] | None:
        taps = ((guest, guest.next_tap(self._rng)) for guest in self.guests)
        return next(((guest, tap) for guest, tap in taps if tap), None)

    async def _until(self, condition):
        async with asyncio.timeout(120), self._news:
            return await self._news.wait_for(condition)

    async def _client(self, key: str) -> httpx.AsyncClient:
        return await self._open.enter_async_context(client_for(self._url, key))
