"""What a player can work out by eye, in many views at once.

A person does not count layouts. They look over the table, crossing off the cards that lie elsewhere
and keeping each row in order. What is left open after a look or three says how soon they will see
that they are safe, and how good a player would know a guess to be wrong.
"""

from collections.abc import Sequence
from functools import cache, partial
from itertools import combinations, pairwise

import numpy as np

from logic_solver.common.notation.spelling import JOKER, RANK_NAMES
from logic_solver.logic.advisor.counts import RankSets
from logic_solver.logic.engines.batch import Ints
from logic_solver.logic.game.ranks import JUST_JOKER, below, just
from logic_solver.logic.game.rules import SEATS, Colour, Setup

LOOKS = 3


def after_each_look(setup: Setup, sights: RankSets) -> RankSets:
    """By look, view and position: the ranks that are left.

    It starts from the cards that are known outright, since people forget wrong guesses and clues.
    """
    cards = np.where(np.bitwise_count(sights) == 1, sights, setup.rules.deck).T.copy()
    left = []
    for _ in range(LOOKS):
        _cross_off(setup, cards)
        _keep_in_order(setup, cards)
        left.append(cards.copy())
    return np.array(left).transpose(0, 2, 1)


def cards_left_open(setup: Setup, sights: Sequence[RankSets]) -> Ints:
    """Each sight is by world and position. The result is by sight, look and world."""
    left = after_each_look(setup, np.concatenate(sights))
    open_cards: Ints = (np.bitwise_count(left) > 1).sum(axis=2)
    return open_cards.reshape(LOOKS, len(sights), -1).swapaxes(0, 1)


def difficulty(left_open: Ints) -> Ints:
    """From one sight's cards left open: 0 if one look places them all, and `LOOKS` if none does."""
    looks_in_vain: Ints = np.count_nonzero(left_open, axis=0)
    return looks_in_vain


def _cross_off(setup: Setup, cards: RankSets) -> None:
    """A card that is placed is nowhere else. `cards` is by position and view, and is changed."""
    for colour in Colour:
        positions = [position for position, its in enumerate(setup.colours) if its == colour]
        suit = cards[positions]
        placed = suit * (np.bitwise_count(suit) == 1)
        gone = np.bitwise_or.reduce(placed) & ~np.uint16(JUST_JOKER)
        if setup.rules.jokers:  # both may lie as one colour, or neither
            jokers_placed = np.count_nonzero(placed == JUST_JOKER, axis=0)
            gone[jokers_placed == setup.jokers_lying(colour)] |= JUST_JOKER
        cards[positions] = (suit & ~gone) | placed


def _keep_in_order(setup: Setup, cards: RankSets) -> None:
    """Each card lies between the others in its row. Only a joker makes us look past the next."""
    pairs = partial(combinations, r=2) if setup.rules.jokers else pairwise
    for seat in SEATS:
        upwards = setup.rules.row(seat)[:: setup.rules.sequence.step]
        for rising, along in ((True, upwards), (False, upwards[::-1])):
            for card, neighbour in pairs(along):
                may_tie = setup.colours[card] != setup.colours[neighbour]
                cards[neighbour] &= _room_beside(rising, may_tie).take(cards[card])


@cache
def _room_beside(rising: bool, may_tie: bool) -> RankSets:
    """For every rank set that a card could have, the ranks that its neighbour then could."""
    anything = below(len(RANK_NAMES))
    every_set = np.arange(anything + 1)
    room = np.full(len(every_set), JUST_JOKER, np.uint16)
    for rank in range(len(RANK_NAMES)):
        beyond = anything - below(rank + 1) if rising else below(rank)
        level = just(rank) if may_tie else 0
        room[(every_set & just(rank)) > 0] |= anything if rank == JOKER else beyond | level
    return room
