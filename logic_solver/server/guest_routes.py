"""What an invitation or the key of a chair may ask for. Each route starts by seeing whose it is."""

from starlette.requests import Request

from logic_solver.logic.advisor.company import LEVELS, Company, PlayerLevel
from logic_solver.logic.game.rules import opponents, partner
from logic_solver.server.boards import answer
from logic_solver.server.exchanges import Stream, body_of, replay_asked_for
from logic_solver.server.guards import Address
from logic_solver.server.house import House
from logic_solver.server.invitations import invitation_json
from logic_solver.server.keys import Keys
from logic_solver.server.refusals import Json, one_of
from logic_solver.server.seating import Seating

_HELP_NEEDED = {"why": "odds", "advice": "hints"}


class GuestRoutes:
    def __init__(self, house: House, address: Address, keys: Keys) -> None:
        self._house, self._address, self._keys = house, address, keys

    async def chairs(self, request: Request) -> Json:
        guest = self._keys.guest(request)
        seating = guest.table.seating
        return {
            "id": guest.table_id,
            "chairs": [{"name": chair.name, "bot": chair.bot} for chair in seating.chairs],
            "jokers": seating.jokers,
            "help": seating.help,
        }

    async def join(self, request: Request) -> Json:
        guest = self._keys.guest(request)
        return {"id": guest.table_id, "key": await guest.table.join(await body_of(request))}

    async def watch(self, request: Request) -> Stream:
        guest, chair = self._keys.seated(request)
        return Stream(guest.table, chair)

    async def invitation(self, request: Request) -> Json:
        guest, _ = self._keys.seated(request)
        return invitation_json(guest.table_id, guest.table.seating, self._address)

    async def act(self, request: Request) -> Json:
        guest, chair = self._keys.seated(request)
        return await guest.table.act(chair, await body_of(request))

    async def ask(self, request: Request) -> Json:
        guest, chair = self._keys.seated(request)
        question = await body_of(request)
        needs = _HELP_NEEDED[one_of(question, "about", _HELP_NEEDED)]
        known = await guest.table.knowledge(chair, needs)
        company = _company(guest.table.seating, chair)
        return await answer(question, known, self._house.for_people, company)

    async def replay(self, request: Request) -> Json:
        """From the guest's own seat, unless another is asked for."""
        guest, chair = self._keys.seated(request)
        part, viewer = replay_asked_for(request)
        viewer = viewer or guest.table.seating.chairs[chair].name
        return await self._house.replay(guest.table.sitting.last_finished_log, part, viewer)

    async def puzzle(self, request: Request) -> Json:
        """From the deal that the guest may review, and never from the one being played."""
        guest, _ = self._keys.seated(request)
        question = await body_of(request)
        return await self._house.puzzle_from(guest.table.sitting.last_finished_log, question)


def _company(seating: Seating, chair: int) -> Company:
    """The levels of the bots. People, and opponents who differ, are left to be worked out."""

    def level(*chairs: int) -> PlayerLevel | None:
        bots = {seating.chairs[number].bot for number in chairs}
        return next((level for level in LEVELS if bots == {level}), None)

    return Company(level(*opponents(chair)), level(partner(chair)))
