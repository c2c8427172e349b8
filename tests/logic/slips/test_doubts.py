from random import Random

import pytest

from benchmarks.accuracy import slips
from logic_solver import declare, odds, parse
from logic_solver.logic.answers import analyse
from logic_solver.logic.engines.counter import count
from logic_solver.logic.game.dealer import random_game
from logic_solver.logic.game.record import notebook
from logic_solver.logic.game.rules import Rules
from logic_solver.logic.game.view import whole_log
from logic_solver.logic.slips import doubts
from logic_solver.logic.slips.evidence import Evidence
from logic_solver.logic.slips.gaps import gaps_in
from logic_solver.logic.slips.weighing import Scales
from tests.games import OPENING, case, numbered
from tests.logic.slips.logs import BACKWARDS_ROW, RIGHT_THEN_REVEAL
from tests.sizes import slow

MISS = OPENING + "guess Ann Bob.2 5 wrong\n"


def suspicions(log):
    return {query.line: query.text for query in declare(parse(log)).suspicions}


def test_a_backwards_row_is_suspected_and_is_among_the_first_to_check(cli):
    result = cli("declare", "-", "--json", stdin=BACKWARDS_ROW)
    assert (result.code, result.json["safe"]) == (1, False)
    question = "Is Dee's row red, black, red, red, black, black, from the highest card?"
    assert {"line": 8, "text": question} in result.json["double_check"][:3]
    assert len(result.json["double_check"]) == 5
    assert 8 in [suspicion["line"] for suspicion in result.json["suspicions"]]
    assert (
        cli("check", "-", "--json", stdin=BACKWARDS_ROW).json["suspicions"]
        == result.json["suspicions"]
    )


def test_a_safe_with_a_suspicion_leads_with_it_and_fits_the_screen(cli):
    lines = cli("declare", "-", stdin=BACKWARDS_ROW).out.splitlines()
    assert lines[0].startswith("CHECK line") and len(lines) < 24 and max(map(len, lines)) <= 80
    assert sum(line.startswith(" line") for line in lines) == 3


def test_a_reveal_after_a_right_guess():
    assert "guess Cat Dan.5 7 wrong" in suspicions(RIGHT_THEN_REVEAL)[24]
    assert declare(parse(RIGHT_THEN_REVEAL)).double_check[0].line == 24


def test_a_miss_with_no_reveal():
    assert suspicions(MISS) == {}  # the reveal is yet to come
    assert "your reveal does not follow" in suspicions(MISS + "show Dan.2")[8]


def test_a_move_is_not_called_a_slip_where_a_missed_move_is_likelier():
    log = OPENING + "guess Cat Bob.1 Q right\n"
    assert "out of turn" in suspicions(log)[8] and "repair" not in suspicions(log)[8]
    [likeliest, *_] = analyse(parse(log)).doubts.repairs_of([8])
    assert str(likeliest) == "line 8: guess Ann Bob.1 Q right (the wrong guesser)"


def test_only_the_first_move_out_of_turn_is_suspected():
    log = OPENING + "guess Cat Bob.1 Q right\n"
    assert list(suspicions(log + "guess Cat Dan.1 J right")) == [8]


def test_a_card_that_was_under_one_percent_likely():
    log = case("opening") + "show Cat.6 6"
    assert odds(parse(case("opening"))).cards["Cat.6"].odds["6"] < 0.01
    assert "Cat.6 as a 6 was 1 in 310" in next(iter(suspicions(log).values()))
    assert suspicions(case("opening") + "show Cat.6 A") == {}


def test_a_checked_line_is_neither_suspected_nor_asked_about():
    verdict = declare(parse(RIGHT_THEN_REVEAL.replace("7 right", "7 right # my note # Checked")))
    assert 24 not in [query.line for query in verdict.suspicions + verdict.double_check]


def test_a_rule_for_ties_that_the_call_rests_on_is_asked_about():
    log = "ranks 6\nties red-first\nplayers A B C D\nme A\nrow A 6s 4h As\n"
    log += "row B r r b\nrow C b r r\nrow D b b r\nshow C.1 3"
    assert not odds(parse(log.replace("red-first", "free"))).safe
    questions = {query.line: query.text for query in declare(parse(log)).double_check}
    assert questions[2] == "Did everyone lay equal ranks with red first?"


def test_there_is_nothing_to_double_check_until_it_is_safe():
    assert declare(parse(case("midgame"))).double_check == ()


def test_odds_weigh_no_slips_until_one_layout_is_left(monkeypatch):
    monkeypatch.setattr(doubts, "Doubts", None)
    assert odds(parse(case("midgame"))).verdict == "not_safe"
    assert odds(parse(BACKWARDS_ROW), as_written=True).verdict == "safe"


