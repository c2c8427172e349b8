from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from logic_solver import parse
from logic_solver.common.notation.spelling import RANK_NAMES
from logic_solver.logic.engines.counter import count
from logic_solver.logic.explain import why
from logic_solver.logic.explain.why import explain
from logic_solver.logic.game.dealer import random_game
from logic_solver.logic.game.ranks import rank_set
from logic_solver.logic.game.rules import Rules
from logic_solver.logic.game.view import Fact, view_of
from tests.games import CASES, case, numbered, records, viewers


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


@settings(max_examples=120)
@given(records(tops=range(5, 14), moves=(6, 30)), viewers, st.data())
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
    assert set(rules_used(case("safe"), 18)) == {"log", "order", "taken"}


def test_cpsat_explains_what_the_rules_cannot(monkeypatch):
    monkeypatch.setattr(why, "reason", lambda *_: [])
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
