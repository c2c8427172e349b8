"""The dialogue that starts the log of any game: who plays, which of them am I, and so on."""

from abc import abstractmethod
from collections.abc import Collection
from typing import NamedTuple

from logic_solver.activities.keeping.stage import Question, Stage
from logic_solver.common.errors import UnreadableLog
from logic_solver.common.notation.lines import Line


class Gap(NamedTuple):
    """A statement that the set-up lacks. The answer to the question follows its `lead`."""

    lead: tuple[str, ...]
    question: Question


def which_are_you(players: tuple[str, ...]) -> Gap:
    return Gap(("me",), Question("which are you", players[0]))


class SetUpDialogue(Stage):
    """It asks for what is missing, one gap at a time, and takes any set-up statement instead."""

    setup_keywords: Collection[str]
    move_keywords: Collection[str]

    @property
    @abstractmethod
    def gap(self) -> Gap: ...

    @abstractmethod
    def canonical(self, line: Line) -> str:
        """A set-up statement in canonical spelling, checked as far as it can be by itself."""

    @property
    def question(self) -> Question:
        return self.gap.question

    @property
    def what_comes_first(self) -> str:
        return f"First give {self.question.prompt}."

    def understand(self, line: Line) -> list[str]:
        if line.keyword in self.setup_keywords:
            return [self.canonical(line)]
        if line.keyword in self.move_keywords:
            raise UnreadableLog("the set-up is not finished", [line.number], self.what_comes_first)
        return self.answer(Line(line.number, (*self.gap.lead, *line.words)))

    def answer(self, statement: Line) -> list[str]:
        """The lines to save, given the statement that fills the gap."""
        return [self.canonical(statement)]
