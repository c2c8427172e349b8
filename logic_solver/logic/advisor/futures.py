"""The ways in which the game could go from here, and what they are worth.

A future is one world with one run of moves in it. Futures that the viewer could not tell apart are
in one branch, and in each branch the viewer must make one choice: to declare, or to wait.
"""

from typing import NamedTuple

import numpy as np

from logic_solver.logic.advisor.advice import EQUAL_WITHIN
from logic_solver.logic.advisor.by_eye import cards_left_open, difficulty
from logic_solver.logic.advisor.effects import reduced
from logic_solver.logic.advisor.policy import OFFERS_RECALLED, alternatives_at
from logic_solver.logic.advisor.reading import Reading
from logic_solver.logic.advisor.value_network import Belief, Nearness, inputs_for
from logic_solver.logic.advisor.weights import Weights
from logic_solver.logic.advisor.worlds import RankSets, Worlds
from logic_solver.logic.engines.batch import Floats, Ints
from logic_solver.logic.game.record import Phase
from logic_solver.logic.game.referee import Table
from logic_solver.logic.game.rules import SEATS, opponents, partner
from logic_solver.logic.game.view import Moment

_TINY = 1e-300  # in place of a chance of 0, where it would be divided by


class Futures(NamedTuple):
    """The arrays are by future, on their last axis. In all of them an offer has just opened."""

    table: Table  # it says which move is due after the offer
    branches: int
    world: Ints
    branch: Ints
    chance: Floats
    uncertainty: Floats  # by seat
    once_shown: Floats  # by seat: what the best show would leave of it
    left_open: Ints  # by seat and look: the cards that it cannot place by eye
    let_pass: Ints  # by seat
    face_down: int  # cards
    public: RankSets | None = None  # by future and position, if the next show is to be played out


class Worth(NamedTuple):
    """By branch. Each is the chance of that branch and of some event in it."""

    won_first: Floats  # the partner declares before the viewer can
    asked: Floats  # nobody does
    by_declaring: Floats  # nobody does, and the viewer's best call is right
    by_waiting: Floats  # nobody does, the viewer waits, and their side goes on to win
    lead_wanted: Floats  # how far declaring must beat waiting, on the same scale

    @property
    def as_advised(self) -> Floats:
        declares = self.by_declaring > self.by_waiting + self.lead_wanted
        return self.won_first + np.where(declares, self.by_declaring, self.by_waiting)


class Race(NamedTuple):
    """The chances at one offer, by future. The four seats are asked in a random order."""

    partner_before_me: Floats
    i_am_asked: Floats
    partner_first: Floats  # if the viewer waits
    nobody: Floats  # the same


