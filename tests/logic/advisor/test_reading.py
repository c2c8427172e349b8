"""What the advisor makes of the other players' choices."""

from dataclasses import replace

import numpy as np
import pytest

from logic_solver import advise, parse
from logic_solver.logic.advisor import reading
from logic_solver.logic.advisor.by_eye import difficulty
from logic_solver.logic.advisor.company import LEVELS, TYPES, Company, by_level
from logic_solver.logic.advisor.policy import OFFERS_RECALLED
from logic_solver.logic.advisor.reading import expected_types
from logic_solver.logic.advisor.weights import shipped_weights
from logic_solver.logic.game.in_play import true_layout
from logic_solver.logic.game.record import Guess, Reveal, Show
from tests.games import OPENING, case
from tests.logic.advisor.positions import (
    TWO_GUESSES,
    endgames,
    game_among,
    is_safe,
    lookahead_of,
    redealt,
)
from tests.sizes import slow, two_sizes

BOB_1, JACK = 6, 11
ADVISORS, NOVICES = Company("advisor", "advisor"), Company("novice", "novice")


def test_a_player_is_unlikely_to_hold_the_card_that_they_guessed_elsewhere():
    """Bob.1 is the black queen or the black jack, and Bob took a card of Ann's for that jack."""

    lookahead = lookahead_of(parse(case("two-unequal-layouts")), company=ADVISORS)
    jack = lookahead.worlds.layouts[:, BOB_1] == JACK
    assert 0 < lookahead.reader.at_the_offer.chances @ jack < lookahead.worlds.chances @ jack / 1.5


@pytest.mark.parametrize("kind", [Show, Guess, Reveal])
def test_each_kind_of_move_moves_the_odds_even_among_thousands_of_layouts(kind):
    move = {Show: "show Dan.3", Guess: "guess Bob Cat.2 9 wrong", Reveal: "reveal Bob.6 A"}[kind]
    lookahead = lookahead_of(parse(OPENING + move), company=ADVISORS)
    assert not lookahead.worlds.exact
    lift = lookahead.reader.at_the_offer.chances / lookahead.worlds.chances
    assert lift.max() > 1.3 * lift.min()


@slow
def test_reading_makes_the_true_layout_likelier():
    gains = []
    for seed in range(12):
        record = game_among("expert", seed)
        record = replace(record, events=record.events[:12])
        lookahead = lookahead_of(record, company=Company("expert", "expert"))
        worlds, read = lookahead.worlds, lookahead.reader.at_the_offer.chances
        true = (worlds.layouts == true_layout(record)).all(axis=1)
        gains += list(np.log2(read[true] / worlds.chances[true]))
    assert len(gains) > 8 and np.mean(gains) > 0


@slow
def test_the_level_is_learnt_from_the_log():
    def belief(level):
        advice = [advise(game_among(level, seed), "Ann", "declare") for seed in range(4)]
        return {name: np.mean([each.opponents[name] for each in advice]) for name in LEVELS}

    beliefs = {level: belief(level) for level in ("novice", "expert", "advisor")}
    for level, chances in beliefs.items():
        assert sum(chances.values()) == pytest.approx(1)
        assert chances[level] > by_level(shipped_weights().policy.prior)[level]
        assert chances[level] == max(other[level] for other in beliefs.values())


@slow
def test_after_a_whole_game_advisors_are_likelier_than_not_to_be_known():
    games = [game_among("advisor", seed) for seed in range(4)]
    assert np.mean([advise(game, "Ann", "declare").opponents["advisor"] for game in games]) > 0.5


@slow
def test_players_with_other_habits_are_not_taken_for_our_bots():
    def chance_of_other_habits(level):
        readings = [lookahead_of(game_among(level, seed)).reader.at_the_offer for seed in range(8)]
        return np.mean([(each.chances @ each.opponents)[len(LEVELS) :].sum() for each in readings])

    assert chance_of_other_habits("expert") < 0.4 < 0.6 < chance_of_other_habits("sharp")


def test_a_guess_that_anyone_could_see_to_be_wrong_marks_a_weaker_player():
    def after(rank):
        return advise(parse(f"{OPENING}guess Bob Cat.1 {rank} wrong"), decision="declare").opponents

    assert after("A")["novice"] > after("Q")["novice"]
    assert after("A")["advisor"] < after("Q")["advisor"] / 5


