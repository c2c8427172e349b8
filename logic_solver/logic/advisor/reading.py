"""What the other players' choices say about their cards, and about how well they play.

It is Bayes' rule over worlds and types of player, with the policy model as the likelihood. Silence
is evidence too: a player who was safe would probably have declared.
"""

from collections.abc import Iterator
from functools import cached_property
from itertools import count, islice
from typing import NamedTuple

import numpy as np

from logic_solver.logic.advisor.by_eye import cards_left_open, difficulty
from logic_solver.logic.advisor.company import DAWDLER, TYPES, Company
from logic_solver.logic.advisor.policy import (
    OFFERS_RECALLED,
    PolicyModel,
    alternatives_at,
    rank_named,
)
from logic_solver.logic.advisor.worlds import Worlds, as_keys
from logic_solver.logic.engines.batch import Floats, Ints
from logic_solver.logic.game.moves import playable_cards
from logic_solver.logic.game.record import Guess, Phase, Reveal, Show
from logic_solver.logic.game.rules import SEATS, opponents, partner
from logic_solver.logic.game.view import Moment, View

ALIKE = 0.6  # how often a table is all of one type, beyond what chance would give
_RANDOMISED_WHEN_TOLD = 0.2  # scales their prior: a told level mostly means its own bot

# How many of the others' latest moves are read, so that a longer log does not take longer.
_RECALL, _RECALL_WITH_JOKERS = 24, 8


class Reading(NamedTuple):
    chances: Floats  # by world
    opponents: Floats  # by world and type: the chance that they are of that type
    partner: Floats  # the same
    let_pass: Ints  # by seat and world: the offers that it has let pass while it was safe

    @property
    def dawdlers(self) -> Floats:
        """By world: the chance that the opponents hardly ever declare."""
        return self.opponents[:, list(TYPES).index(DAWDLER)]


class _Silence(NamedTuple):
    let_pass: Ints  # by seat and world
    fit: Floats  # by seat, world and type: the chance of letting just those offers pass


def expected_types(company: Company, prior: Floats) -> Floats:
    """By the opponents' type and the partner's: the chance of each, before any move is seen."""
    told = company.opponents, company.partner
    is_randomised = [level in told and name != level for name, level in TYPES.items()]
    prior = prior * np.where(is_randomised, _RANDOMISED_WHEN_TOLD, 1)
    prior /= prior.sum()
    both = ALIKE * np.diag(prior) + (1 - ALIKE) * np.outer(prior, prior)
    rows = [company.opponents in (None, level) for level in TYPES.values()]
    columns = [company.partner in (None, level) for level in TYPES.values()]
    both = both * np.outer(rows, columns)
    chances: Floats = both / both.sum()
    return chances


MoveMade = tuple[Moment, Show | Guess | Reveal]  # a move, after the moment at which it was due


def moves_made(view: View) -> list[MoveMade]:
    """Each move that was a choice."""
    return [move for _, move in _latest_moves(view)][::-1]


def _latest_moves(view: View) -> Iterator[tuple[int, MoveMade]]:
    """The same from the last backward, each with its number among the events."""
    for number in reversed(range(len(view.events))):
        (table, public), event = view.moments[number], view.events[number]
        if isinstance(event, Show | Guess | Reveal):
            table = table.awaiting(event)
            if event.position in playable_cards(table):
                yield number, (Moment(table, public), event)


class MoveFits:
    """How well the others' moves in one game fit each world.

    The latest are kept, since the next moment of a game has most of the same moves, and often no
    new world.
    """

    def __init__(self, policy: PolicyModel) -> None:
        self._policy = policy
        self._worlds: dict[bytes, int] = {}  # the number of each layout
        self._fits: dict[int, Floats] = {}  # by event, world and type

    def of(self, view: View, worlds: Worlds) -> Floats:
        """By seat, world and type: the chance of making the moves that the seat made."""
        recall = _RECALL_WITH_JOKERS if view.rules.jokers else _RECALL
        by_others = ((n, m) for n, m in _latest_moves(view) if m[0].table.actor != view.viewer)
        made = dict(islice(by_others, recall))

        layouts, fits = as_keys(worlds.layouts), {}
        if self._worlds.keys() >= set(layouts):
            kept = np.array([self._worlds[layout] for layout in layouts])
            fits = {n: fit.take(kept, axis=0) for n, fit in self._fits.items() if n in made}
        new = [number for number in made if number not in fits]
        for number, choice in zip(new, alternatives_at([made[n][0] for n in new], worlds)):
            _, event = made[number]
            taken = choice.number_of(event.position, rank_named(event))
            fits[number] = choice.chances(self._policy, [taken])[choice.view, 0]
        self._worlds, self._fits = dict(zip(layouts, count())), fits

        by_seat = np.ones((len(SEATS), len(layouts), len(TYPES)))
        for number, (moment, _) in reversed(made.items()):
            by_seat[moment.table.actor] *= fits[number]
        return by_seat


