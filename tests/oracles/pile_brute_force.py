"""Every deal that fits a log, found by replaying its moves with all the cards in view."""

from collections import Counter
from fractions import Fraction
from functools import partial
from itertools import combinations, product
from math import factorial, prod
from random import Random

MOST_CANDIDATES = 200


def splits(cards, sizes):
    """Each way to deal the cards into piles of these sizes, as one tuple, pile after pile."""
    if not sizes:
        yield ()
        return
    for first in combinations(cards, sizes[0]):
        for rest in splits([card for card in cards if card not in first], sizes[1:]):
            yield first + rest


def secrets(dealer):
    """For each shuffle of a deal, the cards that the log has not named since, holder by holder."""
    where, secret = dealer.where, []
    for lines, order in dealer.shuffles:
        named = set(" ".join(dealer.log[lines:]).split())
        secret.append(sorted((card for card in order if card not in named), key=where.get))
    return secret


def replay(dealer, renamed):
    """The dealer's game with other cards in the secret places; None if a move is then illegal."""
    orders = [
        [names.get(card, card) for card in shuffle.order]
        for shuffle, names in zip(dealer.shuffles, renamed)
    ]
    world = type(dealer)(dealer.players, dealer.seed, dealer.rules, dealer.opener, orders)
    for move in dealer.moves:
        if not world.allows(move):
            return None
        world.make(move)
    assert world.log == dealer.log
    return world


def pile_sizes(dealer, cards):
    return list(Counter(map(dealer.where.get, cards)).values())


def number_of_candidates(dealer):
    sizes = [pile_sizes(dealer, cards) for cards in secrets(dealer)]
    return prod(factorial(sum(piles)) // prod(map(factorial, piles)) for piles in sizes)


def fitting_deals(dealer):
    """Each redeal of every shuffle's secret cards in which all the moves were legal."""
    assert dealer.deals == 1
    secret = secrets(dealer)
    redeals = product(*(splits(cards, pile_sizes(dealer, cards)) for cards in secret))
    worlds = [
        replay(dealer, [dict(zip(old, new)) for old, new in zip(secret, redeal)])
        for redeal in redeals
    ]
    return [world for world in worlds if world]


def endgames(game, players, wanted, rules=(), suits_us=bool):
    """Positions with few candidate deals and more than one that fits, each from its own game.

    If `rules` is None, each game has a set of its own, and the opening seat varies too.
    """
    for seed in range(1000):
        positions = partial(game.seeded, players, seed, rules=rules)
        if rules is None:
            positions = partial(
                positions, rules=game.some_rules(players, seed), opener=seed % players
            )
        candidates = {
            len(dealer.moves): number
            for dealer in positions(most=130)
            if not dealer.scored and suits_us(dealer)
            if 1 < (number := number_of_candidates(dealer)) <= MOST_CANDIDATES
        }
        if not candidates:
            continue
        # The more candidates, the more there is to get wrong.
        [moves] = Random(seed).choices(list(candidates), candidates.values())
        *_, dealer = positions(most=moves)
        worlds = fitting_deals(dealer)
        if len(worlds) > 1:
            yield dealer, worlds
            wanted -= 1
            if wanted == 0:
                return
    raise AssertionError("too few endgames")


def share(worlds, event):
    with_event = [world for world in worlds if event(world)]
    return float(Fraction(len(with_event), len(worlds)))
