"""The bots of a hosted table, which take their time as people do."""

import asyncio
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from random import Random

from logic_solver.app.hosting import HostedDeal, LayOut
from logic_solver.logic.bots.bots import BOTS
from logic_solver.logic.game.moves import Call, Move
from logic_solver.logic.game.record import Phase
from logic_solver.logic.game.view import View
from logic_solver.server.thinking import Thinker

_SLOWER_TO_DECLARE = 2  # than to move, so that a person who is safe too has a fair race
# These need only milliseconds, so they do not queue behind another table's advisors.
_QUICK_BOTS = frozenset({"novice", "club", "expert"})


async def next_by_a_bot(
    deal: HostedDeal, bots: Mapping[int, str], seconds: float, thinker: Thinker
) -> Move | LayOut | None:
    """What one of the `bots`, which are by seat, does next. None if they all wait for a person."""
    if deal.laying_out:
        late = [seat for seat in deal.laying_out if seat in bots]
        return LayOut(late[0], deal.hand(late[0])) if late else None
    spoon = deal.spoon
    if deal.play.over or not bots or (spoon is not None and spoon not in bots):
        return None
    views = {seat: deal.play.view(seat) for seat in bots}
    decision = partial(_decision, views, dict(bots), spoon)
    is_quick = _QUICK_BOTS.issuperset(bots.values())
    thinking = asyncio.to_thread(decision) if is_quick else thinker.think(decision)
    move, _ = await asyncio.gather(thinking, asyncio.sleep(seconds))
    if isinstance(move, Call):
        await asyncio.sleep(seconds * (_SLOWER_TO_DECLARE - 1))
    return move


def _decision(views: Mapping[int, View], bots: Mapping[int, str], spoon: int | None) -> Move | None:
    rng = Random()
    if spoon is not None:
        view = views[spoon]
        now = view.moments[-1]._replace(table=view.table.expecting(Phase.DECLARE, spoon))
        must_call = replace(view, moments=(*view.moments[:-1], now))
        return BOTS[bots[spoon]].move(must_call, rng)
    table = next(iter(views.values())).table
    if table.phase is not Phase.REVEAL:
        for seat in rng.sample(list(bots), len(bots)):
            if call := BOTS[bots[seat]].declaration(views[seat]):
                return call
    return BOTS[bots[table.actor]].move(views[table.actor], rng) if table.actor in bots else None
