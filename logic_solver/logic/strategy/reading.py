"""What the other players' choices say about their cards, and about how well they play.

A world is as likely as the choices that were made would be in it. One of those choices is silence:
to let an offer pass, that is, a pause after a show or a turn in which anyone may declare.
"""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from logic_solver.logic.engines.batch import Floats, Ints
from logic_solver.logic.game.moves import playable_cards
from logic_solver.logic.game.record import Guess, Reveal, Show
from logic_solver.logic.game.referee import Phase
from logic_solver.logic.game.rules import SEATS, opponents, partner
from logic_solver.logic.game.view import Moment, View
from logic_solver.logic.strategy.company import DAWDLER, TYPES, Company
from logic_solver.logic.strategy.likings import alternatives_at, rank_named
from logic_solver.logic.strategy.training import Training
from logic_solver.logic.strategy.worlds import Worlds

ALIKE = 0.6  # how often a table is all of one type, beyond what chance would give
_ODD_THOUGH_TOLD = 0.2  # a level that is told mostly means play like its bot's: oddballs count less

# How many of the others' latest moves are read, so that a longer log does not take longer.
_RECALL, _RECALL_WITH_JOKERS = 24, 8
OFFERS_RECALLED = 10


class Reading(NamedTuple):
    chances: Floats  # by world
    opponents: Floats  # by world and type: the chance that they are of that type
    partner: Floats  # the same
    let_pass: Ints  # by seat and world: the offers that it has let pass while it was safe

    @property
    def dawdlers(self) -> Floats:
        """By world: the chance that the opponents hardly ever declare."""
        return self.opponents[:, list(TYPES).index(DAWDLER)]


def expected_types(company: Company, mix: Floats) -> Floats:
    """By the opponents' type and the partner's: the chance of each, before any move is seen."""
    told = company.opponents, company.partner
    is_odd_though_told = [level in told and name != level for name, level in TYPES.items()]
    mix = mix * np.where(is_odd_though_told, _ODD_THOUGH_TOLD, 1)
    mix /= mix.sum()
    both = ALIKE * np.diag(mix) + (1 - ALIKE) * np.outer(mix, mix)
    rows = [company.opponents in (None, level) for level in TYPES.values()]
    columns = [company.partner in (None, level) for level in TYPES.values()]
    both = both * np.outer(rows, columns)
    chances: Floats = both / both.sum()
    return chances


def moves_made(view: View) -> list[tuple[Moment, Show | Guess | Reveal]]:
    """Each move that was a choice, after the moment at which it was due."""
    made = []
    for moment, event in zip(view.moments, view.events):
        if isinstance(event, Show | Guess | Reveal):
            table = moment.table.awaiting(event)
            if event.position in playable_cards(table):
                made.append((Moment(table, moment.public), event))
    return made


class Reader:
    """`uncertainty` is by seat and world, now."""

    def __init__(
        self, view: View, worlds: Worlds, uncertainty: Floats, company: Company, training: Training
    ) -> None:
        assert view.viewer is not None
        self._view, self._seat, self._worlds = view, view.viewer, worlds
        self._safe, self._company, self._training = uncertainty == 0, company, training
        self._expected = expected_types(company, training.mix)

    @cached_property
    def at_the_offer(self) -> Reading:
        """While the others may still take the latest offer."""
        return self._reading(self._let_pass)

    @cached_property
    def at_the_move(self) -> Reading:
        """By the time of a show or a guess, they have let that one pass too."""
        if self._view.table.phase is Phase.REVEAL:
            return self.at_the_offer
        return self._reading(self._let_pass + self._safe)

    @cached_property
    def lift(self) -> Floats:
        """By world: how many times likelier the moves make it, if they are heeded in full."""
        lift: Floats = self._types_by_moves.sum(axis=(1, 2))
        return lift

    def _reading(self, let_pass: Ints) -> Reading:
        # By type and number: the chance of letting so many offers pass.
        passes = np.insert(1 - self._training.alertness, 0, 1, axis=1)
        silence = np.cumprod(passes, axis=1, dtype=np.float64)
        joint = self._heeded_moves * self._by_pair_of_types(silence.T[let_pass])
        by_world = joint.sum(axis=(1, 2))
        chances = self._worlds.chances * by_world
        types = joint / by_world[:, None, None]
        return Reading(chances / chances.sum(), types.sum(axis=2), types.sum(axis=1), let_pass)

    @cached_property
    def _heeded_moves(self) -> Floats:
        """By world, the opponents' type and the partner's: in proportion to its chance."""
        lift = self.lift[:, None, None]
        heed = self._training.heed[int(self._company.opponents is not None)]
        heeded: Floats = self._types_by_moves * lift ** (heed - 1)
        return heeded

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
    def _fit_of_moves(self) -> Floats:
        """By seat, world and type: the chance of making the moves that the seat made."""
        recall = _RECALL_WITH_JOKERS if self._view.rules.jokers else _RECALL
        made = [move for move in moves_made(self._view) if move[0].table.actor != self._seat]
        made = made[-recall:]
        fit = np.ones((len(SEATS), len(self._worlds.layouts), len(TYPES)))
        choices = alternatives_at([moment for moment, _ in made], self._worlds)
        for (moment, event), choice in zip(made, choices):
            taken = choice.number_of(event.position, rank_named(event))
            fit[moment.table.actor] *= choice.chances(self._training)[choice.view, taken]
        return fit

    @cached_property
    def _let_pass(self) -> Ints:
        """By seat and world, before the latest offer. Only a seat that is safe now can have."""
        view = self._view
        offers = [
            moment
            for number, (moment, event) in enumerate(zip(view.moments, view.events))
            if number and isinstance(event, Show | Guess)
        ][-OFFERS_RECALLED:]
        let_pass = np.zeros(self._safe.shape, np.intp)
        for seat in SEATS:
            safe_in = np.flatnonzero(self._safe[seat])
            if seat != self._seat and offers and len(safe_in):
                worlds = self._worlds.picked(safe_in)
                for known in worlds.knowledge([worlds.seen_by(seat, offer) for offer in offers]):
                    let_pass[seat, safe_in] += known.uncertainty == 0
        return let_pass
