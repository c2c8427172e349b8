"""A closer look at the slips that would most likely spoil a safe call.

A wrong guess says what its guesser thought possible, and that depends on the cards in their hand.
So the call, and each layout that a slip would allow instead, is put to every guesser: how likely
were they to make that guess, holding those cards? This takes a count for each guess and layout.
"""

from functools import cache

from logic_solver.logic.engines.counter import look_ahead, sum_paths
from logic_solver.logic.engines.graph import START, rough_graph
from logic_solver.logic.engines.sampling import draw_layouts
from logic_solver.logic.engines.tally import Tally
from logic_solver.logic.game.ranks import RankSet, just
from logic_solver.logic.game.record import Game, Guess
from logic_solver.logic.game.rules import Layout, Setup
from logic_solver.logic.game.view import Moment, whole_log
from logic_solver.logic.slips.evidence import tie_scale
from logic_solver.logic.slips.gaps import TurnGap, chance_of
from logic_solver.logic.slips.weighing import Slip

# How a wrong guess is taken to come about: by the guesser's own odds, one rank off, or any rank.
_BY_THE_ODDS, _ONE_OFF, _ANY_RANK = 0.7, 0.1, 0.015
_A_RIGHT_GUESS = 0.4  # it was possible for the guesser in any layout, and so says little
_MOST_GUESSES = 12  # the latest
_SAMPLES = 8  # of a slip's layouts; the one drawn most often stands for them all


class SecondLook:
    def __init__(self, game: Game, call: Layout, gaps: list[TurnGap]) -> None:
        self._call, self._tally = call, cache(_tally)
        self._luck = self._weight(game, avoiding=None) * chance_of(gaps)

    def odds_of(self, slip: Slip) -> float:
        """The odds that this slip was made and the call is wrong, against no slip at all."""
        weight = self._weight(slip.mended, avoiding=self._call)
        return slip.kind.chance * weight * chance_of(slip.gaps) / self._luck

    def _weight(self, game: Game, avoiding: Layout | None) -> float:
        """How likely the log is, over all its layouts but one. 0 if no other one is drawn."""
        view, size = whole_log(game), game.setup.rules.size
        graph = rough_graph(view.setup, view.allowed)
        _, total, _, _ = look_ahead(graph, size)[START]
        drawn = draw_layouts(graph, size, _SAMPLES)
        others = [entry for entry in drawn if entry[0] != avoiding]
        if not others:
            return 0
        total -= sum(weight for layout, weight, _ in drawn if layout == avoiding)
        layout, _, _ = max(others, key=lambda entry: entry[2])
        guesses = [(m, e) for m, e in zip(view.moments, view.events) if isinstance(e, Guess)]
        weight = total * tie_scale(view.rules)
        for moment, guess in guesses[-_MOST_GUESSES:]:
            weight *= _A_RIGHT_GUESS if guess.right else self._chance_of(guess, moment, layout)
        return weight

    def _chance_of(self, guess: Guess, moment: Moment, layout: Layout) -> float:
        known = list(moment.public)
        for position in moment.table.seen_by(guess.seat):
            known[position] = just(layout[position])
        odds = self._tally(moment.table.setup, tuple(known)).odds(guess.position)
        one_off = odds.get(guess.rank - 1, 0) + odds.get(guess.rank + 1, 0)
        return _BY_THE_ODDS * odds.get(guess.rank, 0) + _ONE_OFF * one_off + _ANY_RANK


def _tally(setup: Setup, allowed: tuple[RankSet, ...]) -> Tally:
    return sum_paths(rough_graph(setup, allowed), setup.rules.size)
