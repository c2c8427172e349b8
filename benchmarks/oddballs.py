"""Made-up people for the league, so that the advisor does not learn to expect only its own three.

Each is drawn afresh, and takes its habits from up to three models. Its level sets how soon it can
declare. How it chooses its moves goes only loosely with that.
"""

from dataclasses import dataclass, replace
from random import Random

from benchmarks.strangers import STRANGERS
from logic_solver.logic.game.moves import Call, Move
from logic_solver.logic.game.referee import Phase
from logic_solver.logic.game.view import View
from logic_solver.logic.strategy.bots import Bot
from logic_solver.logic.strategy.people import CLUB, EXPERT, NOVICE, Person

_MODELS = {
    "novice": (NOVICE, STRANGERS["casual"]),
    "club": (CLUB, STRANGERS["regular"]),
    "expert": (EXPERT, STRANGERS["sharp"]),
}
_LIKE_OURS = 0.3  # of the habits; the rest are the second family's, since ours play in person
_OUT_OF_STEP = 0.3  # of the habits of moving: they come from any level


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


def an_oddball(level: str, rng: Random) -> Oddball:
    def loosely() -> str:
        return rng.choice(list(_MODELS)) if rng.random() < _OUT_OF_STEP else level

    return Oddball(_a_habit(loosely(), rng), _a_habit(loosely(), rng), _a_habit(level, rng))


def _a_habit(level: str, rng: Random) -> Bot:
    """One of the level's models, with each of its chances made somewhat larger or smaller."""
    ours, theirs = _MODELS[level]
    model = ours if rng.random() < _LIKE_OURS else theirs
    if isinstance(model, Person):
        names = ["forgets", "overlooks", "notices", "chances_it", "bluffs"]
    else:
        names = ["whim", "bluff", "tidy", "alert", "rash"]
    varied = {name: min(getattr(model, name) * rng.lognormvariate(0, 0.5), 0.9) for name in names}
    return replace(model, **varied)
