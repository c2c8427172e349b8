"""The games that the advisor is trained on, and what is noted down in them."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import product
from random import Random
from typing import NamedTuple

import numpy as np

from benchmarks.oddballs import an_oddball
from logic_solver.logic.engines.counter import count
from logic_solver.logic.game.dealer import deal
from logic_solver.logic.game.in_play import true_layout
from logic_solver.logic.game.moves import Call, Move
from logic_solver.logic.game.record import Game
from logic_solver.logic.game.referee import Phase, replay
from logic_solver.logic.game.rules import SEATS, Layout, Rules, opponents, partner
from logic_solver.logic.game.view import View, view_of
from logic_solver.logic.strategy.bots import BOTS, GAMBLE_UP_TO, Bot, call_of, near_the_best
from logic_solver.logic.strategy.by_eye import LOOKS, cards_left_open, difficulty
from logic_solver.logic.strategy.company import LEVELS, TYPES, Company
from logic_solver.logic.strategy.counts import counts_for
from logic_solver.logic.strategy.likings import CardTraits, GuessTraits, alternatives_at, rank_named
from logic_solver.logic.strategy.lookahead import Lookahead
from logic_solver.logic.strategy.match import play_out
from logic_solver.logic.strategy.outlook import INPUTS
from logic_solver.logic.strategy.reading import OFFERS_RECALLED, expected_types, moves_made
from logic_solver.logic.strategy.training import Training
from logic_solver.logic.strategy.worlds import EXACT_UP_TO, Worlds

_WITH_JOKERS = 0.05  # of the games; they take far longer
_WITH_ITSELF = 0.15  # of the games, beyond the usual mix: the partner is an advisor too
_TOLD = 0.35  # of the games: the advisor is told everyone's level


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


class Heeding(NamedTuple):
    """How the true world's log chance changes with the heed, at one offer."""

    told: bool
    slope: float
    curvature: float


class Notes(NamedTuple):
    picks: list[Pick]
    safe_offers: list[SafeOffer]
    runs: list[tuple[np.ndarray, bool]]  # an advisor's inputs, offer by offer, and whether it won
    heedings: list[Heeding]


class _Seat(NamedTuple):
    player: str  # its type
    person: Bot | None  # None for an advisor
    company: Company  # what it is told, if it is an advisor


class _Offer(NamedTuple):
    seat: int
    view: View
    declared: bool
    inputs: np.ndarray | None = None
    gamble_won: bool | None = None  # None if it would have waited
    heeding: Heeding | None = None


class _WithTheTruth(Lookahead):
    """The true layout is among its worlds, though with too small a share to sway it."""

    truth: Layout

    @cached_property
    def worlds(self) -> Worlds:
        worlds = super().worlds
        if (worlds.layouts == self.truth).all(axis=1).any():
            return worlds
        true = _only_world(self.view, self.truth)
        return replace(
            worlds,
            layouts=np.vstack([worlds.layouts, true.layouts]),
            chances=np.append(worlds.chances, 1e-9),
            odds=np.append(worlds.odds, true.weights / self.tally.total),
            weights=np.append(worlds.weights, true.weights),
        )


@dataclass
class _Watched:
    """A bot whose offers are noted. An advisor just notes its gambles, and plays on."""

    person: Bot | None  # None for an advisor
    company: Company
    training: Training | None  # None before there is any: even-odds then stands in for the advisor
    truth: Layout
    offers: list[_Offer]
    _latest: _WithTheTruth | None = field(default=None)

    def move(self, view: View, rng: Random) -> Move:
        if self.person:
            return self.person.move(view, rng)
        if self.training is None or view.table.phase is Phase.DECLARE:
            return BOTS["even-odds"].move(view, rng)
        return rng.choice(near_the_best(self._lookahead(view).options(view.table.phase)))

    def declaration(self, view: View) -> Call | None:
        if self.person:
            call = self.person.declaration(view)
            self.offers.append(_Offer(view.viewer, view, call is not None))
            return call
        lookahead = self._lookahead(view)
        if lookahead.tally.layouts == 1:
            self.offers.append(_Offer(view.viewer, view, True))
            return call_of(lookahead.tally.best, view)
        if is_passed_over(view, lookahead.tally.layouts):
            return None
        judge, now = lookahead.at_the_offer, lookahead.present
        inputs = judge.inputs(now._replace(chance=now.chance * judge.race(now).nobody))
        [true] = np.flatnonzero((lookahead.worlds.layouts == self.truth).all(axis=1))
        weighs = self.training and lookahead.tally.layouts <= GAMBLE_UP_TO
        gambles = weighs and lookahead.would_declare()
        won = lookahead.gamble.layout == self.truth if gambles else None
        heeding = self._heeding(lookahead, true) if weighs else None
        self.offers.append(_Offer(view.viewer, view, False, inputs[true], won, heeding))
        return None

    def _heeding(self, lookahead: Lookahead, true: int) -> Heeding:
        chances, say = lookahead.reader.at_the_offer.chances, np.log(lookahead.reader.lift)
        say -= chances @ say
        return Heeding(self.company.opponents is not None, say[true], chances @ say**2)

    def _lookahead(self, view: View) -> _WithTheTruth:
        if self._latest is None or self._latest.view != view:
            self._latest = _WithTheTruth(view, count(view), 0, self.company, self.training or BLANK)
            self._latest.truth = self.truth
        return self._latest


