"""A game hosted for friends. Every change is on disk before anyone is told of it."""

import asyncio
from collections.abc import Callable
from functools import partial

from logic_solver.app.hosting import GrabSpoon, HostedDeal, HostingAction, LayOut
from logic_solver.common.errors import SolverError, UsageError
from logic_solver.logic.answers import Analysis
from logic_solver.logic.bots.bots import BOTS
from logic_solver.logic.game.moves import Call, GuessCard, ShowCard, TurnUp
from logic_solver.logic.game.rules import Colour
from logic_solver.server.bot_turns import next_by_a_bot
from logic_solver.server.refusals import Json, Refusal, error_json, field, items, one_of
from logic_solver.server.rooms import Room, Viewer
from logic_solver.server.seating import HELP, SECONDS_A_MOVE, Seating
from logic_solver.server.sittings import Sitting
from logic_solver.server.table_states import chairs_json, deal_json
from logic_solver.server.thinking import Thinker

_SECONDS_TO_RETRY = 3  # when a bot's move fails, say because the disk is full

_ACTIONS: dict[str, Callable[[Json, int], HostingAction]] = {
    "lay_out": lambda tap, seat: LayOut(seat, [_card(card) for card in items(tap, "cards", dict)]),
    "show_card": lambda tap, seat: ShowCard(seat, field(tap, "position", int)),
    "guess_card": lambda tap, seat: GuessCard(
        seat, field(tap, "position", int), field(tap, "rank", int)
    ),
    "turn_up": lambda tap, seat: TurnUp(seat, field(tap, "position", int)),
    "grab_spoon": lambda _, seat: GrabSpoon(seat),
    "call": lambda tap, seat: Call(seat, tuple(items(tap, "ranks", int))),
}


