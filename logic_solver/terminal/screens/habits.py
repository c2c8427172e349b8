"""A player's recurring mistakes as a terminal screen."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from logic_solver.common.notation.wording import plural
from logic_solver.logic.coaching.habits import Habit, Habits, Occasion
from logic_solver.terminal.screens.standings import files_line
from logic_solver.terminal.screens.text import hanging, plain, stack

_OCCASIONS_TOLD = 3


def habits_screen(habits: Habits, left_out: Sequence[str], width: int = 80) -> Text:
    title = f"{habits.player}'s recurring mistakes in {plural(habits.games, 'game')}"
    lines = hanging("", plain(title if habits.recurring else f"{title}: none", "bold"), width)
    for number, habit in enumerate(habits.recurring, 1):
        lines += [Text(), *_habit(number, habit, width)]
    if habits.one_off:
        lines += [Text(), Text("In one game only", "bold")]
        for habit in habits.one_off:
            lines += hanging("   ", plain(f"{habit.kind}: {_place(habit.occasions[0])}"), width)
    apart = [
        *files_line(f"Without {habits.player}'s cards", habits.passed_over, width),
        *files_line("Left out for errors", left_out, width),
    ]
    return stack([*lines, Text(), *apart] if apart else lines)


def _habit(number: int, habit: Habit, width: int) -> Iterator[Text]:
    headline = f"{habit.kind.capitalize()}: {habit.times} times, in {habit.games} games"
    yield from hanging(f"{number}. ", Text(headline, "bold"), width)
    yield from hanging("   ", Text(habit.tip), width)
    for occasion in habit.occasions[-_OCCASIONS_TOLD:]:
        yield from hanging("   ", plain(f"{_place(occasion)}: {occasion.move}", "dim"), width)


def _place(occasion: Occasion) -> str:
    return f"{occasion.file}, line {occasion.line}"
