"""Many logs of Logic read together. A bad one is set aside, so that the rest still count."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

import typer
from rich.text import Text

from logic_solver.common.errors import SolverError, UsageError
from logic_solver.common.notation.text import notes_on
from logic_solver.games import read_club_log
from logic_solver.logic.game.record import Game
from logic_solver.logic.same_game import disputes_among
from logic_solver.storage.finding import is_folder, logs_in_folder
from logic_solver.storage.reading import load
from logic_solver.terminal.output import Progress, say, show, show_notes, write_json
from logic_solver.terminal.screens.text import error_text

_LOGS_BETWEEN_UPDATES = 100


class BadLog(NamedTuple):
    file: str
    error: SolverError
    text: str = ""


class ManyLogs:
    """The `games` by file, with None for one that was never dealt, and the logs `left_out`."""

    def __init__(self, paths: Iterable[str]) -> None:
        self.games: dict[str, Game | None] = {}
        self.left_out: list[BadLog] = []
        self.notes: list[str] = []
        self._seen: set[str] = set()
        with Progress() as progress:
            for path in paths:
                self._take(path, progress)

    @property
    def bad_files(self) -> list[str]:
        return [bad.file for bad in self.left_out]

    def show(self, as_json: bool, data: Mapping[str, object], screen: Text) -> None:
        """Print an answer. In JSON the first error stands beside it, as for a run cut short."""
        left_out = [{"file": bad.file, **bad.error.to_dict()} for bad in self.left_out]
        failure = self.left_out[0].error.to_dict() if self.left_out else {}
        show(as_json, {**data, "left_out": left_out, **failure}, screen)

    def _take(self, path: str, progress: Progress) -> None:
        if (file := os.path.realpath(path)) in self._seen:
            return
        self._seen.add(file)
        text = ""
        try:
            if is_folder(path):
                for log in logs_in_folder(path):
                    self._take(log, progress)
            else:
                text, encoding = load(path)
                self.notes += [f"{path}: {note}" for note in notes_on(encoding)]
                self.games[path] = read_club_log(text)
                if len(self.games) % _LOGS_BETWEEN_UPDATES == 0:
                    progress.update(f"{len(self.games):,} logs read so far")
        except SolverError as error:
            self.left_out.append(BadLog(path, error, text))


@contextmanager
def reading_many(paths: Iterable[str], as_json: bool) -> Iterator[ManyLogs]:
    """The logs, for an answer about the good ones. The bad ones are named after it.

    The exit code is that of the first bad one, so that a script notices that a game is missing.
    """
    logs = ManyLogs(paths)
    show_notes(logs.notes)
    if logs.games:
        try:
            yield logs
        finally:  # they may be why there is no answer
            _name_the_bad(logs)
    else:
        if as_json:
            write_json(logs.left_out[0].error.to_dict())
        _name_the_bad(logs)
    if logs.left_out:
        raise typer.Exit(logs.left_out[0].error.exit_code)


def _name_the_bad(logs: ManyLogs) -> None:
    for bad in logs.left_out:
        say(error_text(bad.error, bad.file, bad.text), stderr=True)


def note_repeats(games: Mapping[str, Game | None], repeats: Mapping[str, str]) -> None:
    show_notes(
        f"{file} repeats {other}, so that game counts once" for file, other in repeats.items()
    )
    counted = {file: game for file, game in games.items() if file not in repeats}
    show_notes(
        f"{first} and {second} look like one game but end differently, so both are counted"
        for first, second in disputes_among(counted)
    )


def is_one_log(paths: Sequence[str]) -> bool:
    return len(paths) == 1 and not is_folder(paths[0])


def refuse_for_many(flags: Mapping[str, object]) -> None:
    """Raise UsageError if any of these flags, which are about one game, was given."""
    for flag, value in flags.items():
        if value is not None:
            raise UsageError(f"{flag} makes no sense for many logs", fix="Leave it out.")
