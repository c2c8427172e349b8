"""The joint chances of watches, against a visit to every layout."""

from collections import Counter
from fractions import Fraction
from itertools import permutations
from random import Random

import pytest

from logic_solver.pile_games.engines.counter import Chances, chance_of_facts, layouts_in
from logic_solver.pile_games.piles import Holds, PileFact, Piles, ShuffledBatch
from tests.oracles.dealers import DECK, NAMES

CARDS = tuple(DECK[:7])


def holds(fact, layout):
    has = [layout[card] == fact.holder for card in fact.cards]
    return {Holds.NONE: not any(has), Holds.SOME: any(has), Holds.ALL: all(has)}[fact.holds]


@pytest.mark.parametrize("seed", range(33))
def test_any_number_of_watches_and_any_fact_have_their_true_chances(seed):
    rng = Random(seed)
    truth = {card: rng.choice(NAMES[:4]) for card in CARDS}

    def some_fact(kind):
        cards = frozenset(rng.choices(CARDS, k=rng.randint(1, 4)))
        return PileFact(0, rng.choice([*truth.values()]), kind, cards)

    def shares_in(layout):
        return Counter(layout[card] for card in shuffled)

    facts = [some_fact(rng.choice([*Holds])) for _ in range(4)]
    facts = tuple(fact for fact in facts if holds(fact, truth))
    shuffled = frozenset(rng.sample(CARDS, 3 * (seed % 2)))
    batches = (ShuffledBatch(1, shuffled, shares_in(truth)),) if shuffled else ()
    piles = Piles(Counter(truth.values()), CARDS, facts, batches)
    layouts = [dict(zip(CARDS, holders)) for holders in set(permutations(truth.values()))]
    layouts = [each for each in layouts if shares_in(each) == shares_in(truth)]
    layouts = [each for each in layouts if all(holds(fact, each) for fact in facts)]
    assert layouts_in(piles) == len(layouts)

    watched = [some_fact(Holds.SOME) for _ in range(seed % 11)]
    chances = Chances(piles, [(fact.holder, fact.cards) for fact in watched])
    outcomes = Counter(
        frozenset((fact.holder, fact.cards) for fact in watched if holds(fact, layout))
        for layout in layouts
    )
    for met, number in outcomes.items():
        assert chances.of(met.__eq__) == Fraction(number, len(layouts))

    fact = some_fact(rng.choice([*Holds]))
    fitting = sum(holds(fact, layout) for layout in layouts)
    assert chance_of_facts(piles, fact) == Fraction(fitting, len(layouts))
