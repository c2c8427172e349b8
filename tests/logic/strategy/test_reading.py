"""What the advisor makes of the other players' choices."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from logic_solver import parse
from logic_solver.logic.engines.counter import count
from logic_solver.logic.game.dealer import deal
from logic_solver.logic.game.record import Guess
from logic_solver.logic.game.rules import Rules
from logic_solver.logic.game.view import view_of
from logic_solver.logic.strategy.bots import BOTS
from logic_solver.logic.strategy.lookahead import Lookahead
from logic_solver.logic.strategy.match import play_out
from logic_solver.logic.strategy.reading import OVERSIGHT, STYLES
from tests.games import case
from tests.logic.strategy.positions import endgames, is_safe, redealt

BOB_1, JACK = 6, 11


def lookahead_of_ann(game):
    view = view_of(game, 0)
    return Lookahead(view, count(view))


def read_guesses(lookahead):
    """Nobody could have declared at the deal, so that silence says nothing."""
    return lookahead.read(lookahead.view.moments[0])


def test_a_player_is_unlikely_to_hold_the_card_that_they_guessed_elsewhere():
    """Bob.1 is the black queen or the black jack, and Bob took a card of Ann's for that jack."""
    lookahead = lookahead_of_ann(parse(case("two-unequal-layouts")))
    has_the_jack = lookahead.worlds.layouts[:, BOB_1] == JACK
    assert lookahead.worlds.chances @ has_the_jack > 0.3
    assert 0 < read_guesses(lookahead).chances @ has_the_jack < 0.05


@pytest.mark.parametrize(("style", "bot"), list(enumerate(["random", "likeliest", "even-odds"])))
def test_the_opponents_style_is_recognised(style, bot):
    readings = []
    for seed in range(4):
        rng = Random(seed)
        record = play_out(deal(Rules(), rng), [BOTS["random"], BOTS[bot]] * 2, rng)
        before_the_call = replace(record, events=record.events[:-1])
        readings.append(read_guesses(lookahead_of_ann(before_the_call)).styles)
    styles = np.mean(readings, axis=0)
    assert styles.sum() == pytest.approx(1)
    assert styles[style] > max(0.5, STYLES[style])


def after_silence(lookahead, record):
    """Bayes' rule: each player who could have declared at the record's end must have missed it."""
    layouts = [tuple(layout) for layout in lookahead.worlds.layouts.tolist()]
    missed = [sum(is_safe(redealt(record, world), s) for s in (1, 2, 3)) for world in layouts]
    weights = read_guesses(lookahead).chances * OVERSIGHT ** np.array(missed)
    return weights / weights.sum()


def test_a_layout_is_unlikely_if_someone_could_have_declared_in_it():
    mattered = False
    for record in endgames():
        lookahead = lookahead_of_ann(record)
        expected = after_silence(lookahead, record)
        assert lookahead.read(lookahead.now).chances == pytest.approx(expected)
        mattered |= not np.allclose(expected, read_guesses(lookahead).chances)
    assert mattered


def test_a_declaration_does_not_count_on_a_silence_that_is_yet_to_come():
    """After a guess, the others may not have had their chance to declare."""
    mattered = False
    for record in endgames():
        lookahead = lookahead_of_ann(record)
        guesses = [n for n, event in enumerate(record.events) if isinstance(event, Guess)]
        before_the_guess = replace(record, events=record.events[: guesses[-1]])
        _, chance = lookahead.best_declaration()
        assert chance == pytest.approx(after_silence(lookahead, before_the_guess).max())
        mattered |= chance != pytest.approx(after_silence(lookahead, record).max())
    assert mattered
