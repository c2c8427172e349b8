"""All that one server looks after: its folder, its open notebooks, its tables and their keys."""

import asyncio
import hmac
import re
import secrets
from contextlib import suppress
from pathlib import Path
from random import Random, SystemRandom
from typing import NamedTuple

from logic_solver.common.errors import NotSaved, SolverError, UsageError
from logic_solver.storage.lock import LogLock
from logic_solver.storage.private_notes import read_note, write_note
from logic_solver.web.server.folder import Folder
from logic_solver.web.server.notebooks import Notebook
from logic_solver.web.server.refusals import Json, Refusal, field
from logic_solver.web.server.seating import Seating
from logic_solver.web.server.tables import HostedTable
from logic_solver.web.server.thinking import Thinker

MOST_TABLES = 50
MOST_NOTEBOOKS = 50  # open at once

_HOST_NOTE = ".serve-host.json"
_TABLE_NOTE = ".serve-table-{}.json"
_TABLE_ID = re.compile(r"[0-9a-f]{8,32}")


class Guest(NamedTuple):
    table_id: str
    table: HostedTable
    chair: int | None  # None for someone who has only the invitation


class House:
    """Opening one locks the folder against a second server, until `close`."""

    def __init__(self, path: Path, rng: Random | None = None) -> None:
        self.folder, self._rng = Folder(path), rng or SystemRandom()
        try:
            self._lock = LogLock(path / "serve")
        except NotSaved as error:
            if "another table" in error.cause:
                raise UsageError("another server is using this folder") from None
            raise
        self.for_bots = Thinker(most_waiting=4 * MOST_TABLES)
        self.for_people = Thinker(most_waiting=12)
        self.host_key = self._host_key()
        self.tables: dict[str, HostedTable] = {}
        self.warnings: list[str] = []
        self._notebooks: dict[str, Notebook] = {}
        self._opening = asyncio.Lock()
        for note in sorted(path.glob(_TABLE_NOTE.format("*"))):
            self._reopen(note)

    def close_rooms(self) -> None:
        for room in (*self.tables.values(), *self._notebooks.values()):
            room.close()

    def close(self) -> None:
        self.for_bots.stop()
        self.for_people.stop()
        self._lock.release()

    def is_the_host(self, key: str) -> bool:
        return _same(key, self.host_key)

    def guest_with(self, key: str) -> Guest | None:
        for table_id, table in self.tables.items():
            if _same(key, table.seating.invitation):
                return Guest(table_id, table, None)
            for number, chair in enumerate(table.seating.chairs):
                if chair.key and _same(key, chair.key):
                    return Guest(table_id, table, number)
        return None

    async def overview(self) -> Json:
        async with self._opening:
            found = await asyncio.to_thread(self.folder.overview, self._sealed())
        # A deal may have begun while the folder was being read.
        found["games"] = [game for game in found["games"] if game["file"] not in self._sealed()]
        tables = [
            {"id": table_id, "names": table.seating.names, "deals": len(table.seating.logs)}
            for table_id, table in self.tables.items()
        ]
        return found | {"tables": tables}

    async def text_of(self, name: str) -> str:
        await self._check_not_sealed(name)
        return await asyncio.to_thread(self.folder.text, name)

    async def notebook(self, name: str) -> Notebook:
        await self._check_not_sealed(name)
        if any(name == table.seating.logs[-1] for table in self._dealt()):
            raise Refusal(403, "That game belongs to a hosted table, and cannot be changed.")
        async with self._opening:
            if name not in self._notebooks:
                self._make_room_for_a_notebook()
                log = self.folder.log(name)
                self._notebooks[name] = await asyncio.to_thread(Notebook, log)
            return self._notebooks[name]

    def table(self, table_id: str) -> HostedTable:
        if table_id not in self.tables:
            raise Refusal(404, "That table has been closed.")
        return self.tables[table_id]

    def open_table(self, body: Json) -> str:
        """The page makes up the id, so that asking twice opens one table."""
        table_id = field(body, "id", str)
        if not _TABLE_ID.fullmatch(table_id):
            raise Refusal(400, "The request's id must be 8 to 32 hexadecimal digits.")
        if table_id not in self.tables:
            if len(self.tables) >= MOST_TABLES:
                raise Refusal(429, f"There are {MOST_TABLES} tables. Close one of them first.")
            seating, note = Seating.asked_for(body), self._note_of(table_id)
            write_note(note, seating.to_note())
            self.tables[table_id] = self._table_for(note, seating)
        return table_id

    async def close_table(self, table_id: str) -> None:
        """Its links stop working, and its logs stay."""
        if table := self.tables.get(table_id):
            async with table.turn:
                table.close()
                self.tables.pop(table_id, None)
                with suppress(OSError):
                    self._note_of(table_id).unlink()

    def _dealt(self) -> list[HostedTable]:
        return [table for table in self.tables.values() if table.seating.logs]

    def _sealed(self) -> set[str]:
        return {name for table in self.tables.values() if (name := table.sealed_log)}

    async def _check_not_sealed(self, name: str) -> None:
        """A table writes a new deal's log before it owns up to it, so each is let finish first."""
        if name.startswith("hosted-"):
            is_there = (self.folder.path / name).name in self.folder.names()
            for table in list(self.tables.values()):
                async with table.turn:
                    if name == table.sealed_log:
                        raise Refusal(403, "That game is being played, so its cards are hidden.")
            if not is_there:
                raise Refusal(404, "There is no such game in this folder.")

    def _make_room_for_a_notebook(self) -> None:
        if len(self._notebooks) < MOST_NOTEBOOKS:
            return
        for name, notebook in self._notebooks.items():
            if not (notebook.watchers.total() or notebook.turn.locked()):
                del self._notebooks[name]
                return
        raise Refusal(429, f"{MOST_NOTEBOOKS} games are open. Close one of them first.")

    def _host_key(self) -> str:
        path = self.folder.path / _HOST_NOTE
        note = read_note(path)
        if not (isinstance(note, dict) and isinstance(note.get("key"), str) and note["key"]):
            note = {"key": secrets.token_urlsafe(16)}
            write_note(path, note)
        return str(note["key"])

    def _note_of(self, table_id: str) -> Path:
        return self.folder.path / _TABLE_NOTE.format(table_id)

    def _table_for(self, note: Path, seating: Seating) -> HostedTable:
        return HostedTable(note, seating, self.folder, self.for_bots, self._rng)

    def _reopen(self, note: Path) -> None:
        table_id = note.stem.rpartition("-")[2]
        try:
            if stored := read_note(note):
                self.tables[table_id] = self._table_for(note, Seating.from_note(stored))
        except (SolverError, Refusal, KeyError, TypeError) as error:
            self.warnings.append(f"the table in {note.name} cannot be opened again: {error}")


def _same(key: str, other: str) -> bool:
    """It takes the same time wherever they differ."""
    return hmac.compare_digest(key.encode(), other.encode())
