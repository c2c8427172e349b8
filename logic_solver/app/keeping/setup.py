"""The dialogue that starts the log of any game: who plays, which of them am I, and so on."""

from abc import abstractmethod
from collections.abc import Collection
from typing import NamedTuple

from logic_solver.app.keeping.stage import Question, Stage
from logic_solver.common.errors import UnreadableLog
from logic_solver.common.notation.lines import Line
from logic_solver.common.notation.spelling import bare, fold

_I_AM = ("i", "am", "i'm", "im", "is", "it's", "me")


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
        [asked, *_] = lead = self.gap.lead
        # The answer may start with "Me": as a player's name, or to say which player I am.
        starts_with_me = line.keyword == "me" and (
            len(line.words) > 2 if asked == "players" else len(line.words) == 1
        )
        if line.keyword in self.setup_keywords and not starts_with_me:
            return [self.canonical(tidied(line))]
        if line.keyword in self.move_keywords:
            raise UnreadableLog("the set-up is not finished", [line.number], self.what_comes_first)
        return self.answer(tidied(Line(line.number, (*lead, *line.words))))

    def answer(self, statement: Line) -> list[str]:
        """The lines to save, given the statement that fills the gap."""
        return [self.canonical(statement)]


def tidied(line: Line) -> Line:
    """A set-up statement without the words that people add: `Dee and Maya.`, `I am Bob`."""
    keyword, *words = line.words
    if line.keyword == "players":
        words = [word for word in words if fold(word) not in ("and", "&")]
        if words and "." not in words[-1][:-1]:  # but J.R. keeps its stop
            words[-1] = words[-1].removesuffix(".") or words[-1]
    elif line.keyword == "me" and len(words) > 1:
        words = [word for word in words[:-1] if bare(word) not in _I_AM] + words[-1:]
    return Line(line.number, (keyword, *words))
