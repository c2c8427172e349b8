"""Each bot follows its rule."""

from itertools import product
from random import Random

import pytest

from logic_solver import advise, odds, parse
from logic_solver.common.notation.spelling import RANK_NAMES
from logic_solver.logic.advisor.advice import EQUAL_WITHIN
from logic_solver.logic.bots.arena import Fixture, in_a_pair
from logic_solver.logic.bots.bots import BOTS
from logic_solver.logic.engines.counter import count
from logic_solver.logic.game.dealer import random_game
from logic_solver.logic.game.moves import move_in_words
from logic_solver.logic.game.record import Phase
from logic_solver.logic.game.referee import replay
from logic_solver.logic.game.rules import Rules
from logic_solver.logic.game.view import view_of
from logic_solver.logic.log.writer import write_game
from tests.games import case
from tests.logic.advisor.positions import EQUALS
from tests.sizes import sampled, two_sizes

BASELINES = ("even-odds", "likeliest", "random")


@sampled(
    ("bot", "jokers"),
    list(product(BOTS, [False, True])),
    core=[("random", True), ("even-odds", False), ("likeliest", False), ("club", False)],
)
def test_bots_play_legal_games_and_baselines_declare_only_when_safe(bot, jokers):
    fixture = Fixture(bot, "random", jokers)
    records = [fixture.play(0)]
    if not jokers or bot in BASELINES:  # the others take seconds over a game with jokers
        records.append(fixture.play(1))
        assert records[0].ranks == records[1].ranks and records[0] == fixture.play(0)
    for record in records:
        assert parse(write_game(record)) == record
        ending = record.events[-1]
        if bot in BASELINES:
            assert ending.won and odds(record, record.setup.players[ending.seat]).safe


def test_the_baselines_choose_as_defined():
    view = view_of(parse(case("notation"), at=8), 0)
    tally = count(view)
    chances = [p for position in view.table.guessable(0) for p in tally.odds(position).values()]

    def chosen(bot):
        move = BOTS[bot].move(view, Random(0))
        return tally.odds(move.position)[move.rank]

    assert chosen("likeliest") == max(chances)
    assert abs(chosen("even-odds") - 0.5) == min(abs(p - 0.5) for p in chances)
    assert chosen("random") > 0


def test_even_odds_shows_the_least_expected_card_and_turns_up_the_most():
    def onlooker_odds(log, game):
        cards = odds(parse(log), "table").cards
        return {p: cards[f"Ann.{p + 1}"].odds[rank] for p, rank in enumerate(game)}

    mine = ["Q", "10", "7", "7", "3", "A"]
    showing = case("notation").replace("show Dan.2", "show Ann.3\nshow Dan.2")
    expected = onlooker_odds(showing + "clue Ann.3 is 7", mine)
    move = BOTS["even-odds"].move(view_of(parse(showing), 0), Random(0))
    assert move.position == min(expected, key=expected.get)
    missed = showing + "guess Ann Dan.1 2 wrong"
    expected = onlooker_odds(missed, mine)
    move = BOTS["even-odds"].move(view_of(parse(missed), 0), Random(0))
    assert move.position == max(expected, key=expected.get)


def test_even_odds_allows_for_the_cards_that_it_has_already_shown():
    for seed in range(30):
        record = random_game(Rules(), Random(seed), moves=12, accuracy=0)
        table, label = replay(record), record.setup.label
        if table.phase is not Phase.SHOW:
            continue
        rank = [RANK_NAMES[rank] for rank in record.ranks]
        shown = table.shown.intersection(table.face_down(table.actor))
        clues = "".join(f"clue {label(p)} is {rank[p]}\n" for p in shown)
        cards = odds(parse(write_game(record) + clues), "table").cards
        expected = {p: cards[label(p)].odds[rank[p]] for p in table.showable(table.actor)}
        move = BOTS["even-odds"].move(view_of(record, table.actor), Random(0))
        assert expected[move.position] == min(expected.values())


def test_the_random_bot_makes_every_possible_guess_and_no_other():
    view = view_of(parse(case("two-unequal-layouts") + "show Cat.2"), 0)
    tally, rng = count(view), Random(0)
    possible = {(p, rank) for p in view.table.guessable(0) for rank in tally.odds(p)}
    moves = [BOTS["random"].move(view, rng) for _ in range(100)]
    assert {(move.position, move.rank) for move in moves} == possible


@pytest.mark.parametrize("bot", [*BASELINES, "advisor"])
def test_computers_declare_when_safe_and_the_baselines_never_gamble(bot):
    def declares(game, seat=0):
        return in_a_pair(bot).declaration(view_of(game, seat)) is not None

    assert declares(parse(case("safe"))) and not declares(parse(case("midgame")))
    assert declares(parse(EQUALS, at=28), seat=2) == (bot == "advisor")


@two_sizes("games", 2, 6)
def test_the_advisor_varies_among_the_best_moves_alone(games):
    varied = 0
    for seed in range(games):
        game = random_game(Rules(), Random(seed), moves=1)
        view = view_of(game, 0)
        wins = {option.move: option.win_chance for option in advise(game, "Ann", "guess").options}
        moves = {move_in_words(BOTS["advisor"].move(view, Random(n)), game.setup) for n in range(9)}
        assert min(wins[move] for move in moves) >= max(wins.values()) - EQUAL_WITHIN
        varied += len(moves) > 1
    assert varied
