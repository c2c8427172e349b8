import asyncio
import os
from functools import partial
from threading import Event
from time import sleep

import pytest

from logic_solver.common.errors import Failed, GaveUp
from logic_solver.server import thinking
from logic_solver.server.refusals import Refusal
from logic_solver.server.thinking import Thinker

FOR_EVER = partial(sleep, 3600)


@pytest.fixture
def thinker():
    thinker = Thinker(most_waiting=2)
    yield thinker
    thinker.stop()


def test_a_worker_outlives_an_error_and_is_replaced_if_it_dies_or_hangs(thinker, monkeypatch):
    def think(work):
        return asyncio.run(thinker.think(work))

    first = think(os.getpid)
    with pytest.raises(ValueError, match="seven"):
        think(partial(int, "seven"))
    assert think(os.getpid) == first != os.getpid()
    with pytest.raises(Failed, match="died"):
        think(partial(os._exit, 1))
    with monkeypatch.context() as patch, pytest.raises(GaveUp):
        patch.setattr(thinking, "MOST_SECONDS", 0.01)
        think(FOR_EVER)
    assert think(os.getpid) != first


def test_a_full_queue_refuses_and_stopping_does_not_wait_for_the_work(thinker):
    async def overload():
        await thinker.think(os.getpid)
        jobs = [asyncio.create_task(thinker.think(FOR_EVER)) for _ in range(2)]
        await asyncio.sleep(0)
        with pytest.raises(Refusal, match="busy"):
            await thinker.think(os.getpid)
        thinker.stop()
        return await asyncio.gather(*jobs, return_exceptions=True)

    assert {type(outcome) for outcome in asyncio.run(overload())} <= {Failed, Refusal}


def test_work_that_is_cancelled_while_it_waits_is_never_done(thinker, monkeypatch):
    async def change_my_mind():
        first, second = (asyncio.create_task(thinker.think(job)) for job in (go_on.wait, done.set))
        await asyncio.sleep(0)
        second.cancel()
        await asyncio.wait([second])
        go_on.set()
        await first
        await thinker.think(int)

    monkeypatch.setattr(Thinker, "_have_done", lambda _, work: work())
    go_on, done = Event(), Event()
    asyncio.run(change_my_mind())
    assert not done.is_set()
