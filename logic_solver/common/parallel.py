"""Work spread over all of the machine's cores."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

_THREAD_COUNTS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")
_MOST_JOBS = 60  # Windows can wait on no more processes


def on_all_cores(work: Callable[[T], R], items: Sequence[T], jobs: int = 0) -> Iterator[R]:
    """The results, in the order of the items. `jobs` limits the number of processes."""
    cores = os.cpu_count() or 1
    jobs = min(jobs or cores, len(items), _MOST_JOBS)
    if jobs <= 1:
        yield from map(work, items)
        return
    # Each worker has one core, so numpy's own threads would only get in the way.
    unset = [name for name in _THREAD_COUNTS if name not in os.environ]
    os.environ.update(dict.fromkeys(unset, "1"))
    try:
        pool = multiprocessing.get_context("spawn").Pool(jobs, _leave_ctrl_c_to_the_parent)
    finally:
        for name in unset:
            del os.environ[name]
    with pool:
        yield from pool.imap(work, items)


def _leave_ctrl_c_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
