"""Work done in other processes.

The libraries for that are imported where they are used: they are slow to load, and a browser has
no processes.
"""

import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import chain, islice
from typing import TYPE_CHECKING, TypeVar

from logic_solver.common.errors import WorkerDied

if TYPE_CHECKING:
    from concurrent.futures import Future

    from pebble import ProcessPool

T = TypeVar("T")
R = TypeVar("R")

_THREAD_COUNTS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")
_ITEMS_FOR_EACH_WORKER = 3  # handed out at a time, so that no worker waits for its next
_SECONDS_BETWEEN_LOOKS = 0.02


def on_all_cores(work: Callable[[T], R], items: Iterable[T], jobs: int = 0) -> Iterator[R]:
    """The results, in the order of the items. `jobs` limits the number of processes.

    An item's error, or WorkerDied, is raised in its turn: after all the results before it.
    """
    rest = iter(items)
    first = list(islice(rest, jobs or os.cpu_count() or 1))
    if len(first) <= 1:
        yield from map(work, chain(first, rest))
        return
    with worker_pool(len(first), preload=work) as pool:
        yield from _in_order(pool, work, chain(first, rest), len(first) * _ITEMS_FOR_EACH_WORKER)


def _in_order(
    pool: "ProcessPool", work: Callable[[T], R], items: Iterator[T], at_a_time: int
) -> Iterator[R]:
    """Items are drawn only as others are finished, so there may be any number of them."""
    from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, wait

    from pebble import ProcessExpired

    def start(item: T) -> "Future[R]":
        try:
            return pool.schedule(work, [item])
        except RuntimeError:  # the pool has broken down, which is reported in this item's turn
            return Future()

    in_order: deque[Future[R]] = deque()
    unfinished: set[Future[R]] = set()
    while True:
        started = [start(item) for item in islice(items, at_a_time - len(unfinished))]
        in_order.extend(started)
        if not in_order:
            return
        # With a time limit, since Windows hears Ctrl-C only between waits.
        _, unfinished = wait([*unfinished, *started], _SECONDS_BETWEEN_LOOKS, FIRST_COMPLETED)
        while in_order and in_order[0].done():
            if isinstance(in_order[0].exception(), ProcessExpired | BrokenExecutor):
                raise WorkerDied
            yield in_order.popleft().result()
        if in_order and not pool.active and not in_order[0].done():
            raise WorkerDied


@contextmanager
def worker_pool(size: int, preload: object = None) -> Iterator["ProcessPool"]:
    """A running pool, which is stopped on the way out, however busy it is.

    Its workers leave Ctrl-C to this process, and end if it is killed. They import what it takes
    to unpickle `preload` as they start, side by side: pebble has them unpickle tasks one at a time.
    """
    import multiprocessing
    from concurrent.futures import ThreadPoolExecutor

    import pebble

    pebble.CONSTS.sleep_unit = _SECONDS_BETWEEN_LOOKS  # a pool takes this long to stop
    spawn = multiprocessing.get_context("spawn")
    pool = pebble.ProcessPool(size, initializer=_set_up_worker, initargs=[preload], context=spawn)
    others = set(multiprocessing.active_children())
    workers = set()

    def start() -> None:
        block_ctrl_c()
        if pool.active:  # asking starts it
            workers.update(set(multiprocessing.active_children()) - others)

    with _one_thread_each():
        try:
            # Ctrl-C interrupts only the main thread, so in another it cannot cut a start short.
            with ThreadPoolExecutor(1) as thread:
                thread.submit(start).result()
            yield pool
        finally:
            pool.stop()  # type: ignore[no-untyped-call]
            for worker in workers:  # one that is still starting would complain of a closed pool
                worker.kill()
            pool.join()


def block_ctrl_c() -> None:
    """Block it in this thread. Workers inherit that, and so are deaf to it while they start."""
    if sys.platform != "win32":
        from multiprocessing import resource_tracker

        resource_tracker.ensure_running()  # it would lift the block if it started later
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])


def _set_up_worker(_preloaded: object) -> None:
    from multiprocessing import parent_process
    from threading import Thread

    def end_with_the_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # pebble's handler would wait for native code
    Thread(target=end_with_the_parent, daemon=True).start()


@contextmanager
def _one_thread_each() -> Iterator[None]:
    """Each worker has one core, so numpy's own threads would only get in the way."""
    unset = [name for name in _THREAD_COUNTS if name not in os.environ]
    os.environ.update(dict.fromkeys(unset, "1"))
    try:
        yield
    finally:
        for name in unset:
            os.environ.pop(name, None)
