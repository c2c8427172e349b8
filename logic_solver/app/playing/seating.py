"""Who sits at a hosted table, and all else about it that its logs do not hold.

A `Seating` is stored as it is, so a field may be added with a default but never changed.
"""

import hmac
import secrets
from collections.abc import Sequence
from dataclasses import replace as replace_fields
from random import Random
from typing import Annotated, Literal

import msgspec
from msgspec.structs import replace

from logic_solver.app.refusals import Refusal
from logic_solver.common.errors import SolverError, UnreadableLog, UsageError
from logic_solver.common.messages import Message
from logic_solver.common.notation.spelling import fold
from logic_solver.common.notation.wording import quote
from logic_solver.logic.advisor.company import LEVELS, Company, PlayerLevel
from logic_solver.logic.answers import parse_game
from logic_solver.logic.bots.bots import BOTS
from logic_solver.logic.game.dealer import NAMES, random_game
from logic_solver.logic.game.record import Declare, notebook
from logic_solver.logic.game.rules import SEATS, Rules, opponents, partner
from logic_solver.logic.log.writer import write_game

Help = Literal["none", "odds", "hints"]  # each allows those before it
Pace = Literal["relaxed", "quick"]
Secret = Annotated[str, msgspec.Meta(min_length=1)]

PERSON = "person"
LONGEST_NAME = 16  # so that it fits a phone
_BOT_NAMES = ("Abbot", "Bolt", "Chip", "Dot")
_MOVES_IN_A_ROUND = 12


class Chair(Message, frozen=True):
    """A chair keeps its place round the table, while the seats turn with each deal."""

    name: str | None = None  # None while it is free
    key: Secret | None = None  # a person's
    bot: str | None = None  # with a key too, it stands in for that person


class Seating(Message, frozen=True):
    chairs: Annotated[tuple[Chair, ...], msgspec.Meta(min_length=4, max_length=4)]
    jokers: bool
    help: Help
    pace: Pace
    invitation: Secret  # lets someone take a free chair
    salt: Secret  # from which the chairs' keys are made
    first: int  # the chair that plays first in the first deal
    logs: tuple[str, ...] = ()  # one file for each deal so far
    laying_out: tuple[int, ...] = ()  # seats, in the present deal
    grabbed_by: int | None = None

    @classmethod
    def new(
        cls, kinds: Sequence[str], jokers: bool, help: Help, pace: Pace, rng: Random
    ) -> "Seating":
        if PERSON not in kinds:
            raise Refusal("bad request", "A table needs a person in one chair at least.")
        chairs = tuple(
            Chair() if kind == PERSON else Chair(name, bot=_checked_bot(kind))
            for kind, name in zip(kinds, _BOT_NAMES)
        )
        invitation, salt = secrets.token_urlsafe(16), secrets.token_urlsafe(16)
        return cls(chairs, jokers, help, pace, invitation, salt, first=rng.choice(SEATS))

    @classmethod
    def from_note(cls, note: bytes) -> "Seating":
        """The advisor takes the chair of any bot that is no longer made."""
        try:
            seating = msgspec.json.decode(note, type=cls)
        except (msgspec.DecodeError, UnicodeError):
            raise UnreadableLog("its note is damaged") from None
        chairs = (
            c if c.bot in (None, *BOTS) else replace(c, bot="advisor") for c in seating.chairs
        )
        return replace(seating, chairs=tuple(chairs))

    def to_note(self) -> bytes:
        return msgspec.json.encode(self)

    @property
    def names(self) -> list[str]:
        return [chair.name for chair in self.chairs if chair.name]

    def company_of(self, chair: int) -> Company:
        """The levels of the bots. People, and opponents who differ, are left to be worked out."""

        def level(*chairs: int) -> PlayerLevel | None:
            bots = {self.chairs[number].bot for number in chairs}
            return next((level for level in LEVELS if bots == {level}), None)

        return Company(level(*opponents(chair)), level(partner(chair)))

    def key_for(self, ticket: str) -> str:
        return hmac.new(self.salt.encode(), ticket.encode(), "sha256").hexdigest()[:32]

    def with_person(self, number: int, name: str, key: str) -> "Seating":
        if self.chairs[number].name:
            raise UsageError("that chair has been taken", fix="Choose another.")
        check_name(name, self.names)
        return self._with(number, Chair(name, key))

    def with_bot(self, number: int, bot: str | None) -> "Seating":
        """With None, the chair's person has it again."""
        chair, taken = self.chairs[number], {fold(name) for name in self.names}
        name = chair.name or next(name for name in _BOT_NAMES if fold(name) not in taken)
        return self._with(
            number, Chair(name, chair.key, None if bot is None else _checked_bot(bot))
        )

    def _with(self, number: int, chair: Chair) -> "Seating":
        return replace(self, chairs=(*self.chairs[:number], chair, *self.chairs[number + 1 :]))


def _checked_bot(name: str) -> str:
    if name not in BOTS:
        raise Refusal("bad request", f"A bot must be one of: {', '.join(BOTS)}.")
    return name


def check_name(name: str, others: Sequence[str]) -> None:
    """Raise UsageError unless a log can hold this name beside the others."""
    if fold(name) in map(fold, others):
        raise UsageError(f"somebody here is called {quote(name)}", fix="Choose another name.")
    if not (len(name) <= LONGEST_NAME and name.isprintable() and _reads_back(name, others)):
        fix = f"Use one word of up to {LONGEST_NAME} letters."
        raise UsageError(f"{quote(name)} cannot be a player's name", fix=fix)


def _reads_back(name: str, others: Sequence[str]) -> bool:
    """Whether a notebook with this name in every kind of line is read as it was written."""
    spare = [other for other in NAMES if fold(other) not in map(fold, (name, *others))]
    record = random_game(Rules(), Random(0), _MOVES_IN_A_ROUND, accuracy=0)
    setup = replace_fields(record.setup, players=(name, *others, *spare)[:4])
    game = notebook(replace_fields(record, setup=setup).then(Declare(0, won=True)), 0)
    try:
        return parse_game(write_game(game)) == game
    except SolverError:
        return False
