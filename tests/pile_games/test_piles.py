"""Hearts, Rummy and Casino against games played with every card in view."""

import re
from collections import Counter
from copy import deepcopy
from fractions import Fraction
from itertools import combinations
from math import factorial, prod
from random import Random

import pytest

from benchmarks.dealers import DECK, NAMES, TABLES, Casino, Hearts, Rummy, is_meld, value
from logic_solver import odds, parse
from logic_solver.pile_games.engines.counter import count
from logic_solver.pile_games.engines.cpsat import PileModel, enumerate_piles
from logic_solver.pile_games.piles import Holds, PileFact, Piles
from logic_solver.pile_games.why import explain_card

every_table = pytest.mark.parametrize(("game", "players"), TABLES)


def splits(cards, sizes):
    if not sizes:
        yield ()
    for first in combinations(cards, sizes[0]) if sizes else ():
        for rest in splits([card for card in cards if card not in first], sizes[1:]):
            yield first + rest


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
        if all(world.allows(move) and not world.make(move) for move in dealer.moves):
            assert world.text == dealer.text
            worlds.append(world)
    return worlds


def endgames(game, players, wanted, seeds=200):
    """Positions with few candidate deals, and more than one that fits."""
    for seed in range(seeds):
        for dealer in game.seeded(players, seed, most=130):
            if (
                len(dealer.moves) % 3 == seed % 3
                and len((worlds := candidate_deals(dealer, 600)) or ()) > 1
            ):
                yield dealer, worlds
                if not (wanted := wanted - 1):
                    return
    raise AssertionError("too few endgames")


def share(worlds, event):
    return float(Fraction(sum(map(bool, map(event, worlds))), len(worlds)))


@every_table
def test_the_true_deal_is_never_ruled_out(game, players):
    keywords = set()
    for seed in range(8):
        for dealer in game.seeded(players, seed, most=150):
            if len(dealer.moves) % 4 == seed % 4:
                counted = count(parse(dealer.text).piles)
                assert counted.holding.keys() == dealer.where.keys()
                for card, holders in counted.holding.items():
                    assert (
                        dealer.where[card] in holders and sum(holders.values()) == counted.layouts
                    )
        keywords |= {line.split()[0] for line in dealer.log}
        assert game is Rummy or len(parse(dealer.text).scores) == 1
    assert keywords >= parse(dealer.text).forms.keys() - {"left"}


@every_table
def test_endgames_equal_brute_force_in_both_engines(game, players):
    for dealer, worlds in endgames(game, players, 15):
        piles = parse(dealer.text).piles
        holding = {card: Counter(world.where[card] for world in worlds) for card in dealer.where}
        assert count(piles) == enumerate_piles(piles) == (len(worlds), holding)


def test_the_engines_agree_on_any_facts_and_conflicts_are_minimal():
    rng, conflicts = Random(0), 0
    for _ in range(80):
        sizes = {name: rng.randint(0, 3) for name in NAMES[: rng.randint(1, 4)]} | {"stock": 1}
        cards = tuple(DECK[: sum(sizes.values())])[:8]
        facts = [
            PileFact(
                n, rng.choice([*sizes]), rng.choice([*Holds]), frozenset(rng.choices(cards, k=2))
            )
            for n in range(rng.randint(0, 4))
        ]
        piles = Piles(sizes, cards, tuple(facts))
        assert count(piles) == enumerate_piles(piles)
        if lines := PileModel(piles).conflict():
            conflicts += 1
            for dropped in (None, *lines):
                kept = tuple(f for f in facts if f.line in lines and f.line != dropped)
                assert bool(count(Piles(sizes, cards, kept)).layouts) == (dropped is not None)
    assert conflicts > 5


def test_the_lines_that_why_cites_prove_it():
    for dealer, _ in endgames(Hearts, 4, 6):
        game = parse(dealer.text)
        for card, holders in count(game.piles).holding.items():
            lines = explain_card(game, [card]).lines
            cited = game.piles._replace(facts=tuple(f for f in game.facts if f.line in lines))
            assert count(cited).holding[card].keys() == holders.keys()


