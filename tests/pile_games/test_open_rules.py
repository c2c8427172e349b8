"""No 0% or 100% rests on a house rule that the log has not stated."""

from itertools import islice

import pytest

from benchmarks.accuracy.open_rules import false_certainties, rules_out_the_deal, tight_lipped
from logic_solver import IllegalMove, UnreadableLog, odds, parse, why
from logic_solver.app.keeping.opening import stage_of
from logic_solver.pile_games.engines.counter import count
from logic_solver.pile_games.engines.cpsat import enumerate_piles
from tests.oracles.dealers import DECK, Casino, Hearts, Rummy
from tests.oracles.dealers.dealer import ME
from tests.pile_games.dealt import CORE_RULES, RULES, SCORING_RULES, every_table, games_using
from tests.pile_games.logs import CASINO, HEARTS_HEADING, RUMMY, SHORT_RUMMY
from tests.pile_games.test_dealt_screens import casino_move, chance_of_a_taker, melded_at_once
from tests.pile_games.test_house_rules import (
    BOB_LEADS,
    FIRST_TRICK,
    HEART_THEN_SPADE,
    QUEEN_PLAYED,
    STOCK_USED_UP,
    THREE_PLAYERS,
)
from tests.pile_games.test_picking import is_on_offer
from tests.sizes import sampled, slow

STRICT = "rule strict\n"


def screen(log):
    return odds(parse(log)).to_dict()


def risks_and_truths(dealer, game):
    """Each risk on my screen, and how it stands with all the cards in view."""
    answers = odds(game).to_dict()["answers"]
    if isinstance(dealer, Casino):
        for row, risk in answers["plays"].items():
            yield risk["can be taken"], chance_of_a_taker(dealer, casino_move(dealer, row))
    if "discards" in answers and not dealer.vague:
        for card, risk in answers["discards"]["melded at once"].items():
            yield risk, melded_at_once(dealer, card)


def assert_nothing_false_is_certain(dealer, game):
    assert not rules_out_the_deal(dealer, game), dealer.text
    if dealer.turn == ME:
        assert not false_certainties(dealer, game), dealer.text
        for risk, truth in risks_and_truths(dealer, game):
            assert 0 < risk < 1 or risk == truth, dealer.text


@every_table("games", 1, 4)
def test_under_random_rules_the_truth_never_gets_0_nor_a_falsehood_100(game, players, games):
    for seed in range(games):
        positions = game.seeded(players, seed, 90, game.some_rules(players, seed))
        for dealer, logged in tight_lipped(positions, stride=5):
            assert_nothing_false_is_certain(dealer, logged)


@sampled(
    ("game", "rule"), [each for each in RULES if each[1] not in SCORING_RULES], core=CORE_RULES
)
def test_nor_just_after_a_rule_has_come_into_play(game, rule):
    for positions in games_using(game, rule):
        since = (dealer for dealer in positions if dealer.used)
        for dealer, logged in islice(tight_lipped(since), 6):
            assert_nothing_false_is_certain(dealer, logged)


@slow
@pytest.mark.parametrize(
    "rules",
    [[], ["top-discard-stays"], ["no-new-upcard"], ["shuffled-turnover", "draw-deeper"]],
    ids=str,
)
def test_nor_through_several_turnovers(rules):
    def turns_over_often(seed):
        *_, dealer = Rummy.seeded(6, seed, 70, rules)
        return dealer.log.count("turnover") > 2

    seeds = list(islice(filter(turns_over_often, range(200)), 3))
    for seed in seeds:
        for dealer, logged in tight_lipped(Rummy.seeded(6, seed, 70, rules)):
            assert_nothing_false_is_certain(dealer, logged)
    assert len(seeds) == 3


@slow
@pytest.mark.parametrize(
    ("game", "players", "rule", "fault"),
    [
        (Hearts, 4, "queen-breaks-hearts", rules_out_the_deal),
        (Rummy, 6, "shuffled-turnover", rules_out_the_deal),
        (Rummy, 2, "draw-deeper", false_certainties),
        (Casino, 2, "builder-plays-elsewhere", false_certainties),
    ],
)
def test_those_checks_catch_a_table_that_is_wrongly_called_strict(game, players, rule, fault):
    games = (game.seeded(players, seed, 90, [rule]) for seed in range(20))
    assert any(fault(*each) for g in games for each in tight_lipped(g, 2, more=["strict"]))


def test_a_casino_trail_can_be_taken_unless_the_builder_is_known_to_be_bound(cli):
    def risk(log):
        return screen(log)["answers"]["plays"]["trail 9s"]["can be taken"]

    assert risk(CASINO) == pytest.approx(0.14, abs=0.005)
    assert risk(CASINO + "rule builder-plays-elsewhere\n") == risk(CASINO)
    assert risk(CASINO + STRICT) == 0
    assert screen(CASINO)["ranges"]["plays"]["trail 9s"] == {"can be taken": [0, risk(CASINO)]}
    assert "0–14" in cli("odds", "-", stdin=CASINO).out
    assert "range" not in cli("odds", "-", stdin=CASINO + STRICT).out


def test_of_strict_and_not_sure_the_later_line_stands():
    assert screen(CASINO + STRICT + "rule not sure\n") == screen(CASINO)
    assert screen(CASINO + "rule not-sure\n" + STRICT) == screen(CASINO + STRICT)


