"""The games that the advisor is trained on, and what is noted down in them."""

from dataclasses import dataclass, replace
from itertools import product
from random import Random
from typing import NamedTuple

import numpy as np

from benchmarks.oddballs import an_oddball
from benchmarks.watched import BLANK, Heeding, Offer, Run, Watched, only_world, runs_of
from logic_solver.logic.advisor.by_eye import cards_left_open, difficulty
from logic_solver.logic.advisor.company import LEVELS, TYPES, Company, PlayerLevel
from logic_solver.logic.advisor.likings import alternatives_at, rank_named
from logic_solver.logic.advisor.reading import expected_types, moves_made
from logic_solver.logic.advisor.training import Training
from logic_solver.logic.advisor.worlds import Worlds
from logic_solver.logic.bots.bots import BOTS, Bot
from logic_solver.logic.bots.match import play_out
from logic_solver.logic.game.dealer import deal
from logic_solver.logic.game.in_play import true_layout
from logic_solver.logic.game.moves import Call, Move
from logic_solver.logic.game.record import Game, Phase
from logic_solver.logic.game.rules import SEATS, Rules, opponents
from logic_solver.logic.game.view import View, view_of

_WITH_JOKERS = 0.05  # of the games; they take far longer
_WITH_ITSELF = 0.15  # of the games, beyond the usual mix: the partner is an advisor too
_TOLD = 0.35  # of the games: the advisor is told everyone's level
_ASKED_LATE = 0.5  # of the refining and polishing games in which there is one advisor
_ANY_LEVELS = 0.3  # of the tables in varied company
_ONE_LEVEL = 0.4  # of the polishing games
_LATEST_START = 20  # moves into the game
PEOPLE: tuple[PlayerLevel, ...] = ("novice", "club", "expert")


class Pick(NamedTuple):
    player: str  # its type
    kind: Phase
    traits: np.ndarray  # by move and trait
    taken: int


class SafeOffer(NamedTuple):
    """An offer to a player who was safe."""

    player: str  # its type
    difficulty: int  # of seeing so by eye
    let_pass: int  # offers, before this one
    declared: bool


class Notes(NamedTuple):
    picks: list[Pick]
    safe_offers: list[SafeOffer]
    runs: list[Run]
    heedings: list[Heeding]


class _Seat(NamedTuple):
    player: str  # its type
    person: Bot | None  # None for an advisor
    company: Company  # what it is told, if it is an advisor


@dataclass(frozen=True)
class _AskedLate:
    """Someone who plays the first moves of a game alone, and then follows the advisor."""

    alone: Bot
    advised: Bot
    start: int  # moves into the game

    def move(self, view: View, rng: Random) -> Move:
        return self._playing(view).move(view, rng)

    def declaration(self, view: View) -> Call | None:
        return self._playing(view).declaration(view)

    def _playing(self, view: View) -> Bot:
        return self.alone if len(view.events) < self.start else self.advised


def league_game(training: Training | None, seed: str, number: int) -> Notes:
    """An advisor, with a partner and opponents who are drawn as it expects them to be."""
    rng = Random(f"league {seed} {number}")
    seats = _seating(_usual_company(rng), rng)
    dealt, offers = deal(Rules.usual(rng.random() < _WITH_JOKERS), rng), []
    bots = [Watched(s.person, s.company, training, true_layout(dealt), offers) for s in seats]
    record = play_out(dealt, bots, rng)

    players = [seat.player for seat in seats]
    world = only_world(view_of(record, None), true_layout(record))
    return Notes(
        _picks(record, players, world),
        _safe_offers(offers, players, world),
        runs=_all_runs(seats, offers, record),
        heedings=[offer.heeding for offer in offers if offer.heeding],
    )


def refining_game(training: Training, seed: str, number: int) -> list[Run]:
    rng = Random(f"refining {seed} {number}")
    seats = _seating(varied_company(rng), rng)
    return _runs_of_a_game(training, seats, Rules.usual(rng.random() < _WITH_JOKERS), rng)


def polishing_game(training: Training, seed: str, number: int) -> list[Run]:
    """A refining game without jokers, to be quick, and more often with one level, which is told.

    The advisor is seldom behind, so what that is worth at each level takes many games to learn.
    """
    rng = Random(f"polishing {seed} {number}")
    level = rng.choice(PEOPLE)
    company = Company(level, level) if rng.random() < _ONE_LEVEL else varied_company(rng)
    return _runs_of_a_game(training, _seating(company, rng), Rules.usual(False), rng)