class Reader:
    """`fit_of_moves` is as `MoveFits` gives it.

    `uncertainty` is by seat and world, now. `left_open` is by seat, look and world.
    """

    def __init__(
        self,
        view: View,
        worlds: Worlds,
        fit_of_moves: Floats,
        uncertainty: Floats,
        left_open: Ints,
        company: Company,
        policy: PolicyModel,
    ) -> None:
        assert view.viewer is not None
        self._view, self._seat, self._worlds = view, view.viewer, worlds
        self._safe, self._left_open = uncertainty == 0, left_open
        self._fit_of_moves = fit_of_moves
        self._company, self._policy = company, policy
        self._expected = expected_types(company, policy.prior)

    @cached_property
    def at_the_offer(self) -> Reading:
        """While the others may still take the latest offer."""
        return self._reading(self._silence)

    @cached_property
    def at_the_move(self) -> Reading:
        """By the time of a show or a guess, they have let that one pass too."""
        if self._view.table.phase is Phase.REVEAL:
            return self.at_the_offer
        silence = _Silence(self._silence.let_pass.copy(), self._silence.fit.copy())
        for seat in SEATS:
            safe_in = np.flatnonzero(self._safe[seat])
            self._note_a_pass(silence, seat, safe_in, self._left_open[seat][:, safe_in])
        return self._reading(silence)

    @cached_property
    def likelihood(self) -> Floats:
        """By world, of the moves that were made, untempered. Its mean over the worlds is 1."""
        likelihood: Floats = self._types_by_moves.sum(axis=(1, 2))
        return likelihood

    def _reading(self, silence: _Silence) -> Reading:
        joint = self._tempered * self._by_pair_of_types(silence.fit)
        by_world = joint.sum(axis=(1, 2))
        chances = self._worlds.chances * by_world
        types = joint / by_world[:, None, None]
        of_opponents, of_partner = types.sum(axis=2), types.sum(axis=1)
        return Reading(chances / chances.sum(), of_opponents, of_partner, silence.let_pass)

    @cached_property
    def _tempered(self) -> Floats:
        """By world, the opponents' type and the partner's: prior times tempered likelihood."""
        likelihood = self.likelihood[:, None, None]
        exponent = self._policy.tempering[int(self._company.opponents is not None)]
        tempered: Floats = self._types_by_moves * likelihood ** (exponent - 1)
        return tempered

    @cached_property
    def _types_by_moves(self) -> Floats:
        joint = self._by_pair_of_types(self._fit_of_moves) * self._expected
        scaled: Floats = joint / (self._worlds.chances @ joint.sum(axis=(1, 2)))
        return scaled

    def _by_pair_of_types(self, fit: Floats) -> Floats:
        """From seat, world and type, to world, the opponents' type and the partner's."""
        left, right = opponents(self._seat)
        of_opponents, of_partner = fit[left] * fit[right], fit[partner(self._seat)]
        joint: Floats = of_opponents[:, :, None] * of_partner[:, None, :]
        return joint

    @cached_property
    def _silence(self) -> _Silence:
        """Before the latest offer. Only a seat that is safe now can have let one pass."""
        view = self._view
        offers = [
            moment
            for number, (moment, event) in enumerate(zip(view.moments, view.events))
            if number and isinstance(event, Show | Guess)
        ][-OFFERS_RECALLED:]
        shape = self._safe.shape
        silence = _Silence(np.zeros(shape, np.intp), np.ones((*shape, len(TYPES))))
        for seat in SEATS:
            safe_in = np.flatnonzero(self._safe[seat])
            if seat != self._seat and offers and len(safe_in):
                worlds = self._worlds.picked(safe_in)
                sights = [worlds.seen_by(seat, offer) for offer in offers]
                by_eye = cards_left_open(view.setup, sights)
                for was_safe, left_open in zip(worlds.knowledge(sights).uncertainty == 0, by_eye):
                    self._note_a_pass(silence, seat, safe_in[was_safe], left_open[:, was_safe])
        return silence

    def _note_a_pass(self, silence: _Silence, seat: int, worlds: Ints, left_open: Ints) -> None:
        """In these worlds the seat was safe, and let one more offer pass."""
        rate = self._policy.declare_rate[difficulty(left_open), silence.let_pass[seat, worlds]]
        silence.fit[seat, worlds] *= 1 - rate
        silence.let_pass[seat, worlds] += 1
