"""A game hosted for friends. Every change is on disk before anyone is told of it."""

import asyncio
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path
from random import Random

from logic_solver.activities.hosting import GrabSpoon, HostedDeal, HostingAction, LayOut
from logic_solver.common.errors import SolverError, UsageError
from logic_solver.logic.answers import Analysis, parse_game
from logic_solver.logic.game.dealer import deal
from logic_solver.logic.game.in_play import GameInPlay
from logic_solver.logic.game.moves import Call, GuessCard, ShowCard, TurnUp
from logic_solver.logic.game.referee import replay
from logic_solver.logic.game.rules import SEATS, Colour, Rules
from logic_solver.logic.log.writer import write_game
from logic_solver.logic.strategy.bots import BOTS
from logic_solver.storage.private_notes import write_note
from logic_solver.web.server.bot_turns import next_by_a_bot
from logic_solver.web.server.folder import Folder
from logic_solver.web.server.refusals import Json, Refusal, error_json, field, items, one_of
from logic_solver.web.server.rooms import Room, Viewer
from logic_solver.web.server.seating import HELP, SECONDS_A_MOVE, Seating
from logic_solver.web.server.table_states import chairs_json, deal_json
from logic_solver.web.server.thinking import Thinker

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
    """Its `seating` is kept in the `note`, and each deal in a log of its own."""

    def __init__(
        self, note: Path, seating: Seating, folder: Folder, thinker: Thinker, rng: Random
    ) -> None:
        super().__init__()
        self.seating = seating
        self._note, self._folder, self._thinker, self._rng = note, folder, thinker, rng
        self._deal: HostedDeal | None = None
        self._earlier_wins: Counter[str] = Counter()
        self._bots: asyncio.Task[None] | None = None
        self._trouble: Json | None = None  # what stops the bots
        self._pictured: dict[Viewer, tuple[HostedDeal, Json]] = {}
        if seating.logs:
            self._resume()

    @property
    def sealed_log(self) -> str | None:
        """The file that holds the hidden cards of the deal being played."""
        return self.seating.logs[-1] if self._deal and not self._deal.play.over else None

    @property
    def last_finished_log(self) -> str:
        finished = [name for name in self.seating.logs if name != self.sealed_log]
        if not finished:
            raise UsageError("no deal has been finished yet")
        return finished[-1]

    async def state_for(self, viewer: Viewer) -> Json:
        async with self.turn:
            return await self._state_for(viewer)

    async def knowledge(self, chair: int, needs: str) -> Analysis:
        if HELP.index(self.seating.help) < HELP.index(needs):
            raise Refusal(403, f"The host has not allowed {needs} at this table.")
        async with self.turn:
            if not self._deal:
                raise UsageError("the cards have not been dealt")
            return await asyncio.to_thread(self._deal.knowledge, self.seating.seat_of(chair))

    async def join(self, body: Json) -> str:
        """The key of the chair that is taken."""
        key = self.seating.key_for(field(body, "ticket", str))
        number, name = field(body, "chair", int), field(body, "name", str).strip()
        async with self.turn:
            if all(chair.key != key for chair in self.seating.chairs):
                await self._change(self._reseat, self.seating.with_person(number, name, key))
        return key

    async def hand_to_a_bot(self, body: Json) -> None:
        number, bot = field(body, "chair", int), one_of(body, "bot", BOTS)
        async with self.turn:
            if self.watchers[number]:
                raise UsageError(f"{self.seating.chairs[number].name} is here, and keeps the chair")
            await self._change(self._reseat, self.seating.with_bot(number, bot))

    async def act(self, chair: int, tap: Json) -> Json:
        name = one_of(tap, "action", [*_ACTIONS, "next_deal", "take_back"])
        async with self.turn:
            reply: Json = {}
            if self._is_stale(name, field(tap, "token", str)):
                reply["stale"] = True
            else:
                try:
                    await self._change(self._act, chair, name, tap)
                except SolverError as error:
                    reply["error"] = error_json(error)
            return reply | {"state": await self._state_for(chair)}

    def on_coming_or_going(self) -> None:
        self.tell_watchers()
        if not self._bots or self._bots.done():
            self._wake_the_bots()

    def close(self) -> None:
        super().close()
        if self._bots:
            self._bots.cancel()

    @property
    def _token(self) -> str:
        """The deal and the number of moves in it, which a restart does not change."""
        return f"{len(self.seating.logs)}-{len(self._deal.play.record.events) if self._deal else 0}"

    def _is_stale(self, action: str, token: str) -> bool:
        """A hand on its way to the spoon is not stopped by a move made in the meantime."""
        if action == "grab_spoon":
            return not token.startswith(f"{len(self.seating.logs)}-")
        return action != "take_back" and token != self._token

    async def _state_for(self, viewer: Viewer) -> Json:
        seating, deal_now = self.seating, self._deal
        if deal_now and self._pictured.get(viewer, (None,))[0] is not deal_now:
            seat = None if viewer is None else seating.seat_of(viewer)
            picture = await asyncio.to_thread(deal_json, deal_now, seat, seating.help != "none")
            self._pictured[viewer] = deal_now, picture
        return {
            "token": self._token,
            "chair": viewer,
            "chairs": chairs_json(seating, self.watchers, self._wins()),
            "jokers": seating.jokers,
            "help": seating.help,
            "deals": len(seating.logs),
            "deal": self._pictured[viewer][1] if deal_now else None,
            "trouble": self._trouble,
        }

    async def _change(self, change: Callable[..., None], *arguments: object) -> None:
        await asyncio.to_thread(change, *arguments)
        self._trouble = None
        self.tell_watchers()
        if self._bots is not asyncio.current_task():
            self._wake_the_bots()

    def _act(self, chair: int, name: str, tap: Json) -> None:
        if name == "take_back":
            self._reseat(self.seating.with_bot(chair, None))
        elif self.seating.chairs[chair].bot:
            raise UsageError("a bot is playing for you", fix="Take your chair back first.")
        elif not self._deal:
            raise UsageError("the cards have not been dealt")
        elif name != "next_deal":
            self._advance(self._deal.after(_ACTIONS[name](tap, self.seating.seat_of(chair))))
        elif self._deal.play.over:
            self._deal_again(self.seating)
        else:
            raise UsageError("this deal is not over")

    def _reseat(self, seating: Seating) -> None:
        if not seating.logs and len(seating.names) == len(SEATS):
            self._deal_again(seating)
        else:
            self._keep(seating)

    def _deal_again(self, seating: Seating) -> None:
        number = len(seating.logs)
        by_seat = sorted(SEATS, key=lambda chair: seating.seat_of(chair, number))
        chairs = [seating.chairs[chair] for chair in by_seat]
        names = tuple(chair.name or "" for chair in chairs)
        record, wins = deal(Rules.usual(seating.jokers), self._rng, names), self._wins()
        people = tuple(seat for seat, chair in enumerate(chairs) if not chair.bot)
        log = self._folder.add(f"hosted-{date.today()}", write_game(record).splitlines())
        logs = (*seating.logs, log.path.name)
        self._keep(replace(seating, logs=logs, laying_out=people, grabbed_by=None))
        self._log, self._earlier_wins = log, wins
        self._deal = HostedDeal(GameInPlay.of_record(record), frozenset(people))

    def _advance(self, after: HostedDeal) -> None:
        assert self._deal
        if after.log != self._deal.log:
            self._log.write(after.log)
            self._deal = replace(self._deal, play=after.play)  # true even if the note then fails
        laying_out = tuple(sorted(after.laying_out))
        self._keep(replace(self.seating, laying_out=laying_out, grabbed_by=after.grabbed_by))
        self._deal = after

    def _keep(self, seating: Seating) -> None:
        if seating != self.seating:
            write_note(self._note, seating.to_note())
            self.seating = seating

    def _resume(self) -> None:
        *earlier, latest = self.seating.logs
        for name in earlier:
            with suppress(SolverError, Refusal):  # a log that has been moved away no longer counts
                table = replay(parse_game(self._folder.text(name)))
                self._earlier_wins.update(table.setup.players[seat] for seat in table.winners)
        self._log = self._folder.log(latest)
        play = GameInPlay.of_record(parse_game("\n".join(self._log.read())))
        self._deal = HostedDeal(play, frozenset(self.seating.laying_out), self.seating.grabbed_by)

    def _wins(self) -> Counter[str]:
        if not self._deal:
            return Counter()
        table = self._deal.play.table
        return self._earlier_wins + Counter(table.setup.players[seat] for seat in table.winners)

    def _wake_the_bots(self) -> None:
        """Any that are still thinking about an earlier moment will find that it has passed."""
        self._bots = asyncio.create_task(self._let_the_bots_play())

    async def _let_the_bots_play(self) -> None:
        """While someone is watching, and until it is a person's turn."""
        while self._bots is asyncio.current_task() and self._deal and self.watchers.total():
            before, seating = self._deal, self.seating
            bots = {seating.seat_of(n): c.bot for n, c in enumerate(seating.chairs) if c.bot}
            try:
                move = await next_by_a_bot(
                    before, bots, SECONDS_A_MOVE[seating.pace], self._thinker
                )
                async with self.turn:
                    if move is None or self._deal is not before or self.seating is not seating:
                        return
                    grabbed = (
                        before.after(GrabSpoon(move.seat)) if isinstance(move, Call) else before
                    )
                    await self._change(self._advance, grabbed.after(move))
            except (SolverError, Refusal) as error:
                self._trouble = {"message": f"A bot could not move: {error}"}
                self.tell_watchers()
                await asyncio.sleep(_SECONDS_TO_RETRY)


def _card(card: Json) -> tuple[int, Colour]:
    return field(card, "rank", int), Colour[one_of(card, "colour", ("red", "black")).upper()]
