"""What the public interface says about a doubtful line. It is apart so that it loads quickly."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Query:
    """A line of the log that is worth a second look, and the question to ask about it."""

    line: int
    text: str

    def to_dict(self) -> dict[str, int | str]:
        return {"line": self.line, "text": self.text}
