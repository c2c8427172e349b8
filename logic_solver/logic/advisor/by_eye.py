"""What a player can work out by eye, in many views at once.

A person does not count layouts. They look over the table, crossing off the cards that lie elsewhere
and keeping each row in order. The ranks left after each look predict how soon they see that they
are safe, and which wrong guesses they avoid. Among those ranks they go by hunches: that a row is
spread evenly, and that a card is near the mean of what it could be.
"""

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from logic_solver.common.notation.spelling import JOKER, RANK_NAMES
from logic_solver.logic.advisor.worlds import RankSets
from logic_solver.logic.engines.batch import Floats, Ints
from logic_solver.logic.game.ranks import JUST_JOKER
from logic_solver.logic.game.rules import SEATS, Colour, Rules, Setup

LOOKS = 3
_HALF_AS_LIKELY = 2 / 3  # this far out of place, a rank feels half as likely


def after_each_look(setup: Setup, sights: RankSets) -> RankSets:
    """By look, view and position: the ranks that are left.

    It starts from the cards that are known outright, since people forget wrong guesses and clues.
    """
    cards = sights.T.copy()
    cards |= _is_open(cards) * np.uint16(setup.rules.deck)
    left = np.empty((LOOKS, *cards.shape), np.uint16)
    for look in range(LOOKS):
        _cross_off(setup, cards)
        _keep_in_order(setup, cards)
        left[look] = cards
        if not _is_open(cards).any():
            left[look:] = cards
            break
    return left.transpose(0, 2, 1)


def cards_left_open(setup: Setup, sights: Sequence[RankSets] | RankSets) -> Ints:
    """Each sight is by world and position. The result is by sight, look and world."""
    left = after_each_look(setup, np.reshape(sights, (-1, setup.rules.size)))
    open_cards: Ints = _is_open(left).sum(axis=2, dtype=np.uint8).astype(np.intp)
    return open_cards.reshape(LOOKS, len(sights), -1).swapaxes(0, 1)


def difficulty(left_open: Ints) -> Ints:
    """From one sight's cards left open: 0 if one look places them all, and `LOOKS` if none does."""
    looks_in_vain: Ints = (left_open > 0).sum(axis=0)
    return looks_in_vain


def _is_open(cards: RankSets) -> NDArray[np.bool_]:
    """Whether each has more than one rank."""
    is_open: NDArray[np.bool_] = (cards & (cards - 1)) != 0
    return is_open


def _cross_off(setup: Setup, cards: RankSets) -> None:
    """A card that is placed is nowhere else. `cards` is by position and view, and is changed."""
    placed = cards * ~_is_open(cards)
    for colour, positions in zip(Colour, _positions_by_colour(setup.colours)):
        suit = placed.take(positions, axis=0)
        gone = np.bitwise_or.reduce(suit)
        if setup.rules.jokers:  # both may lie as one colour, or neither
            jokers_placed = (suit == JUST_JOKER).sum(axis=0, dtype=np.uint8)
            gone &= ~np.uint16(JUST_JOKER)
            gone |= (jokers_placed == setup.jokers_lying(colour)) * np.uint16(JUST_JOKER)
        cards[positions] &= ~gone
    cards |= placed


@lru_cache
def _positions_by_colour(colours: tuple[Colour, ...]) -> list[Ints]:
    return [np.flatnonzero(np.equal(colours, colour)) for colour in Colour]


@lru_cache
def _same_colour(colours: tuple[Colour, ...]) -> RankSets:
    """By two places, seat and view: 1 if those cards are of one colour, and so cannot tie."""
    by_place = np.reshape(colours, (len(SEATS), -1, 1)).swapaxes(0, 1)
    same: RankSets = (by_place[:, None] == by_place).astype(np.uint16)
    return same


def _keep_in_order(setup: Setup, cards: RankSets) -> None:
    """Each card lies between the others in its row. Only a joker makes us look past the next."""
    rules = setup.rules
    by_seat = cards.reshape(len(SEATS), rules.hand, -1)
    rows = by_seat.swapaxes(0, 1).copy()  # by place, seat and view
    reach = rules.hand if rules.jokers else 1
    for rising, step in ((True, rules.sequence.step), (False, -rules.sequence.step)):
        along, same_colour = rows[::step], _same_colour(setup.colours)[::step, ::step]
        room_beside = _at_or_above if rising else _at_or_below().take
        one_further = np.left_shift if rising else np.right_shift  # where they cannot tie
        for place in range(rules.hand - 1):
            after = slice(place + 1, place + 1 + reach)
            room = one_further(room_beside(along[place]), same_colour[place, after])
            if rules.jokers:
                room |= JUST_JOKER
            along[after] &= room
    by_seat[:] = rows.swapaxes(0, 1)


def _at_or_above(cards: RankSets) -> RankSets:
    """Every bit from the lowest up. A joker's bit is the lowest of all, so it bounds nothing."""
    return cards | -cards


@cache
def _at_or_below() -> RankSets:
    """For every rank set, every bit from its highest down, or all of them if it has a joker."""
    every_set = np.arange(1 << len(RANK_NAMES), dtype=np.uint16)
    room: RankSets = np.bitwise_or.accumulate(every_set) | -(every_set & JUST_JOKER)
    return room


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


def share_of_best_hunch(rules: Rules, cards: Ints, ranks: Ints, open_ranks: RankSets) -> Floats:
    """By view and guess: how likely it feels, where 1 is the guess that feels likeliest of all.

    `open_ranks` is by view and guess too. It has the ranks that the guessed card could be.
    """
    is_open = (open_ranks >> ranks) & 1
    feel = is_open / (1 + (out_of_place(rules, cards, ranks) / _HALF_AS_LIKELY) ** 2)
    same_card = cards[:, None] == cards
    hunches = feel / np.where(is_open, feel @ same_card, 1)  # each card's hunches add up to 1
    best = hunches.max(axis=1, keepdims=True)
    shares: Floats = hunches / np.where(best > 0, best, 1)
    return shares


@cache
def _means() -> Floats:
    """For every rank set, the mean of its ranks, jokers aside."""
    ranks = np.delete(np.arange(len(RANK_NAMES)), JOKER)
    holds = (np.arange(1 << len(RANK_NAMES))[:, None] >> ranks) & 1
    means: Floats = holds @ ranks / np.maximum(holds.sum(axis=1), 1)
    return means