class Judge:
    """Values futures for one seat, given one reading of the table."""

    def __init__(
        self, seat: int, now: Moment, worlds: Worlds, reading: Reading, weights: Weights
    ) -> None:
        self._seat, self._now, self._worlds = seat, now, worlds
        self.reading, self._weights = reading, weights
        # In proportion to each world's chance without the reading, and without trust.
        self._plain = worlds.chances * worlds.weights / np.maximum(worlds.odds, _TINY)

    def worth(self, futures: Futures) -> Worth:
        race = self.race(futures)
        asked = futures._replace(chance=futures.chance * race.i_am_asked)
        won_first = _total(futures, race.partner_before_me)
        won_later = _total(futures, race.partner_first) - won_first
        played_on = self._playing_on(futures._replace(chance=futures.chance * race.nobody))
        return Worth(
            won_first,
            asked=_total(asked),
            by_declaring=self._by_calling(asked),
            by_waiting=won_later + played_on,
            lead_wanted=_total(asked, self.lead_wanted(futures)),
        )

    def race(self, futures: Futures) -> Race:
        """Each seat is asked at a random instant from 0 to 1, and the first that declares wins."""
        declares = self._chances_to_declare(futures, futures.let_pass)
        friend = declares[partner(self._seat)]
        left, right = (declares[seat] for seat in opponents(self._seat))
        # At instant t, neither opponent has declared with chance 1 - either * t + both * t * t.
        # The first three results are integrals of that over t.
        either, both = left + right, left * right
        partner_first = friend * (1 - either / 2 + both / 3)
        partner_after_me = friend * (1 / 2 - either / 3 + both / 4)
        return Race(
            partner_before_me=partner_first - partner_after_me,
            i_am_asked=1 - either / 2 + both / 3 - partner_after_me,
            partner_first=partner_first,
            nobody=(1 - friend) * (1 - left) * (1 - right),
        )

    def lead_wanted(self, futures: Futures) -> Floats:
        """By future: how far a gamble's chance must exceed that of waiting.

        Gambles lose against opponents who hardly ever declare, and one game seldom shows that they
        are such. So the margin grows with the chance that they are.
        """
        is_safe = futures.uncertainty[self._seat] == 0
        return np.where(is_safe, 0, EQUAL_WITHIN + self.reading.dawdlers[futures.world])

    def once_read(self, futures: Futures) -> Floats:
        """By future: the viewer's uncertainty, with each world as likely as the reading says.

        A sampled world stands for many layouts, so its share of a branch is not its chance. Instead
        the exact chance is scaled by the factor by which the reading changed that share.
        """
        worlds = len(self._plain)
        cell = futures.branch * worlds + futures.world
        read = _sums(cell, futures.chance, futures.branches * worlds).reshape(-1, worlds)
        plain = np.where(read > 0, self._plain, 0)
        read_share, plain_share = _shares(read).ravel()[cell], _shares(plain).ravel()[cell]
        lift = np.maximum(read_share, _TINY) / np.maximum(plain_share, _TINY)
        bits: Floats = np.maximum(futures.uncertainty[self._seat] - np.log2(lift), 0)
        return bits

    def inputs(self, futures: Futures) -> Floats:
        """For the value network, by future."""
        types = np.hstack([self.reading.opponents, self.reading.partner])[futures.world]
        once_read = self.once_read(futures)
        declares = self._chances_to_declare(futures, futures.let_pass + 1)
        left, right = (declares[seat] for seat in opponents(self._seat))
        nearness = Nearness(
            futures.uncertainty,
            futures.once_shown,
            once_read,
            futures.left_open,
            futures.let_pass,
            declares,
            futures.face_down,
        )
        belief = Belief(
            best_call=_best_call(futures, once_read)[futures.branch],
            danger=_given_the_branch(futures, left + right - left * right),
            rescue=_given_the_branch(futures, declares[partner(self._seat)]),
        )
        return inputs_for(futures.table, self._seat, nearness, belief, types)

    def _chances_to_declare(self, futures: Futures, let_pass: Ints) -> Floats:
        """By seat and future, at one offer. The viewer's own row is left at 0."""
        declare_rate, chances = (
            self._weights.policy.declare_rate,
            np.zeros(futures.uncertainty.shape),
        )
        for seat in set(SEATS) - {self._seat}:
            is_friend = seat == partner(self._seat)
            types = self.reading.partner if is_friend else self.reading.opponents
            safe = np.flatnonzero(futures.uncertainty[seat] == 0)
            if not len(safe):
                continue
            how_hard = difficulty(futures.left_open[seat][:, safe])
            by_type = declare_rate[how_hard, np.minimum(let_pass[seat, safe], OFFERS_RECALLED)]
            chances[seat, safe] = (by_type * types[futures.world[safe]]).sum(axis=1)
        return chances

    def _by_calling(self, futures: Futures) -> Floats:
        """By branch, if the viewer calls its likeliest layout."""
        return _total(futures) * _best_call(futures, self.once_read(futures))

    def _by_a_forced_call(self, futures: Futures) -> Floats:
        caller = futures.table.turn
        if caller == self._seat:
            return self._by_calling(futures)
        is_right = np.exp2(-futures.uncertainty[caller])
        return _total(futures, is_right if caller == partner(self._seat) else 1 - is_right)

    def _playing_on(self, futures: Futures) -> Floats:
        """By branch, once everyone has let the offer pass."""
        table = futures.table
        if table.phase is Phase.DECLARE:
            return self._by_a_forced_call(futures)
        if futures.public is None or table.phase is not Phase.SHOW or table.actor == self._seat:
            return _total(futures, self._weights.value.win_chances(self.inputs(futures)))
        shown = self._after_the_show(futures, futures.public)
        wins: Floats = self.worth(shown).as_advised.reshape(futures.branches, -1).sum(axis=1)
        return wins

    def _after_the_show(self, futures: Futures, public: RankSets) -> Futures:
        """Each future splits into one for each card that another player might show."""
        table, worlds = futures.table, self._worlds.picked(futures.world)
        [choice] = alternatives_at([Moment(table, self._now.public)], self._worlds)
        cards = np.array([position for position, _ in choice.moves])
        ranks = worlds.layouts[:, cards]  # like most arrays here, by future and card
        is_friend = table.actor == partner(self._seat)
        types = self.reading.partner if is_friend else self.reading.opponents
        habit = (choice.chances(self._weights.policy) * types[:, None, :]).sum(axis=2)[
            futures.world
        ]
        just_turned_up = public[:, cards] == 1 << ranks
        picks = _shares(np.where(just_turned_up, 1e-9, habit))

        sights = [worlds.seen_by(table.turn, self._now, [card]) & public for card in cards]
        receivers = worlds.knowledge(sights)  # one for each card
        uncertainty = np.repeat(futures.uncertainty[..., None], len(cards), axis=-1)
        once_shown = np.repeat(futures.once_shown[..., None], len(cards), axis=-1)
        uncertainty[table.turn] = receivers.uncertainty.T
        rarest = receivers.chance(cards, ranks).min(axis=2)
        once_shown[table.turn] = reduced(receivers.uncertainty, rarest).T
        left_open = np.repeat(futures.left_open[..., None], len(cards), axis=-1)
        left_open[table.turn] = np.moveaxis(cards_left_open(table.setup, sights), 0, -1)

        # A show to the viewer splits each branch by card and rank. Of another show the viewer sees
        # only the position, which says so little that it is left out here.
        outcome = np.arange(len(cards)) * (ranks.max() + 1) + ranks
        if not is_friend:
            outcome = np.zeros_like(ranks)
        outcomes = int(outcome.max()) + 1
        let_pass = futures.let_pass + (futures.uncertainty == 0)
        return Futures(
            table.skipped(),
            futures.branches * outcomes,
            world=np.repeat(futures.world, len(cards)),
            branch=(futures.branch[:, None] * outcomes + outcome).ravel(),
            chance=(futures.chance[:, None] * picks).ravel(),
            uncertainty=uncertainty.reshape(len(uncertainty), -1),
            once_shown=once_shown.reshape(len(once_shown), -1),
            left_open=left_open.reshape(*left_open.shape[:2], -1),
            let_pass=np.repeat(let_pass, len(cards), axis=1),
            face_down=futures.face_down,
        )


def _total(futures: Futures, of_event: Floats | float = 1) -> Floats:
    """By branch, the chance of being in it and of an event whose chance is given by future."""
    return _sums(futures.branch, futures.chance * of_event, futures.branches)


def _given_the_branch(futures: Futures, of_event: Floats) -> Floats:
    """By future, the chance that the viewer gives to an event, knowing only the branch."""
    by_branch = _total(futures, of_event) / np.maximum(_total(futures), _TINY)
    return by_branch[futures.branch]


def _best_call(futures: Futures, once_read: Floats) -> Floats:
    """By branch, the chance of the likeliest layout."""
    chances = np.zeros(futures.branches)
    np.maximum.at(chances, futures.branch, np.exp2(-once_read))
    return chances


def _sums(keys: Ints, values: Floats, size: int) -> Floats:
    return np.asarray(np.bincount(keys, values, size), float)


def _shares(rows: Floats) -> Floats:
    """Each row scaled to add up to 1."""
    shares: Floats = rows / np.maximum(rows.sum(axis=1, keepdims=True), _TINY)
    return shares
