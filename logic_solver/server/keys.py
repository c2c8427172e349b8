"""Who is asking, as told by the key that each request sends as a bearer token."""

import hmac
from typing import NamedTuple

from starlette.requests import Request

from logic_solver.server.guards import RateLimit
from logic_solver.server.house import House
from logic_solver.server.refusals import Refusal
from logic_solver.server.tables import HostedTable

REQUESTS_AT_ONCE, REQUESTS_A_SECOND = 60, 20  # for each key
WRONG_KEYS_AT_ONCE, WRONG_KEYS_A_SECOND = 10, 1  # from each address


class Guest(NamedTuple):
    table_id: str
    table: HostedTable
    chair: int | None  # None for someone who has only the invitation


class Keys:
    """Each check raises a Refusal unless the key is of its kind, and is not being overused."""

    def __init__(self, house: House) -> None:
        self._house = house
        self._right = RateLimit(REQUESTS_AT_ONCE, REQUESTS_A_SECOND)
        self._wrong = RateLimit(WRONG_KEYS_AT_ONCE, WRONG_KEYS_A_SECOND)

    def check_host(self, request: Request) -> None:
        key = _key_in(request)
        if not _same(key, self._house.host_key):
            raise self._turned_away(request)
        self._right.spend(key)

    def guest(self, request: Request) -> Guest:
        """Someone with a table's invitation, or with the key of one of its chairs."""
        key = _key_in(request)
        if not (guest := self._guest_with(key)):
            raise self._turned_away(request)
        self._right.spend(key)
        return guest

    def seated(self, request: Request) -> tuple[Guest, int]:
        guest = self.guest(request)
        if guest.chair is None:
            raise self._turned_away(request)
        return guest, guest.chair

    def _guest_with(self, key: str) -> Guest | None:
        for table_id, table in self._house.tables.items():
            if _same(key, table.seating.invitation):
                return Guest(table_id, table, None)
            for number, chair in enumerate(table.seating.chairs):
                if chair.key and _same(key, chair.key):
                    return Guest(table_id, table, number)
        return None

    def _turned_away(self, request: Request) -> Refusal:
        self._wrong.spend(request.client.host if request.client else "")
        return Refusal(401, "This link does not work here. Ask the host for a new one.")


def _key_in(request: Request) -> str:
    return request.headers.get("authorization", "").removeprefix("Bearer ")


def _same(key: str, other: str) -> bool:
    """It takes the same time wherever they differ."""
    return hmac.compare_digest(key.encode(), other.encode())
