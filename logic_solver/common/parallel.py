"""Work spread over all of the machine's cores.

Each worker has a pipe of its own, which closes if it dies. `multiprocessing.Pool` would wait for a
dead worker for ever, and `ProcessPoolExecutor` cannot stop a busy one.
"""

import multiprocessing
import os
import signal
import sys
import traceback
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from itertools import chain, islice
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from typing import Any, NamedTuple, TypeVar

from logic_solver.common.errors import WorkerDied

T = TypeVar("T")
R = TypeVar("R")

_THREAD_COUNTS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")
_MOST_JOBS = 60  # Windows can wait on no more processes
_SECONDS_BETWEEN_LOOKS = 0.1  # Windows hears Ctrl-C only between waits


def on_all_cores(work: Callable[[T], R], items: Iterable[T], jobs: int = 0) -> Iterator[R]:
    """The results, in the order of the items. `jobs` limits the number of processes.

    An item's error, or WorkerDied, is raised in its turn: after all the results before it.
    """
    rest = iter(items)
    first = list(islice(rest, min(jobs or os.cpu_count() or 1, _MOST_JOBS)))
    if len(first) <= 1:
        yield from map(work, chain(first, rest))
        return
    workers: list[_Worker] = []

    def start_workers() -> None:
        block_ctrl_c()
        for _ in first:
            workers.append(_Worker(work))

    try:
        # Ctrl-C interrupts only the main thread, so in another it cannot leave one half started.
        with _one_thread_each(), ThreadPoolExecutor(1) as thread:
            thread.submit(start_workers).result()
        yield from _in_order(workers, chain(first, rest))
    finally:
        for worker in workers:
            worker.stop()


class _WorkDone(NamedTuple):
    result: Any = None
    error: Exception | None = None


class _Worker:
    """A process that works on one item at a time."""

    def __init__(self, work: Callable[[Any], Any]) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(work, far_end), daemon=True)
        with far_end:  # the pipe closes with the worker only if nobody else holds that end
            self._process.start()

    def give(self, item: object) -> None:
        with suppress(OSError):  # if it is dead, `take` will say so
            self.pipe.send(item)

    def take(self) -> _WorkDone:
        try:
            done: _WorkDone = self.pipe.recv()
        except (EOFError, OSError):
            return _WorkDone(error=WorkerDied())
        return done

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self.pipe.close()


def _in_order(workers: list[_Worker], items: Iterable[object]) -> Iterator[Any]:
    """An item is drawn only when a worker is free for it, so there may be any number of them."""
    to_do: Iterator[tuple[int, object]] = enumerate(items)
    idle = list(workers)
    busy: dict[_Worker, int] = {}  # with the number of its item
    done: dict[int, _WorkDone] = {}
    due = 0
    while True:
        for number, item in islice(to_do, len(idle)):
            worker = idle.pop()
            worker.give(item)
            busy[worker] = number
        while due in done:
            result, error = done.pop(due)
            if error:
                raise error
            yield result
            due += 1
        if not busy:
            return
        ready = wait([worker.pipe for worker in busy], _SECONDS_BETWEEN_LOOKS)
        for worker in [worker for worker in busy if worker.pipe in ready]:
            number = busy.pop(worker)
            done[number] = worker.take()
            idle.append(worker)
            if done[number].error:
                to_do = iter(())  # nothing after it will be wanted


def _serve(work: Callable[[Any], Any], pipe: Connection) -> None:
    """The life of a worker."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to deal with
    with suppress(EOFError, OSError):  # the parent is gone
        while True:
            item = pipe.recv()
            try:
                done = _WorkDone(work(item))
            except Exception as error:
                error.add_note(traceback.format_exc())  # a traceback cannot cross a pipe
                done = _WorkDone(error=error)
            pipe.send(done)


@contextmanager
def _one_thread_each() -> Iterator[None]:
    """Each worker has one core, so numpy's own threads would only get in the way."""
    unset = [name for name in _THREAD_COUNTS if name not in os.environ]
    os.environ.update(dict.fromkeys(unset, "1"))
    try:
        yield
    finally:
        for name in unset:
            del os.environ[name]


def block_ctrl_c() -> None:
    """Block it in this thread. Workers inherit that, and so are deaf to it while they start."""
    if sys.platform != "win32":
        resource_tracker.ensure_running()  # it would lift the block if it started later
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
