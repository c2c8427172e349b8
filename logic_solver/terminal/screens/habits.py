"""A player's recurring mistakes as a terminal screen."""

from collections.abc import Iterator, Sequence
from pathlib import PurePath

from rich.text import Text

from logic_solver.common.notation.wording import plural
from logic_solver.logic.coaching.habits import Habit, Habits, Occasion
from logic_solver.terminal.screens.standings import files_line
from logic_solver.terminal.screens.text import hanging, plain, stack, unbroken

_OCCASIONS_TOLD = 3


def habits_screen(habits: Habits, left_out: Sequence[str], width: int = 80) -> Text:
    folder = _shared_folder(habits)
    title = f"{habits.player}'s recurring mistakes in {plural(habits.games, 'game')}"
    lines = hanging("", plain(title if habits.recurring else f"{title}: none", "bold"), width)
    if folder.parts:
        lines.append(unbroken(f"Logs in {folder}"))
    for number, habit in enumerate(habits.recurring, 1):
        lines += [Text(), *_habit(number, habit, folder, width)]
    if habits.one_off:
        lines += [Text(), Text("In one game only", "bold")]
        for habit in habits.one_off:
            place = _place(habit.occasions[0], folder)
            lines += hanging("   ", plain(f"{habit.kind}: {place}"), width)
    apart = [
        *files_line(f"Without {habits.player}'s cards", habits.passed_over, width),
        *files_line("Left out for errors", left_out, width),
    ]
    return stack([*lines, Text(), *apart] if apart else lines)


def _shared_folder(habits: Habits) -> PurePath:
    """It is named once, so that it does not crowd every line. It is empty if there are several."""
    occasions = [each for habit in habits.recurring + habits.one_off for each in habit.occasions]
    folders = {PurePath(occasion.file).parent for occasion in occasions}
    return folders.pop() if len(folders) == 1 else PurePath()


def _habit(number: int, habit: Habit, folder: PurePath, width: int) -> Iterator[Text]:
    headline = f"{habit.kind.capitalize()}: {habit.times} times, in {habit.games} games"
    yield from hanging(f"{number}. ", Text(headline, "bold"), width)
    yield from hanging("   ", Text(habit.tip), width)
    for occasion in habit.occasions[-_OCCASIONS_TOLD:]:
        place = _place(occasion, folder)
        yield from hanging("   ", plain(f"{place}: {occasion.move}", "dim"), width)


def _place(occasion: Occasion, folder: PurePath) -> str:
    file = PurePath(occasion.file).name if folder.parts else occasion.file
    return f"{file}, line {occasion.line}"
