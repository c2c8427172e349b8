"""How long a search may run, and who hears of its progress."""

from collections.abc import Callable
from dataclasses import dataclass, field
from time import monotonic


@dataclass(frozen=True)
class Limits:
    seconds: float | None = None
    progress: Callable[[int], None] | None = None  # told the number of layouts found so far
    _started: float = field(default_factory=monotonic)

    @property
    def seconds_left(self) -> float:
        if self.seconds is None:
            return float("inf")
        return max(0.0, self._started + self.seconds - monotonic())


@dataclass
class Effort:
    """A limit counted in units of work and not in seconds, so that an answer is always the same."""

    left: float = float("inf")

    def spend(self, units: int = 1) -> None:
        self.left -= units

    @property
    def used_up(self) -> bool:
        return self.left <= 0