class HostedTable(Room):
    def __init__(self, sitting: Sitting, thinker: Thinker) -> None:
        super().__init__()
        self.sitting, self._thinker = sitting, thinker
        self._bots: asyncio.Task[None] | None = None
        self._trouble: Json | None = None  # what stops the bots
        self._pictured: dict[Viewer, tuple[HostedDeal, Json]] = {}

    @property
    def seating(self) -> Seating:
        return self.sitting.seating

    async def state_for(self, viewer: Viewer) -> Json:
        async with self.turn:
            return await self._state_for(viewer)

    async def knowledge(self, chair: int, needs: str) -> Analysis:
        if HELP.index(self.seating.help) < HELP.index(needs):
            raise Refusal(403, f"The host has not allowed {needs} at this table.")
        async with self.turn:  # the deal and the seat must be of one moment
            deal, seat = self.sitting.dealt, self.seating.seat_of(chair)
        return await asyncio.to_thread(deal.knowledge, seat)

    async def join(self, body: Json) -> str:
        """The key of the chair that is taken."""
        key = self.seating.key_for(field(body, "ticket", str))
        number, name = field(body, "chair", int), field(body, "name", str).strip()
        async with self.turn:
            if all(chair.key != key for chair in self.seating.chairs):
                seating = self.seating.with_person(number, name, key)
                await self._change(partial(self.sitting.reseat, seating))
        return key

    async def hand_to_a_bot(self, body: Json) -> None:
        number, bot = field(body, "chair", int), one_of(body, "bot", BOTS)
        async with self.turn:
            if self.watchers[number]:
                raise UsageError(f"{self.seating.chairs[number].name} is here, and keeps the chair")
            await self._change(partial(self.sitting.reseat, self.seating.with_bot(number, bot)))

    async def act(self, chair: int, tap: Json) -> Json:
        name = one_of(tap, "action", [*_ACTIONS, "next_deal", "take_back"])
        async with self.turn:
            reply: Json = {}
            if self._is_stale(name, field(tap, "token", str)):
                reply["stale"] = True
            else:
                try:
                    await self._change(partial(self._act, chair, name, tap))
                except SolverError as error:
                    reply["error"] = error_json(error)
            return reply | {"state": await self._state_for(chair)}

    async def end(self) -> None:
        """For good, unlike `close`, after which a restart opens it again."""
        async with self.turn:
            await asyncio.to_thread(self.sitting.end)
            self.close()

    def on_coming_or_going(self) -> None:
        self.tell_watchers()
        if not self._bots or self._bots.done():
            self._bots = asyncio.create_task(self._let_the_bots_play())

    @property
    def _token(self) -> str:
        """The deal and the number of moves in it, which a restart does not change."""
        deal = self.sitting.deal
        return f"{len(self.seating.logs)}-{len(deal.play.record.events) if deal else 0}"

    def _is_stale(self, action: str, token: str) -> bool:
        """A hand on its way to the spoon is not stopped by a move made in the meantime."""
        if action == "grab_spoon":
            return not token.startswith(f"{len(self.seating.logs)}-")
        return action != "take_back" and token != self._token

    async def _state_for(self, viewer: Viewer) -> Json:
        seating, deal = self.seating, self.sitting.deal
        return {
            "token": self._token,
            "chair": viewer,
            "chairs": chairs_json(seating, self.watchers, self.sitting.wins),
            "jokers": seating.jokers,
            "help": seating.help,
            "deals": len(seating.logs),
            "deal": await self._picture(deal, viewer) if deal else None,
            "trouble": self._trouble,
        }

    async def _picture(self, deal: HostedDeal, viewer: Viewer) -> Json:
        """The odds take time, so they are kept until the deal moves on."""
        if viewer not in self._pictured or self._pictured[viewer][0] is not deal:
            seat = None if viewer is None else self.seating.seat_of(viewer)
            picture = await asyncio.to_thread(deal_json, deal, seat, self.seating.help != "none")
            self._pictured[viewer] = deal, picture
        return self._pictured[viewer][1]

    async def _change(self, change: Callable[[], None]) -> None:
        """The caller holds the `turn`."""
        if self.closed:  # the change was waiting for its turn, and would bring the note back
            raise Refusal(404, "That table has been closed.")
        deal, seating = self.sitting.deal, self.seating
        try:
            await asyncio.to_thread(change)
        finally:  # a change that fails may have got as far as the log
            if self._has_changed_since(deal, seating):
                self._trouble = None
                self.tell_watchers()
                self._have_the_bots_think_again()

    def _has_changed_since(self, deal: HostedDeal | None, seating: Seating) -> bool:
        return self.sitting.deal is not deal or self.seating is not seating

    def _act(self, chair: int, name: str, tap: Json) -> None:
        sitting, seating = self.sitting, self.seating
        if name == "take_back":
            sitting.reseat(seating.with_bot(chair, None))
        elif seating.chairs[chair].bot:
            raise UsageError("a bot is playing for you", fix="Take your chair back first.")
        elif name == "next_deal":
            sitting.deal_again()
        else:
            sitting.advance(sitting.dealt.after(_ACTIONS[name](tap, seating.seat_of(chair))))

    def _have_the_bots_think_again(self) -> None:
        """The caller holds the `turn`, so no bot is cut short while it saves a move."""
        if self._bots is not asyncio.current_task():
            if self._bots:
                self._bots.cancel()  # or thoughts about moments that have passed would queue up
            self._bots = asyncio.create_task(self._let_the_bots_play())

    async def _let_the_bots_play(self) -> None:
        """While someone is watching, and until it is a person's turn."""
        while self.watchers.total() and not self.closed:
            try:
                if not await self._let_a_bot_move():
                    return
            except (SolverError, Refusal, OSError) as error:
                self._trouble = {"message": f"A bot could not move: {error}"}
                self.tell_watchers()
                await asyncio.sleep(_SECONDS_TO_RETRY)

    async def _let_a_bot_move(self) -> bool:
        async with self.turn:
            deal, seating = self.sitting.deal, self.seating
        if not deal:
            return False
        move = await next_by_a_bot(deal, seating.bots, SECONDS_A_MOVE[seating.pace], self._thinker)
        async with self.turn:
            if move is None or self.closed or self._has_changed_since(deal, seating):
                return False
            if isinstance(move, Call):
                deal = deal.after(GrabSpoon(move.seat))
            await self._change(partial(self.sitting.advance, deal.after(move)))
        return True


def _card(card: Json) -> tuple[int, Colour]:
    return field(card, "rank", int), Colour[one_of(card, "colour", ("red", "black")).upper()]
