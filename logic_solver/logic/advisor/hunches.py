"""How likely a rank feels to a player who does not count layouts.

People expect ranks to be spread evenly along a row, and a card to be near the mean of what it
could be.
"""

from functools import cache

import numpy as np

from logic_solver.common.notation.spelling import JOKER, RANK_NAMES
from logic_solver.logic.advisor.counts import RankSets
from logic_solver.logic.engines.batch import Floats, Ints
from logic_solver.logic.game.ranks import JUST_JOKER
from logic_solver.logic.game.rules import Rules

_HALF_AS_LIKELY = 2 / 3  # this far out of place, a rank feels half as likely


def out_of_place(rules: Rules, cards: Ints, ranks: Ints) -> Floats:
    """How far each rank is from where an evenly spread row would have it, in quarters of a row."""
    along = (cards % rules.hand + 0.5) / rules.hand
    by_rank = (ranks - 0.5) / rules.top
    distance = np.abs(along - (1 - by_rank if rules.descending else by_rank))
    return np.where(ranks == JOKER, 1, 4 * distance)  # a joker is as much at home anywhere


def off_centre(open_ranks: RankSets, ranks: Ints) -> Floats:
    """Half of each rank's distance from the mean of those that its card could be."""
    has_no_distance = (ranks == JOKER) | (open_ranks == JUST_JOKER)
    return np.where(has_no_distance, 1, np.abs(ranks - _means()[open_ranks]) / 2)


def beside_the_best_hunch(rules: Rules, cards: Ints, ranks: Ints, open_ranks: RankSets) -> Floats:
    """By view and guess: how likely it feels, where 1 is the guess that feels likeliest of all.

    `open_ranks` is by view and guess too. It has the ranks that the guessed card could be.
    """
    is_open = (open_ranks >> ranks) & 1
    feel = is_open / (1 + (out_of_place(rules, cards, ranks) / _HALF_AS_LIKELY) ** 2)
    same_card = cards[:, None] == cards
    hunches = feel / np.where(is_open, feel @ same_card, 1)  # each card's hunches add up to 1
    best = hunches.max(axis=1, keepdims=True)
    beside: Floats = hunches / np.where(best > 0, best, 1)
    return beside


@cache
def _means() -> Floats:
    """For every rank set, the mean of its ranks, jokers aside."""
    ranks = np.delete(np.arange(len(RANK_NAMES)), JOKER)
    holds = (np.arange(1 << len(RANK_NAMES))[:, None] >> ranks) & 1
    means: Floats = holds @ ranks / np.maximum(holds.sum(axis=1), 1)
    return means
