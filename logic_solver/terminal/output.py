"""Answers to standard output; notes, progress and errors to standard error."""

import errno
import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from time import monotonic
from typing import Any

import typer
from rich.text import Text

from logic_solver.common.errors import GaveUp, NotSaved, SolverError, UsageError
from logic_solver.common.limits import Limits
from logic_solver.storage.reading import load
from logic_solver.terminal.console import open_console, rendered
from logic_solver.terminal.screens.text import error_text, plain

_PIPED_PROGRESS_SECONDS = 2


def show(as_json: bool, data: Callable[[], dict[str, Any]], screen: Callable[[int], Text]) -> None:
    """Print an answer as JSON, or as a screen of the terminal's width."""
    if as_json:
        write(json.dumps(data(), indent=2) + "\n")
    else:
        say(screen(open_console().width))


def say(text: Text, stderr: bool = False) -> None:
    console = open_console(stderr)
    if stderr:
        console.print(text, soft_wrap=not console.is_terminal)
    else:
        write(rendered(text, console))


def write(text: str) -> None:
    """Print, without letting a failure end in exit code 1, which would mean NOT SAFE."""
    try:
        sys.stdout.write(text)
        sys.stdout.flush()
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes on exit
        # As with `| head`, the reader may just have had enough. Windows says so with EINVAL.
        if error.errno not in (errno.EPIPE, errno.EINVAL):
            report(UsageError(f"cannot write the answer: {error.strerror}"), as_json=False)
            raise typer.Exit(UsageError.exit_code) from None


def export(path: str, content: str) -> None:
    """Write a picture or a page. It may replace another, but never a log."""
    target = Path(path)
    try:
        if target.is_file() and target.read_bytes().lstrip()[:1] not in (b"<", b""):
            raise UsageError(f"{path} holds something else", fix="Choose another name.")
        target.write_text(content, encoding="utf-8")
    except OSError as error:
        raise NotSaved(f"cannot write {path}: {error.strerror}") from None


def show_notes(notes: Iterable[str]) -> None:
    for note in notes:
        say(plain(f"note: {note}"), stderr=True)


def report(error: SolverError, as_json: bool, source: str = "", log: str = "") -> None:
    if as_json:
        write(json.dumps(error.to_dict(), indent=2) + "\n")
    say(error_text(error, source, log), stderr=True)


@contextmanager
def reporting(as_json: bool, source: str = "", log: str = "") -> Iterator[None]:
    """Turn an error into its message and its exit code."""
    try:
        yield
    except KeyboardInterrupt:
        report(GaveUp("interrupted, so there is no answer"), as_json)
        raise typer.Exit(GaveUp.exit_code) from None
    except SolverError as error:
        report(error, as_json, "" if isinstance(error, UsageError) else source, log)
        raise typer.Exit(error.exit_code) from None


@contextmanager
def reading(path: str, as_json: bool) -> Iterator[str]:
    """The text of a log, with any error in its use reported against that file."""
    source = "standard input" if path == "-" else path
    with reporting(as_json, source):
        text = load(path)
    with reporting(as_json, source, text):
        yield text


@contextmanager
def progress() -> Iterator[Callable[[str], None]]:
    """A status line: a spinner on a terminal, and a plain line now and then in a pipe."""
    with ExitStack() as stack:
        spinner, last = None, monotonic()

        def update(message: str) -> None:
            nonlocal spinner, last
            console = open_console(stderr=True)
            if console.is_terminal:
                spinner = spinner or stack.enter_context(console.status(message))
                spinner.update(message)
            elif monotonic() - last > _PIPED_PROGRESS_SECONDS:
                console.print(message)
                last = monotonic()

        yield update


@contextmanager
def searching(seconds: float | None) -> Iterator[Limits]:
    with progress() as update:
        yield Limits(
            seconds, lambda found: update(f"{found:,} layouts visited so far (Ctrl-C stops)")
        )
