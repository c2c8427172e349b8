"""What a game must provide for its log to be kept."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from logic_solver.app.boards import CardView
from logic_solver.app.ports import Lines
from logic_solver.common.card_status import CardStatus
from logic_solver.common.errors import LineEdit, Remedy, UsageError
from logic_solver.common.notation.lines import Line
from logic_solver.logic.slips.doubts import Check


class Question(NamedTuple):
    prompt: str
    example: str = ""
    intro: str = ""  # a longer wording, to go above the prompt
    choices: tuple[str, ...] = ()  # the answers, where there are few enough to pick among


class NeedsAnswer(Exception):
    """An entry leaves something open. `answers` has the full entry for each answer."""

    def __init__(self, question: Question, answers: Mapping[str, str]) -> None:
        self.question, self.answers = question, answers


class Stage(ABC):
    """A log that has been read, and may still lack part of its set-up."""

    notes: Sequence[str] = ()

    @property
    def default_answer(self) -> str | None:
        """What skipping the question means."""
        return None

    @property
    def ways_on(self) -> str:
        """What to type, if the question cannot be skipped."""
        return f"For example: {self.question.example}"

    @property
    @abstractmethod
    def question(self) -> Question: ...

    @abstractmethod
    def understand(self, line: Line) -> list[str]:
        """The canonical statements meant by a full one, or by a short answer.

        That answers the question which was due before the log's line of this number.
        """

    @abstractmethod
    def completions(self, words: Sequence[str]) -> Iterable[str]:
        """What could come after these words."""

    def restate(self, old: Line, new: Line) -> list[str]:
        """`understand` for a correction, where a short answer is to the question `old` answered."""
        return self.understand(new)

    def changes_for(self, line: Line, instead_of: Line | None = None) -> Sequence[LineEdit]:
        """For words that complete or overrule lines that are there, and add none."""
        return ()

    def carried_through(self, fixed: Line) -> Remedy | None:
        """A correction that is refused by itself, with the other lines that must change too."""
        return None

    def next_deal(self) -> list[str]:
        """The first lines of a new log for the same players."""
        raise UsageError("this deal has not started")

    @property
    def is_being_kept(self) -> bool:
        """Whether someone may yet add moves to it by hand."""
        return True

    @property
    def cards(self) -> tuple[CardView, ...]:
        return ()

    def learnt_since(self, before: "Stage") -> tuple[CardView, ...]:
        unknown = {card.name for card in before.cards if card.status is CardStatus.UNKNOWN}
        return tuple(card for card in self.cards if card.name in unknown and card.answer)

    def passed_over_since(self, before: "Stage") -> list[str]:
        """The moves that were due, and that the newest line has gone past."""
        return []

    @property
    def suspicions(self) -> Sequence[Check]:
        return ()

    @property
    def checks(self) -> Sequence[Check]:
        """The questions that wait for a yes or a no, the most pressing first."""
        return ()

    def check_on(self, line: int) -> Check | None:
        return next((check for check in self.checks if check.line == line), None)

    @property
    def suspected_rule(self) -> Remedy | None:
        """A house rule that the log lacks, and that the players seem to follow."""
        return None


class Page(NamedTuple):
    """A log as it stands."""

    lines: Lines
    stage: Stage

    def line(self, number: int) -> str:
        if not 1 <= number <= len(self.lines):
            raise UsageError(f"there is no line {number}", fix="Type log to list the lines.")
        return self.lines[number - 1]
