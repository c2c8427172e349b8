"""What to show, guess or turn up, and whether to declare."""

from dataclasses import replace
from random import Random
from statistics import mean

import pytest
from hypothesis import assume
from hypothesis import strategies as st

from logic_solver import UsageError, advise, odds, parse
from logic_solver.logic.advisor.advice import EQUAL_WITHIN
from logic_solver.logic.advisor.company import Company
from logic_solver.logic.advisor.lookahead import Lookahead
from logic_solver.logic.advisor.reading import Reading
from logic_solver.logic.engines.counter import weighed_graph
from logic_solver.logic.engines.sampling import draw_layouts
from logic_solver.logic.game.in_play import true_layout
from logic_solver.logic.game.record import Guess, Phase, Reveal, Show, notebook
from logic_solver.logic.game.referee import replay
from logic_solver.logic.game.rules import SEATS
from logic_solver.logic.game.view import view_of
from logic_solver.terminal.screens.advice import advice_screen
from tests.games import CASES, case, numbered, records
from tests.logic.advisor.positions import (
    EQUALS,
    TWO_LAYOUTS,
    game_among,
    is_safe,
    lookahead_of,
    redealt,
)
from tests.oracles.brute_force import layout_chances
from tests.sizes import for_all, sampled, slow


@for_all(
    records(tops=[4, 5, 6], moves=(0, 6)),
    st.sampled_from(["show", "guess", "reveal"]),
    examples=(2, 25),
)
def test_who_can_declare_equals_brute_force(record, decision):
    table = replay(record)
    assume(table.phase is not Phase.OVER and table.showable(0) and table.guessable(0))
    worlds = {redealt(record, layout): p for layout, p in layout_chances(record, 0).items()}
    advice = advise(record, "Ann", decision)
    forfeit = advise(record, "Ann", "reveal").options[0].move
    labels = [record.setup.label(p) for p in range(len(record.ranks))]

    def after(world, move):
        kind, *words = move.split()
        position = labels.index(words[kind == "guess"])
        if kind != "guess":
            return world.then((Show if kind == "show" else Reveal)(position, world.ranks[position]))
        rank = {"JK": 0, "A": 1}.get(words[2]) if not words[2].isdecimal() else int(words[2])
        world = world.then(guess := Guess(0, position, rank, rank == world.ranks[position]))
        return world if guess.right else after(world, forfeit)

    def chances(worlds):
        return [
            float(sum(p for world, p in worlds if any(is_safe(world, seat) for seat in seats)))
            for seats in ([0], [2], [1, 3])
        ]

    assert list(vars(advice.can_declare).values()) == pytest.approx(chances(worlds.items()))
    for option in advice.options[:3]:
        later = [(after(world, option.move), p) for world, p in worlds.items()]
        assert list(vars(option.can_declare).values()) == pytest.approx(chances(later))


@for_all(
    records(tops=range(8, 14), moves=(6, 20)),
    st.integers(0, 3),
    st.integers(0, 99),
    examples=(2, 25),
)
def test_the_same_knowledge_gets_the_same_advice(record, seat, seed):
    view, name = view_of(record, seat), record.setup.players[seat]
    assume(view.table.phase is not Phase.OVER and view.table.guessable(seat))
    drawn = {layout for layout, _, _ in draw_layouts(weighed_graph(view, 0), view.rules.size, 20)}
    assume(others := sorted(drawn - {true_layout(record)}))
    other = numbered(redealt(record, Random(seed).choice(others)))
    for decision in ("guess", "declare"):
        advice = advise(record, name, decision)
        assert advice == advise(other, name, decision)
        assert advice == advise(numbered(notebook(record, seat)), None, decision)


@sampled("name", ["opening", "midgame", "jokers-midgame"], core=["midgame"])
@pytest.mark.parametrize("decision", ["show", "guess", "reveal"])
def test_options_are_ranked_legal_moves(cli, name, decision):
    answer = cli("advise", CASES / f"{name}.logic", "--for", decision, "--json").json
    assert answer == advise(parse(case(name)), decision=decision).to_dict()
    wins = [option["win_chance"] for option in answer["options"]]
    as_good = sum(win >= max(wins) - EQUAL_WITHIN for win in wins)
    assert wins[as_good:] == pytest.approx(sorted(wins, reverse=True)[as_good:])
    equal = [option["equal_best"] for option in answer["options"]]
    assert equal == [as_good > 1] * as_good + [False] * (len(wins) - as_good)
    for option in answer["options"]:
        assert option["move"].startswith(f"{decision} Ann") and option["reason"]
        assert odds(parse(case(name) + option["move"] + " right" * (decision == "guess"))).layouts


