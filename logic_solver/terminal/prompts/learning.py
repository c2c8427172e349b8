"""The prompt of `learn`, which leads from the list of lessons to an example and then to drills."""

from collections.abc import Iterable, Sequence
from itertools import count

from logic_solver.app.keeping.stage import Question
from logic_solver.common.errors import SolverError
from logic_solver.logic.course import LESSONS, Lesson, drill, lesson_called
from logic_solver.terminal.prompts.conversation import Conversation, Help, Reply, keys_of
from logic_solver.terminal.prompts.lesson_pages import (
    ContentsPrompt,
    DrillPrompt,
    ExamplePrompt,
    idea_lines,
)
from logic_solver.terminal.prompts.paging import PagedPrompt

_WAYS_ON = (
    ("idea, example", "read this lesson's idea, or its worked example, again"),
    ("drill", "a new drill"),
    ("next", "the next lesson; lesson 3 for any other, and lessons for the list"),
    ("quit", "leave"),
)


class LearningPrompt(Conversation):
    """It passes each line to the `part` that is on the screen, unless the line leads elsewhere."""

    def __init__(self, lesson: Lesson | None, seed: str) -> None:
        self.lesson, self.seed = lesson, seed
        self.part: PagedPrompt = ExamplePrompt(lesson) if lesson else ContentsPrompt(LESSONS[0])
        self._drill_numbers = {lesson: count(1) for lesson in LESSONS}
        self._drill: DrillPrompt | None = None  # the latest of this lesson

    @property
    def question(self) -> Question:
        return self.part.question

    @property
    def help(self) -> Help:
        return (*self.part.help, *_WAYS_ON)

    def greet(self) -> Reply:
        return self._turn_to(self.part)

    def completions(self, words: Sequence[str]) -> Iterable[str]:
        if words and keys_of(words[0]) == ["lesson"]:
            return [lesson.name for lesson in LESSONS]
        ways_on = () if words else ("idea", "example", "drill", "next", "lesson", "lessons")
        return (*self.part.completions(words), *ways_on)

    def handle(self, typed: str) -> Reply:
        self.part.width, self.part.height = self.width, self.height  # it may have been resized
        return super().handle(typed)

    def obey(self, typed: str) -> Reply:
        in_contents = isinstance(self.part, ContentsPrompt)
        lesson = self.lesson or LESSONS[0]
        match keys_of(typed):
            case ["lessons" | "lesson" | "list"]:
                return self._turn_to(ContentsPrompt(lesson))
            case ["next"] | ["next", "lesson"]:
                return self._next_lesson()
            case ["lesson", word]:
                return self._begin(lesson_called(word))
            case ["idea"] if self.lesson and not in_contents:
                return self.part.say_aside(idea_lines(lesson))
            case ["idea" | "example"]:
                return self._begin(lesson)
            case ["drill" | "skip"]:
                return self._new_drill(lesson)
            case [word] if in_contents and word not in ("more", "back"):
                return self._begin(lesson_called(word))
        reply = self.part.obey(typed)
        if not self.part.done:
            return reply
        if isinstance(self.part, ContentsPrompt):
            return self._begin(self.part.offered)
        if self._drill and not self._drill.state.finished:  # it was left to look something up
            return self._turn_to(self._drill)
        return self._new_drill(lesson)

    def show_help(self, entries: Help) -> Reply:
        return self.part.show_help(entries)

    def refusal(self, error: SolverError) -> Reply:
        return self.part.refusal(error)

    def _begin(self, lesson: Lesson) -> Reply:
        if lesson != self.lesson:
            self.lesson, self._drill = lesson, None
        return self._turn_to(ExamplePrompt(lesson))

    def _next_lesson(self) -> Reply:
        number = LESSONS.index(self.lesson) + 1 if self.lesson else 0
        if number < len(LESSONS):
            return self._begin(LESSONS[number])
        return self._turn_to(ContentsPrompt(LESSONS[0], at_the_end=True))

    def _new_drill(self, lesson: Lesson) -> Reply:
        number = next(self._drill_numbers[lesson])
        puzzle = drill(lesson, f"{self.seed} {number}")
        streak = self._drill.streak if self._drill else 0
        self.lesson, self._drill = lesson, DrillPrompt(puzzle, lesson, number, streak)
        return self._turn_to(self._drill)

    def _turn_to(self, part: PagedPrompt) -> Reply:
        self.part = part
        part.width, part.height = self.width, self.height
        return part.greet()
