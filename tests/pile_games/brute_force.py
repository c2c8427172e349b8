"""Every deal that fits a log, found by replaying its moves with all the cards in view."""

from collections import Counter
from fractions import Fraction
from itertools import combinations
from math import factorial, prod


def splits(cards, sizes):
    """Each way to deal the cards into piles of these sizes, as one tuple, pile after pile."""
    if not sizes:
        yield ()
        return
    for first in combinations(cards, sizes[0]):
        for rest in splits([card for card in cards if card not in first], sizes[1:]):
            yield first + rest


def replays(world, moves):
    """Make the moves, and say whether all were legal."""
    for move in moves:
        if not world.allows(move):
            return False
        world.make(move)
    return True


def candidate_deals(dealer, most):
    """Every redeal of the cards that the log never names, replayed; None if there are too many."""
    named = set(dealer.text.split())
    secret = sorted((card for card in dealer.where if card not in named), key=dealer.where.get)
    sizes = list(Counter(map(dealer.where.get, secret)).values())
    if factorial(len(secret)) // prod(map(factorial, sizes)) > most:
        return None
    worlds = []
    for cards in splits(secret, sizes):
        renamed = dict(zip(secret, cards))
        world = type(dealer)(dealer.players, [renamed.get(card, card) for card in dealer.deck])
        if replays(world, dealer.moves):
            assert world.text == dealer.text
            worlds.append(world)
    return worlds


def endgames(game, players, wanted, seeds=200):
    """Positions with few candidate deals, and more than one that fits."""
    for seed in range(seeds):
        for dealer in game.seeded(players, seed, most=130):
            if len(dealer.moves) % 3 != seed % 3:  # every third position is enough
                continue
            worlds = candidate_deals(dealer, 600)
            if worlds is not None and len(worlds) > 1:
                yield dealer, worlds
                wanted -= 1
                if wanted == 0:
                    return
    raise AssertionError("too few endgames")


def share(worlds, event):
    with_event = [world for world in worlds if event(world)]
    return float(Fraction(len(with_event), len(worlds)))
