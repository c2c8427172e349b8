"""How far a chance of winning depends on who the opponents turn out to be.

The advisor chooses by its mean over the types of opponent. A player is told the range instead.
"""

import numpy as np

from logic_solver.logic.advisor.advice import WinRange
from logic_solver.logic.advisor.company import TYPES
from logic_solver.logic.advisor.futures import Judge
from logic_solver.logic.advisor.lookahead import Lookahead
from logic_solver.logic.advisor.reading import Reading
from logic_solver.logic.engines.batch import Floats, Ints

_STILL_POSSIBLE = 0.02  # the least chance of a type that counts
_NEVER_SURE = 1e-9  # keeps odds finite


def range_of_playing_on(lookahead: Lookahead, estimate: float) -> WinRange:
    """The position is valued against each type, in one batch with a branch for each.

    To be quick no move is played out, so only the spread is used: it is centred on `estimate`.
    """
    reading, now = lookahead.reader.at_the_offer, lookahead.present
    types, shares = _possible_types(reading)
    branch, world = np.indices((len(types), len(now.world))).reshape(2, -1)
    against_each = Reading(
        chances=reading.chances[world] * reading.opponents[world, types[branch]],
        opponents=np.eye(len(TYPES))[types[branch]],
        partner=reading.partner[world],
        let_pass=reading.let_pass[:, world],
    )
    futures = now._replace(
        branches=len(types),
        world=np.arange(len(world)),
        branch=branch,
        chance=against_each.chances,
        uncertainty=now.uncertainty[:, world],
        once_shown=now.once_shown[:, world],
        left_open=now.left_open[..., world],
        let_pass=against_each.let_pass,
        public=None,
    )
    moment, worlds = lookahead.view.moments[-1], lookahead.worlds.picked(world)
    worth = Judge(lookahead.seat, moment, worlds, against_each, lookahead.weights).worth(futures)
    return _around(estimate, worth.by_waiting / worth.asked, shares)


def range_of_the_gamble(lookahead: Lookahead) -> WinRange:
    """The call's chance against each type, since their moves are different evidence."""
    reading, gamble = lookahead.reader.at_the_offer, lookahead.gamble
    types, shares = _possible_types(reading)
    called = (lookahead.worlds.layouts == gamble.layout).all(axis=1).argmax()
    by_type = gamble.chance * reading.opponents[called, types] / shares  # by Bayes' rule
    return _around(gamble.chance, by_type, shares)


def _possible_types(reading: Reading) -> tuple[Ints, Floats]:
    """With the chance of each."""
    chances = reading.chances @ reading.opponents
    types = np.flatnonzero(chances >= _STILL_POSSIBLE)
    return types, chances[types]


def _around(estimate: float, by_type: Floats, shares: Floats) -> WinRange:
    """The odds against every type are scaled by the factor that takes their mean to `estimate`."""
    odds = _odds(by_type) * _odds(estimate) / _odds(np.average(by_type, weights=shares))
    chances = odds / (1 + odds)
    return WinRange(min(float(chances.min()), estimate), max(float(chances.max()), estimate))


def _odds(chance: Floats | float) -> Floats:
    short_of_sure = np.clip(chance, _NEVER_SURE, 1 - _NEVER_SURE)
    return np.asarray(short_of_sure / (1 - short_of_sure))
