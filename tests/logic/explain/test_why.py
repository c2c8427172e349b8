import re
from dataclasses import replace
from random import Random

import pytest
from hypothesis import strategies as st

from benchmarks.accuracy.proofs import deductions
from logic_solver import parse, why
from logic_solver.common.notation.spelling import RANK_NAMES
from logic_solver.logic.engines.counter import count
from logic_solver.logic.explain.givens import Givens
from logic_solver.logic.explain.outline import Telling
from logic_solver.logic.explain.proofs import Reasoning, prove
from logic_solver.logic.explain.why import explain
from logic_solver.logic.game.dealer import random_game
from logic_solver.logic.game.ranks import rank_set
from logic_solver.logic.game.rules import Rules
from logic_solver.logic.game.view import Fact, view_of
from logic_solver.terminal.screens.explanations import explanation_screen
from tests.games import CASES, case, numbered, records, viewers
from tests.logic.puzzles.examples import example
from tests.oracles.proofreader import Proofreader
from tests.sizes import for_all, slow


def possible(view, position):
    tally = count(view)
    return set(tally.odds(position)) if tally.layouts else set()


def assuming(view, position, ranks):
    return replace(view, facts=(*view.facts, Fact(0, position, rank_set(ranks), False)))


def check_steps(view, steps):
    """Every step leaves all that is truly possible, and every supposition is truly impossible."""
    positions = {view.setup.label(p): p for p in range(view.rules.size)}
    for step in steps:
        for label, left in step.leaves.items():
            assert {RANK_NAMES[rank] for rank in possible(view, positions[label])} <= set(left)
        if step.rule == "suppose":
            assert [] in step.steps[-1].leaves.values()


@for_all(records(tops=range(5, 14), moves=(6, 30)), viewers, st.data(), examples=(15, 120))
def test_explanations_are_sound_and_their_lines_suffice(record, viewer, data):
    view = view_of(record, viewer)
    position = data.draw(st.sampled_from(view.to_name or [0]))
    rank = data.draw(st.sampled_from([None, *view.rules.sequence]))
    truth = possible(view, position)
    explanation = explain(view, count(view), position, rank)
    assert explanation.steps
    if explanation.layout:
        layout = [RANK_NAMES.index(name) for name in explanation.layout.values()]
        for p, fitted in enumerate(layout):
            view = assuming(view, p, [fitted])
        assert layout[position] == rank and count(view).layouts == 1
        return
    cited = view.only(frozenset(explanation.lines))
    check_steps(cited, explanation.steps)
    for steps in (explanation.steps, explanation.outline):
        Proofreader(view).read(steps)
    left = explanation.steps[-1].leaves.get(view.setup.label(position))
    if rank is None or rank in truth:
        assert possible(cited, position) == truth
        assert left is None or set(left) == {RANK_NAMES[r] for r in truth}
    else:
        assert rank not in possible(cited, position)
        assert left is None or RANK_NAMES[rank] not in left


def rules_used(log, *question):
    view = view_of(parse(log), 0)
    return [step.rule for step in explain(view, count(view), *question).steps]


@slow
def test_every_rule_has_its_day():
    used = set()
    for seed in range(40):
        view = view_of(numbered(random_game(Rules.usual(seed % 4 == 0), Random(seed), 16)), 0)
        tally = count(view)
        for position in view.to_name:
            if len(tally.odds(position)) == 1:
                steps = explain(view, tally, position).steps
                check_steps(view, steps)
                used |= {step.rule for step in steps}
    assert used >= {"log", "order", "taken", "only place", "group", "suppose", "jokers"}


def test_easy_rules_come_first():
    assert set(rules_used(case("safe"), 18)) == {"order"}


def test_cpsat_explains_what_the_rules_cannot(monkeypatch):
    monkeypatch.setattr(Reasoning, "pursue", lambda *_: False)
    view = view_of(parse(case("safe")), 0)
    explanation = explain(view, count(view), 18)
    assert explanation.steps[-1].rule == "search"
    assert possible(view.only(frozenset(explanation.lines)), 18) == {12}
    assert len(explanation.lines) < 5


def test_the_command(cli):
    answer = cli("why", CASES / "safe.logic", "d1", "--json").json
    assert (answer["conclusion"], answer["lines"]) == ("Dan.1 must be Q.", [12, 14, 18])
    assert "can be J" in cli("why", CASES / "midgame.logic", "Bob.1", "jack").out


@pytest.mark.parametrize("question", [["Eve.1"], ["Bob.7"], ["Bob.1", "K"], ["Bob"]])
def test_a_bad_question_is_bad_usage(cli, question):
    result = cli("why", CASES / "safe.logic", *question, "--json")
    assert (result.code, result.json["error"]["lines"]) == (2, [])


