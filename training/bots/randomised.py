"""Bots drawn at random, so that the advisor does not overfit to novice, club and expert.

Each guesses like one model, shows like another and declares like a third. Its type is its pace: how
soon it declares. Its other habits usually come from models of the same pace.
"""

from dataclasses import dataclass, replace
from random import Random

from logic_solver.logic.advisor.company import DAWDLER
from logic_solver.logic.bots.bots import Bot
from logic_solver.logic.bots.human_like import CLUB, EXPERT, NOVICE, HumanLikeBot
from logic_solver.logic.game.moves import Call, Move
from logic_solver.logic.game.record import Phase
from logic_solver.logic.game.view import View
from training.bots.second_family import SECOND_FAMILY, SecondFamilyBot
from training.bots.third_family import THIRD_FAMILY, ThirdFamilyBot

# By type, a model from each of three families. Where a family has none, one is adjusted.
_MODELS = {
    DAWDLER: (
        replace(NOVICE, notices=0.03),
        replace(SECOND_FAMILY["casual"], steps=1),
        THIRD_FAMILY["newcomer"],
    ),
    "slow": (NOVICE, SECOND_FAMILY["casual"], THIRD_FAMILY["amateur"]),
    "steady": (
        CLUB,
        SECOND_FAMILY["regular"],
        replace(THIRD_FAMILY["amateur"], hunts=True),
    ),
    "quick": (EXPERT, SECOND_FAMILY["sharp"], THIRD_FAMILY["veteran"]),
}
_SHARES = (0.2, 0.4, 0.4)  # of the habits, by family: the first also plays in the league unchanged
_FROM_ANY_PACE = 0.3  # of the habits of guessing and showing
_CHANCES = {
    HumanLikeBot: ("forgets", "overlooks", "notices", "chances_it", "bluffs"),
    SecondFamilyBot: ("noise", "bluff", "tidy", "alert", "rash"),
    ThirdFamilyBot: ("overlooks", "epsilon", "bluffs", "notices"),
}


@dataclass(frozen=True)
class RandomisedBot:
    guessing: Bot
    showing: Bot  # and turning up
    declaring: Bot

    def move(self, view: View, rng: Random) -> Move:
        habits = {Phase.GUESS: self.guessing, Phase.DECLARE: self.declaring}
        return habits.get(view.table.phase, self.showing).move(view, rng)

    def declaration(self, view: View) -> Call | None:
        return self.declaring.declaration(view)


def randomised_bot(pace: str, rng: Random) -> RandomisedBot:
    def loosely() -> str:
        return rng.choice(list(_MODELS)) if rng.random() < _FROM_ANY_PACE else pace

    return RandomisedBot(_a_habit(loosely(), rng), _a_habit(loosely(), rng), _a_habit(pace, rng))


def _a_habit(pace: str, rng: Random) -> Bot:
    """One of the models of that pace, with each of its chances made somewhat larger or smaller."""
    [model] = rng.choices(_MODELS[pace], _SHARES)
    names = _CHANCES[type(model)]
    varied = {name: min(getattr(model, name) * rng.lognormvariate(0, 0.5), 0.9) for name in names}
    return replace(model, **varied)
