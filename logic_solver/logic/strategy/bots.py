"""Players made of code. A bot is handed its own view and never the deal."""

from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import TypeVar

from logic_solver.logic.engines.counter import count
from logic_solver.logic.game.referee import Phase
from logic_solver.logic.game.rules import Layout
from logic_solver.logic.game.view import View
from logic_solver.logic.strategy.lookahead import Lookahead
from logic_solver.logic.strategy.moves import Move

Choice = TypeVar("Choice")

GAMBLE_UP_TO = 60  # layouts; among more, one is seldom likely enough to be worth weighing


class RandomBot:
    """A random possible guess, show and reveal. It declares only when safe."""

    def move(self, view: View, rng: Random) -> Move:
        table = view.table
        if table.phase is Phase.GUESS:
            tally = count(view)
            targets = table.guessable(table.actor)
            odds = {(p, rank): chance for p in targets for rank, chance in tally.odds(p).items()}
            return Move(Phase.GUESS, *_best({g: self.appeal(odds[g]) for g in odds}, rng))
        showing = table.phase is Phase.SHOW
        cards = table.showable(table.actor) if showing else table.face_down(table.actor)
        return Move(table.phase, _best(self.card_appeal(view, cards, showing), rng))

    def declaration(self, view: View, forced: bool = False) -> Layout | None:
        tally = count(view)
        return tally.best if forced or tally.layouts == 1 else None

    def appeal(self, chance: float) -> float:
        return 0

    def card_appeal(self, view: View, cards: list[int], showing: bool) -> dict[int, float]:
        return dict.fromkeys(cards, 0)


class LikeliestBot(RandomBot):
    """The most probable guess."""

    def appeal(self, chance: float) -> float:
        return chance


class EvenOddsBot(RandomBot):
    """The guess nearest 50%. It shows the card least expected, and turns up the most expected."""

    def appeal(self, chance: float) -> float:
        return -abs(chance - 0.5)

    def card_appeal(self, view: View, cards: list[int], showing: bool) -> dict[int, float]:
        shown = view.table.shown & set(view.rules.row(view.table.actor)) if showing else set()
        onlooker = replace(
            view,
            givens=tuple(fact for fact in view.givens if fact.public or fact.position in shown),
            facts=tuple(fact for fact in view.facts if fact.public),
        )
        tally, sign = count(onlooker), -1 if showing else 1
        return {p: sign * tally.odds(p)[view.allowed[p].bit_length() - 1] for p in cards}


class AdvisorBot(RandomBot):
    """It follows the top advice, declaring early when that wins more often than waiting."""

    def move(self, view: View, rng: Random) -> Move:
        return _lookahead(view).options(view.table.phase)[0].move

    def declaration(self, view: View, forced: bool = False) -> Layout | None:
        if not 1 < count(view).layouts <= GAMBLE_UP_TO:
            return super().declaration(view, forced)
        layout, chance = _lookahead(view).best_declaration()
        return layout if forced or chance > _lookahead(view).chance_by_waiting() else None


BOTS = {
    "advisor": AdvisorBot(),
    "even-odds": EvenOddsBot(),
    "likeliest": LikeliestBot(),
    "random": RandomBot(),
}


@lru_cache(maxsize=4)  # a seat is often offered the declaration just before it moves
def _lookahead(view: View) -> Lookahead:
    return Lookahead(view, count(view))


def _best(appeal: dict[Choice, float], rng: Random) -> Choice:
    """Ties fall at random."""
    most = max(appeal.values())
    return rng.choice([choice for choice in appeal if appeal[choice] > most - 1e-12])