@pytest.mark.parametrize("seed", range(6))
def test_a_game_in_order_has_no_gap_even_without_its_shows(seed):
    record = random_game(Rules(top=8), Random(seed), moves=200)
    lines = slips.notebook_lines(record, Random(seed))
    assert gaps_in(record) == gaps_in(parse("\n".join(lines))) == []


@pytest.mark.parametrize(("jokers", "within"), [(False, 1e-9), (True, 1 / 6)])
def test_without_guesses_the_evidence_is_the_counters_weight(jokers, within):
    """But for the weight of two jokers in one row, which it leaves out."""
    record = random_game(Rules.usual(jokers), Random(3), moves=1)
    game = notebook(record, 0)
    tally, by_card = count(whole_log(game)), Evidence.of(game).by_card()
    total = Evidence.of(game).total()
    for position, weights in enumerate(tally.weights):
        assert [w / total for w in by_card[position]] == pytest.approx(
            [w / tally.total for w in weights], rel=within
        )
    assert Evidence.of(game).total_of(tally.best) / total == pytest.approx(
        tally.best_chance, rel=within
    )


@pytest.mark.parametrize("log", [case("safe"), RIGHT_THEN_REVEAL], ids=["safe", "ties"])
def test_a_slip_does_harm_just_if_its_log_has_another_layout(log):
    game = parse(log)
    call = analyse(game).tally.best
    scales = Scales(game, call)
    found = [*scales.in_events(), *scales.in_whole_rows(), *scales.in_cards_of_rows()]
    for slip in found:
        tally = count(whole_log(slip.mended))
        assert tally.layouts and (slip.harm > 0) == ((tally.layouts, tally.best) != (1, call))
    assert {slip.harm > 0 for slip in found} == {True, False}


def test_a_full_record_is_questioned_as_its_viewers_notebook_would_be():
    record = numbered(random_game(Rules(), Random(2), moves=40))
    verdict = declare(record, "Ann")
    assert verdict.safe and verdict.double_check
    assert verdict.double_check == declare(notebook(record, 0)).double_check


@slow
def test_answers_prevent_most_wrong_calls_and_clean_games_are_left_alone():
    wrong = [call for number in range(16) for call in slips.slipped_notebooks(7, number)[1]]
    as_written, unanswered, answered, *_ = slips.left_after(wrong)
    assert as_written > unanswered > answered and as_written > 8
    clean = filter(None, (slips.up_to_safe(slips.seeded_notebook(7, n)[1]) for n in range(40)))
    assert sum(bool(suspicions("\n".join(lines))) for lines in clean) <= 3


@pytest.mark.parametrize("command", ["odds", "advise"])
def test_no_screen_says_safe_without_its_doubts(cli, command):
    out = cli(command, "-", stdin=BACKWARDS_ROW).out
    assert "CHECK line 8" in out and "double-check" in out and "SAFE" not in out


def test_the_picture_of_a_suspected_safe_says_so(cli, tmp_path):
    cli("odds", "-", "--json", "--svg", tmp_path / "a.svg", stdin=BACKWARDS_ROW)
    assert "CHECK FIRST" in (tmp_path / "a.svg").read_text(encoding="utf-8")


def test_an_unlikely_direction_is_doubted_only_if_the_log_states_it():
    rows = "row Ann rbrbbr\nrow Bob brrbrb\nrow Cat rbbrbr\nrow Dan brbrrb\n"
    moves = "guess Ann Bob.2 5 right\nguess Bob Cat.5 9 right\nguess Cat Dan.2 6 right\n"
    log = f"players Ann Bob Cat Dan\n{rows}{moves}"
    assert "Is position 1 the highest" in suspicions(f"order high-to-low\n{log}")[1]
    assert not suspicions(log)


def test_a_face_up_row_stays_face_up_for_an_onlooker(cli):
    rows = "row Ann 4h 3h\nrow Bob 4s 3s\nrow Cat r b\nrow Dan r b\n"
    log = f"ranks 4\nplayers Ann Bob Cat Dan\nme Ann\n{rows}show Bob.1\nshow Bob.1\n"
    assert "error" not in cli("declare", "-", "--as", "table", "--json", stdin=log).json


def test_a_very_long_log_has_only_its_latest_lines_weighed():
    clues = ["clue Bob.1 not 2", "clue Bob.1 not 3"] * 50
    game = parse(OPENING + "\n".join(clues))
    scales = Scales(game)
    assert list(scales.in_events())
    weighed, lines = sorted(scales.chances), [event.line for event in game.events]
    assert 30 < len(weighed) < 60 and weighed == lines[-len(weighed) :]
