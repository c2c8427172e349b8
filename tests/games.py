"""Logs and seeded games for the tests."""

from pathlib import Path
from random import Random

from hypothesis import strategies as st

from logic_solver.logic.game.dealer import random_game
from logic_solver.logic.game.rules import Colour, Rules
from logic_solver.logic.log.reader import read_game
from logic_solver.logic.log.writer import write_game

ROOT = Path(__file__).parent.parent
CASES = ROOT / "tests" / "cases"
EXAMPLES = ROOT / "examples"

OPENING = """\
players Ann Bob Cat Dan
me Ann
order high-to-low
row Ann Qh 10s 7h 7s 3s Ah
row Bob b r r b r b
row Cat r b b r b r
row Dan b r b r r b
"""

# Line 12 should say "wrong". As it stands, the one layout left is not the true one.
MISTYPED = """\
players Ann Bob Cat Dan
me Ann
order high-to-low
row Ann Qr 10r 5r 5b 4r 3b
row Bob b r b r b r
row Cat r b b b b r
row Dan b r r b b r
show Cat.3 10
guess Ann Dan.5 8 wrong
reveal Ann.1 Q
show Dan.3
guess Bob Cat.6 8 right
reveal Bob.6 6
"""

viewers = st.sampled_from([0, 1, 2, 3, None])


def case(name):
    return (CASES / f"{name}.logic").read_text(encoding="utf-8")


def numbered(game):
    """The game with the line numbers of its canonical log."""
    return read_game(write_game(game))


@st.composite
def records(draw, tops=range(1, 14), moves=(0, 40)):
    """Full records of refereed games, under every mix of rules."""
    rng = Random(draw(st.integers(0, 2**32)))
    top = rng.choice(tops)
    rules = Rules(top % 2 == 1, top, rng.random() < 0.5, rng.choice([None, None, *Colour]))
    return numbered(random_game(rules, rng, rng.randint(*moves)))
