"""Questions, layouts and samples, against the brute force and against CP-SAT."""

from collections import Counter
from fractions import Fraction
from itertools import islice, product
from random import Random

import pytest

from logic_solver import (
    Contradiction,
    UsageError,
    ask,
    declare,
    layouts,
    model,
    odds,
    parse,
    sample,
)
from logic_solver.logic.game.dealer import random_game
from logic_solver.logic.game.rules import Colour, Rules
from tests.games import OPENING, case, numbered
from tests.oracles.brute_force import layout_chances
from tests.oracles.questions import NAMES, random_question
from tests.sizes import sampled

TIES = [None, *Colour]
MIDGAME = parse(case("midgame"))


def ranks_of(named):
    return tuple(map(NAMES.index, named.values()))


def likely_ranks(game, viewer):
    return [list(map(NAMES.index, card.odds)) for card in odds(game, viewer).cards.values()]


@sampled(("top", "ties"), list(product((3, 4, 5), TIES)), core=[(3, None), (4, Colour.RED)])
def test_short_decks_agree_with_the_brute_force(top, ties):
    rng = Random(f"{top} {ties}")
    record = numbered(random_game(Rules(top % 2 == 1, top, rng.random() < 0.5, ties), rng, 2))
    for seat, viewer, trust in ((None, "table", 0), (1, "Bob", 0.5)):
        chances = layout_chances(record, seat, Fraction(trust))
        listed = list(layouts(record, viewer, trust=trust))
        in_order = sorted(chances, key=lambda layout: (chances[layout], layout), reverse=True)
        assert [ranks_of(each.ranks) for each in listed] == in_order
        assert [each.probability for each in listed] == [float(chances[each]) for each in in_order]

        likely = likely_ranks(record, viewer)
        for number in range(20):
            question = random_question(rng, record.setup, likely, rng.randint(1, 5))
            given = random_question(rng, record.setup, likely, rng.randint(1, 2))
            possible = [layout for layout in in_order if number % 2 or given.is_so(layout)]
            text = question.text if number % 2 else f"{question.text} given {given.text}"
            if not possible:
                with pytest.raises(UsageError, match="given cannot be"):
                    ask(record, text, viewer)
                continue
            answer = ask(record, text, viewer, trust=trust)
            yes, no = ([e for e in possible if question.is_so(e) == so] for so in (True, False))
            chance = sum(chances[e] for e in yes) / sum(chances[e] for e in possible)
            assert (Fraction(answer.fraction), answer.probability) == (chance, float(chance)), text
            assert (answer.layouts, answer.out_of) == (len(yes), len(possible)), text
            for found, among in ((answer.example, yes), (answer.counterexample, no)):
                assert (found and ranks_of(found)) == next(iter(among), None), text


@sampled(("jokers", "ties"), list(product((False, True), TIES)), core=[(True, None)])
def test_full_decks_agree_with_cp_sat(jokers, ties):
    rng = Random(f"{jokers} {ties}")
    rules = Rules(jokers, 12 + jokers, not jokers, ties)
    game = numbered(random_game(rules, rng, moves=14 if jokers else 7))
    likely, label = likely_ranks(game, "Ann"), game.setup.label
    for _ in range(4):
        question, extended = random_question(rng, game.setup, likely, 4), model(game, "Ann")
        holds = lambda p, rank, m=extended: m.holds[label(p)][NAMES[rank]]  # noqa: E731
        extended.cp_model.add(question.literal(extended.cp_model, holds) == 1)
        answer = ask(game, question.text, "Ann")
        if not answer.layouts:
            with pytest.raises(Contradiction):
                extended.odds()
            continue
        given = extended.odds()
        assert answer.layouts == given.layouts, question.text
        card = max(given.cards, key=lambda card: len(given.cards[card].odds))
        for rank, chance in given.cards[card].odds.items():
            assert ask(game, f"{card} is {rank} given {question.text}", "Ann").probability == chance


def test_layouts_differ_in_weight():
    answer = ask(MIDGAME, "Bob.2 is 10 and Dan.1 is Q")
    assert (round(answer.probability, 3), answer.layouts, answer.out_of) == (0.428, 38, 108)


