"""The app: a typed request from a caller comes in, and a typed reply goes out."""

import asyncio
from collections.abc import AsyncGenerator, Awaitable, Callable
from enum import Flag, auto
from functools import partial
from random import Random, SystemRandom
from typing import Any, NamedTuple, TypeVar, get_type_hints

from logic_solver.app import requests as ask
from logic_solver.app.keeping.notebook import KeepReply, Notebook
from logic_solver.app.keeping.views import NotebookView
from logic_solver.app.listing import Catalogue, ListedTable, Overview
from logic_solver.app.logs import Logs
from logic_solver.app.playing.seating import Seating
from logic_solver.app.playing.stored_table import StoredTable
from logic_solver.app.playing.table import HostedTable, PlayReply
from logic_solver.app.playing.views import Lobby, TableView, lobby_of
from logic_solver.app.ports import Library, Runner
from logic_solver.app.refusals import Refusal
from logic_solver.app.reviewing import Coaching, Replay, coaching_for, replay_of
from logic_solver.app.solving import puzzles
from logic_solver.app.solving.posed import Posed
from logic_solver.common.errors import SolverError, UsageError
from logic_solver.common.explanation import Explanation
from logic_solver.common.messages import Message
from logic_solver.logic.advisor.advice import Advice
from logic_solver.logic.advisor.advisor import Advisor
from logic_solver.logic.advisor.company import Company
from logic_solver.logic.answers import Analysis
from logic_solver.logic.explain.why import explain
from logic_solver.logic.game.moves import check_position, check_rank
from logic_solver.logic.puzzles.hints import Hint
from logic_solver.logic.standings import Standings

MOST_TABLES = 50
MOST_NOTEBOOKS = 50  # open at once


class Role(Flag):
    HOST = auto()
    INVITED = auto()
    SEATED = auto()


class Caller(NamedTuple):
    """The host, who owns the library; or a guest at a table, who may have a chair."""

    table: str | None = None
    chair: int | None = None

    @property
    def role(self) -> Role:
        if self.table is None:
            return Role.HOST
        return Role.INVITED if self.chair is None else Role.SEATED


class LogText(Message, frozen=True):
    file: str
    text: str


HandlerT = TypeVar("HandlerT", bound=Callable[..., Awaitable[Any]])

# By the type of request: who may send it, and the method that answers it.
HANDLERS: dict[type[ask.Request], tuple[Role, Callable[..., Awaitable[Any]]]] = {}


def _open_to(roles: Role) -> Callable[[HandlerT], HandlerT]:
    def register(handler: HandlerT) -> HandlerT:
        HANDLERS[get_type_hints(handler)["request"]] = roles, handler
        return handler

    return register


