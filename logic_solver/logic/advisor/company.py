"""Who else is at the table, as far as the advisor has been told."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, get_args

from logic_solver.common.errors import UsageError
from logic_solver.common.notation.wording import listing, quote

PlayerLevel = Literal["novice", "club", "expert", "advisor"]
LEVELS: tuple[PlayerLevel, ...] = get_args(PlayerLevel)
DAWDLER = "dawdler"  # it hardly ever declares

# The types of player that the advisor tells apart, and the level that each counts as. The first
# four play as the bots of those names do. The rest are learnt from bots with randomised habits, and
# are named for how soon they declare.
TYPES: dict[str, PlayerLevel] = {
    **{level: level for level in LEVELS},
    DAWDLER: "novice",
    "slow": "novice",
    "steady": "club",
    "quick": "expert",
}


@dataclass(frozen=True)
class Company:
    """A level of None is not known, and is worked out from the log."""

    opponents: PlayerLevel | None = None
    partner: PlayerLevel | None = None

    def __post_init__(self) -> None:
        for level in (self.opponents, self.partner):
            if level is not None and level not in LEVELS:
                fix = f"Use {listing(LEVELS, 'or')}."
                raise UsageError(f"{quote(str(level))} is not a level", fix=fix)


STRANGERS = Company()  # no level is known


def by_level(by_type: Iterable[float]) -> dict[str, float]:
    """The chance of each level, from that of each type."""
    chances: dict[str, float] = dict.fromkeys(LEVELS, 0)
    for level, chance in zip(TYPES.values(), by_type):
        chances[level] += chance
    return {level: round(float(chance), 9) for level, chance in chances.items()}
