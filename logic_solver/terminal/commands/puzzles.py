"""The command that makes puzzles, opens them and poses them."""

import sys
from collections.abc import Generator
from contextlib import closing
from datetime import date, datetime
from typing import TYPE_CHECKING, Annotated, Literal

import typer
from rich.text import Text

from logic_solver.common.errors import SolverError, UsageError
from logic_solver.common.notation.wording import plural
from logic_solver.storage.exports import export
from logic_solver.terminal.commands.options import JobsFlag, JsonFlag, VariantFlag
from logic_solver.terminal.output import Progress, reporting, say, show_notes, write, write_json

if TYPE_CHECKING:
    from logic_solver.logic.puzzles.puzzle import Puzzle


def puzzle(
    level: Annotated[
        Literal["easy", "medium", "hard", "expert"], typer.Option(help="The reasoning needed.")
    ] = "medium",
    variant: VariantFlag = "standard",
    kind: Annotated[
        Literal["unique", "odds"], typer.Option(help="Name every card, or find the best gamble.")
    ] = "unique",
    lean: Annotated[bool, typer.Option("--lean", help="Bare clues, none of them spare.")] = False,
    count: Annotated[int, typer.Option(min=1, max=10_000, help="How many.")] = 1,
    seed: Annotated[int | None, typer.Option(help="For the same puzzles again.")] = None,
    daily: Annotated[bool, typer.Option("--daily", help="Today's, the same for everyone.")] = False,
    day: Annotated[
        datetime | None, typer.Option("--date", formats=["%Y-%m-%d"], help="That day's daily.")
    ] = None,
    ids: Annotated[
        list[str] | None,
        typer.Option(
            "--id", metavar="ID", help="Open this puzzle, whatever its level. Repeatable."
        ),
    ] = None,
    solve: Annotated[bool, typer.Option("--solve", help="Solve it here, with hints.")] = False,
    html: Annotated[
        str | None, typer.Option(metavar="FILE", help="Write a page to solve or print.")
    ] = None,
    jobs: JobsFlag = 0,
    as_json: JsonFlag = False,
) -> None:
    """Make puzzles to solve by pure thought."""
    from logic_solver.logic.puzzles.making import make_puzzles, open_puzzle, recipe_for, seed_text

    with reporting(as_json):
        if [seed is not None, bool(daily or day), bool(ids)].count(True) > 1:
            raise UsageError("--seed, --daily and --id each choose the puzzle", fix="Use only one.")
        if solve and as_json:
            raise UsageError("--solve and --json do not go together")
        puzzles = [open_puzzle(puzzle_id) for puzzle_id in ids or ()]
        error = None
        if not ids:
            source = seed_text(seed)
            if daily or day:
                today = day.date() if day else date.today()
                source = f"daily {today}"
                show_notes([f"the puzzle for {today}"])
            recipe = recipe_for(level, variant, kind, lean)
            puzzles, error = _gather(make_puzzles(recipe, source, count, jobs), count)
        if error and not puzzles:
            raise error
        if html is not None:
            from logic_solver.web.booklet import booklet

            export(html, booklet(puzzles))
        if solve and not error:
            _pose(puzzles)
        elif as_json:
            data = {"puzzles": [made.to_dict() for made in puzzles]}
            write_json(data | (error.to_dict() if error else {}))
        elif html is not None:
            say(Text(f"Wrote {plural(len(puzzles), 'puzzle')} to {html}."))
        else:
            write("\n".join(map(_commented_log, puzzles)))
            if sys.stdout.isatty() and not error:
                show_notes(["add --solve to work on it here, or --html FILE for a page"])
        if error:
            raise error


def _gather(
    making: Generator["Puzzle", None, None], count: int
) -> tuple[list["Puzzle"], SolverError | None]:
    """The puzzles that get made, and the error that cut them short, if one did."""
    from logic_solver.terminal.failures import as_error

    puzzles = []
    try:
        with closing(making), Progress() as progress:  # closing it stops the workers
            for made in making:
                puzzles.append(made)
                progress.update(f"{len(puzzles):,} of {plural(count, 'puzzle')}")
    except (Exception, KeyboardInterrupt) as failure:
        return puzzles, as_error(failure, partly_done=bool(puzzles))
    return puzzles, None


def _commented_log(made: "Puzzle") -> str:
    # The comments come last, so that the lines keep the numbers that hints use.
    return f"{made.log}# {made.task}\n# {made.level}, id {made.id}\n"


def _pose(puzzles: list["Puzzle"]) -> None:
    from logic_solver.terminal.prompts.loop import converse
    from logic_solver.terminal.prompts.solving import SolvingPrompt

    for made in puzzles:
        prompt = SolvingPrompt(made)
        converse(prompt)
        if not prompt.solving.state().finished:
            return
