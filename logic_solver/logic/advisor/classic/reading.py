"""What the other players' choices say about their cards.

A player is taken to have one of a few styles of guessing, and nobody knows which. A world is as
likely as the choices that were made would be in it, averaged over the styles.
"""

from typing import NamedTuple

import numpy as np

from logic_solver.logic.advisor.worlds import Knowledge, Worlds
from logic_solver.logic.engines.batch import Floats
from logic_solver.logic.game.moves import playable_cards
from logic_solver.logic.game.record import Guess
from logic_solver.logic.game.rules import SEATS, opponents
from logic_solver.logic.game.view import Moment, View

# How common each style is taken to be: any possible guess, the likeliest, the nearest to even.
STYLES = np.array([0.4, 0.25, 0.35])
SLOPPINESS = 0.02  # a guess this much further from a style's ideal is e times rarer
LAPSE = 0.1  # how often a player guesses out of style, and of those how often impossibly
RECALL = 8  # guesses a player; a longer log must not take longer
OVERSIGHT = 0.05  # how often a player who could declare safely lets the moment pass


class StyleReading(NamedTuple):
    chances: Floats  # by world
    styles: Floats  # the chance that an opponent has each style


def read_the_table(view: View, worlds: Worlds, offered: Moment) -> StyleReading:
    """What follows from the others' guesses, and from nobody's declaring when `offered`."""
    assert view.viewer is not None
    chances, styles = worlds.chances.copy(), {}
    for seat in sorted(set(SEATS) - {view.viewer}):
        guesses = [
            (moment, event)
            for moment, event in zip(view.moments, view.events)
            if isinstance(event, Guess) and event.seat == seat
        ][-RECALL:]
        moments = [offered, *(moment for moment, _ in guesses)]
        now, *then = worlds.knowledge([worlds.seen_by(seat, moment) for moment in moments])
        chances *= np.where(now.uncertainty == 0, OVERSIGHT, 1)
        by_style = np.ones((len(chances), len(STYLES)))
        for (moment, guess), knowledge in zip(guesses, then):
            by_style *= _guess_by_style(guess, moment, knowledge)
        likelihood = by_style @ STYLES
        styles[seat] = by_style * STYLES / likelihood[:, None]
        chances *= likelihood
    chances /= chances.sum()
    return StyleReading(
        chances, np.mean([chances @ styles[s] for s in opponents(view.viewer)], axis=0)
    )


def _guess_by_style(guess: Guess, moment: Moment, knowledge: Knowledge) -> Floats:
    """By world and style, the chance of making this very guess."""
    targets = playable_cards(moment.table.awaiting(guess))
    views, view = np.unique(knowledge.view, return_inverse=True)
    # By view, target and rank. A guess is as common in a style as its appeal.
    odds = knowledge.distinct_odds[views][:, targets]
    possible = odds > 0
    to_the_likeliest = np.exp((odds - 1) / SLOPPINESS)
    to_the_even = np.exp(-abs(odds - 0.5) / SLOPPINESS)
    appeal = np.stack([possible, to_the_likeliest, to_the_even], axis=-1)
    appeal *= possible[..., None]
    in_style = appeal[:, targets.index(guess.position), guess.rank] / appeal.sum(axis=(1, 2))
    # A lapse is any possible guess (the first style), or now and then any guess at all.
    lapse = (1 - LAPSE) * in_style[:, :1] + LAPSE / odds[0].size
    by_view: Floats = (1 - LAPSE) * in_style + LAPSE * lapse
    return by_view[view]