class App:
    def __init__(self, library: Library, runner: Runner, rng: Random | None = None) -> None:
        self._logs, self._runner, self._rng = Logs(library), runner, rng or SystemRandom()
        self.tables: dict[str, HostedTable] = {}
        self.warnings: list[str] = []
        self._notebooks: dict[str, Notebook] = {}
        self._opening = asyncio.Lock()  # so that two requests open one game
        self._pasting = asyncio.Lock()  # so that two requests keep one copy
        self._catalogue = Catalogue(self._logs, runner)
        for table_id in library.table_ids():
            try:
                if note := library.read_table(table_id):
                    self._add_table(table_id, Seating.from_note(note))
            except (SolverError, Refusal) as error:
                self.warnings.append(f"the table {table_id} cannot be opened again: {error}")

    async def handle(self, caller: Caller, request: ask.Request) -> Any:
        """The reply, or else a Refusal or a SolverError."""
        roles, handler = HANDLERS[type(request)]
        if caller.role not in roles:
            raise Refusal("wrong caller", "This link does not work here.")
        return await handler(self, caller, request)

    def close(self) -> None:
        """It ends every watch. All is saved already."""
        for table in self.tables.values():
            table.close()
        for notebook in self._notebooks.values():
            notebook.close()

    # The list of games

    @_open_to(Role.HOST)
    async def list_games(self, caller: Caller, request: ask.ListGames) -> Overview:
        seatings = {table_id: table.seating for table_id, table in self.tables.items()}
        tables = [ListedTable(key, each.names, len(each.logs)) for key, each in seatings.items()]
        return await self._catalogue.overview(tables, request.in_full)

    @_open_to(Role.HOST)
    async def get_standings(self, caller: Caller, request: ask.GetStandings) -> Standings:
        return await self._catalogue.standings()

    @_open_to(Role.HOST)
    async def paste_log(self, caller: Caller, request: ask.PasteLog) -> str:
        async with self._pasting:
            return await self._runner.quick(partial(self._logs.paste, request.text))

    # Keeping a real game

    @_open_to(Role.HOST)
    async def watch_log(
        self, caller: Caller, request: ask.WatchLog
    ) -> AsyncGenerator[NotebookView, None]:
        notebook = await self._notebook(request.file)
        is_idle = not (notebook.watchers.total() or notebook.lock.locked())
        if is_idle and not self._logs.library.is_taken(request.file):  # it may have been renamed
            self._notebooks.pop(request.file, None)
            notebook = await self._notebook(request.file)
        await notebook.catch_up()
        return notebook.watch(None)

    @_open_to(Role.HOST)
    async def keep(self, caller: Caller, request: ask.Keep) -> KeepReply:
        notebook = await self._notebook(request.file)
        return await notebook.act(request.action, request.token)

    # Questions, about a real game or a hosted one

    @_open_to(Role.HOST | Role.SEATED)
    async def why(self, caller: Caller, request: ask.Why) -> Explanation:
        if caller.chair is None:
            known = await (await self._notebook(request.file)).analysis()
        else:
            known = await self.table(caller).knowledge(caller.chair, needs="odds")
        check_position(known.view.setup, request.position)
        if request.rank is not None:
            check_rank(known.view.setup, request.rank)
        proof = partial(explain, known.view, known.tally, request.position, request.rank)
        return await self._runner.slow(proof)

    @_open_to(Role.HOST | Role.SEATED)
    async def advise(self, caller: Caller, request: ask.Advise) -> Advice:
        if caller.chair is None:
            known = await (await self._notebook(request.file)).analysis()
            company = Company(request.opponents, request.partner)
        else:
            known = await self.table(caller).knowledge(caller.chair, needs="hints")
            company = self.table(caller).seating.company_of(caller.chair)
        if known.view.viewer is None:
            raise UsageError("this log is no one player's, so there is nobody to advise")
        return await self._runner.slow(partial(_advice, known, company, request.decision))

    # Reviewing

    @_open_to(Role.HOST | Role.SEATED)
    async def get_log(self, caller: Caller, request: ask.GetLog) -> LogText:
        file = request.file if caller.table is None else self.table(caller).stored.last_finished_log
        return LogText(file, await self._runner.quick(partial(self._logs.text, file)))

    @_open_to(Role.HOST | Role.SEATED)
    async def get_replay(self, caller: Caller, request: ask.GetReplay) -> Replay:
        text, viewer = await self._text(caller, request.file), request.viewer or self._name(caller)
        return await self._runner.slow(partial(replay_of, text, viewer))

    @_open_to(Role.HOST | Role.SEATED)
    async def get_coaching(self, caller: Caller, request: ask.GetCoaching) -> Coaching:
        text, viewer = await self._text(caller, request.file), request.viewer or self._name(caller)
        return await self._runner.slow(partial(coaching_for, text, viewer))

    # Solving

    @_open_to(Role.HOST)
    async def make_puzzle(self, caller: Caller, request: ask.MakePuzzle) -> str:
        order = request.level, request.variant, request.kind, request.daily
        return await self._runner.slow(partial(puzzles.id_of_new_puzzle, *order))

    @_open_to(Role.HOST | Role.SEATED)
    async def get_puzzle(self, caller: Caller, request: ask.GetPuzzle) -> Posed:
        log = await self._log_behind(caller, request.source)
        return await self._runner.slow(partial(puzzles.pose, request.source, log))

    @_open_to(Role.HOST | Role.SEATED)
    async def get_hint(self, caller: Caller, request: ask.GetHint) -> Hint:
        log = await self._log_behind(caller, request.source)
        hint = partial(puzzles.hint, request.source, log, request.key, request.entries)
        return await self._runner.slow(hint)

    @_open_to(Role.HOST | Role.SEATED)
    async def get_solution(self, caller: Caller, request: ask.GetSolution) -> list[Explanation]:
        log = await self._log_behind(caller, request.source)
        return await self._runner.slow(partial(puzzles.solution, request.source, log, request.key))

    @_open_to(Role.HOST)
    async def list_lessons(self, caller: Caller, request: ask.ListLessons) -> list[puzzles.Lesson]:
        return puzzles.lessons()

    @_open_to(Role.HOST)
    async def get_example(self, caller: Caller, request: ask.GetExample) -> puzzles.WorkedExample:
        return await self._runner.slow(partial(puzzles.worked_example, request.lesson))

    # Playing at a hosted table

    @_open_to(Role.HOST)
    async def open_table(self, caller: Caller, request: ask.OpenTable) -> None:
        async with self._opening:
            if request.id in self.tables:
                return
            if len(self.tables) >= MOST_TABLES:
                raise Refusal("too many", f"There are {MOST_TABLES} tables. Close one first.")
            rules = request.jokers, request.help, request.pace
            seating = Seating.new(request.chairs, *rules, self._rng)
            save = partial(self._logs.library.write_table, request.id, seating.to_note())
            await self._runner.quick(save)
            self._add_table(request.id, seating)

    @_open_to(Role.HOST)
    async def seat_bot(self, caller: Caller, request: ask.SeatBot) -> None:
        await self.table(caller, request.table).seat_bot(request.chair, request.bot)

    @_open_to(Role.HOST)
    async def close_table(self, caller: Caller, request: ask.CloseTable) -> None:
        """Its links stop working, and its logs stay."""
        async with self._opening:
            if request.table in self.tables:
                await self.tables[request.table].end()
                del self.tables[request.table]

    @_open_to(Role.INVITED | Role.SEATED)
    async def see_chairs(self, caller: Caller, request: ask.SeeChairs) -> Lobby:
        return lobby_of(self.table(caller).stored)

    @_open_to(Role.INVITED | Role.SEATED)
    async def join(self, caller: Caller, request: ask.Join) -> str:
        """The key of the chair that is taken."""
        return await self.table(caller).join(request.chair, request.name.strip(), request.ticket)

    @_open_to(Role.HOST | Role.SEATED)
    async def watch_table(
        self, caller: Caller, request: ask.WatchTable
    ) -> AsyncGenerator[TableView, None]:
        return self.table(caller, request.table).watch(caller.chair)

    @_open_to(Role.SEATED)
    async def play(self, caller: Caller, request: ask.Play) -> PlayReply:
        assert caller.chair is not None
        return await self.table(caller).act(caller.chair, request.action, request.token)

    def table(self, caller: Caller, table_id: str = "") -> HostedTable:
        """A guest's own, whichever they name."""
        if not (table := self.tables.get(caller.table or table_id)):
            raise Refusal("missing", "That table has been closed.")
        return table

    def _add_table(self, table_id: str, seating: Seating) -> None:
        stored = StoredTable(table_id, seating, self._logs, self._rng)
        self.tables[table_id] = HostedTable(stored, self._runner)

    def _name(self, caller: Caller) -> str | None:
        if caller.chair is None:
            return None
        return self.table(caller).seating.chairs[caller.chair].name

    async def _text(self, caller: Caller, file: str) -> str:
        return (await self.get_log(caller, ask.GetLog(file))).text

    async def _log_behind(self, caller: Caller, source: puzzles.PuzzleSource) -> str:
        if isinstance(source, puzzles.FromGame):
            return await self._text(caller, source.file)
        if caller.role is not Role.HOST:
            raise Refusal("forbidden", "A guest's puzzles come from this table's games.")
        return ""

    async def _notebook(self, name: str) -> Notebook:
        self._logs.check_not_held(name)
        if name not in self._notebooks:
            async with self._opening:
                if name not in self._notebooks:
                    opening = partial(Notebook, self._logs, name, self._runner)
                    notebook = await self._runner.quick(opening)
                    self._make_room_for_a_notebook()
                    self._notebooks[name] = notebook
        return self._notebooks[name]

    def _make_room_for_a_notebook(self) -> None:
        if len(self._notebooks) < MOST_NOTEBOOKS:
            return
        for name, notebook in self._notebooks.items():
            if not (notebook.watchers.total() or notebook.lock.locked()):
                self._notebooks.pop(name).close()
                return
        raise Refusal("too many", f"{MOST_NOTEBOOKS} games are open. Close one of them first.")


def _advice(known: Analysis, company: Company, decision: str | None) -> Advice:
    return Advisor(known, company=company).advice(decision)
