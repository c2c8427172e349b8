"""What the host's key may ask for. `routes` has checked it."""

import asyncio
from functools import partial

from starlette.requests import Request

from logic_solver.common.notation.text import MAX_BYTES
from logic_solver.logic.advisor.company import LEVELS, Company, PlayerLevel
from logic_solver.server import puzzles
from logic_solver.server.boards import answer
from logic_solver.server.exchanges import Stream, body_of, replay_asked_for
from logic_solver.server.guards import Address
from logic_solver.server.house import House
from logic_solver.server.invitations import invitation_json
from logic_solver.server.refusals import Json, field, one_of

MOST_BYTES_PASTED = 2 * MAX_BYTES  # JSON makes it longer


class HostRoutes:
    def __init__(self, house: House, address: Address) -> None:
        self._house, self._address = house, address

    async def overview(self, _: Request) -> Json:
        return await self._house.overview()

    async def paste(self, request: Request) -> Json:
        text = field(await body_of(request, MOST_BYTES_PASTED), "text", str)
        return {"file": await asyncio.to_thread(self._house.folder.paste, text)}

    async def watch_notebook(self, request: Request) -> Stream:
        notebook = await self._house.notebook(request.path_params["file"])
        await notebook.catch_up()
        return Stream(notebook, None)

    async def act_in_notebook(self, request: Request) -> Json:
        tap = await body_of(request)
        notebook = await self._house.notebook(request.path_params["file"])
        return await notebook.act(tap)

    async def ask_of_notebook(self, request: Request) -> Json:
        question = await body_of(request)
        company = Company(_level(question, "opponents"), _level(question, "partner"))
        notebook = await self._house.notebook(request.path_params["file"])
        return await answer(question, await notebook.analysis(), self._house.for_people, company)

    async def replay(self, request: Request) -> Json:
        return await self._house.replay(request.path_params["file"], *replay_asked_for(request))

    async def puzzle_from_log(self, request: Request) -> Json:
        return await self._house.puzzle_from(request.path_params["file"], await body_of(request))

    async def make_puzzle(self, request: Request) -> Json:
        return await puzzles.new_puzzle(await body_of(request), self._house.for_people)

    async def ask_of_puzzle(self, request: Request) -> Json:
        question = await body_of(request)
        source = puzzles.source_named_in(question)
        return await puzzles.answer_about(source, question, self._house.for_people)

    async def lessons(self, _: Request) -> Json:
        return puzzles.course_json()

    async def worked_example(self, request: Request) -> Json:
        work = partial(puzzles.example_json, request.path_params["id"])
        return await self._house.for_people.think(work)

    async def open_table(self, request: Request) -> Json:
        return self._invitation_to(await self._house.open_table(await body_of(request)))

    async def watch_table(self, request: Request) -> Stream:
        return Stream(self._house.table(request.path_params["id"]), None)

    async def invitation(self, request: Request) -> Json:
        return self._invitation_to(request.path_params["id"])

    async def act_at_table(self, request: Request) -> Json:
        table_id, tap = request.path_params["id"], await body_of(request)
        if one_of(tap, "action", ("hand_to_a_bot", "close")) == "close":
            await self._house.close_table(table_id)
        else:
            await self._house.table(table_id).hand_to_a_bot(tap)
        return {}

    def _invitation_to(self, table_id: str) -> Json:
        return invitation_json(table_id, self._house.table(table_id).seating, self._address)


def _level(question: Json, name: str) -> PlayerLevel | None:
    return None if question.get(name) is None else one_of(question, name, LEVELS)
