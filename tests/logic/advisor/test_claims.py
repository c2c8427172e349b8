"""Advice claims only what it knows: exact figures first, and estimates as gaps and ranges."""

import re
from dataclasses import replace

import pytest

from logic_solver import advise, declare, parse
from logic_solver.logic.advisor.advice import CanDeclare, WinRange
from logic_solver.logic.advisor.figures import chance_of_safety, span
from logic_solver.logic.advisor.lookahead import Lookahead
from logic_solver.terminal.screens.advice import advice_line, advice_screen
from tests.games import MISTYPED, case
from tests.logic.advisor.positions import EQUALS, NOTHING_TO_GUESS, TWO_LAYOUTS, game_among
from tests.sizes import sampled

DECISIONS = ("show", "guess", "reveal", "declare")


def screen_of(advice):
    return advice_screen(advice, width=300).plain


@pytest.mark.parametrize("decision", ["guess", "declare"])
def test_it_leads_with_the_call_and_the_threat(decision):
    game = parse(EQUALS, at=29)
    advice = advise(game, "Bob", decision)
    _, call, threat, *_ = screen_of(advice).splitlines()
    assert advice.call_chance == declare(game, "Bob").win_probability
    assert call == f"NOT SAFE: your best call has a chance of {advice.call_chance:.0%}."
    assert 0 < advice.can_declare.opponent < 1
    assert f"an opponent {advice.can_declare.opponent:.0%}" in threat


@pytest.mark.parametrize("decision", DECISIONS)
def test_moves_are_shown_by_how_far_they_fall_behind(decision):
    advice = advise(parse(case("midgame")), decision=decision)
    best = max(option.win_chance for option in advice.options)
    assert advice.options[0].standing.endswith("best")
    for option in advice.options[1:]:
        assert option.behind == best - option.win_chance
        gap = f"about {round(100 * option.behind)} points? behind"
        assert re.fullmatch("equal best" if option.equal_best else gap, option.standing)
    screen = screen_of(advice)
    assert f"({advice.options[1].standing})" in screen and not re.search(r"about \d+%", screen)


def test_a_call_that_leads_by_too_little_is_not_called_the_best(monkeypatch):
    monkeypatch.setattr(Lookahead, "chance_by_waiting", 0.2)
    monkeypatch.setattr(Lookahead, "would_declare", lambda _: False)
    options = advise(parse(TWO_LAYOUTS), decision="declare").options
    assert [option.standing for option in options] == ["advised", "ahead, but not by enough"]


def test_the_range_runs_from_the_hardest_opponents_to_the_easiest():
    game = parse(case("opening"))
    untold = advise(game, decision="declare").playing_on
    hardest, easiest = (
        advise(game, decision="declare", opponents=level).options[0].win_chance
        for level in ("advisor", "novice")
    )
    assert easiest - hardest > 0.3
    assert (untold.low, untold.high) == pytest.approx((hardest, easiest), abs=0.15)


def test_opponents_that_are_ruled_out_leave_the_range():
    def low(log, **told):
        return advise(parse(log), decision="declare", **told).playing_on.low

    opening = case("opening")
    blunders = "guess Bob Cat.1 A wrong\nguess Dan Cat.1 A wrong\n"
    assert low(opening, opponents="novice") > low(opening) + 0.3
    assert low(opening + blunders) > low(opening) + 0.3


@sampled("seed", range(4), core=[0])
@pytest.mark.parametrize("decision", ["guess", "declare"])
def test_the_range_holds_the_estimate(seed, decision):
    advice = advise(game_among("club", seed), "Ann", decision)
    if advice.verdict != "not_safe":
        assert advice.playing_on is None and not advice.forecast
        return
    best = next(option for option in advice.options if option.declaration is None)
    assert 0 <= advice.playing_on.low <= best.win_chance <= advice.playing_on.high <= 1
    assert span(advice.playing_on) in screen_of(advice)


def test_a_call_that_the_play_makes_likelier_gets_a_range():
    call, _ = advise(parse(EQUALS, at=28), "Maya", "declare", opponents="advisor").options
    assert f"has a chance of {call.success:.0%}" in call.reason
    assert call.reason.endswith(f"suggests {span(WinRange(call.win_chance, call.win_chance))}.")


def test_a_forced_call_has_no_playing_on():
    advice = advise(parse(NOTHING_TO_GUESS))
    assert advice.playing_on is None and "Playing on" not in screen_of(advice)


@pytest.mark.parametrize(
    ("low", "high", "said"),
    [
        (0.47, 0.58, "40% to 60%"),
        (0.33, 0.33, "30% to 40%"),
        (0.5, 0.5, "50% to 60%"),
        (0, 0, "under 10%"),
        (0.84, 0.97, "over 80%"),
        (1, 1, "over 90%"),
        (0.05, 0.95, "anything from almost never to almost always"),
    ],
)
def test_a_range_is_never_one_figure_nor_a_certainty(low, high, said):
    assert span(WinRange(low, high)) == said


def test_a_figure_from_a_sample_is_not_told_as_exact():
    assert [chance_of_safety(p, exact=True) for p in (0, 0.4, 1)] == ["0%", "40%", "100%"]
    assert [chance_of_safety(p, exact=False) for p in (0, 0.4, 1)] == ["<1%", "roughly 40%", ">99%"]


def test_a_tip_quotes_only_the_odds():
    _, call = advise(parse(case("midgame")), decision="declare").options
    gamble = replace(call, success=2 / 3, win_chance=0.8, can_declare=CanDeclare(0, 0, 0.4))
    assert "declare Ann - gamble at 67%, opponent safe 40%;" in advice_line(gamble).plain
    reveal = advise(parse(case("midgame")), decision="reveal").options[0]
    assert advice_line(reveal).plain == f"Advice: {reveal.move} - best"


@pytest.mark.parametrize("decision", DECISIONS)
def test_under_a_suspicion_it_says_check_first_and_promises_nothing(decision):
    advice = advise(parse(MISTYPED), decision=decision)
    screen = screen_of(advice)
    assert advice.verdict == "check" and advice.suspicions == declare(parse(MISTYPED)).suspicions
    assert "CHECK FIRST" in screen and "CHECK line 12: " in screen
    assert not re.search(r"safe|wins|100%", screen, re.IGNORECASE)


def test_under_a_suspicion_it_still_gives_the_calls(cli):
    printed = cli("advise", "-", "--json", stdin=MISTYPED).json
    assert printed == advise(parse(MISTYPED)).to_dict()
    assert printed["verdict"] == "check" and 12 in [each["line"] for each in printed["suspicions"]]
    assert printed["options"][0]["declaration"] == declare(parse(MISTYPED)).declaration
    assert "Bob.1=Q" in cli("advise", "-", stdin=MISTYPED).out


def test_a_log_that_is_taken_as_written_is_safe():
    advice = advise(parse(MISTYPED), as_written=True)
    assert (advice.verdict, advice.suspicions) == ("safe", ())
    assert [option.standing for option in advice.options] == ["wins", ""]
