"""Who sits at a hosted table, and all else about it that its logs do not hold."""

import hmac
import secrets
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from random import Random
from typing import Any

from logic_solver.app.hosting import check_name
from logic_solver.common.errors import UnreadableLog, UsageError
from logic_solver.common.notation.spelling import fold
from logic_solver.logic.bots.bots import BOTS
from logic_solver.logic.game.rules import SEATS
from logic_solver.server.refusals import Json, Refusal, field, items, one_of, optional

PERSON = "person"
HELP = ("none", "odds", "hints")  # each allows those before it
SECONDS_A_MOVE = {"relaxed": 1.8, "quick": 0.4}  # that a bot takes

_BOT_NAMES = ("Abbot", "Bolt", "Chip", "Dot")  # short enough for a phone
_SHORTEST_TICKET = 22  # characters, which is 128 bits


@dataclass(frozen=True)
class Chair:
    """A chair keeps its place round the table, while the seats turn with each deal."""

    name: str | None = None  # None while it is free
    key: str | None = None  # a person's secret
    bot: str | None = None  # with a key too, it stands in for that person


@dataclass(frozen=True)
class Seating:
    chairs: tuple[Chair, ...]
    jokers: bool
    help: str
    pace: str
    invitation: str  # the secret that lets someone take a free chair
    salt: str  # from which the chairs' keys are made
    first: int  # the chair that plays first in the first deal
    logs: tuple[str, ...] = ()  # one file for each deal so far
    laying_out: tuple[int, ...] = ()  # seats, in the present deal
    grabbed_by: int | None = None

    @classmethod
    def asked_for(cls, body: Json, rng: Random) -> "Seating":
        kinds = items(body, "chairs", str)
        if len(kinds) != len(SEATS) or PERSON not in kinds or not {*kinds} <= {PERSON, *BOTS}:
            raise Refusal(400, "A table needs four chairs, with a person in one at least.")
        chairs = [
            Chair() if kind == PERSON else Chair(name, bot=kind)
            for kind, name in zip(kinds, _BOT_NAMES)
        ]
        return cls(
            tuple(chairs),
            jokers=field(body, "jokers", bool),
            help=one_of(body, "help", HELP),
            pace=one_of(body, "pace", SECONDS_A_MOVE),
            invitation=secrets.token_urlsafe(16),
            salt=secrets.token_urlsafe(16),
            first=rng.choice(SEATS),
        )

    @classmethod
    def from_note(cls, note: object) -> "Seating":
        """Each field is checked, so that a damaged note spoils only its own table."""
        with suppress(Refusal):
            if isinstance(note, dict) and len(items(note, "chairs", dict)) == len(SEATS):
                return cls(
                    tuple(map(_chair_in, note["chairs"])),
                    jokers=field(note, "jokers", bool),
                    help=one_of(note, "help", HELP),
                    pace=one_of(note, "pace", SECONDS_A_MOVE),
                    invitation=field(note, "invitation", str) or secrets.token_urlsafe(16),
                    salt=field(note, "salt", str),
                    first=field(note, "first", int),
                    logs=tuple(items(note, "logs", str)),
                    laying_out=tuple(items(note, "laying_out", int)),
                    grabbed_by=optional(note, "grabbed_by", int),
                )
        raise UnreadableLog("the file is damaged", fix="Remove it.")

    def to_note(self) -> dict[str, Any]:
        return asdict(self)

    @property
    def names(self) -> list[str]:
        return [chair.name for chair in self.chairs if chair.name]

    @property
    def bots(self) -> dict[int, str]:
        """By seat, in the present deal."""
        return {self.seat_of(n): chair.bot for n, chair in enumerate(self.chairs) if chair.bot}

    def seat_of(self, chair: int, deal: int | None = None) -> int:
        """In this deal, counted from 0, or else in the present one."""
        deal = len(self.logs) - 1 if deal is None else deal
        return (chair - self.first - deal) % 4

    def key_for(self, ticket: str) -> str:
        """A browser makes up its ticket, so that asking twice gets it the same key and chair."""
        if len(ticket) < _SHORTEST_TICKET:
            raise Refusal(400, "The request's ticket is too short.")
        return hmac.new(self.salt.encode(), ticket.encode(), "sha256").hexdigest()[:32]

    def with_person(self, number: int, name: str, key: str) -> "Seating":
        if self._chair(number).name:
            raise UsageError("that chair has been taken", fix="Choose another.")
        check_name(name, self.names)
        return self._with(number, Chair(name, key))

    def with_bot(self, number: int, bot: str | None) -> "Seating":
        """With None, the chair's person has it again."""
        chair, taken = self._chair(number), {fold(name) for name in self.names}
        name = chair.name or next(name for name in _BOT_NAMES if fold(name) not in taken)
        return self._with(number, replace(chair, name=name, bot=bot))

    def _chair(self, number: int) -> Chair:
        if number not in SEATS:
            raise Refusal(400, "There is no such chair.")
        return self.chairs[number]

    def _with(self, number: int, chair: Chair) -> "Seating":
        return replace(self, chairs=(*self.chairs[:number], chair, *self.chairs[number + 1 :]))


def _chair_in(note: Json) -> Chair:
    bot = None if note.get("bot") is None else one_of(note, "bot", BOTS)
    return Chair(optional(note, "name", str), optional(note, "key", str), bot)
