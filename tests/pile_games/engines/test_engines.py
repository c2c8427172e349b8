"""The counter and CP-SAT, against each other and against games with every card in view."""

from collections import Counter
from random import Random

from logic_solver import parse
from logic_solver.pile_games.conflicts import conflicting_lines
from logic_solver.pile_games.engines.counter import count, one_layout
from logic_solver.pile_games.engines.cpsat import enumerate_piles
from logic_solver.pile_games.piles import Holds, PileFact, Piles
from tests.oracles.dealers import DECK, NAMES, Casino, Rummy
from tests.oracles.pile_brute_force import endgames, secrets
from tests.pile_games.dealt import SCORING_RULES, every_rule, every_table
from tests.sizes import sampled, two_sizes


def assert_both_engines_find(dealer, worlds):
    piles = parse(dealer.text).piles
    holding = {card: Counter(world.where[card] for world in worlds) for card in dealer.where}
    assert count(piles) == (len(worlds), holding), dealer.text
    assert enumerate_piles(piles) == (len(worlds), holding), dealer.text


@every_table("wanted", 1, 3)
def test_endgames_equal_brute_force(game, players, wanted):
    for dealer, worlds in endgames(game, players, wanted):
        assert_both_engines_find(dealer, worlds)
    for dealer, worlds in endgames(game, players, wanted, rules=None):
        assert_both_engines_find(dealer, worlds)


@every_rule
def test_endgames_equal_brute_force_under_each_rule(game, rule):
    """A rule about moves has been used by then. The others must change no count."""

    def has_shown(dealer):
        return rule in dealer.used or rule in SCORING_RULES

    players = 4 if rule == "partnerships" else 3
    for dealer, worlds in endgames(game, players, 2, [rule], has_shown):
        assert_both_engines_find(dealer, worlds)


@sampled("players", [2, 3], core=[2])
@sampled("also", ["throw-back", "top-discard-stays", "no-new-upcard"], core=["throw-back"])
def test_hands_of_shuffled_cards_equal_brute_force(players, also):
    def holds_cards_of_two_shuffles(dealer):
        return sum(1 for cards in secrets(dealer) if cards) > 1

    rules = ["shuffled-turnover", also]
    for dealer, worlds in endgames(Rummy, players, 3, rules, holds_cards_of_two_shuffles):
        assert_both_engines_find(dealer, worlds)


@sampled("players", [2, 3, 4], core=[2])
def test_builds_left_standing_equal_brute_force(players):
    def a_build_has_waited(dealer):
        fresh = [move.cards for move in dealer.moves[-players:]]
        return any(heap.builder and heap.cards not in fresh for heap in dealer.table)

    rules = ["builder-plays-elsewhere", "raise-own-build", "build-in-sum"]
    for dealer, worlds in endgames(Casino, players, 4, rules, a_build_has_waited):
        assert_both_engines_find(dealer, worlds)


@two_sizes("trials", 20, 80)
def test_the_engines_agree_on_any_facts_and_conflicts_are_minimal(trials):
    rng, conflicts = Random(0), 0
    for _ in range(trials):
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
        if count(piles).layouts:
            layout = one_layout(piles).items()
            placed = [PileFact(0, at, Holds.ALL, frozenset([card])) for card, at in layout]
            assert enumerate_piles(piles.given(*placed)).layouts == 1
        elif lines := conflicting_lines(piles):
            conflicts += 1
            for dropped in (None, *lines):
                kept = tuple(f for f in facts if f.line in lines and f.line != dropped)
                fits = enumerate_piles(Piles(sizes, cards, kept)).layouts > 0
                assert fits == (dropped is not None)
    assert conflicts > trials // 16
