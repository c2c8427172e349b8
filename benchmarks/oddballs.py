"""Made-up people for the league, so that the advisor does not learn to expect only its own three.

Each is drawn afresh, and takes its habits from up to three models. Its type sets how soon it can
declare. How it chooses its moves goes only loosely with that.
"""

from dataclasses import dataclass, replace
from random import Random

from benchmarks.outsiders import OUTSIDERS, Outsider
from benchmarks.strangers import STRANGERS, Stranger
from logic_solver.logic.advisor.company import DAWDLER
from logic_solver.logic.bots.bots import Bot
from logic_solver.logic.bots.people import CLUB, EXPERT, NOVICE, Person
from logic_solver.logic.game.moves import Call, Move
from logic_solver.logic.game.record import Phase
from logic_solver.logic.game.view import View

# By type, a model from each of three families. Where a family has none of that pace, one is bent.
_MODELS = {
    DAWDLER: (
        replace(NOVICE, notices=0.03),
        replace(STRANGERS["casual"], steps=1),
        OUTSIDERS["newcomer"],
    ),
    "slow oddball": (NOVICE, STRANGERS["casual"], OUTSIDERS["amateur"]),
    "steady oddball": (CLUB, STRANGERS["regular"], replace(OUTSIDERS["amateur"], hunts=True)),
    "quick oddball": (EXPERT, STRANGERS["sharp"], OUTSIDERS["veteran"]),
}
_SHARES = (0.2, 0.4, 0.4)  # of the habits, by family: the first also plays in person
_OUT_OF_STEP = 0.3  # of the habits of moving: they come from any type
_CHANCES = {
    Person: ("forgets", "overlooks", "notices", "chances_it", "bluffs"),
    Stranger: ("whim", "bluff", "tidy", "alert", "rash"),
    Outsider: ("overlooks", "whim", "bluffs", "notices"),
}


@dataclass(frozen=True)
class Oddball:
    guessing: Bot
    showing: Bot  # and turning up
    declaring: Bot

    def move(self, view: View, rng: Random) -> Move:
        habits = {Phase.GUESS: self.guessing, Phase.DECLARE: self.declaring}
        return habits.get(view.table.phase, self.showing).move(view, rng)

    def declaration(self, view: View) -> Call | None:
        return self.declaring.declaration(view)


def an_oddball(pace: str, rng: Random) -> Oddball:
    def loosely() -> str:
        return rng.choice(list(_MODELS)) if rng.random() < _OUT_OF_STEP else pace

    return Oddball(_a_habit(loosely(), rng), _a_habit(loosely(), rng), _a_habit(pace, rng))


def _a_habit(pace: str, rng: Random) -> Bot:
    """One of the models of that pace, with each of its chances made somewhat larger or smaller."""
    [model] = rng.choices(_MODELS[pace], _SHARES)
    names = _CHANCES[type(model)]
    varied = {name: min(getattr(model, name) * rng.lognormvariate(0, 0.5), 0.9) for name in names}
    return replace(model, **varied)