def test_the_default_decision():
    assert [advise(parse(case("notation"), at=line)).decision for line in (7, 8, 12)] == [
        "declare", "guess", "show",
    ]  # fmt: skip


def test_declaring_is_advised_when_safe_and_not_at_the_opening():
    assert advise(parse(case("safe"))).options[0].move == "declare Ann"
    assert advise(parse(case("opening"))).options[0].move == "wait"


def test_a_sure_guess_is_not_the_best():
    options = advise(parse(case("midgame")), decision="guess").options
    assert options[0].success < 0.9
    assert max(options, key=lambda option: option.success).team_learns < options[0].team_learns


def test_trust_moves_the_odds_of_a_guess_and_never_safe(cli):
    log = (CASES / "two-unequal-layouts.logic",)
    plain, trusting = (
        cli("advise", *log, "--for=guess", "--json", "--trust", t).json for t in (0, 0.9)
    )
    by_move = [{o["move"]: o["success"] for o in answer["options"]} for answer in (plain, trusting)]
    assert by_move[0].keys() == by_move[1].keys() and by_move[0] != by_move[1]
    assert cli("declare", CASES / "two-unequal-layouts.logic", "--trust", 0.999999).code == 1


@pytest.mark.parametrize(
    ("extra", "viewer", "decision", "says"),
    [
        ("", "table", None, "onlooker"),
        ("declare Bob won", None, None, "over"),
        ("", None, "pass", "not a decision"),
        ("show a2\nshow a4\nshow a6", None, "show", "no card left"),
    ],
)
def test_questions_without_an_answer(extra, viewer, decision, says):
    with pytest.raises(UsageError, match=says):
        advise(parse(case("two-unequal-layouts") + extra), viewer, decision)


def test_unlogged_shows_are_owned_up_to(cli):
    log = case("midgame").replace("show Dan.5\n", "").replace("show Bob.1\n", "")
    assert advise(parse(case("midgame"))).exact and not advise(parse(log)).exact
    assert "lacks 2 shows" in cli("advise", "-", stdin=log).out


def test_a_forced_declaration_has_no_alternative():
    rows = "ranks 4\nplayers A B C D\nme A\nrow A 4h 3s\nrow B 4s 2h\nrow C r b\nrow D 2s Ah\n"
    assert [option.move for option in advise(parse(rows + "show C.1 3")).options] == ["declare A"]


def test_a_gamble_is_advised_when_time_is_short_and_not_against_novices():
    game = parse(EQUALS, at=28)
    call, wait = advise(game, "Maya", "declare", opponents="advisor").options
    assert (call.move, wait.move) == ("declare Maya", "wait") and "gamble" in call.reason
    assert call.success < 0.7 < call.win_chance < 1
    early = parse(EQUALS, at=24)
    assert advise(early, "Maya", "declare", opponents="novice").options[0].move == "wait"


@pytest.mark.parametrize(("dawdlers", "first"), [(0.05, "declare Maya"), (0.15, "wait")])
def test_a_gamble_must_lead_by_the_chance_that_the_opponents_dawdle(monkeypatch, dawdlers, first):
    leads_by_ten_points = property(lambda lookahead: lookahead.gamble.chance - 0.1)
    monkeypatch.setattr(Lookahead, "chance_by_waiting", leads_by_ten_points)
    monkeypatch.setattr(Reading, "dawdlers", property(lambda it: 0 * it.chances + dawdlers))
    best = advise(parse(EQUALS, at=28), "Maya", "declare").options[0]
    assert best.move == first and not best.equal_best
    assert ("slow to declare" in best.reason) == (first == "wait")


def test_advice_from_a_sample_says_so():
    assert not advise(parse(case("opening"))).exact


@pytest.mark.parametrize("partner", [None, "novice", "club", "expert"])
def test_it_makes_me_safe_and_does_not_count_on_a_human_partner(partner):
    best = advise(parse(TWO_LAYOUTS), decision="guess", partner=partner).options[0]
    assert best.move.startswith("guess Maya Bob.3") and best.can_declare.me == 1
    assert best.reason.endswith("Right or wrong, you will know every card.")


