"""What the public interface says about a doubtful line. It is apart so that it loads quickly."""

from dataclasses import dataclass

from logic_solver.common.results import JsonResult


@dataclass(frozen=True)
class Query(JsonResult):
    """A line of the log that is worth a second look, and the question to ask about it."""

    line: int
    text: str
