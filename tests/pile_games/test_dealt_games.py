"""Whole games from the dealers: accepted, never ruled out, and scored and ended alike."""

from itertools import chain, islice

import pytest

from benchmarks.accuracy.piles import fault_in, positions_to_check, whole_game
from logic_solver import Contradiction, SolverError, parse
from logic_solver.pile_games.engines.counter import count
from logic_solver.pile_games.games import kind_called
from tests.oracles.dealers import Casino, Hearts, Rummy
from tests.pile_games.dealt import every_rule, every_table, games_using
from tests.sizes import slow


@pytest.mark.parametrize("game", [Hearts, Rummy, Casino])
def test_the_dealers_know_every_house_rule_and_keyword(game):
    kind = kind_called(game.__name__.lower())
    assert set(game.RULES) == set(kind.rules.house_rules)
    keywords = set()
    for seed in range(6):
        *_, dealer = game.seeded(4, seed)
        keywords |= {line.split()[0] for line in dealer.log}
    assert keywords >= kind.forms.keys()


@every_table("seeds", [3], [0, 3])
def test_games_under_random_rules(game, players, seeds):
    for seed in seeds:
        rules = game.some_rules(players, seed) if seed else ()
        for dealer in positions_to_check(whole_game(game, players, seed, rules), stride=47):
            assert fault_in(dealer) is None, dealer.text
        if game is not Rummy:
            assert dealer.winners
            first_hand = next(line for line in dealer.log if line.startswith("hand"))
            assert_the_game_is_over([*dealer.log, first_hand])


def assert_the_game_is_over(lines):
    """Saved logs may go on after thrown-in deals, which once had no score. Those get a note."""
    if error := refusal(lines):
        assert "over" in error.cause
    else:
        assert "already won" in parse("\n".join(lines)).notes[-1]


def play_on(positions, moves):
    for _ in islice(positions, moves):
        pass


def without(rule, dealer):
    return [line for line in dealer.log if line != f"rule {rule}"]


def until_the_rule_is_used(positions):
    return next(dealer for dealer in positions if dealer.used)


@every_rule
def test_games_in_which_a_rule_comes_into_play(game, rule):
    for positions in games_using(game, rule):
        dealer = until_the_rule_is_used(positions)
        assert fault_in(dealer) is None, dealer.text
        play_on(positions, 30)
        assert fault_in(dealer) is None, dealer.text


def refusal(lines):
    try:
        parse("\n".join(lines))
    except SolverError as error:
        return error
    return None


def outcome(lines):
    game = parse("\n".join(lines))
    return game.scores, game.winners, game.piles.sizes, game.mine, count(game.piles)


@every_rule
def test_without_its_rule_line_a_game_differs_or_is_refused_with_the_line_to_add(game, rule):
    noticed = 0
    for positions in games_using(game, rule):
        dealer = until_the_rule_is_used(positions)
        if not refusal(without(rule, dealer)):
            play_on(positions, 40)  # some rules show only later, when a card turns up
        bare = without(rule, dealer)
        error = refusal(bare)
        if error is None:
            noticed += outcome(bare) != outcome(dealer.log)
            continue
        noticed += 1
        named = error.to_dict()["error"]["house_rules"]
        assert f"rule {rule}" in named, dealer.text
        for line in named:
            assert line in str(error)
            assert refusal([*bare[: max(error.lines)], line]) is None
    assert noticed


@pytest.mark.parametrize(
    ("rule", "players"),
    [("lead-hearts-any-time", 4), ("queen-breaks-hearts", 3), ("points-on-first-trick", 5)],
)
def test_a_contradiction_names_the_rule(rule, players):
    """Another player's early heart is legal in itself, and is shown up by their later cards."""
    for seed in range(50):
        *_, dealer = Hearts.seeded(players, seed, rules=[rule])
        error = refusal(without(rule, dealer))
        if isinstance(error, Contradiction):
            assert f"rule {rule}" in error.to_dict()["error"]["house_rules"]
            assert f"rule {rule}" in str(error)
            return
    pytest.fail("no game was a contradiction without its rule")


@slow
def test_the_dealers_reach_the_rare_endings():
    def thrown_in(dealer):
        return dealer.deals > len(dealer.scores) + 1

    def nothing_to_draw(dealer):
        return dealer.scored and dealer.out is None

    def floating(dealer):
        return not dealer.scored and not all(dealer.hands)

    def tied_at_21(dealer):
        return max(dealer.totals) >= 21 and not dealer.winners

    floats = ["discard-to-go-out", "draw-deeper", "ace-high"]
    for game, players, rules, is_wanted in [
        (Hearts, 4, [], thrown_in),
        (Hearts, 5, [], lambda dealer: len(dealer.winners) > 1),
        (Rummy, 3, floats, floating),
        (Rummy, 3, floats, nothing_to_draw),
        (Rummy, 3, [*floats, "leftovers-count-against"], nothing_to_draw),
        (Rummy, 2, [], lambda dealer: dealer.vague and dealer.scored),
        (Casino, 2, [], tied_at_21),
    ]:
        games = (whole_game(game, players, seed, rules) for seed in range(300))
        dealer = next(filter(is_wanted, chain.from_iterable(games)))
        assert fault_in(dealer) is None, dealer.text