@pytest.mark.parametrize(
    "log",
    [FIRST_TRICK, BOB_LEADS, QUEEN_PLAYED, BOB_LEADS + "rule queen-breaks-hearts\n"],
    ids=range(4),
)
def test_an_early_heart_proves_a_freak_hand_only_at_a_strict_table(log):
    played = log + "play Bob 2h\n"
    assert why(parse(played), "As Bob").conclusion.startswith("As can be with Bob")
    assert why(parse(played + STRICT), "As Bob").conclusion == "As cannot be with Bob."


def test_the_warning_about_an_early_heart_goes_with_its_trick():
    *trick, next_lead = HEART_THEN_SPADE.splitlines(keepends=True)
    log = BOB_LEADS + "".join(trick)
    assert "lead-hearts-any-time" in screen(log)["warnings"][-1]
    assert "lead-hearts-any-time" not in str(screen(log + next_lead)["warnings"])


def test_a_card_that_an_open_rule_allows_is_on_offer():
    passed = HEARTS_HEADING + (
        "hand 2c 2d 3d 4d 5d 6d 7d 8d 9d 10d Js Qs Ks\npass Bob Js Qs Ks\nreceive Jd Qd Kd\n"
        "play Ann 2c\nplay Bob Ac\nplay Cat 3c\nplay Dan 4c\n"
    )
    assert is_on_offer("play Bob 2h", stage_of(passed).moves_to_pick())
    assert not is_on_offer("play Bob 2h", stage_of(passed + STRICT).moves_to_pick())


def test_the_queen_may_fall_on_the_first_trick():
    log = HEARTS_HEADING + (
        "hand Ac 2d 3d 4d 5d 6d 7d 8d 9d 10d Js Qs Ks\npass Bob Js Qs Ks\nreceive Jd Qd Kd\n"
        "play Dan 2c\n"
    )
    assert screen(log)["answers"]["plays"]["may eat Qs"]["Ac"] > 0
    assert screen(log + STRICT)["answers"]["plays"]["may eat Qs"]["Ac"] == 0


def test_three_players_may_have_left_out_either_two_until_one_is_seen():
    log = THREE_PLAYERS + f"hand {' '.join(DECK[26:43])}\n"
    assert odds(parse(log)).cards["2d"].odds == {"Bob": 0.25, "Cat": 0.25, "the card left out": 0.5}
    assert why(parse(log), "2d Bob").layout["2c"] == "the card left out"
    assert "2d" not in odds(parse(log + STRICT)).cards
    assert "2d" not in odds(parse(log + "play Bob 2c\n")).cards
    assert "2d" not in odds(parse(log + f"play Bob 2c\nhand {' '.join(DECK[26:43])}")).cards


def test_an_ace_may_be_high():
    assert "the meld Qh Kh Ah, if an ace may be high." in screen(SHORT_RUMMY)["summary"][2]
    assert "nothing to lay" in screen(SHORT_RUMMY + STRICT)["summary"][2]
    log = SHORT_RUMMY.replace("Ah", "2s")
    assert screen(log)["answers"]["stock"]["makes you a meld"]["if it is"] == "Jh [Ah]"


def test_a_risk_that_is_certain_at_only_some_tables_is_no_100():
    log = RUMMY + "discard Ann Qd\ndraw Bob stock\ndiscard Bob 6s\ndraw Ann stock 8c\n"
    least, most = screen(log)["ranges"]["discards"]["melded at once"]["Jd"]
    assert most == 1 and least < screen(log)["answers"]["discards"]["melded at once"]["Jd"] < 1


TURNED_OVER = STOCK_USED_UP + "turnover\n"


def test_a_turnover_may_have_been_shuffled():
    log = STOCK_USED_UP + "turnover Ks\ndraw Bob stock\n"
    assert odds(parse(log)).cards["Ac"].odds == {"Bob": 1 / 3, "stock": 2 / 3}
    assert odds(parse(log + STRICT)).cards["Ac"].odds == {"Bob": 1}


def test_an_unnamed_upcard_may_be_any_of_the_discards():
    assert odds(parse(TURNED_OVER)).cards["Js"].odds == {"stock": 0.75, "the bottom card": 0.25}
    piles = parse(TURNED_OVER + "draw Bob stock\n").piles
    assert enumerate_piles(piles) == count(piles)
    assert odds(parse(TURNED_OVER + "draw Bob discard\n")).cards["Js"].odds["Bob"] == 0.25
    assert odds(parse(TURNED_OVER + "draw Bob discard Js\n")).cards["Js"].odds == {"Bob": 1}
    assert is_on_offer("draw Bob discard Js", stage_of(TURNED_OVER).moves_to_pick())
    with pytest.raises(IllegalMove, match="2s is not among the discards"):
        parse(TURNED_OVER + "draw Bob discard 2s\n")


def test_a_draw_of_mine_that_names_no_card_is_the_usual_one():
    game = parse(TURNED_OVER + "draw Bob stock Ac\ndiscard Bob 2s\ndraw Ann stock\n")
    assert game.mine[-1] == "Qs" and "taken to be Qs" in game.notes[-1]
    with pytest.raises(UnreadableLog, match="the card that you drew is missing"):
        parse(TURNED_OVER + "draw Bob stock\ndiscard Bob Qs\ndraw Ann stock\n")
