"""How the race stood after every turn.

The charts draw the layouts left, which are exact. The estimates only find the turning point.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import log
from statistics import fmean

from logic_solver.logic.coaching.findings import Review, Turn
from logic_solver.logic.coaching.recollection import Recollection
from logic_solver.logic.game.record import Guess, Reveal


def turns_of(players: Sequence[Recollection]) -> dict[int, Turn]:
    """By the moment at which each ended, from the deal to the last moment of play."""
    sides = by_side(players)
    return {
        moment: Turn(
            line=players[0].line(moment),
            layouts={player.name: player.knew(moment).tally.layouts for player in players},
            chances={side: _chance(partners, moment) for side, partners in sides.items()},
        )
        for moment in _ends_of_turns(players[0])
    }


def turning_step(review: Review) -> int | None:
    """Which of the turns holds the turning point. One past the last is the declaration."""
    point = review.turning_point
    return sum(turn.line < point.line for turn in review.turns) if point else None


def still_to_go(review: Review, layouts: int) -> float:
    """From 0 for one layout, to 1 for the most that anyone had. Each halving is an equal step."""
    most = max(max(turn.layouts.values()) for turn in review.turns)
    return log(layouts, most) if layouts > 1 else 0


def by_side(players: Sequence[Recollection]) -> dict[str, list[Recollection]]:
    sides: dict[str, list[Recollection]] = {}
    for player in players:
        sides.setdefault(player.side, []).append(player)
    return sides


def _ends_of_turns(player: Recollection) -> list[int]:
    """A guess ends its turn, unless the log goes on to the reveal that it called for."""
    events = player.events
    ends = [
        moment
        for moment, (event, following) in enumerate(pairwise(events), 1)
        if isinstance(event, Reveal)
        or (isinstance(event, Guess) and not isinstance(following, Reveal))
    ]
    return sorted({0, *ends, player.end})


def _chance(partners: Sequence[Recollection], moment: int) -> float:
    """Partners cannot pool what they know, so it is the mean of their estimates."""
    if any(player.knew(moment).safe for player in partners):
        return 1.0
    return fmean(player.advisor(moment).standing() for player in partners)
