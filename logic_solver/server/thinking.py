"""Slow work, done in another process so that it holds up nobody's move.

`ProcessPoolExecutor` cannot stop a busy worker, so with it Ctrl-C would have to wait for one.
"""

import asyncio
import multiprocessing
import os
import signal
import sys
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from threading import Thread
from typing import TypeVar, cast

from logic_solver.common.errors import Failed, GaveUp
from logic_solver.common.parallel import block_ctrl_c
from logic_solver.server.refusals import Refusal

T = TypeVar("T")

MOST_SECONDS = 120  # for one job, since others wait behind it


class Thinker:
    """One process, started when it is first needed. No more than `most_waiting` jobs may queue."""

    def __init__(self, most_waiting: int) -> None:
        self._most_waiting, self._waiting = most_waiting, 0
        self._queue = ThreadPoolExecutor(1)  # its thread hands the process one job at a time
        self._worker: _ThinkingProcess | None = None
        self._stopped = False

    async def think(self, work: Callable[[], T]) -> T:
        """If this is cancelled while it waits, the work is never begun."""
        if self._stopped or self._waiting >= self._most_waiting:
            raise Refusal(503, "The computer is busy. Try again in a moment.")
        self._waiting += 1
        try:
            return await asyncio.wrap_future(self._queue.submit(self._have_done, work))
        finally:
            self._waiting -= 1

    def stop(self) -> None:
        self._stopped = True
        if self._worker:
            self._worker.kill()
        self._queue.shutdown(wait=False)

    def _have_done(self, work: Callable[[], T]) -> T:
        if not self._stopped and not (self._worker and self._worker.is_alive()):
            self._worker = _ThinkingProcess()
        if self._stopped or not self._worker:  # `stop` may have come while it was starting
            raise Refusal(503, "The server is stopping.")
        return self._worker.do(work)


class _ThinkingProcess:
    def __init__(self) -> None:
        block_ctrl_c()
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_work_for, args=(far_end,), daemon=True)
        with far_end:  # the pipe closes with the worker only if nobody else holds that end
            self._process.start()

    def is_alive(self) -> bool:
        return self._process.is_alive()

    def kill(self) -> None:
        self._process.kill()
        self._process.join()

    def do(self, work: Callable[[], T]) -> T:
        try:
            self._pipe.send(work)
            if not self._pipe.poll(MOST_SECONDS):
                self.kill()
                raise GaveUp(f"there was no answer in {MOST_SECONDS} seconds")
            result, error = self._pipe.recv()
        except (EOFError, OSError):
            self.kill()
            raise Failed("the process that was working on this died", fix="Try again.") from None
        if error:
            raise error
        return cast(T, result)


def _work_for(server: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server to deal with
    if sys.platform != "win32":
        os.nice(5)
    Thread(target=_leave_with_the_server, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            work = server.recv()
            try:
                result, failure = work(), None
            except Exception as error:
                error.add_note(traceback.format_exc())  # a traceback cannot cross a pipe
                result, failure = None, error
            server.send((result, failure))


def _leave_with_the_server() -> None:
    """A server that is killed cannot stop its workers, so each must notice for itself."""
    server = multiprocessing.parent_process()
    assert server
    server.join()
    os._exit(0)
