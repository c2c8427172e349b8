"""How one move beats another, by figures that a player can check."""

from collections.abc import Callable
from dataclasses import dataclass

from logic_solver.common.notation.wording import listing
from logic_solver.logic.advisor.advice import Option
from logic_solver.logic.coaching.phrases import reckoning

_CLEAR_LEAD = 0.05
_CLEAR_LEAD_IN_A_SAMPLE = 0.12  # chance alone seldom makes so wide a gap
_MERITS_TOLD = 2


@dataclass(frozen=True)
class Merit:
    """A figure from 0 to 1, and what a move does that has `more` of it or `less`."""

    figure: Callable[[Option], float]
    more: str
    less: str
    more_is_better: bool = True
    unit: str = ""
    always_exact: bool = False

    @property
    def virtue(self) -> str:
        return self.more if self.more_is_better else self.less

    @property
    def vice(self) -> str:
        return self.less if self.more_is_better else self.more


def _ruled_out(bits: float) -> float:
    """The share of a player's layouts that typically goes. One bit is half of them."""
    return float(1 - 2**-bits)


# The weightiest first.
MERITS = (
    Merit(
        lambda option: option.can_declare.me,
        "makes you safe more often",
        "makes you safe less often",
    ),
    Merit(
        lambda option: option.can_declare.partner,
        "leaves your partner safe more often",
        "leaves your partner safe less often",
    ),
    Merit(
        lambda option: option.can_declare.opponent,
        "leaves an opponent safe more often",
        "leaves an opponent safe less often",
        more_is_better=False,
    ),
    Merit(
        lambda option: option.success or 0,
        "is right more often",
        "is right less often",
        always_exact=True,
    ),
    Merit(
        lambda option: _ruled_out(option.i_learn),
        "tells you more",
        "tells you less",
        unit=" of your layouts ruled out,",
    ),
    Merit(
        lambda option: _ruled_out(option.partner_learns),
        "tells your partner more",
        "tells your partner less",
        unit=" of their layouts ruled out,",
    ),
    Merit(
        lambda option: _ruled_out(option.opponents_learn),
        "tells the opponents more",
        "tells the opponents less",
        more_is_better=False,
        unit=" of their layouts ruled out,",
    ),
)


@dataclass(frozen=True)
class Comparison:
    """An option against another. The figures are not `exact` if they come from a sample."""

    option: Option
    other: Option
    exact: bool

    @property
    def lead(self) -> float:
        """In the estimated chance of winning."""
        return self.option.win_chance - self.other.win_chance

    @property
    def merits(self) -> list[Merit]:
        """Those in which the option is clearly the better."""
        return [merit for merit in MERITS if self._margin(merit) >= self._clear_lead(merit)]

    @property
    def reason(self) -> str:
        """Its chief merits, of which it must have one, and its chief drawback."""
        virtues = [f"{m.virtue} {self._figures(m)}" for m in self.merits[:_MERITS_TOLD]]
        drawbacks = Comparison(self.other, self.option, self.exact).merits
        though = "".join(f", though it {m.vice} {self._figures(m)}" for m in drawbacks[:1])
        return f"It {listing(virtues)}{though}."

    def _margin(self, merit: Merit) -> float:
        more = merit.figure(self.option) - merit.figure(self.other)
        return more if merit.more_is_better else -more

    def _clear_lead(self, merit: Merit) -> float:
        return _CLEAR_LEAD if self.exact or merit.always_exact else _CLEAR_LEAD_IN_A_SAMPLE

    def _figures(self, merit: Merit) -> str:
        exact = self.exact or merit.always_exact
        its, others = (reckoning(merit.figure(o), exact) for o in (self.option, self.other))
        return f"({its}{merit.unit} against {others.removeprefix('roughly ')})"