def test_the_questions_of_hearts_equal_brute_force():
    def endings(world, trick):
        if len(trick) == 4:
            return [trick]
        hand = world.hands[len(trick) - len(world.trick)]
        cards = [card for card in hand if card[-1] == trick[0][-1]] or hand
        return [ending for card in cards for ending in endings(world, [*trick, card])]

    asked = 0
    for dealer, worlds in endgames(Hearts, 4, 60):
        answers = odds(parse(dealer.text)).to_dict()["answers"]
        assert answers["hands"]["Cat"]["no spades"] == share(
            worlds, lambda w: all(c[-1] != "s" for c in w.hands[2])
        )
        for card in dealer.choices() if dealer.turn == 0 else ():
            tricks = [endings(world, [*world.trick, card]) for world in worlds]
            mine = [[("Qs" in t) for t in ways if Hearts.winning(t) == card] for ways in tricks]
            forced = [len(taken) == len(ways) for taken, ways in zip(mine, tricks)]
            assert answers["plays"]["must take it"][card] == share(forced, bool)
            assert answers["plays"]["may eat Qs"][card] == share(mine, any)
            asked += 0 < share(mine, any) < 1
    assert asked


def test_the_questions_of_rummy_equal_brute_force():
    def can_meld(card, hand, melds):
        longer = [[*meld, link] for meld in melds for link in hand if is_meld([*meld, link])]
        return any(is_meld([*cards, card]) for cards in [*melds, *longer, *combinations(hand, 2)])

    for dealer, worlds in endgames(Rummy, 2, 25):
        answers = odds(parse(dealer.text)).to_dict()["answers"]
        for card, risk in answers["discards"]["melded at once"].items():
            assert risk == share(worlds, lambda w, card=card: can_meld(card, w.hands[1], w.melds))
        if dealer.stock and "turnover" not in dealer.log:
            draws = [card for world in worlds for card in world.stock]
            outs = share(draws, lambda card, hand=dealer.hands[0]: can_meld(card, hand, []))
            assert answers["stock"]["makes you a meld"]["chance"] == outs


@pytest.mark.parametrize("players", [2, 3])
def test_the_questions_of_casino_equal_brute_force(players):
    def can_be_taken(world, line):
        played = re.search(r" (\w+[cdhs])", line)[1]
        copy = deepcopy(world)
        target = int(line.split()[1]) if line.startswith("build") else 0
        copy.table = [h for h in copy.table if not set(h[0]) & set(line.split())]
        heap = ((played,), target or value(played), False, (0,) * bool(target))
        others = list(copy.table)
        copy.table.append(heap)
        groups = [(heap, *more) for size in range(4) for more in combinations(others, size)]
        for copy.turn in range(1, players):
            if any(
                copy.allows(("capture", c, g, value(c)))
                for c in copy.hands[copy.turn]
                for g in groups
            ):
                return True
        return False

    for dealer, worlds in endgames(Casino, players, 12):
        answers = odds(parse(dealer.text)).to_dict()["answers"]
        if dealer.hands[1]:
            assert answers["ranks"]["Bob"]["7"] == share(
                worlds, lambda w: 7 in map(value, w.hands[1])
            )
        for line, risk in list(answers["plays"].items())[::-2] if dealer.turn == 0 else ():
            assert risk["can be taken"] == share(worlds, lambda w, line=line: can_be_taken(w, line))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_casino_scores_as_the_cards_were_won(players):
    for seed in range(6):
        *_, dealer = Casino.seeded(players, seed)
        dealer.won[dealer.last] += [card for heap in dealer.table for card in heap[0]]
        points = [sum({"10d": 2, "2s": 1}.get(c, c[0] == "A") for c in won) for won in dealer.won]
        for prize, suits in ((3, "cdhs"), (1, "s")):
            counts = [sum(card[-1] in suits for card in won) for won in dealer.won]
            points[counts.index(max(counts))] += prize * (counts.count(max(counts)) == 1)
        assert parse(dealer.text).scores == [points]
