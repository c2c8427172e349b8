"""Never a dead end, on random walks over whatever the solver accepts.

The others may play any card that the solver leaves possible for them, in any way. A dealer only
follows along, to know whose turn it is and what lies on the table.
"""

from itertools import zip_longest

import pytest

from logic_solver import SolverError, parse
from logic_solver.pile_games.engines.counter import count
from tests.oracles.dealers import NAMES, Casino, Hearts, value
from tests.oracles.dealers.casino import CasinoMove
from tests.oracles.dealers.dealer import ME
from tests.pile_games.dealt import attempts, every_rule, every_table, table_size
from tests.sizes import slow

WILD = 0.3  # the chance that a move is first tried with no regard to the rules


def possible_cards(game, holder):
    return count(game.piles).may_be_with(holder)


def shuffled_attempts(dealer, cards, rng):
    """All of them, with the kinds taking turns."""
    kinds = [rng.sample(kind, len(kind)) for kind in attempts(dealer, cards)]
    rng.shuffle(kinds)
    return [move for row in zip_longest(*kinds) for move in row if move is not None]


def a_few_of(cards, dealer, rng):
    """Enough for a meld in Rummy. In Casino, a handful, with a card for each build."""
    if not isinstance(dealer, Casino):
        return rng.sample(cards, min(20, len(cards)))
    built = {heap.value for heap in dealer.table if heap.builder is not None}
    for_builds = {value(card): card for card in cards if value(card) in built}
    return sorted({*rng.sample(cards, min(4, len(cards))), *for_builds.values()})


def moves_to_try(dealer, game, rng):
    """Refusals are slow, so most often those that would suit some hand come first."""
    cards = list(game.mine) if dealer.turn == ME else possible_cards(game, NAMES[dealer.turn])
    for hand in (a_few_of(cards, dealer, rng), cards):
        moves = shuffled_attempts(dealer, hand, rng)
        if rng.random() < WILD:
            yield moves[0]
        supposed = dealer.under(dealer.rules)
        supposed.hands = [hand] * dealer.players
        yield from filter(supposed.allows, moves)
    yield from moves


def cards_played(move):
    if isinstance(move, str):
        return [move]
    if isinstance(move, CasinoMove):
        return [move.card]
    return move.cards if move.kind in ("meld", "layoff", "discard") else []


def slip_into_hand(dealer, cards):
    """Swap hidden cards about, so that the player on turn holds these."""
    for card in cards:
        if card not in dealer.hand:
            pile = next(pile for pile in [*dealer.hands, dealer.stock] if card in pile)
            spare = next(at for at, held in enumerate(dealer.hand) if held not in cards)
            pile[pile.index(card)], dealer.hand[spare] = dealer.hand[spare], card


def put_a_possible_card_on_the_stock(dealer, game):
    """The swaps may have left one there that the log places in a hand."""
    possible = possible_cards(game, "stock")
    if dealer.stock and dealer.stock[0] not in possible:
        pile = next(pile for pile in [*dealer.hands, dealer.stock] if possible[0] in pile)
        pile[pile.index(possible[0])], dealer.stock[0] = dealer.stock[0], possible[0]


def is_accepted(log):
    try:
        parse(log)
    except SolverError:
        return False
    return True


def walk(dealer, steps):
    rng = dealer.random("walk")
    for _ in range(steps):
        is_played_out = not any(dealer.hands) if isinstance(dealer, Hearts) else dealer.scored
        if is_played_out:
            return
        game = parse(dealer.text)
        put_a_possible_card_on_the_stock(dealer, game)
        for move in moves_to_try(dealer, game, rng):
            if is_accepted(f"{dealer.text}\n{dealer.line(move)}"):
                break
        else:
            pytest.fail(f"no move is accepted after:\n{dealer.text}")
        slip_into_hand(dealer, cards_played(move))
        dealer.make(move)


@slow
@every_rule
def test_there_is_always_a_way_on_under_each_rule(game, rule):
    seed = game.RULES.index(rule)
    walk(game(table_size(game, rule, seed), seed, [rule]), steps=60)


@every_table("steps", 20, 60)
def test_there_is_always_a_way_on_under_random_rules(game, players, steps):
    for seed in range(2):
        walk(game(players, seed, game.some_rules(players, seed) if seed else ()), steps)
