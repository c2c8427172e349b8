"""Ranked options for one decision, each with its reason and its figures."""

from dataclasses import asdict, dataclass, field
from typing import Any, Literal

Decision = Literal["show", "guess", "reveal", "declare"]

EQUAL_WITHIN = 0.01  # chances of winning that are closer than this cannot be told apart


@dataclass(frozen=True)
class CanDeclare:
    """The chance that each could declare safely. `opponent` means either of the two."""

    me: float
    partner: float
    opponent: float


@dataclass(frozen=True)
class Option:
    """A move. `win_chance` is an estimate; the other figures follow from the odds alone.

    What is learnt is in bits, and for a team is the mean of its two. `success` is the chance that a
    guess or a `declaration` is right. Options that are `equal_best` cannot be told apart.
    """

    move: str
    reason: str
    win_chance: float
    can_declare: CanDeclare
    team_learns: float = 0
    opponents_learn: float = 0
    success: float | None = None
    declaration: dict[str, str] | None = None
    equal_best: bool = False
    i_learn: float = 0
    partner_learns: float = 0


@dataclass(frozen=True)
class Advice:
    """The `options`, best first.

    Figures are not `exact` if they come from a sample of the layouts, or if `unlogged_shows` have
    told the other players more than the log says. `opponents` and `partner` give the chance that
    they are of each level.
    """

    viewer: str
    decision: Decision
    exact: bool
    unlogged_shows: int
    can_declare: CanDeclare
    options: tuple[Option, ...]
    opponents: dict[str, float] = field(default_factory=dict, hash=False)
    partner: dict[str, float] = field(default_factory=dict, hash=False)
    order_assumed: bool = False

    def to_dict(self) -> dict[str, Any]:
        """The JSON of `logic-solver advise`."""
        return asdict(self) | {"options": [asdict(option) for option in self.options]}
