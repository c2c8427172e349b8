"""One viewer's knowledge. Engines see nothing else, so no answer can leak a hidden card."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from logic_solver.common.errors import UsageError
from logic_solver.common.notation.spelling import fold
from logic_solver.common.notation.wording import listing, quote
from logic_solver.common.notation.words import ONLOOKER, seats_called
from logic_solver.logic.game.ranks import RankSet
from logic_solver.logic.game.record import Clue, Declare, Event, Game, Guess, Reveal, Show
from logic_solver.logic.game.referee import Table, opening
from logic_solver.logic.game.rules import SEATS, Rules, Setup, partner


class Fact(NamedTuple):
    """A line says that the card at `position` is one of `ranks`."""

    line: int
    position: int
    ranks: RankSet
    public: bool


class Moment(NamedTuple):
    """All that was public at one point of the game."""

    table: Table
    public: tuple[RankSet, ...]


@dataclass(frozen=True)
class View:
    viewer: int | None
    givens: tuple[Fact, ...]  # from the row lines
    facts: tuple[Fact, ...]  # from events and clues
    events: tuple[Event, ...]  # as everyone saw them: a show has no rank
    moments: tuple[Moment, ...]  # before each event, and now

    @property
    def table(self) -> Table:
        return self.moments[-1].table

    @property
    def setup(self) -> Setup:
        return self.table.setup

    @property
    def rules(self) -> Rules:
        return self.table.setup.rules

    @property
    def name(self) -> str:
        return ONLOOKER if self.viewer is None else self.setup.players[self.viewer]

    @cached_property
    def allowed(self) -> tuple[RankSet, ...]:
        """The ranks that no line has ruled out in so many words, by position."""
        allowed = [self.rules.deck] * self.rules.size
        for fact in self.givens + self.facts:
            allowed[fact.position] &= fact.ranks
        return tuple(allowed)

    @property
    def to_name(self) -> list[int]:
        """The positions that the viewer would have to name in a declaration."""
        return [p for seat in SEATS if seat != self.viewer for p in self.table.face_down(seat)]

    def only(self, lines: frozenset[int]) -> "View":
        """This view with the rows and no other facts than those of `lines`."""
        return replace(self, facts=tuple(fact for fact in self.facts if fact.line in lines))


def find_viewer(game: Game, name: str | None) -> int | None:
    """The seat meant by `--as`: by default the notebook's owner, or else the onlooker."""
    if name is None:
        return game.me
    if fold(name) == ONLOOKER:
        return None
    players = game.setup.players
    seats = seats_called(name, players)
    if len(seats) != 1:
        raise UsageError(
            f"{quote(name)} does not name one player",
            fix=f"Use {listing([*players, ONLOOKER], 'or')}.",
        )
    if not game.row_is_private(seats[0]):
        raise UsageError(
            f"this log does not hold {players[seats[0]]}'s hidden cards, "
            "so it cannot tell what that seat knows",
            fix=f"Ask as '{ONLOOKER}' for what everyone knows.",
        )
    return seats[0]


def view_of(game: Game, viewer: int | None) -> View:
    if viewer is None:
        return _view(game, None, rows=(), shows=())
    return _view(game, viewer, rows=(viewer,), shows=(partner(viewer),))


def whole_log(game: Game) -> View:
    """Everything that the log says, whoever could see it: for checking it, never for odds."""
    shows = tuple(SEATS) if game.me is None else (game.me, partner(game.me))
    return _view(game, game.me, rows=tuple(SEATS), shows=shows)


def _view(game: Game, viewer: int | None, rows: tuple[int, ...], shows: tuple[int, ...]) -> View:
    """What is public, with the private rows and the shows of these seats."""
    rules = game.setup.rules
    table = opening(game)
    givens = tuple(
        Fact(game.row_lines[seat], p, 1 << rank, p in table.face_up)
        for seat in SEATS
        for p in rules.row(seat)
        if (rank := game.ranks[p]) is not None and (seat in rows or p in table.face_up)
    )
    public = [rules.deck] * rules.size
    for fact in givens:
        public[fact.position] = fact.ranks if fact.public else rules.deck
    facts, moments = [], [Moment(table, tuple(public))]
    for event in game.events:
        if not isinstance(event, Declare):
            ranks, is_public = _ranks_told(event, game), not isinstance(event, Show)
            public[event.position] &= ranks if is_public else rules.deck
            if ranks != rules.deck and (is_public or rules.owner(event.position) in shows):
                facts.append(Fact(event.line, event.position, ranks, is_public))
        table = table.after(event)
        moments.append(Moment(table, tuple(public)))
    events = tuple(Show(e.position, line=e.line) if isinstance(e, Show) else e for e in game.events)
    return View(viewer, givens, tuple(facts), events, tuple(moments))


def _ranks_told(event: Event, game: Game) -> RankSet:
    deck = game.setup.rules.deck
    match event:
        case Show(position, None) if (rank := game.ranks[position]) is not None:
            return 1 << rank
        case Show(_, int(rank)) | Reveal(_, rank) | Guess(rank=rank, right=True):
            return 1 << rank
        case Guess(rank=rank):
            return deck & ~(1 << rank)
        case Clue(_, ranks, denied):
            return deck & ~ranks if denied else ranks
        case _:
            return deck
