"""What a front end is told when something cannot be done."""

from collections.abc import Sequence
from typing import Literal

from logic_solver.common.errors import REPAIRS_OFFERED, SolverError
from logic_solver.common.messages import Message

Reason = Literal["bad request", "wrong caller", "forbidden", "missing", "too many", "busy"]


class Refusal(Exception):
    """A request that is turned down, whatever its game says. A game raises a SolverError."""

    def __init__(self, reason: Reason, message: str) -> None:
        super().__init__(message)
        self.reason = reason


class Fault(Message, frozen=True):
    """`lines` are those at fault: of the `quoted` log if there is one, or else of the saved one."""

    message: str
    lines: Sequence[int] = ()
    repairs: Sequence[str] = ()
    quoted: Sequence[str] | None = None

    @classmethod
    def of(cls, error: SolverError, quoted: Sequence[str] | None = None) -> "Fault":
        message = str(error)
        repairs = [str(remedy) for remedy in error.remedies[:REPAIRS_OFFERED]]
        return cls(message[:1].upper() + message[1:], error.lines, repairs, quoted)
