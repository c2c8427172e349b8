"""The games that the advisor is trained on, and the data that each gives."""

from dataclasses import dataclass, replace
from itertools import product
from random import Random
from typing import NamedTuple

import numpy as np

from logic_solver.logic.advisor.by_eye import cards_left_open, difficulty
from logic_solver.logic.advisor.company import LEVELS, TYPES, Company, PlayerLevel
from logic_solver.logic.advisor.policy import alternatives_at, rank_named
from logic_solver.logic.advisor.reading import expected_types, moves_made
from logic_solver.logic.advisor.weights import Weights
from logic_solver.logic.advisor.worlds import Worlds
from logic_solver.logic.bots.bots import BOTS, Bot
from logic_solver.logic.bots.match import play_out
from logic_solver.logic.game.dealer import deal
from logic_solver.logic.game.in_play import true_layout
from logic_solver.logic.game.moves import Call, Move
from logic_solver.logic.game.record import Game, Phase
from logic_solver.logic.game.rules import SEATS, Rules, opponents
from logic_solver.logic.game.view import View, view_of
from training.bots.randomised import randomised_bot
from training.recording import (
    UNTRAINED,
    Episode,
    Offer,
    Recorder,
    TemperingGradient,
    episodes_of,
    only_world,
)

_WITH_JOKERS = 0.05  # of the games; they take far longer
_WITH_ITSELF = 0.15  # of the games, beyond the usual mix: the partner is an advisor too
_TOLD = 0.35  # of the games: the advisor is told everyone's level
_ASKED_LATE = 0.5  # of the refining and polishing games in which there is one advisor
_ANY_LEVELS = 0.3  # of the tables in varied company
_ONE_LEVEL = 0.4  # of the polishing games
_LATEST_START = 20  # moves into the game
HUMAN_LEVELS: tuple[PlayerLevel, ...] = ("novice", "club", "expert")


class Pick(NamedTuple):
    player: str  # its type
    kind: Phase
    features: np.ndarray  # by move and feature
    taken: int


class SafeOffer(NamedTuple):
    """An offer to a player who was safe."""

    player: str  # its type
    difficulty: int  # of seeing so by eye
    let_pass: int  # offers, before this one
    declared: bool


class GameData(NamedTuple):
    picks: list[Pick]
    safe_offers: list[SafeOffer]
    episodes: list[Episode]
    gradients: list[TemperingGradient]


class _Seat(NamedTuple):
    player: str  # its type
    bot: Bot | None  # None for an advisor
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


def league_game(weights: Weights | None, seed: str, number: int) -> GameData:
    """An advisor, with a partner and opponents who are drawn as it expects them to be."""
    rng = Random(f"league {seed} {number}")
    seats = _seating(_usual_company(rng), rng)
    dealt, offers = deal(Rules.usual(rng.random() < _WITH_JOKERS), rng), []
    bots = [Recorder(s.bot, s.company, weights, true_layout(dealt), offers) for s in seats]
    record = play_out(dealt, bots, rng)

    players = [seat.player for seat in seats]
    world = only_world(view_of(record, None), true_layout(record))
    return GameData(
        _picks(record, players, world),
        _safe_offers(offers, players, world),
        episodes=_all_episodes(seats, offers, record),
        gradients=[offer.gradient for offer in offers if offer.gradient],
    )


def refining_game(weights: Weights, seed: str, number: int) -> list[Episode]:
    rng = Random(f"refining {seed} {number}")
    seats = _seating(varied_company(rng), rng)
    return _episodes_of_a_game(weights, seats, Rules.usual(rng.random() < _WITH_JOKERS), rng)


def polishing_game(weights: Weights, seed: str, number: int) -> list[Episode]:
    """A refining game without jokers, to be quick, and more often with one level, which is told.

    The advisor is seldom behind, so the value of being behind takes many games to learn.
    """
    rng = Random(f"polishing {seed} {number}")
    level = rng.choice(HUMAN_LEVELS)
    company = Company(level, level) if rng.random() < _ONE_LEVEL else varied_company(rng)
    return _episodes_of_a_game(weights, _seating(company, rng), Rules.usual(False), rng)


def sparring_game(weights: Weights, seed: str, number: int) -> list[Episode]:
    """Self-play: two advisors, mostly against two more, for the value of a race among equals."""
    rng = Random(f"sparring {seed} {number}")
    company = Company("advisor" if rng.random() < _TOLD else None, partner="advisor")
    return _episodes_of_a_game(weights, _seating(company, rng), Rules.usual(False), rng)


