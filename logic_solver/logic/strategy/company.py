"""Who else is at the table, as far as the advisor has been told."""

from dataclasses import dataclass
from typing import Literal, get_args

from logic_solver.common.errors import UsageError
from logic_solver.common.notation.wording import listing, quote

PlayerLevel = Literal["novice", "club", "expert", "advisor"]
LEVELS: tuple[PlayerLevel, ...] = get_args(PlayerLevel)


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


STRANGERS = Company()
