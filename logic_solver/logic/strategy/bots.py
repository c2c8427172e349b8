"""Players made of code. A bot is handed its own view and never the deal."""

from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import Protocol

from logic_solver.logic.engines.counter import count
from logic_solver.logic.game.moves import Call, CardMove, GuessCard, Move, legal_moves
from logic_solver.logic.game.ranks import single_rank
from logic_solver.logic.game.referee import Phase
from logic_solver.logic.game.rules import Layout
from logic_solver.logic.game.view import View
from logic_solver.logic.strategy.lookahead import Lookahead

GAMBLE_UP_TO = 60  # layouts; among more, one is seldom likely enough to be worth weighing


class Bot(Protocol):
    def move(self, view: View, rng: Random) -> Move:
        """The move that is due from this seat: a call, if there is nothing left to guess."""

    def declaration(self, view: View) -> Call | None:
        """A call, if it chooses to declare now."""


class RandomBot:
    """A random possible guess, show and reveal. It declares only when safe."""

    def move(self, view: View, rng: Random) -> Move:
        if view.table.phase is Phase.DECLARE:
            return call_of(count(view).best, view)
        if view.table.phase is Phase.GUESS:
            chances = _possible_guesses(view)
            return _best({move: self.guess_appeal(chance) for move, chance in chances.items()}, rng)
        return _best(self.card_appeal(view), rng)

    def declaration(self, view: View) -> Call | None:
        tally = count(view)
        return call_of(tally.best, view) if tally.layouts == 1 else None

    def guess_appeal(self, chance: float) -> float:
        return 0

    def card_appeal(self, view: View) -> dict[CardMove, float]:
        return dict.fromkeys(legal_moves(view.table), 0)


class LikeliestBot(RandomBot):
    """The most probable guess."""

    def guess_appeal(self, chance: float) -> float:
        return chance


class EvenOddsBot(RandomBot):
    """The guess nearest 50%. It shows the card least expected, and turns up the most expected."""

    def guess_appeal(self, chance: float) -> float:
        return -abs(chance - 0.5)

    def card_appeal(self, view: View) -> dict[CardMove, float]:
        table = view.table
        showing = table.phase is Phase.SHOW
        shown = table.shown & set(view.rules.row(table.actor)) if showing else set()
        onlooker = replace(
            view,
            givens=tuple(fact for fact in view.givens if fact.public or fact.position in shown),
            facts=tuple(fact for fact in view.facts if fact.public),
        )
        tally, appeal = count(onlooker), {}
        for move in legal_moves(table):
            expected = tally.odds(move.position)[single_rank(view.allowed[move.position])]
            appeal[move] = -expected if showing else expected
        return appeal


class AdvisorBot:
    """It follows the top advice, declaring early when that wins more often than waiting."""

    def move(self, view: View, rng: Random) -> Move:
        if view.table.phase is not Phase.DECLARE:
            return _lookahead(view).options(view.table.phase)[0].move
        tally = count(view)
        if tally.layouts > GAMBLE_UP_TO:
            return call_of(tally.best, view)
        return call_of(_lookahead(view).best_declaration()[0], view)

    def declaration(self, view: View) -> Call | None:
        tally = count(view)
        if tally.layouts == 1:
            return call_of(tally.best, view)
        if tally.layouts > GAMBLE_UP_TO:
            return None
        layout, chance = _lookahead(view).best_declaration()
        return call_of(layout, view) if chance > _lookahead(view).chance_by_waiting() else None


BOTS: dict[str, Bot] = {
    "advisor": AdvisorBot(),
    "even-odds": EvenOddsBot(),
    "likeliest": LikeliestBot(),
    "random": RandomBot(),
}


def call_of(layout: Layout, view: View) -> Call:
    assert view.viewer is not None
    return Call.of_layout(layout, view.table, view.viewer)


def _possible_guesses(view: View) -> dict[CardMove, float]:
    """Each guess that could be right, with its chance."""
    tally = count(view)
    return {
        move: tally.weights[move.position][move.rank] / tally.total
        for move in legal_moves(view.table)
        if isinstance(move, GuessCard) and tally.weights[move.position][move.rank]
    }


@lru_cache(maxsize=4)  # a seat is often offered the declaration just before it moves
def _lookahead(view: View) -> Lookahead:
    return Lookahead(view, count(view))


def _best(appeal: dict[CardMove, float], rng: Random) -> CardMove:
    """Ties fall at random."""
    most = max(appeal.values())
    return rng.choice([move for move in appeal if appeal[move] > most - 1e-12])
