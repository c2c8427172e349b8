"""A chance as a solver types it, and whether it is near enough."""

import re
from fractions import Fraction
from typing import NamedTuple

from logic_solver.common.errors import UsageError
from logic_solver.common.notation.spelling import fold
from logic_solver.common.notation.wording import quote

# The best of five layouts has at least one chance in five, so these give no answer away.
CHANCE_EXAMPLES = "1/8 or 12%"

_FIGURE = re.compile(
    r"(?P<number>\d*[.,]?\d+) ?"
    r"((?P<percent>%|per ?cent)|([/⁄]|in|of|out of) ?(?P<whole>\d+))?"
)
_FEWEST_PLACES = 2  # whole percents
_LONGEST = 40  # characters


class NamedChance(NamedTuple):
    text: str  # tidied, and it reads back as the same chance
    value: Fraction
    places: int | None  # of decimals; None for a fraction

    def is_near(self, truth: Fraction) -> bool:
        """A fraction must be exact. A decimal may have been rounded or cut short."""
        if self.places is None:
            return self.value == truth
        last_place = Fraction(1, 10**self.places)
        return -last_place / 2 <= truth - self.value < last_place


def read_chance(typed: str) -> NamedChance:
    """`1/8`, `1 in 8`, `1 out of 8`, `12%`, `12`, `12,5 %` or `0.125`."""
    figure = _FIGURE.fullmatch(" ".join(fold(typed).split()))
    if not figure or len(figure[0]) > _LONGEST or int(figure["whole"] or 1) == 0:
        raise UsageError(f"{quote(typed)} is not a chance", fix=f"Type it like {CHANCE_EXAMPLES}.")
    number = figure["number"].replace(",", ".")
    value, places = Fraction(number), len(number.partition(".")[2])
    if figure["whole"]:
        chance = NamedChance(f"{number}/{figure['whole']}", value / int(figure["whole"]), None)
    elif figure["percent"] or value > 1:
        chance = NamedChance(f"{number}%", value / 100, places + 2)
    else:
        chance = NamedChance(number, value, max(places, _FEWEST_PLACES))
    if chance.value > 1:
        raise UsageError("a chance is from 0 to 100%")
    return chance
