"""What to show, guess or turn up, and whether to declare."""

from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from logic_solver import UsageError, advise, odds, parse
from logic_solver.logic.engines.counter import weighed_graph
from logic_solver.logic.engines.sampling import draw_layouts
from logic_solver.logic.game.in_play import true_layout
from logic_solver.logic.game.record import Guess, Reveal, Show, notebook
from logic_solver.logic.game.referee import Phase, replay
from logic_solver.logic.game.view import view_of
from tests.brute_force import layout_chances
from tests.games import CASES, case, numbered, records
from tests.logic.strategy.positions import is_safe, redealt


@settings(max_examples=25)
@given(records(tops=[4, 5, 6], moves=(0, 6)), st.sampled_from(["show", "guess", "reveal"]))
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


@settings(max_examples=25)
@given(records(tops=range(8, 14), moves=(6, 20)), st.integers(0, 3), st.integers(0, 99))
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


@pytest.mark.parametrize("name", ["opening", "midgame", "jokers-midgame"])
@pytest.mark.parametrize("decision", ["show", "guess", "reveal"])
def test_options_are_ranked_legal_moves(cli, name, decision):
    answer = cli("advise", CASES / f"{name}.logic", "--for", decision, "--json").json
    assert answer == advise(parse(case(name)), decision=decision).to_dict()
    wins = [option["win_chance"] for option in answer["options"]]
    assert wins == pytest.approx(sorted(wins, reverse=True))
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
    log = (CASES / "jokers-midgame.logic",)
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


def test_a_gamble_is_advised_when_the_table_has_given_the_layout_away():
    """Bob guessed the black jack elsewhere, so Bob.1 is all but surely the queen."""
    call, wait = advise(parse(case("two-unequal-layouts")), decision="declare").options
    assert (call.move, wait.move) == ("declare Ann", "wait")
    assert call.declaration["Bob.1"] == "Q" and "gamble" in call.reason
    assert call.success < 0.7 and 0.95 < call.win_chance < 1


def test_advice_from_a_sample_says_so():
    assert not advise(parse(case("opening"))).exact
