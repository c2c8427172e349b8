"""Puzzles from real games."""

from dataclasses import replace

import pytest
from hypothesis import strategies as st

from logic_solver import EnginesDisagree, UsageError, odds, parse
from logic_solver.common import sat
from logic_solver.common.notation.spelling import RANK_NAMES
from logic_solver.logic.game.record import Show
from logic_solver.logic.game.rules import partner
from logic_solver.logic.game.view import view_of
from logic_solver.logic.log.writer import write_game
from logic_solver.logic.puzzles.moments import best_moments, moment_of, moments, puzzle_from
from logic_solver.logic.puzzles.wording import rules_in_brief, story
from tests.games import EXAMPLES, records
from tests.logic.coaching.reviews import up_to
from tests.oracles.puzzle_audit import level_of
from tests.sizes import for_all

# Ann can tell Dan.3 after line 13, Dan.6 after line 16, and all after line 19. She plays on.
SAFE = (EXAMPLES / "safe.logic").read_text()
RECORD = (EXAMPLES / "record.logic").read_text()


def first_certain(record, name):
    """By the public odds at every line: when each card, and the whole table (None), was known."""
    text, seat, found = write_game(record), record.setup.players.index(name), {}
    for line in [0, *(event.line for event in record.events)]:
        game = parse(text, at=line or 1)
        answer, view = odds(game, name), view_of(game, seat)
        untold = [view.told(p) is None for p in range(view.rules.size)]
        for (card, known), is_untold in zip(answer.cards.items(), untold):
            if len(known.odds) == 1:
                found.setdefault(card, line if is_untold else None)
        if answer.safe:
            found.setdefault(None, line if any(untold) else None)
    return {card: line for card, line in found.items() if line is not None}


@for_all(records(moves=(0, 30)), st.integers(0, 3), examples=(3, 15))
def test_any_seat_of_any_game_gives_true_puzzles_that_hold_no_secret(record, seat):
    setup, name = record.setup, record.setup.players[seat]
    found = moments(record, name)
    assert {moment.card: moment.line for moment in found} == first_certain(record, name)
    truth = {setup.label(p): RANK_NAMES[rank] for p, rank in enumerate(record.ranks)}
    for moment in found[:1] + found[-1:]:
        puzzle = moment.puzzle
        assert puzzle.solution and puzzle.solution.items() <= truth.items()
        assert puzzle.level == level_of(puzzle.analysis.view, puzzle.asked)
        game = parse(puzzle.log)
        given_ranks = [p for p, rank in enumerate(game.ranks) if rank is not None]
        assert given_ranks == list(setup.rules.row(seat)) and game.setup == setup
        for event in game.events:
            if isinstance(event, Show) and event.rank is not None:
                assert setup.rules.owner(event.position) == partner(seat)
        then = parse(write_game(record), at=moment.line or 1)
        assert [event.line for event in game.events] == [event.line for event in then.events]
        assert odds(game) == odds(then, name)


@pytest.mark.parametrize(
    ("log", "reason"),
    [
        (SAFE, "declared after line 19, but played on"),
        (
            up_to(19, SAFE) + "declare Ann lost",
            "declared after line 19, but miscalled a card at line 20",
        ),
        (
            up_to(18, SAFE) + "guess Ann Dan.3 8 wrong",
            "known Dan.3 after line 13, but guessed it wrong at line 19",
        ),
        # Nothing was missed. The medium card beats the easy declaration.
        (up_to(19, SAFE) + "declare Ann won", "known Dan.6 after line 16"),
        (up_to(18, SAFE) + "guess Cat Dan.3 8 wrong", "known Dan.6 after line 16"),
    ],
)
def test_what_was_missed_comes_before_what_was_hard(log, reason):
    assert moment_of(parse(log)).reason == f"Ann could have {reason}."


def test_several_moments_are_the_best_ones_in_the_order_of_the_game():
    chosen = [[(m.line, m.card) for m in best_moments(parse(SAFE), count=n)] for n in (2, 9)]
    assert chosen == [[(13, "Dan.3"), (19, None)], [(13, "Dan.3"), (16, "Dan.6"), (19, None)]]


@pytest.mark.parametrize(
    ("line", "card", "taken_at", "solution"),
    [
        (None, "d3", 13, {"Dan.3": "9"}),
        (15, None, 15, {"Dan.3": "9"}),
        (22, "Dan 6", 22, {"Dan.6": "A"}),
    ],
)
def test_a_line_or_a_card_chooses_the_puzzle(line, card, taken_at, solution):
    puzzle = puzzle_from(parse(SAFE), None, line, card)
    assert (puzzle.kind, puzzle.taken_at, puzzle.solution) == ("card", taken_at, solution)
    assert f"after line {taken_at} of your game" in puzzle.task and puzzle.id is None


@pytest.mark.parametrize(
    ("log", "line", "card", "message"),
    [
        (SAFE, 9, "Dan.3", "could not yet have known Dan.3 after line 9.*after line 13"),
        (SAFE, 9, None, "no card to deduce after line 9.*after lines 13, 16 and 19"),
        (SAFE, None, "Bob.1", "never had to deduce Bob.1: its rank was given after line 13"),
        (SAFE, 27, "Cat.3", "had already been given Cat.3"),
        (SAFE, None, "Eve.1", "Eve"),
        (up_to(15, SAFE), None, "Dan.6", "could not have known Dan.6 at any point"),
        (up_to(12, SAFE), None, None, "could not have deduced a card at any point"),
    ],
)
def test_a_moment_that_is_no_puzzle_is_refused_with_the_reason(log, line, card, message):
    with pytest.raises(UsageError, match=message):
        puzzle_from(parse(log), None, line, card)


def test_the_showdown_is_no_part_of_the_game():
    game = parse(up_to(15, SAFE) + "declare Bob lost\nclue Dan.5 is 7\nclue Cat.6 is 3")
    assert {moment.line for moment in moments(game)} == {13}
    assert puzzle_from(game, line=18).taken_at == 15


def test_the_story_and_the_log_keep_the_lines_of_the_game():
    """This log has no room above its first move for the `order` and `me` of a notebook."""
    _, _, *lines = RECORD.splitlines()
    lines.insert(7, "# a pause for tea")
    puzzle = puzzle_from(parse("\n".join(lines)), "Bob")
    told = dict(story(puzzle))
    assert list(told)[:3] == [6, 7, 9] and told[9] == "You are shown Dan.3: 5."
    assert puzzle.log.splitlines()[8] == lines[8] == "show Dan.3 5"
    assert puzzle.game.me == 1


def test_a_rank_left_out_of_my_own_row_is_not_passed_off_as_known():
    puzzle = puzzle_from(parse(SAFE.replace("10s 5s 4s", "10s b 4s")))
    assert 3 in puzzle.blanks and 3 not in puzzle.told


def test_a_house_rule_for_ties_is_in_the_brief_rules():
    puzzle = puzzle_from(parse(SAFE))
    assert "either order" in rules_in_brief(puzzle)
    strict = replace(puzzle, game=parse(puzzle.log + "ties red-first"))
    assert "red first where ranks are equal" in rules_in_brief(strict)


@pytest.mark.parametrize("answer", [False, True])
def test_no_card_is_asked_for_unless_cpsat_agrees(monkeypatch, answer):
    moment = moment_of(parse(SAFE), card="Dan.3")
    monkeypatch.setattr(sat, "has_a_solution", lambda *_: answer)
    with pytest.raises(EnginesDisagree):
        _ = moment.puzzle
