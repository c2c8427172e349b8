"""Seeded positions, each freshly parsed from its log."""

from itertools import product
from random import Random
from typing import NamedTuple

from logic_solver import Game, parse
from logic_solver.logic.game.dealer import random_game
from logic_solver.logic.game.ranks import ranks_in
from logic_solver.logic.game.record import Clue, notebook
from logic_solver.logic.game.rules import Rules
from logic_solver.logic.log.writer import write_game

MOVES = {"opening": 0, "mid-game": 11, "endgame": 22}


class Kind(NamedTuple):
    variant: str
    stage: str
    viewer: str

    def __str__(self) -> str:
        return f"{self.variant} {self.stage}, {'onlooker' if self.viewer == 'table' else 'a seat'}"

    def record(self, seed: int) -> Game:
        rng = Random(f"{self.variant} {self.stage} {seed}")
        return random_game(Rules.usual(self.variant == "jokers"), rng, MOVES[self.stage])

    def game(self, seed: int) -> Game:
        return parse(write_game(notebook(self.record(seed), 0)))


KINDS = [Kind(*kind) for kind in product(("standard", "jokers"), MOVES, ("Ann", "table"))]
OPENING = Kind("standard", "opening", "Ann")


def long_log(seed: int, times: int) -> str:
    """A whole game's log, drawn out with true clues to `times` its length."""
    record = Kind("standard", "endgame", "Ann").record(seed)
    rng, rules = Random(seed), record.setup.rules
    clues = []
    for _ in range((times - 1) * len(write_game(record).splitlines())):
        position = rng.choice(rules.row(0))  # about the viewer's own cards, so the odds stay put
        rank = rng.choice([r for r in ranks_in(rules.deck) if r != record.ranks[position]])
        clues.append(Clue(position, 1 << rank, denied=True))
    return write_game(notebook(record.then(*clues), 0))
