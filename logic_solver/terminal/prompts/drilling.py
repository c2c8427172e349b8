"""One drill of a lesson: a puzzle in which every answer gets its reason."""

from collections.abc import Sequence

from rich.text import Text

from logic_solver.app.activity import Redo, Undo
from logic_solver.app.keeping.stage import Question
from logic_solver.app.solving.activity import AskHint, Fill, FillMany, GiveUp, SolvingAction
from logic_solver.common.explanation import Explanation
from logic_solver.logic.course import LESSONS, Lesson, why_not
from logic_solver.logic.course.skills import Skill
from logic_solver.logic.puzzles.puzzle import Puzzle
from logic_solver.logic.puzzles.solution import worked_solution
from logic_solver.terminal.prompts.conversation import Help, Reply
from logic_solver.terminal.prompts.solving import SolvingPrompt
from logic_solver.terminal.screens.lessons import (
    guess_lines,
    heading,
    number_of,
    proof_lines,
    steps_of,
)
from logic_solver.terminal.screens.text import plain

_ENOUGH_IN_A_ROW = 3  # to suggest the next lesson


class DrillPrompt(SolvingPrompt):
    """It is done when the learner asks for another."""

    def __init__(self, puzzle: Puzzle, lesson: Lesson, number: int, streak: int) -> None:
        super().__init__(puzzle)
        self.lesson, self.number = lesson, number
        self.streak = streak  # of drills answered rightly at once, with no hint
        self._is_a_first_try = True

    @property
    def next_question(self) -> Question:
        if self.state.finished:
            return Question("Enter for another, or next", "or lessons, help, quit")
        return super().next_question

    @property
    def help(self) -> Help:
        return (
            *self.guide.entering(),
            ("hint, give up", "a hint comes in three parts; give up shows the whole reason"),
            ("undo, redo", "take a step back, or forward again"),
        )

    def frames(self) -> list[list[Text]]:
        title = f"{heading(self.lesson)} · drill {self.number}"
        return self.board.frames(title, guess_lines(self.puzzle))

    def greet(self) -> Reply:
        lines = [plain(f"What is {self.setup.label(self.puzzle.wanted[0])}?", "bold")]
        if self.number == 1:
            lines.append(Text("Type its rank, or hint if you are stuck."))
            if self.lesson.plan.skill >= Skill.CHAINS:
                lines.append(plain(self.guide.rough_work))
        return self.say(lines)

    def act(self, action: SolvingAction | Undo | Redo) -> Reply:
        answer = self._answer_in(action)
        if answer is not None and self.puzzle.is_mistake(self.puzzle.wanted[0], answer):
            self._lose_the_streak()
            # The wrong rank is not entered, so the board is ready for another try.
            return self._explain(Text("Not quite.", "yellow"), [why_not(self.puzzle, answer)])
        reply = super().act(action)
        self.done = False
        if isinstance(action, AskHint | GiveUp):
            self._lose_the_streak()
        elif answer is not None:
            return self._praise()
        return reply

    def _answer_in(self, action: SolvingAction | Undo | Redo) -> int | None:
        fills = action.fills if isinstance(action, FillMany) else [action]
        answers = (f.rank for f in fills if isinstance(f, Fill) and f.position == self.puzzle.asked)
        return None if self.state.finished else next(answers, None)

    def _lose_the_streak(self) -> None:
        if self._is_a_first_try:
            self.streak, self._is_a_first_try = 0, False

    def _explain(self, lead: Text, reasons: Sequence[Explanation], *after: Text) -> Reply:
        self.point_at((), steps_of(reasons))
        lines = [*proof_lines(lead, reasons, self.width), *after]
        return self.say(lines, changed=self.state.finished)

    def _praise(self) -> Reply:
        if self._is_a_first_try:
            self.streak, self._is_a_first_try = self.streak + 1, False
        advice = []
        if self.streak >= _ENOUGH_IN_A_ROW:
            is_the_last = self.lesson is LESSONS[-1]
            onward = "to finish" if is_the_last else f"for lesson {number_of(self.lesson) + 1}"
            advice = [Text(), Text(f"That is {self.streak} in a row. Type next {onward}.", "green")]
        solution = [told for _, told in worked_solution(self.puzzle)]
        return self._explain(Text("Right!", "bold green"), solution, *advice)
