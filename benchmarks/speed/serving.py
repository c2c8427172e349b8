"""How quick and how small is `serve`? Run: python -m benchmarks.speed.serving

A real server is started on this machine. At a hosted table, where odds are allowed, a tap is timed
until all four pages have the new state. Half of the games have jokers. Memory needs Linux.
"""

import argparse
import asyncio
import re
import sys
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

import numpy as np

from benchmarks.accuracy.slips import moments, seeded_notebook, up_to_safe
from benchmarks.speed.http_clients import Party, client_for, post
from benchmarks.speed.positions import OPENING
from benchmarks.speed.race import lap
from logic_solver.server.keys import REQUESTS_A_SECOND
from logic_solver.server.routes import PAGES
from tests.server.serving import ServerProcess

_SECONDS_A_MOVE = 3
_LONG_GAME = 30  # taps; the tables of a crowd start spread out over so many


class Size(NamedTuple):
    plain: int  # positions for plain CP-SAT, timed before each part
    games: int  # in a notebook
    taps: int  # at the one hosted table
    tables: int  # in a crowd
    bot_tables: int
    seconds: float  # for which a crowd plays


FULL, TINY = Size(4, 6, 200, 25, 5, 30), Size(1, 1, 10, 2, 1, 3)


async def one_notebook(server: ServerProcess, seed: int, games: int) -> list[float]:
    """Every line of some games, up to the first SAFE."""
    times = []
    async with client_for(server.url, server.key) as host:
        for number in range(games):
            _, whole, _ = seeded_notebook(seed, number)
            lines = up_to_safe(whole) or whole
            dealt = moments(lines)[0]
            file = await post(host, "paste_log", text="\n".join(lines[:dealt]))
            keep = partial(post, host, "keep", file=file)
            reply = await keep(action={"type": "undo"}, token="")  # it only gets the state
            for line in lines[dealt:]:
                await asyncio.sleep(1 / REQUESTS_A_SECOND)
                token, start = reply["state"]["token"], perf_counter()
                reply = await keep(action={"type": "enter", "text": line}, token=token)
                times.append(perf_counter() - start)
                assert not (reply["stale"] or reply["error"]), reply
        # So that the process which answers questions is counted in the memory.
        await post(host, "get_coaching", file=file)
    return times


async def one_table(server: ServerProcess, size: Size) -> list[float]:
    times = []
    for number in range(2):
        async with Party(server.url, server.key, number) as party:
            times += [await party.tap() for _ in range(size.taps // 2)]
    return times


async def crowd(server: ServerProcess, size: Size) -> tuple[list[float], list[float]]:
    """The times among people alone, and then with advisors playing at further tables."""
    async with AsyncExitStack() as stack:

        async def seated(number: int, bot: str | None = None) -> Party:
            return await stack.enter_async_context(Party(server.url, server.key, number, bot))

        parties = [await seated(number) for number in range(size.tables)]
        for number, party in enumerate(parties):
            for _ in range(_LONG_GAME * number // size.tables):
                await party.tap()
        alone = await _all_playing(parties, size.seconds)
        with_bots = [await seated(number, "advisor") for number in range(size.bot_tables)]
        async with asyncio.TaskGroup() as tasks:
            busy = [tasks.create_task(_playing_flat_out(party)) for party in with_bots]
            among_bots = await _all_playing(parties, size.seconds)
            for task in busy:
                task.cancel()
        return alone, among_bots


async def _all_playing(parties: list[Party], seconds: float) -> list[float]:
    """Each table moves once in every three seconds, at a random moment, so that some collide."""

    async def play(party: Party) -> None:
        for turn in range(round(seconds / _SECONDS_A_MOVE)):
            await asyncio.sleep(start + _SECONDS_A_MOVE * (turn + rng.random()) - perf_counter())
            times.append(await party.tap())

    times, start, rng = [], perf_counter(), np.random.default_rng(0)
    await asyncio.gather(*map(play, parties))
    return times


async def _playing_flat_out(party: Party) -> None:
    while True:
        await party.tap()


def memory_used(server: ServerProcess) -> str:
    """Each process's peak is taken, though they need not have come at the same time."""
    peaks, libraries = [], []
    for pid in (server.process.pid, *server.children()):
        status = Path(f"/proc/{pid}/status").read_text()
        peaks.append(_megabytes("VmHWM", status))
        libraries.append(_megabytes("RssFile", status))
    each = " + ".join(f"{peak:.0f}" for peak in peaks)
    total = sum(peaks) - sum(libraries) + max(libraries)
    return (
        f"The server and its workers peaked at {each} = {sum(peaks):.0f} MB, or about "
        f"{total:.0f} MB with the libraries that they share counted once (target 400)."
    )


def _megabytes(name: str, status: str) -> float:
    return int(re.search(rf"{name}:\s*(\d+)", status)[1]) * 1024 / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tiny", action="store_true", help="just see that it runs")
    size = TINY if parser.parse_args().tiny else FULL
    plain, results = [], []
    with TemporaryDirectory() as folder, ServerProcess(folder) as server:
        for part in (lambda *_: one_notebook(server, 0, size.games), one_table, crowd):
            seeds = range(len(plain), len(plain) + size.plain)
            plain += [lap("plain CP-SAT", OPENING, seed, 600).seconds for seed in seeds]
            results.append(asyncio.run(part(server, size)))
        memory = memory_used(server) if sys.platform == "linux" else "Memory was not measured."
        assert not server.errors, server.errors
    notebook, table, (alone, among_bots) = results
    p = mean(plain)
    print(f"P is {1000 * p:,.0f} ms.\n")
    print("| From a tap to the new state | Taps | Median | 95th percentile | Target | Slowest |")
    print("|---|--:|--:|--:|--:|--:|")
    for name, times, target in [
        ("one notebook", notebook, 8),
        ("one hosted table", table, 8),
        (f"{size.tables} tables", alone, 2),
        (f"the same, with advisors at {size.bot_tables} more", among_bots, 2),
    ]:
        median, high, slowest = 1000 * np.percentile(times, [50, 95, 100])
        print(
            f"| {name} | {len(times):,} | {median:.0f} ms "
            f"| {high:.0f} ms, P / {1000 * p / high:.1f} | P / {target} | {slowest:,.0f} ms |"
        )
    print(f"\n{memory}")
    pages = sum(file.stat().st_size for file in PAGES.rglob("*.*") if file.suffix != ".ts")
    first = sum(file.stat().st_size for file in _loaded_with(PAGES / "index.html"))
    print(f"The first page is {first / 1000:.0f} kB (target 200), of {pages / 1000:.0f} kB in all.")


def _loaded_with(page: Path) -> set[Path]:
    """This file, and all that a browser fetches along with it."""
    files, waiting = set(), [page]
    while waiting:
        if (file := waiting.pop().resolve()) not in files:
            files.add(file)
            link = r'(?:src=|href=|from )"([\w./-]+\.(?:js|css|svg))"(?! \*/)'
            waiting += (file.parent / name for name in re.findall(link, file.read_text("utf-8")))
    return files


if __name__ == "__main__":
    main()