BLANK = Training(
    mix=np.array([0.13, 0.13, 0.13, 0.05, 0.14, 0.16, 0.12, 0.14]),
    shows=np.zeros((len(TYPES), len(CardTraits._fields))),
    guesses=np.zeros((len(TYPES), len(GuessTraits._fields))),
    reveals=np.zeros((len(TYPES), len(CardTraits._fields))),
    alertness=np.full((LOOKS + 1, OFFERS_RECALLED + 1, len(TYPES)), 0.5),
    heed=np.ones(2),
    hidden=np.zeros((INPUTS, 1)),
    output=np.zeros(1 + INPUTS),
)


def is_passed_over(view: View, layouts: int) -> bool:
    """To save time, two offers in three are, while layouts are far too many to gamble on."""
    return (
        layouts > EXACT_UP_TO and Random(str(view.allowed) + str(len(view.events))).random() > 1 / 3
    )


def league_game(training: Training | None, seed: str, number: int) -> Notes:
    """An advisor, with a partner and opponents who are drawn as it expects them to be."""
    rng = Random(f"league {seed} {number}")
    seats = _seating(rng)
    dealt, offers = deal(Rules.usual(rng.random() < _WITH_JOKERS), rng), []
    bots = [_Watched(s.person, s.company, training, true_layout(dealt), offers) for s in seats]
    record = play_out(dealt, bots, rng)

    players = [seat.player for seat in seats]
    world = _only_world(view_of(record, None), true_layout(record))
    # An advisor that sits opposite two types cannot say how its opponents play.
    sure = [seat for seat in SEATS if len({players[other] for other in opponents(seat)}) == 1]
    return Notes(
        _picks(record, players, world),
        _safe_offers(offers, players, world),
        runs=[run for seat in sure for run in _runs(seat, offers, record)],
        heedings=[offer.heeding for offer in offers if offer.heeding],
    )


def _seating(rng: Random) -> list[_Seat]:
    mine = Company(partner="advisor" if rng.random() < _WITH_ITSELF else None)
    if rng.random() < _TOLD:
        mine = Company(*(TYPES[name] for name in _types_drawn(mine, rng)))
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


def _only_world(view: View, layout: Layout) -> Worlds:
    layouts = np.array([layout])
    weights, _, _ = counts_for(view.setup).of((1 << layouts).astype(np.uint16))
    return Worlds(view.setup, False, layouts, np.ones(1), np.ones(1), weights)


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


def _safe_offers(offers: list[_Offer], players: list[str], world: Worlds) -> list[SafeOffer]:
    sights = [np.array([offer.view.allowed], np.uint16) for offer in offers]
    let_pass, safe_offers = [0 for _ in SEATS], []
    by_eye = cards_left_open(world.setup, sights)
    for offer, known, left_open in zip(offers, world.knowledge(sights), by_eye):
        if known.uncertainty[0] == 0:
            seat, [how_hard] = offer.seat, difficulty(left_open).tolist()
            safe_offers.append(SafeOffer(players[seat], how_hard, let_pass[seat], offer.declared))
            let_pass[seat] += 1
    return safe_offers


def _runs(seat: int, offers: list[_Offer], record: Game) -> list[tuple[np.ndarray, bool]]:
    """The offers at which this seat waited, in runs that each have one result.

    Gambles were noted and not made, so a run ends at the first: that would have ended the game.
    If it was this seat's own, the rest of the game shows what waiting gives, and is the next run.
    """
    runs, waits = [], []
    won = seat in replay(record).winners
    for offer in offers:
        if offer.gamble_won is not None and offer.seat != seat:
            won = offer.gamble_won == (offer.seat == partner(seat))
            break
        if offer.gamble_won is not None:
            runs.append((waits, offer.gamble_won))
            waits = []
        if offer.seat == seat and offer.inputs is not None:
            waits.append(offer)
        elif waits and waits[-1].view.table == offer.view.table and _is_a_safe_call(offer):
            waits.pop()  # the evaluator is never asked about an offer that ends so
    runs.append((waits, won))
    return [(np.array([wait.inputs for wait in waits]), won) for waits, won in runs if waits]


def _is_a_safe_call(offer: _Offer) -> bool:
    return offer.declared and count(offer.view).layouts == 1
