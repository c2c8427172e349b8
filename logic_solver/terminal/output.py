"""Answers to standard output; notes, progress and errors to standard error."""

import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from time import monotonic
from typing import TYPE_CHECKING

import typer
from rich.text import Text

from logic_solver.common.errors import GaveUp, SolverError, UsageError
from logic_solver.common.limits import Limits
from logic_solver.common.notation.text import notes_on
from logic_solver.storage.reading import load
from logic_solver.terminal.console import open_console, rendered
from logic_solver.terminal.screens.text import error_text, plain
from logic_solver.terminal.streams import answer_begun

if TYPE_CHECKING:
    from rich.status import Status

_PIPED_PROGRESS_SECONDS = 2
_TRY_THE_COUNTER = "Allow more time, or leave out --engine cpsat: the default is far quicker."
_ONLY_MORE_TIME = (
    "Allow more time: raise --time-limit, or leave it out. "
    "Nothing else helps, as CP-SAT must confirm a SAFE."
)


def show(as_json: bool, data: Mapping[str, object], screen: Text) -> None:
    if as_json:
        write_json(data)
    else:
        say(screen)


def write_json(data: Mapping[str, object]) -> None:
    import json

    write(json.dumps(data, indent=2) + "\n")


def say(text: Text, stderr: bool = False) -> None:
    console = open_console(stderr)
    if stderr:
        console.print(text, soft_wrap=not console.is_terminal)
    else:
        write(rendered(text, console))


def write(text: str) -> None:
    sys.stdout.write(text)


def show_notes(notes: Iterable[str]) -> None:
    for note in notes:
        say(plain(f"note: {note}"), stderr=True)


def report(error: SolverError, as_json: bool, source: str = "", log: str = "") -> None:
    try:
        if as_json and not answer_begun():
            write_json(error.to_dict())
    finally:
        say(error_text(error, source, log), stderr=True)


@contextmanager
def reporting(as_json: bool, source: str = "", log: str = "") -> Iterator[None]:
    """Turn an error into its message and its exit code. `program.run` catches the unforeseen."""
    try:
        yield
    except SolverError as error:
        report(error, as_json, "" if isinstance(error, UsageError) else source, log)
        raise typer.Exit(error.exit_code) from None


@contextmanager
def reading(path: str, as_json: bool) -> Iterator[str]:
    """The text of a log, with any error in its use reported against that file."""
    source = "standard input" if path == "-" else path
    with reporting(as_json, source):
        text, encoding = load(path)
    show_notes(notes_on(encoding))
    with reporting(as_json, source, text):
        yield text


class Progress(ExitStack):
    """A status line: a spinner on a terminal, and a plain line now and then in a pipe."""

    def __init__(self) -> None:
        super().__init__()
        self._spinner: Status | None = None
        self._last_line = monotonic()

    def update(self, message: str) -> None:
        console = open_console(stderr=True)
        if console.is_terminal:
            self._spinner = self._spinner or self.enter_context(console.status(message))
            self._spinner.update(message)
        elif monotonic() - self._last_line > _PIPED_PROGRESS_SECONDS:
            console.print(message)
            self._last_line = monotonic()

    def layouts_visited(self, count: int) -> None:
        self.update(f"{count:,} partial layouts visited so far (Ctrl-C stops)")


@contextmanager
def searching(seconds: float | None, engine: str) -> Iterator[Limits]:
    """The limits of a search, with its progress shown, and advice if the time runs out."""
    try:
        with Progress() as progress:
            yield Limits(seconds, progress.layouts_visited)
    except GaveUp as error:
        if "time limit" in error.cause:
            error.fix = _TRY_THE_COUNTER if engine == "cpsat" else _ONLY_MORE_TIME
        raise
