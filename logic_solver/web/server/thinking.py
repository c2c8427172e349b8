"""Slow work, done in other processes so that it holds up nobody's move."""

import asyncio
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from threading import Thread
from typing import TypeVar

from logic_solver.common.errors import Failed
from logic_solver.web.server.refusals import Refusal

T = TypeVar("T")


class Thinker:
    """One process, started when it is first needed. No more than `most_waiting` jobs may queue."""

    def __init__(self, most_waiting: int) -> None:
        self._most_waiting, self._waiting = most_waiting, 0
        self._pool: ProcessPoolExecutor | None = None

    async def think(self, work: Callable[[], T]) -> T:
        if self._waiting >= self._most_waiting:
            raise Refusal(503, "The computer is busy. Try again in a moment.")
        if self._pool is None:
            self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _settle_in)
        pool = self._pool
        self._waiting += 1
        try:
            return await asyncio.wrap_future(pool.submit(work))
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = None
            raise Failed("the process that was working on this died", fix="Try again.") from None
        finally:
            self._waiting -= 1

    def stop(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server to deal with
    if sys.platform != "win32":
        os.nice(5)
    Thread(target=_leave_with_the_server, daemon=True).start()


def _leave_with_the_server() -> None:
    """A server that is killed cannot stop its workers, so each must notice for itself."""
    server = multiprocessing.parent_process()
    assert server
    server.join()
    os._exit(0)
