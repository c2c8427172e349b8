"""Drawing cards for partners, seats and the first deal."""

from collections.abc import Sequence
from random import Random

from logic_solver.logic.game.rules import Rules


def draw_for_seats(names: Sequence[str], rules: Rules, rng: Random) -> list[tuple[str, int]]:
    """The players in turn order from the highest, each with the rank drawn.

    The two highest are partners. If any tie, all draw again.
    """
    ranks: list[int] = []
    while len(set(ranks)) < 4:
        ranks = rng.sample([*rules.sequence, *rules.sequence], 4)
    first, second, third, fourth = sorted(zip(names, ranks), key=lambda drawn: -drawn[1])
    return [first, third, second, fourth]


def draw_for_dealer(rng: Random) -> tuple[int, int]:
    """A rank from ace to queen, and how many seats on from its drawer that puts the dealer."""
    rank = rng.randint(1, 12)
    return rank, (rank - 1) % 4