def test_a_proof_leads_with_its_idea_and_folds_the_routine(cli):
    outline = cli("why", CASES / "safe.logic", "d1").out
    assert outline.splitlines()[1] == "The key: Dan.2 is J or Q."
    assert "Dan.4" not in outline and "--full" in outline
    in_full = cli("why", CASES / "safe.logic", "d1", "--full").out
    assert "Dan.4 is at least 8" in in_full and "--full" not in in_full
    answer = cli("why", CASES / "safe.logic", "d1", "--json").json
    assert [step["cards"][0] for step in answer["steps"]] == ["Dan.4", "Dan.3", "Dan.2", "Dan.1"]
    assert answer["outline"][0]["folded"] and answer["outline"][0]["steps"] == answer["steps"][:3]


def test_the_table_takes_full_too(cli, tmp_path):
    log = tmp_path / "game.logic"
    log.write_text(case("safe"))
    assert "Dan.4 is at least 8" in cli("table", log, stdin="why d1 --full\n").out
    assert "Dan.4 is at least 8" not in cli("table", log, stdin="why d1\n").out


@slow
def test_proofs_from_a_seat_fit_the_screen_and_bear_a_strict_reading():
    heights = []
    for log, card in deductions(60, seed=7):
        proof, game = why(parse(log), card), parse(log)
        reader = Proofreader(view_of(game, game.me))
        for steps in (proof.steps, proof.outline):
            assert len(reader.read(steps)[reader.position[card]]) == 1
        for full in (False, True):
            heights.append(len(explanation_screen(proof, 80, full).plain.splitlines()))
    assert max(heights[::2]) <= 22 < max(heights[1::2])


@slow
@pytest.mark.parametrize("name", ["Ann", "Annabelle-Christina"])
def test_the_longest_proofs_are_folded_to_fit_whatever_the_names(name):
    log = case("jokers-midgame")
    for player in parse(log).setup.players:
        log = log.replace(player, player + name[3:])
    game = parse(log)
    view, longest = view_of(game, game.me), 0
    for position in view.to_name[::2]:
        proof = explain(view, count(view), position)
        assert len(explanation_screen(proof, 80, False).plain.splitlines()) <= 22
        longest = max(longest, len(explanation_screen(proof, 80, True).plain.splitlines()))
    assert longest > 22


def test_at_the_last_the_first_steps_are_summed_up_in_one():
    view = view_of(parse(example("expert")[0]), 0)
    givens, best = Givens(view), count(view).best
    aim = {p: view.rules.deck & ~(1 << best[p]) for p in view.to_name if p not in givens.seen}
    proof = Telling(givens, prove(givens, aim)).explanation("All is known.", most_lines=12)
    assert re.match(r"The first \d+ steps show that ", proof.outline[0].text)
    assert len(explanation_screen(proof, 80, False).plain.splitlines()) <= 12
    assert Proofreader(view).read(proof.outline) == [{rank} for rank in best]


def test_the_proofreader_notices_a_missing_step_and_a_misquoted_card():
    game = parse(case("safe"))
    steps, reader = why(game, "Dan.1").steps, Proofreader(view_of(game, 0))
    for spare in range(len(steps) - 1):
        with pytest.raises(AssertionError):
            reader.read(steps[:spare] + steps[spare + 1 :])
    with pytest.raises(AssertionError):
        reader.read([replace(steps[0], text=steps[0].text.replace("(7", "(6"))])


def test_a_bound_that_is_counted_is_not_given_as_its_own_reason():
    [step] = why(parse(case("record"), at=11), "Ann.4", "9", "Dan").outline
    assert step.text == "Ann.4 is at most 8, counting down from Ann.1, skipping the red 10 and J."


def test_a_joker_is_found_and_then_said_to_be_the_only_one_of_its_colour():
    log = """
        variant jokers
        ranks 7
        order high-to-low
        players Ann Bob Cat Dan
        me Ann
        row Ann 7s 5h 3h As
        row Bob 6s b 4s 2h
        row Cat 7h r 3s 2s
        row Dan r 4h Ah b
    """
    found, used = (step.text for step in why(parse(log), "Bob.2").steps)
    assert found.startswith("Dan.4 is a joker: otherwise it would be no higher than Dan.3 (A)")
    assert used.endswith("and the only black joker is at Dan.4.")


def test_an_outline_names_the_wrong_guess_that_leaves_a_card_one_place():
    log = """order high-to-low
        players Cat Ann Dan Bob
        row Cat 10h 9h 8h 7h 4s 3h
        row Ann 10s 7s 6h 2s 2h Ah
        row Dan Qs Qh Js 8s 6s 5s
        row Bob Jh 9s 5h 4h 3s As
        show Dan.5 6
        guess Cat Bob.4 5 wrong
        reveal Cat.6 3
        show Bob.1 J
        guess Ann Cat.1 Q wrong"""
    only_place, _ = why(parse(log), "Dan.1", "J", "Bob").outline
    assert "Cat.1 is ruled out by line 11; Cat.2, " in only_place.text
