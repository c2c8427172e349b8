"""From the words of a command line to the function that answers them."""

from collections.abc import Callable, Iterable

import typer

from logic_solver.common.errors import UsageError
from logic_solver.terminal.commands import (
    exploring,
    playing,
    puzzles,
    questions,
    review,
    score,
    serve,
)
from logic_solver.terminal.console import drop_senseless_sizes
from logic_solver.terminal.output import report, write

COMMANDS: dict[str, Callable[..., None]] = {
    "odds": questions.odds,
    "declare": questions.declare,
    "check": questions.check,
    "why": questions.why,
    "ask": exploring.ask,
    "layouts": exploring.layouts,
    "model": exploring.model,
    "advise": questions.advise,
    "review": review.review,
    "score": score.score,
    "table": playing.keep_log,
    "serve": serve.serve,
    "play": playing.play,
    "arena": playing.arena,
    "puzzle": puzzles.puzzle,
    "learn": puzzles.learn,
}


def dispatch(arguments: list[str]) -> int:
    """Run the command that the arguments name, and return its exit code."""
    drop_senseless_sizes()
    arguments = arguments or ["--help"]
    named = arguments[:1] if arguments[0] in COMMANDS else []
    # Building a command takes time, so all are built only to list them or to suggest one.
    program = typer.main.get_command(_app_with(named or COMMANDS))
    try:
        # Calling the app would let typer choose exit codes of its own, 1 among them.
        with program.make_context("logic-solver", list(arguments)) as context:
            program.invoke(context)
    except typer.Exit as end:
        return end.exit_code
    except typer.TyperException as error:
        cause = error.format_message().rstrip(".?")
        usage = UsageError(cause, fix=" ".join(["See: logic-solver", *named, "--help"]))
        report(usage, as_json="--json" in arguments)
        return usage.exit_code
    return 0


def _app_with(names: Iterable[str]) -> typer.Typer:
    app = typer.Typer(
        help="Exact odds for Logic, Hearts, Rummy and Casino, from a log of what you have seen.\n\n"
        "Example: logic-solver odds examples/midgame.logic",
        add_completion=False,
        rich_markup_mode=None,
        context_settings={
            "help_option_names": ["-h", "--help"],
            "token_normalize_func": str.lower,  # so that `--opponents Expert` will do
        },
    )
    app.callback()(_options)
    for name in names:
        # Left to itself, typer cuts a summary short where it could wrap it.
        summary, _, _ = (COMMANDS[name].__doc__ or "").partition("\n")
        app.command(name, short_help=summary)(COMMANDS[name])
    return app


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        write(f"logic-solver {version('logic-solver')}\n")
        raise typer.Exit


def _options(
    version: bool = typer.Option(
        False, "--version", callback=_print_version, is_eager=True, help="Show the version."
    ),
) -> None:
    pass
