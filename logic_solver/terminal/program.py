"""The `logic-solver` program: thin commands over the library."""

import sys
from collections.abc import Callable

import typer

from logic_solver.common.errors import UsageError
from logic_solver.terminal.commands import playing, puzzles, questions
from logic_solver.terminal.output import report

app = typer.Typer(
    help="Exact odds for Logic, Hearts, Rummy and Casino, from a log of what you have seen.\n\n"
    "Example: logic-solver odds examples/midgame.logic",
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
COMMANDS: dict[str, Callable[..., None]] = {
    "odds": questions.odds,
    "declare": questions.declare,
    "check": questions.check,
    "why": questions.why,
    "advise": questions.advise,
    "review": questions.review,
    "score": questions.score,
    "table": playing.keep_log,
    "play": playing.play,
    "arena": playing.arena,
    "puzzle": puzzles.puzzle,
}
for name, command in COMMANDS.items():
    app.command(name)(command)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"logic-solver {version('logic-solver')}")
        raise typer.Exit


@app.callback()
def _options(
    version: bool = typer.Option(
        False, "--version", callback=_print_version, is_eager=True, help="Show the version."
    ),
) -> None:
    pass


def run(arguments: list[str]) -> int:
    """Run one command line, and return its exit code."""
    try:
        return app(arguments or ["--help"], prog_name="logic-solver", standalone_mode=False) or 0
    except typer.TyperException as error:
        cause = error.format_message().rstrip(".?")
        usage = UsageError(cause, fix="See: logic-solver --help")
        report(usage, as_json="--json" in arguments)
        return usage.exit_code
    except typer.Abort:
        return 130


def main() -> None:
    sys.exit(run(sys.argv[1:]))
