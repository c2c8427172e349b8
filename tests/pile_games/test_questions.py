"""Questions about who holds what, against the brute force."""

from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from logic_solver import UsageError, ask, load, odds, parse
from tests.games import EXAMPLES
from tests.oracles.dealers import DECK, TABLES
from tests.oracles.pile_brute_force import endgames

SUITS = {"c": "clubs", "d": "diamonds", "h": "hearts", "s": "spades"}
HEARTS = load(EXAMPLES / "hearts.log")


def random_part(rng, holders, cards):
    """Its words, and its truth for a dictionary of who holds what."""
    holder, card, denied = rng.choice(holders), rng.choice(cards), rng.random() < 0.4
    words, meant = rng.choice(
        [
            (card, [card]),
            (SUITS[card[-1]], [each for each in DECK if each[-1] == card[-1]]),
            (f"a {card[:-1]}", [each for each in DECK if each[:-1] == card[:-1]]),
        ]
    )
    text = f"{holder} has {'no ' * denied}{words}"
    return text, lambda where: any(where.get(each) == holder for each in meant) != denied


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_endgames_agree_with_the_brute_force(game, players):
    rng = Random(players)
    [(dealer, worlds)] = endgames(game, players, 1)
    position, deals = parse(dealer.text), [world.where for world in worlds]
    holders = [name for name in position.piles.sizes if name in (*position.players, "stock")]
    for _ in range(15):
        (a, is_a), (b, is_b), (c, is_c), (d, is_d) = (
            random_part(rng, holders, sorted(dealer.where)) for _ in range(4)
        )
        question = f"{a} and {b} or {c} given {d}"
        if not (possible := list(filter(is_d, deals))):
            with pytest.raises(UsageError, match="given cannot be"):
                ask(position, question)
            continue
        yes = [deal for deal in possible if (is_a(deal) and is_b(deal)) or is_c(deal)]
        answer = ask(position, question)
        assert (answer.layouts, answer.out_of) == (len(yes), len(possible)), question
        assert Fraction(answer.fraction) == Fraction(len(yes), len(possible))
        no = [deal for deal in possible if deal not in yes]
        for found, among in ((answer.example, yes), (answer.counterexample, no)):
            assert found in among if among else found is None, question


def test_a_whole_deal_agrees_with_its_odds():
    holders = odds(HEARTS).to_dict()["cards"]["Ah"]["odds"]
    assert ask(HEARTS, "where is the A♥?").places == holders
    name = min(holders)
    both, either = (
        ask(HEARTS, f"{name} has Ah {word} {name} has no clubs") for word in ("and", "or")
    )
    void = ask(HEARTS, f"{name} has no clubs")
    assert both.probability + either.probability == pytest.approx(holders[name] + void.probability)
    assert Counter(either.example.values()) == HEARTS.piles.sizes


@pytest.mark.parametrize("log", ["hearts", "rummy", "casino"])
@pytest.mark.parametrize("cards", ["K", "spades", "Q"])
def test_where_names_everyone_who_may_have_one(log, cards):
    game = load(EXAMPLES / f"{log}.log")
    places = ask(game, f"where is {cards}").places
    for name in game.players:
        assert places.get(name, 0) == ask(game, f"{name} has {cards}").probability