def sparring_game(training: Training, seed: str, number: int) -> list[Run]:
    """Two advisors, mostly against two more. Games among people say little of a race of equals."""
    rng = Random(f"sparring {seed} {number}")
    company = Company("advisor" if rng.random() < _TOLD else None, partner="advisor")
    return _runs_of_a_game(training, _seating(company, rng), Rules.usual(False), rng)


def _runs_of_a_game(training: Training, seats: list[_Seat], rules: Rules, rng: Random) -> list[Run]:
    """A league game, but an advisor with no other at the table is used as people use it.

    They take its top option, and often ask only once they are in trouble of their own making. Left
    to itself it is seldom far behind, and would not learn what that is worth.
    """
    dealt, offers = deal(rules, rng), []
    bots = [Watched(s.person, s.company, training, true_layout(dealt), offers) for s in seats]
    advisors = [seat for seat in SEATS if seats[seat].person is None]
    if len(advisors) == 1:
        [seat] = advisors
        bots[seat] = replace(bots[seat], takes_the_top_option=True)
        if rng.random() < _ASKED_LATE:
            alone = BOTS[rng.choice(PEOPLE)]
            bots[seat] = _AskedLate(alone, bots[seat], rng.randint(1, _LATEST_START))
    return _all_runs(seats, offers, play_out(dealt, bots, rng))


def varied_company(rng: Random) -> Company:
    """Now and then the partner's level has nothing to do with the opponents'.

    At most tables they are alike, which would not teach the advisor what each is worth by itself.
    """
    if rng.random() < _ANY_LEVELS:
        return Company(rng.choice(PEOPLE), rng.choice(PEOPLE))
    return _usual_company(rng)


def _usual_company(rng: Random) -> Company:
    company = Company(partner="advisor" if rng.random() < _WITH_ITSELF else None)
    if rng.random() < _TOLD:
        return Company(*(TYPES[name] for name in _types_drawn(company, rng)))
    return company


def _seating(mine: Company, rng: Random) -> list[_Seat]:
    """`mine` is what the advisor is told."""
    rivals, friend = _types_drawn(mine, rng)
    people = {name: _a_player(name, rng) for name in dict.fromkeys([rivals, friend])}

    # The others are told of the advisors, or their games would teach that strangers often are.
    theirs = Company("advisor" if friend == "advisor" else None, "advisor")
    rival = _Seat(rivals, people[rivals], theirs)
    ally = _Seat(friend, people[friend], Company(mine.opponents, "advisor"))
    seats, first = [_Seat("advisor", None, mine), rival, ally, rival], rng.choice(SEATS)
    return seats[first:] + seats[:first]


def _types_drawn(company: Company, rng: Random) -> tuple[str, str]:
    """The opponents' type and the partner's."""
    chances = expected_types(company, BLANK.mix)
    return rng.choices(list(product(TYPES, TYPES)), chances.ravel())[0]


def _a_player(name: str, rng: Random) -> Bot | None:
    if name == "advisor":
        return None
    return BOTS[name] if name in LEVELS else an_oddball(name, rng)


def _picks(record: Game, players: list[str], world: Worlds) -> list[Pick]:
    made = moves_made(view_of(record, None))
    return [
        Pick(
            players[moment.table.actor],
            choice.kind,
            choice.traits[0],
            choice.number_of(event.position, rank_named(event)),
        )
        for (moment, event), choice in zip(made, alternatives_at([m for m, _ in made], world))
    ]


def _safe_offers(offers: list[Offer], players: list[str], world: Worlds) -> list[SafeOffer]:
    sights = [np.array([offer.view.allowed], np.uint16) for offer in offers]
    let_pass, safe_offers = [0 for _ in SEATS], []
    by_eye = cards_left_open(world.setup, sights)
    for offer, known, left_open in zip(offers, world.knowledge(sights), by_eye):
        if known.uncertainty[0] == 0:
            seat, [how_hard] = offer.seat, difficulty(left_open).tolist()
            safe_offers.append(SafeOffer(players[seat], how_hard, let_pass[seat], offer.declared))
            let_pass[seat] += 1
    return safe_offers


def _all_runs(seats: list[_Seat], offers: list[Offer], record: Game) -> list[Run]:
    # An advisor that sits opposite two types cannot say how its opponents play.
    sure = [seat for seat in SEATS if len({seats[other].player for other in opponents(seat)}) == 1]
    return [run for seat in sure for run in runs_of(seat, offers, record)]
