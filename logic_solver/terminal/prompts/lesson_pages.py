"""The parts of the course that are only read: the list of lessons, and a lesson's example."""

from collections.abc import Iterable, Sequence

from rich.text import Text

from logic_solver.app.keeping.stage import Question
from logic_solver.app.solving.activity import GiveUp, Solving
from logic_solver.common.errors import UsageError
from logic_solver.logic.course import LESSONS, Lesson, example
from logic_solver.terminal.prompts.conversation import Help, Reply
from logic_solver.terminal.prompts.paging import PagedPrompt
from logic_solver.terminal.screens.lessons import (
    contents_lines,
    guess_lines,
    heading,
    idea_lines,
    number_of,
    proof_lines,
    steps_of,
)
from logic_solver.terminal.screens.puzzles import PuzzleBoard, cards_in
from logic_solver.terminal.screens.text import plain


class ContentsPrompt(PagedPrompt):
    """It is done when the lesson that it offers is taken."""

    def __init__(self, offered: Lesson, at_the_end: bool = False) -> None:
        super().__init__()
        self.offered, self._at_the_end = offered, at_the_end

    @property
    def next_question(self) -> Question:
        return Question("lesson", f"a number or a name; Enter for {number_of(self.offered)}; quit")

    @property
    def help(self) -> Help:
        return (("3, ties", "begin a lesson, by its number or its name"),)

    def frames(self) -> list[list[Text]]:
        return [[Text("Learn to deduce", "bold"), Text()], []]

    def greet(self) -> Reply:
        return self.say(contents_lines(self.width, self._at_the_end))

    def completions(self, words: Sequence[str]) -> Iterable[str]:
        return () if words else [lesson.name for lesson in LESSONS]

    def answer(self, typed: str) -> Reply:
        raise UsageError("that is not a lesson", fix=f"Type a number from 1 to {len(LESSONS)}.")

    def go_on(self) -> Reply:
        self.done = True
        return Reply(Text())


class ExamplePrompt(PagedPrompt):
    """The idea under the example's board, and then how it settles the card."""

    def __init__(self, lesson: Lesson) -> None:
        super().__init__()
        self.lesson, self.puzzle = lesson, example(lesson)
        self._solving = Solving(self.puzzle)
        self._state = self._solving.state()
        self._card = self.puzzle.game.setup.label(self.puzzle.wanted[0])

    @property
    def next_question(self) -> Question:
        step = "Enter to try one yourself" if self._state.solution else "Enter to see how"
        return Question(step, "or next, lessons, help, quit")

    @property
    def help(self) -> Help:
        return (("Enter", "go on"),)

    def frames(self) -> list[list[Text]]:
        spoken_of = set(cards_in(steps_of(self._state.solution)))
        board = PuzzleBoard(self.puzzle, self._state, self.width, [self._card], spoken_of)
        return board.frames(heading(self.lesson), guess_lines(self.puzzle))

    def greet(self) -> Reply:
        question = plain(f"On the table above, what is {self._card}?", "bold")
        return self.say([*idea_lines(self.lesson), Text(), question])

    def completions(self, words: Sequence[str]) -> Iterable[str]:
        return () if words else ("help", "quit")

    def answer(self, typed: str) -> Reply:
        if self._state.solution:
            raise UsageError("this one has been worked for you", fix="Press Enter to try a drill.")
        return self.go_on()

    def go_on(self) -> Reply:
        if self._state.solution:
            self.done = True
            return Reply(Text())
        self._state = self._solving.act(GiveUp())
        return self.say(
            proof_lines(Text("Worked example:", "bold"), self._state.solution, self.width)
        )