def _episodes_of_a_game(
    weights: Weights, seats: list[_Seat], rules: Rules, rng: Random
) -> list[Episode]:
    """A league game, but an advisor with no other at the table is used as people use it.

    They take its top option, and often start asking only partway through. An advisor that plays
    from the start is seldom far behind, and so would not learn the value of such positions.
    """
    dealt, offers = deal(rules, rng), []
    bots = [Recorder(s.bot, s.company, weights, true_layout(dealt), offers) for s in seats]
    advisors = [seat for seat in SEATS if seats[seat].bot is None]
    if len(advisors) == 1:
        [seat] = advisors
        bots[seat] = replace(bots[seat], takes_the_top_option=True)
        if rng.random() < _ASKED_LATE:
            alone = BOTS[rng.choice(HUMAN_LEVELS)]
            bots[seat] = _AskedLate(alone, bots[seat], rng.randint(1, _LATEST_START))
    return _all_episodes(seats, offers, play_out(dealt, bots, rng))


def varied_company(rng: Random) -> Company:
    """Now and then the partner's level has nothing to do with the opponents'.

    At most tables they are alike, so the network could not tell their effects apart.
    """
    if rng.random() < _ANY_LEVELS:
        return Company(rng.choice(HUMAN_LEVELS), rng.choice(HUMAN_LEVELS))
    return _usual_company(rng)


def _usual_company(rng: Random) -> Company:
    company = Company(partner="advisor" if rng.random() < _WITH_ITSELF else None)
    if rng.random() < _TOLD:
        return Company(*(TYPES[name] for name in _types_drawn(company, rng)))
    return company


def _seating(mine: Company, rng: Random) -> list[_Seat]:
    """`mine` is what the advisor is told."""
    opponent, friend = _types_drawn(mine, rng)
    bots = {name: _a_player(name, rng) for name in dict.fromkeys([opponent, friend])}

    # Opposing advisors are told when they face two advisors. Otherwise the network would learn
    # that unknown opponents are often advisors.
    theirs = Company("advisor" if friend == "advisor" else None, "advisor")
    other_side = _Seat(opponent, bots[opponent], theirs)
    ally = _Seat(friend, bots[friend], Company(mine.opponents, "advisor"))
    seats, first = [_Seat("advisor", None, mine), other_side, ally, other_side], rng.choice(SEATS)
    return seats[first:] + seats[:first]


def _types_drawn(company: Company, rng: Random) -> tuple[str, str]:
    """The opponents' type and the partner's."""
    chances = expected_types(company, UNTRAINED.policy.prior)
    return rng.choices(list(product(TYPES, TYPES)), chances.ravel())[0]


def _a_player(name: str, rng: Random) -> Bot | None:
    if name == "advisor":
        return None
    return BOTS[name] if name in LEVELS else randomised_bot(name, rng)


def _picks(record: Game, players: list[str], world: Worlds) -> list[Pick]:
    made = moves_made(view_of(record, None))
    return [
        Pick(
            players[moment.table.actor],
            choice.kind,
            choice.features[0],
            choice.number_of(event.position, rank_named(event)),
        )
        for (moment, event), choice in zip(made, alternatives_at([m for m, _ in made], world))
    ]


def _safe_offers(offers: list[Offer], players: list[str], world: Worlds) -> list[SafeOffer]:
    sights = [np.array([offer.view.allowed], np.uint16) for offer in offers]
    let_pass, safe_offers = [0 for _ in SEATS], []
    by_eye = cards_left_open(world.setup, sights)
    for offer, bits, left_open in zip(offers, world.knowledge(sights).uncertainty, by_eye):
        if bits[0] == 0:
            seat, [how_hard] = offer.seat, difficulty(left_open).tolist()
            safe_offers.append(SafeOffer(players[seat], how_hard, let_pass[seat], offer.declared))
            let_pass[seat] += 1
    return safe_offers


def _all_episodes(seats: list[_Seat], offers: list[Offer], record: Game) -> list[Episode]:
    # The inputs assume that both opponents are of one type.
    sure = [seat for seat in SEATS if len({seats[other].player for other in opponents(seat)}) == 1]
    return [episode for seat in sure for episode in episodes_of(seat, offers, record)]
