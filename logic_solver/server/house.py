"""All that one server has open: its folder, its notebooks and its tables."""

import asyncio
import re
import secrets
from functools import partial
from pathlib import Path
from random import Random, SystemRandom

from logic_solver.common.errors import SolverError, UsageError
from logic_solver.server.folder import Folder
from logic_solver.server.listing import listing_of
from logic_solver.server.notebooks import Notebook
from logic_solver.server.puzzles import PuzzleOfGame, answer_about
from logic_solver.server.refusals import Json, Refusal, field
from logic_solver.server.replays import coaching_for, steps_of
from logic_solver.server.seating import Seating
from logic_solver.server.sittings import Sitting
from logic_solver.server.tables import HostedTable
from logic_solver.server.thinking import Thinker
from logic_solver.storage.lock import AlreadyLocked, LogLock
from logic_solver.storage.private_notes import read_note, write_note

MOST_TABLES = 50
MOST_NOTEBOOKS = 50  # open at once
MOST_QUESTIONS = 12  # waiting for an answer at once

_HOST_NOTE = ".serve-host.json"
_TABLE_NOTE = ".serve-table-{}.json"
_TABLE_ID = re.compile(r"[0-9a-f]{8,32}")


class House:
    """Opening one locks the folder against a second server, until `close`."""

    def __init__(self, path: Path, rng: Random | None = None) -> None:
        self.folder, self._rng = Folder(path), rng or SystemRandom()
        self.for_bots = Thinker(most_waiting=2 * MOST_TABLES)
        self.for_people = Thinker(most_waiting=MOST_QUESTIONS)
        self.tables: dict[str, HostedTable] = {}
        self.warnings: list[str] = []
        self._notebooks: dict[str, Notebook] = {}
        self._opening = asyncio.Lock()  # so that two requests open one room
        self._listing = asyncio.Lock()  # so that a large folder takes up only one thread
        self._lock = _lock_on(path)
        try:
            self.host_key = self._host_key()
        except SolverError:
            self._lock.release()
            raise
        for note in sorted(path.glob(_TABLE_NOTE.format("*"))):
            self._reopen(note)

    def stop_work(self) -> None:
        """End the pages' streams and any long thought, which would hold the server open."""
        for room in (*self.tables.values(), *self._notebooks.values()):
            room.close()
        self.for_bots.stop()
        self.for_people.stop()

    def close(self) -> None:
        self.stop_work()
        self._lock.release()

    async def overview(self) -> Json:
        async with self._listing:
            listing = await asyncio.to_thread(listing_of, self.folder)
        tables = [
            {"id": table_id, "names": table.seating.names, "deals": len(table.seating.logs)}
            for table_id, table in self.tables.items()
        ]
        return listing | {"tables": tables}

    async def replay(self, name: str, part: str, viewer: str | None) -> Json:
        """The `part` is text, steps or coaching."""
        text = await asyncio.to_thread(self.folder.text, name)
        if part == "text":
            return {"file": name, "text": text}
        work = steps_of if part == "steps" else coaching_for
        return await self.for_people.think(partial(work, text, viewer))

    async def puzzle_from(self, name: str, question: Json) -> Json:
        """It can be set only from a log that could be replayed."""
        text = await asyncio.to_thread(self.folder.text, name)
        return await answer_about(PuzzleOfGame.named_in(question, text), question, self.for_people)

    async def notebook(self, name: str) -> Notebook:
        self.folder.check_not_held(name)
        if name not in self._notebooks:
            async with self._opening:
                if name not in self._notebooks:
                    notebook = await asyncio.to_thread(Notebook, self.folder, name)
                    self._make_room_for_a_notebook()
                    self._notebooks[name] = notebook
        return self._notebooks[name]

    def table(self, table_id: str) -> HostedTable:
        if table_id not in self.tables:
            raise Refusal(404, "That table has been closed.")
        return self.tables[table_id]

    async def open_table(self, body: Json) -> str:
        """The page makes up the id, so that asking twice opens one table."""
        table_id = field(body, "id", str)
        if not _TABLE_ID.fullmatch(table_id):
            raise Refusal(400, "The request's id must be 8 to 32 hexadecimal digits.")
        async with self._opening:
            if table_id not in self.tables:
                if len(self.tables) >= MOST_TABLES:
                    raise Refusal(429, f"There are {MOST_TABLES} tables. Close one of them first.")
                seating = Seating.asked_for(body, self._rng)
                note = self.folder.path / _TABLE_NOTE.format(table_id)
                await asyncio.to_thread(write_note, note, seating.to_note())
                self.tables[table_id] = self._table_for(note, seating)
        return table_id

    async def close_table(self, table_id: str) -> None:
        """Its links stop working, and its logs stay."""
        async with self._opening:
            if table_id in self.tables:
                await self.tables[table_id].end()
                del self.tables[table_id]

    def _make_room_for_a_notebook(self) -> None:
        if len(self._notebooks) < MOST_NOTEBOOKS:
            return
        for name, notebook in self._notebooks.items():
            if not (notebook.watchers.total() or notebook.turn.locked()):
                self._notebooks.pop(name).close()
                return
        raise Refusal(429, f"{MOST_NOTEBOOKS} games are open. Close one of them first.")

    def _host_key(self) -> str:
        path = self.folder.path / _HOST_NOTE
        note = read_note(path)
        if not (isinstance(note, dict) and isinstance(note.get("key"), str) and note["key"]):
            note = {"key": secrets.token_urlsafe(16)}
            write_note(path, note)
        return str(note["key"])

    def _table_for(self, note: Path, seating: Seating) -> HostedTable:
        return HostedTable(Sitting(note, seating, self.folder, self._rng), self.for_bots)

    def _reopen(self, note: Path) -> None:
        table_id = note.stem.rpartition("-")[2]
        try:
            if stored := read_note(note):
                self.tables[table_id] = self._table_for(note, Seating.from_note(stored))
        except (SolverError, Refusal) as error:
            self.warnings.append(f"the table in {note.name} cannot be opened again: {error}")


def _lock_on(folder: Path) -> LogLock:
    try:
        return LogLock(folder / "serve")
    except AlreadyLocked:
        raise UsageError("another server is using this folder") from None
