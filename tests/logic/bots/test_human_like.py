"""The bots that play as people might."""

from dataclasses import replace
from random import Random

import pytest

from logic_solver import make_puzzle, parse
from logic_solver.logic.bots.arena import Fixture
from logic_solver.logic.bots.bots import call_of
from logic_solver.logic.bots.human_like import CLUB, EXPERT, NOVICE
from logic_solver.logic.engines.counter import count
from logic_solver.logic.game.dealer import random_game
from logic_solver.logic.game.in_play import GameInPlay
from logic_solver.logic.game.record import Phase
from logic_solver.logic.game.rules import Rules
from logic_solver.logic.game.view import view_of
from tests.games import OPENING
from tests.logic.advisor.positions import NOTHING_TO_GUESS
from tests.sizes import slow

PEOPLE = [NOVICE, CLUB, EXPERT]


@pytest.fixture(scope="module")
def late_games():
    return [GameInPlay.of_record(random_game(Rules(), Random(n), moves=28)) for n in range(60)]


@slow
@pytest.mark.parametrize(("better", "worse"), [("club", "novice"), ("expert", "club")])
def test_each_beats_the_one_below(better, worse):
    *_, score = Fixture(better, worse).scores(60, jobs=1)
    assert score.wins >= 36


@pytest.mark.parametrize(
    ("puzzle", "solved_by"),
    [("easy", PEOPLE), ("medium", [CLUB, EXPERT]), ("hard", [EXPERT])],
)
def test_each_reasons_with_more_of_the_rules(puzzle, solved_by):
    game = parse(make_puzzle(puzzle, seed=1).log)
    view = view_of(game, game.me)
    for person in PEOPLE:
        call = replace(person, forgets=0, notices=1, chances_it=0).declaration(view)
        assert call == (call_of(count(view).best, view) if person in solved_by else None)


def test_what_they_forget_never_makes_a_call_wrong(late_games):
    careful = replace(NOVICE, notices=1, chances_it=0)
    calls = [(play, call) for play in late_games if (call := careful.declaration(play.view(0)))]
    assert calls and all(0 in play.after(call).winners for play, call in calls)


def test_they_are_slow_to_notice(late_games):
    def calls(person):
        return sum(person.declaration(play.view(0)) is not None for play in late_games)

    assert 0 < calls(CLUB) < calls(replace(CLUB, notices=1))


@slow
def test_a_novice_overlooks_more_than_an_expert(late_games):
    def impossible_guesses(person):
        made, rng = 0, Random(0)
        for play in late_games:
            if play.table.phase is Phase.GUESS:
                view = play.view(play.table.actor)
                guesses = [replace(person, bluffs=0).move(view, rng) for _ in range(10)]
                made += sum(g.rank not in count(view).odds(g.position) for g in guesses)
        return made

    assert impossible_guesses(NOVICE) > 2 * impossible_guesses(EXPERT)


def test_a_bluff_names_a_card_in_the_bluffer_s_own_row():
    view = view_of(parse(OPENING + "show Cat.3 8"), 0)
    colours = view.setup.colours
    held = {(view.told(position), colours[position]) for position in view.rules.row(0)}
    for seed in range(10):
        guess = replace(EXPERT, bluffs=1).move(view, Random(seed))
        assert (guess.rank, colours[guess.position]) in held


@pytest.mark.parametrize("person", PEOPLE, ids=["novice", "club", "expert"])
def test_a_forced_call_is_one_that_could_be_right(person):
    view = view_of(parse(NOTHING_TO_GUESS), 0)
    calls = {person.move(view, Random(seed)).ranks for seed in range(12)}
    assert calls == {(0, 4, 5), (4, 0, 5)}
