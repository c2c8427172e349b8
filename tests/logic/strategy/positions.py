"""Seeded positions, and slow, plain ways to work out what a player knows in them."""

from dataclasses import replace
from random import Random

from logic_solver.logic.engines.counter import count
from logic_solver.logic.game.dealer import random_game
from logic_solver.logic.game.record import Show
from logic_solver.logic.game.referee import Phase
from logic_solver.logic.game.rules import Rules
from logic_solver.logic.game.view import view_of
from tests.games import numbered


def redealt(record, layout):
    events = [replace(e, rank=layout[e.position]) if type(e) is Show else e for e in record.events]
    return replace(record, ranks=layout, events=tuple(events))


def is_safe(record, seat):
    return count(view_of(record, seat)).layouts == 1


def endgames():
    """Full records with a small deck, in which a show is due and Ann has 2 to 12 layouts left."""
    for seed in range(40):
        record = random_game(Rules(top=8), Random(seed), moves=8)
        view = view_of(record, 0)
        if view.table.phase is Phase.SHOW and 2 <= count(view).layouts <= 12:
            yield numbered(record)
