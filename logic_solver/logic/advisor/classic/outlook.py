"""The chance of winning from here, as a logistic curve that was fitted to games between bots."""

import json
from pathlib import Path

import numpy as np

from logic_solver.logic.engines.batch import Floats

WEIGHTS_FILE = Path(__file__).with_name("outlook.json")
WEIGHTS = {name: np.array(row) for name, row in json.loads(WEIGHTS_FILE.read_text()).items()}


def situation(seat: int, turn: int, shown: bool) -> str:
    """Whose turn it is, as this seat sees it, and whether the turn's show is over."""
    return f"{'their' if (turn - seat) % 2 else 'our'} {'guess' if shown else 'show'}"


def features(uncertainty: Floats, turn: int) -> Floats:
    """From the seats' uncertainties, which are on the first axis."""
    roots = np.sqrt(np.roll(uncertainty, -turn, axis=0))
    nearest = np.minimum(roots[:2], roots[2:])  # a team is as near as its nearer player
    return np.concatenate([np.ones_like(roots[:1]), roots, nearest, np.sqrt(nearest)])


def outlook(uncertainty: Floats, seat: int, turn: int, shown: bool, styles: Floats) -> Floats:
    """The chance that this seat's team wins, against opponents of these likely styles."""
    # Each style of opponent has an `edge`: how much easier it was to beat than the first style,
    # under which the fit also counts the advisor itself.
    weights = WEIGHTS[situation(seat, turn, shown)]
    lead = np.tensordot(weights, features(uncertainty, turn), 1)
    chance = sum(share / (1 + np.exp(-lead - edge)) for share, edge in zip(styles, WEIGHTS["edge"]))
    safe = uncertainty == 0
    # Of those who can declare, any may be the first to.
    race = safe[seat % 2 :: 2].sum(axis=0) / np.maximum(safe.sum(axis=0), 1)
    chances: Floats = np.where(safe.any(axis=0), race, chance)
    return chances