@pytest.mark.parametrize(
    ("spoken", "plain"),
    [
        ("b2 is TEN, and d 1 is a queen?", "Bob.2 is 10 and Dan.1 is Q"),
        ("Dan.1 is Q and Bob.3 is 9 or 8", "Dan.1 is Q and (Bob.3 is 9 or Bob.3 is 8)"),
        ("b3 is 9 or b2 is 9 and d1 is Q", "b3 is 9 or (b2 is 9 and d1 is Q)"),
        ("Bob.3 isn't 9 or 8", "not Bob.3 is 9 and Bob.3 != 8"),
        ('"Bob.3 is 9"', "'Bob.3 is 9'"),
        ("Dan has no red 9", "not (Dan has 9♥)"),
        ("Dan has 9h and 4s", "Dan has 9r and Dan has 4b"),
        ("Bob.3 is Dan.4", "Bob.3 >= Dan.4 and Bob.3 <= Dan.4"),
    ],
)
def test_other_ways_to_say_it(spoken, plain):
    assert 0 < ask(MIDGAME, spoken).probability == ask(MIDGAME, plain).probability < 1


@pytest.mark.parametrize(
    "question", ["Bob.2 is 9h", "Bob.1 is K", "b1 is J and b2 is J", "I have Q"]
)
def test_an_impossible_question_gets_nothing(question):
    answer = ask(MIDGAME, question)
    assert (answer.probability, answer.layouts, answer.example) == (0, 0, None)


def test_where_a_card_is():
    cards = odds(MIDGAME).cards
    expected = {card: cards[card].odds["9"] for card in ("Cat.2", "Dan.1")}
    assert list(ask(MIDGAME, "where is 9h").places.items()) == list(expected.items())
    assert ask(MIDGAME, "where is the red 9 given Dan.1 is Q").places == {"Cat.2": 1}


@pytest.mark.parametrize(
    ("question", "word"),
    [
        ("Bbo.2 is 9", "Bbo.2"),
        ("Bob.2 is nein", "nein"),
        ("Bob.2 was 9", "was"),
        ("Bob.2 is 9 but Dan.1 is Q", "but"),
        ("Bob.2 is 9 and Dan.7 is Q", "Dan.7"),
        ("Bob.2 is 9)", ")"),
        ("Bob has 9h and 8s or 7s", "or"),
        ("小明 has 9h or Dan has 9x", "小明"),
        ("Dan has 9x", "9x"),
        ("Bob has no queen and a jack", "and"),
        ("Bob has A hearts", "hearts"),
        ("Bob.2 is 14", "14"),
        ("7 < Bob.2", "7"),
        ("where is Bob.2", "Bob.2"),
    ],
)
def test_it_points_at_the_word_that_it_does_not_understand(question, word):
    with pytest.raises(UsageError) as caught:
        ask(MIDGAME, question)
    _, marks = caught.value.pointer
    assert marks.index("^") == question.index(word)


@pytest.mark.parametrize(
    "question",
    [
        "",
        "(",
        " or ".join(f"b1 is {n}" for n in range(1, 10)),
        "b1 is 9" * 99,
        "(" * 99,
        "not " * 70,
    ],
)
def test_a_question_that_is_empty_or_past_the_limits_is_refused(question):
    with pytest.raises(UsageError, match=r"stops short|over \d+"):
        ask(MIDGAME, question)


def test_the_largest_position():
    game = parse(case("jokers-opening"))
    everything = odds(game, "table")
    answer = ask(game, "Bob.5 is JK or not Bob.5 is JK and Dan.7 > Cat.7", "table")
    assert answer.out_of == everything.layouts > 10**7
    assert everything.cards["Bob.5"].odds["JK"] < answer.probability < 1
    first, *_, hundredth = islice(layouts(game, "table"), 100)
    assert first.probability == everything.win_probability >= hundredth.probability
    assert first.ranks.items() >= declare(game, "table").declaration.items()


@pytest.mark.parametrize("question", [lambda game: ask(game, "b1 is 9"), layouts, model])
def test_a_log_that_cannot_be_true_is_refused(question):
    with pytest.raises(Contradiction):
        question(parse(OPENING + "show Cat.3 7"))


@pytest.mark.parametrize("name", ["two-unequal-layouts", "jokers-short-deck", "midgame"])
def test_a_sample_has_the_right_weights(name):
    game, draws = parse(case(name)), 20_000
    chances = {ranks_of(each.ranks): each.probability for each in layouts(game)}
    drawn = sample(game, draws, seed=1)
    times = Counter(map(tuple, drawn.tolist()))
    assert times.keys() <= chances.keys() and (drawn == sample(game, draws, seed=1)).all()

    def misfit(expected):
        chi_squared = sum(
            (times[e] - draws * expected(e)) ** 2 / draws / expected(e) for e in chances
        )
        return (chi_squared - len(chances)) / (2 * len(chances)) ** 0.5

    assert misfit(chances.get) < 4 < misfit(lambda _: 1 / len(chances))
