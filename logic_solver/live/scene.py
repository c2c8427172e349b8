"""What a game provides to be played at the live prompt."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rich.text import Text

from logic_solver.common.errors import SolverError, UsageError
from logic_solver.common.notation.lines import Line


class Question(NamedTuple):
    prompt: str
    example: str = ""
    intro: str = ""  # a longer wording, printed above the prompt


class Reply(NamedTuple):
    text: Text
    failed: bool = False
    bell: bool = False
    prefill: str = ""  # for the next prompt to start with


class Scene(ABC):
    """A log that has been read, and may still lack part of its set-up."""

    help: Sequence[tuple[str, str]] = ()  # what can be typed, and what it means
    questions: Sequence[str] = ()  # the commands that `ask` answers
    notes: Sequence[str] = ()

    @property
    @abstractmethod
    def question(self) -> Question: ...

    @abstractmethod
    def understand(self, line: Line) -> list[str]:
        """The canonical statements meant by a full one, or by a short answer to the question."""

    @abstractmethod
    def completions(self, words: Sequence[str]) -> Iterable[str]:
        """What could come after these words."""

    def restate(self, old: Line, new: Line) -> list[str]:
        """`understand` for a correction, where a short answer is to the question `old` answered."""
        return self.understand(new)

    def skipped(self) -> "Scene | str":
        """What an empty line means: the scene after a missed move, or a default answer."""
        raise UsageError("this cannot be skipped", fix=f"For example: {self.question.example}")

    def screen(self, width: int, supposed: bool = False) -> list[Text]:
        return []

    def news(self, before: "Scene", width: int) -> list[Text]:
        """What to point out just above the prompt."""
        return []

    def rings(self, before: "Scene") -> bool:
        return False

    def ask(self, line: Line, width: int) -> Text | None:
        """The answer to one of `questions`, or None if the line is a statement after all."""
        return None

    def next_deal(self) -> list[str]:
        """The first lines of a new log for the same players."""
        raise UsageError("this deal has not started")


class Stuck(Scene):
    """A log on disk that has to be mended before the game can go on."""

    def __init__(self, error: SolverError) -> None:
        self.error = error

    @property
    def question(self) -> Question:
        return Question("mend the log", "repair 1, fix N, drop N or undo")

    def understand(self, line: Line) -> list[str]:
        raise UsageError("the log needs mending first", fix="Type odds to see how.")

    def restate(self, old: Line, new: Line) -> list[str]:
        return [" ".join(new.words)]

    def completions(self, words: Sequence[str]) -> Iterable[str]:
        return ()