def test_two_sides_that_face_their_equals_are_not_both_sure_to_win():
    told = {"decision": "declare", "opponents": "advisor", "partner": "advisor"}
    for at in (6, 13):
        sides = [advise(parse(EQUALS, at=at), name, **told).options[0] for name in ("Maya", "Bob")]
        assert 0.8 < sum(option.win_chance for option in sides) < 1.5


@slow
def test_over_many_games_the_chances_of_two_equal_sides_add_up_to_one():
    """In any one game they need not, since each side has seen cards that the other has not."""
    equals, chances = Company("advisor", "advisor"), []
    for seed in range(10):
        record = game_among("advisor", seed)
        early = replace(record, events=record.events[:6])
        chances += [lookahead_of(early, seat, equals).chance_by_waiting for seat in SEATS]
    assert 2 * mean(chances) == pytest.approx(1, abs=0.08)


@slow
def test_among_people_a_better_partner_helps_on_average_and_better_opponents_hurt():
    people = ("novice", "club", "expert")
    records = [game_among("club", seed) for seed in range(8)]
    midgames = [replace(record, events=record.events[:12]) for record in records]

    def chance(opponents, partner):
        company = Company(opponents, partner)
        seated = [lookahead_of(game, number % 4, company) for number, game in enumerate(midgames)]
        return mean(lookahead.chance_by_waiting for lookahead in seated)

    chances = [[chance(opponents, partner) for partner in people] for opponents in people]
    assert all(row == sorted(row) for row in chances)
    assert all(list(column) == sorted(column, reverse=True) for column in zip(*chances))


def test_the_levels_are_told_alike_by_flag_and_by_keyword(cli):
    game, wins = parse(case("midgame")), []
    for level in ("novice", "advisor"):
        flags = ["--opponents", level, "--partner", "club", "--json"]
        advice = advise(game, opponents=level, partner="club")
        assert cli("advise", CASES / "midgame.logic", *flags).json == advice.to_dict()
        wins.append(advice.options[0].win_chance)
    assert wins[0] > wins[1] + 0.1
    with pytest.raises(UsageError, match="'master' is not a level"):
        advise(game, partner="master")


def test_the_table_takes_the_levels_too(cli, tmp_path):
    log = tmp_path / "game.logic"
    log.write_text(case("midgame"))
    said = cli("table", log, "--opponents", "novice", "--partner", "expert", stdin="advise\n").out
    assert "Opponents: novice. Partner: expert." in said


BOTH_ROWS_UP = """\
variant jokers
players Ann Bob Cat Dan
me Ann
row Ann Ah 2h 3h 4h 5h 6h 7h
row Bob As 2s 3s 4s 5s 6s 7s
row Cat r r r r r r r
row Dan 8s 9s 10s Js Qs Ks JKb
"""


def test_waiting_is_worth_no_more_than_the_forced_call_that_follows():
    """Cat is safe, but a novice seldom notices, and Ann must declare straight after Cat's show."""
    advice = advise(parse(BOTH_ROWS_UP), decision="declare", opponents="novice", partner="novice")
    wait, call = advice.options
    assert call.win_chance < wait.win_chance < 0.7


def test_the_last_card_to_guess_is_already_known():
    [only] = advise(
        parse(BOTH_ROWS_UP.replace("JKb", "b") + "clue Dan.7 is JK"), decision="guess"
    ).options
    assert only.success == 1 and only.reason.startswith("It is sure to be right")


def test_a_show_is_missed_even_if_the_reveal_before_it_is_missing_too():
    log = case("midgame").replace("reveal Ann.3 8\n", "").replace("show Dan.5\n", "")
    assert advise(parse(log)).unlogged_shows == 1


def test_a_show_or_a_reveal_teaches_its_maker_nothing():
    for decision in ("show", "reveal"):
        for option in advise(parse(case("midgame")), decision=decision).options:
            assert option.i_learn == 0
            assert option.partner_learns == pytest.approx(2 * option.team_learns)


@pytest.mark.parametrize(
    ("told", "says_so"),
    [
        ({}, False),
        ({"partner": "advisor"}, True),
        ({"opponents": "club"}, True),
        ({"opponents": "club", "partner": "novice"}, False),
    ],
)
def test_one_level_sways_the_other_and_the_screen_says_so(told, says_so):
    screen = advice_screen(advise(parse(TWO_LAYOUTS), **told), width=200).plain
    assert ("give both levels" in screen) == says_so


def test_asking_as_a_player_whose_cards_are_unknown_names_the_one_who_can_be_asked(cli):
    assert "Ask as Ann, or as 'table'" in cli("advise", CASES / "midgame.logic", "--as", "Bob").err
