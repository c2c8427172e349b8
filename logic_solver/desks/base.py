"""The commands that read a log. A game overrides those that make sense for it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from rich.text import Text

from logic_solver.common.errors import UsageError
from logic_solver.common.limits import Limits

if TYPE_CHECKING:
    from logic_solver.live.scene import Scene


class Request(NamedTuple):
    text: str
    note: Callable[[Sequence[str]], None]  # told of anything odd in the log
    viewer: str | None = None
    at: int | None = None
    trust: float = 0
    engine: str = "auto"
    limits: Limits | None = None


class Answer(NamedTuple):
    data: Callable[[], dict[str, Any]]
    screen: Callable[[int], Text]  # for a width
    exit_code: int = 0
    picture: Callable[[], str] | None = None


class Desk(ABC):
    name: str

    @abstractmethod
    def odds(self, request: Request) -> Answer: ...

    @abstractmethod
    def check(self, request: Request) -> Answer: ...

    @abstractmethod
    def why(self, request: Request, typed: Sequence[str]) -> Answer: ...

    @abstractmethod
    def scene(self, text: str, trust: float) -> "Scene": ...

    def declare(self, request: Request) -> Answer:
        raise self.no_sense("declare")

    def advise(self, request: Request, decision: str | None) -> Answer:
        raise self.no_sense("advise")

    def review(self, request: Request) -> Answer:
        raise self.no_sense("review")

    def score(self, request: Request) -> Answer:
        raise self.no_sense("score")

    def no_sense(self, what: str) -> UsageError:
        commands = ("odds", "check", "why", "declare", "advise", "review", "score")
        mine = [name for name in commands if getattr(type(self), name) is not getattr(Desk, name)]
        return UsageError(
            f"{what} makes no sense for {self.name.title()}",
            fix=f"It has: {', '.join(mine)}, table.",
        )
