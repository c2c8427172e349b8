"""The `logic-solver` program: thin commands over the library."""

import sys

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
for command in (
    questions.odds,
    questions.declare,
    questions.check,
    questions.why,
    questions.advise,
    questions.review,
    questions.score,
    playing.table,
    playing.play,
    playing.arena,
    puzzles.puzzle,
):
    app.command()(command)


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