def test_a_guess_that_has_missed_once_already_marks_a_weaker_player():
    def after(rank):
        moves = f"guess Bob Cat.2 9 wrong\nreveal Bob.6 A\nguess Dan Cat.2 {rank} wrong"
        return advise(parse(OPENING + moves), decision="declare").opponents

    assert after("9")["novice"] > after("10")["novice"] + 0.1


def test_a_level_that_is_told_is_believed():
    advice = advise(parse(case("midgame")), opponents="novice")
    assert advice.opponents == {"novice": 1, "club": 0, "expert": 0, "advisor": 0}
    assert 0 < advice.partner["novice"] < 1


def test_a_level_that_is_told_leaves_room_for_other_habits_of_that_level():
    expected = expected_types(Company(partner="club"), shipped_weights().policy.prior)
    partner = dict(zip(TYPES, expected.sum(axis=0)))
    assert partner["club"] + partner["steady"] == pytest.approx(1)
    assert 0.1 < partner["steady"] < 0.3


@slow
@pytest.mark.parametrize("company", [Company(), NOVICES], ids=["untold", "told"])
def test_opponents_who_sit_on_a_safe_call_are_taken_for_dawdlers(company):
    def chance_of_dawdlers(bot):
        games = [game_among(bot, seed) for seed in range(12)]
        readings = [lookahead_of(game, company=company).reader.at_the_offer for game in games]
        return np.mean([each.chances @ each.dawdlers for each in readings])

    assert chance_of_dawdlers("newcomer") > 1.5 * chance_of_dawdlers("novice")


def test_two_guesses_do_not_turn_long_odds_into_a_good_gamble():
    wait, call = advise(parse(TWO_GUESSES), decision="declare").options
    assert wait.move == "wait" and call.win_chance < 0.1


@two_sizes("seeds", 3, 12)
def test_offers_let_pass_are_counted_for_each_seat_that_was_safe(seeds):
    counted = 0
    for record in endgames(moves=range(11, 17), seeds=seeds):
        lookahead = lookahead_of(record)
        offers = [n for n, e in enumerate(record.events) if n and isinstance(e, Show | Guess)]
        offers = offers[-OFFERS_RECALLED:]
        for world in range(len(lookahead.worlds.layouts)):
            game = redealt(record, lookahead.worlds.layout(world))
            for seat in (1, 2, 3):
                passed = sum(is_safe(replace(game, events=game.events[:n]), seat) for n in offers)
                assert lookahead.reader.at_the_offer.let_pass[seat, world] == passed
                at_the_move = lookahead.reader.at_the_move.let_pass[seat, world]
                assert at_the_move == passed + is_safe(game, seat)
                counted += passed
    assert counted


@pytest.mark.parametrize("company", [ADVISORS, NOVICES], ids=["advisors", "novices"])
def test_silence_counts_against_a_layout_as_far_as_the_player_would_have_declared(
    monkeypatch, company
):
    monkeypatch.setattr(reading, "_RANDOMISED_WHEN_TOLD", 0)  # so that a level is just one type
    declare_rate, mattered = (
        shipped_weights().policy.declare_rate[..., LEVELS.index(company.opponents)],
        False,
    )
    for record in endgames():
        lookahead = lookahead_of(record, company=company)
        before, after = lookahead.reader.at_the_offer, lookahead.reader.at_the_move
        safe = lookahead.effects.uncertainty[1:] == 0
        how_hard = [difficulty(seat) for seat in lookahead.open_cards.now[1:]]
        silent = np.where(safe, 1 - declare_rate[how_hard, before.let_pass[1:]], 1).prod(axis=0)
        weights = before.chances * silent
        assert after.chances == pytest.approx(weights / weights.sum())
        mattered |= not np.allclose(after.chances, before.chances)
    assert mattered


def test_the_silence_of_novices_says_less_than_that_of_advisors():
    def doubt_cast(company):
        """How far one more offer let pass lowers the chance that anyone else is safe."""
        drops = []
        for record in endgames():
            lookahead = lookahead_of(record, company=company)
            before, after = lookahead.reader.at_the_offer, lookahead.reader.at_the_move
            someone_is_safe = (lookahead.effects.uncertainty[1:] == 0).any(axis=0)
            drops.append((before.chances - after.chances) @ someone_is_safe)
        return np.mean(drops)

    assert 0 < doubt_cast(NOVICES) < doubt_cast(ADVISORS)
