"""The commands that open the engine: any question, the layouts, and the model."""

from itertools import islice
from typing import Annotated, Literal

import typer

from logic_solver.common.errors import UsageError
from logic_solver.games import answer_in_any_game
from logic_solver.terminal.commands.one_log import read_any, read_logic
from logic_solver.terminal.commands.options import (
    AtFlag,
    JsonFlag,
    LogArgument,
    TrustFlag,
    ViewerFlag,
)
from logic_solver.terminal.console import screen_width
from logic_solver.terminal.output import reading, say, show, write, write_json
from logic_solver.terminal.streams import answer_as_a_file

_MOST_PRINTED = 100_000
_USUALLY_PRINTED = 5


def ask(
    log: LogArgument,
    question: Annotated[
        list[str], typer.Argument(metavar="QUESTION", help='Like "Bob.2 is 10 and Dan has 9h".')
    ],
    viewer: ViewerFlag = None,
    at: AtFlag = None,
    trust: TrustFlag = 0,
    as_json: JsonFlag = False,
) -> None:
    """The exact chance of anything about the cards."""
    from logic_solver.terminal.screens.layouts import answer_screen

    with reading(log, as_json) as text:
        game = read_any(text, at, viewer, trust)
        answer = answer_in_any_game(game, " ".join(question), viewer, trust)
    show(as_json, answer.to_dict(), answer_screen(answer, screen_width()))


def layouts(
    log: LogArgument,
    top: Annotated[
        int | None,
        typer.Option(min=1, max=_MOST_PRINTED, metavar="N", help="How many; 5 if unsaid."),
    ] = None,
    sample: Annotated[
        int | None, typer.Option(min=1, max=_MOST_PRINTED, metavar="N", help="Draw them at random.")
    ] = None,
    seed: Annotated[int | None, typer.Option(min=0, help="For the same sample again.")] = None,
    viewer: ViewerFlag = None,
    at: AtFlag = None,
    trust: TrustFlag = 0,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print them for a spreadsheet.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """The likeliest ways that the cards could lie, or a sample of them."""
    from logic_solver.logic.layouts import drawn, likeliest_first, paths_of
    from logic_solver.terminal.screens.layouts import layouts_screen
    from logic_solver.terminal.spreadsheet import as_heading, write_csv

    with reading(log, as_json) as text:
        if top and sample:
            raise UsageError("--top and --sample cannot go together", fix="Choose one.")
        if as_json and as_csv:
            raise UsageError("--json and --csv cannot go together", fix="Choose one.")
        if seed is not None and not sample:
            raise UsageError("--seed is for a sample", fix="Add --sample N.")
        paths = paths_of(read_logic(text, at, "layouts"), viewer, trust)
        found = drawn(paths, sample, seed) if sample else likeliest_first(paths)
        listed = list(islice(found, sample or top or _USUALLY_PRINTED))
    if as_csv:
        rows = ([each.probability, *each.ranks.values()] for each in listed)
        headings = ["probability", *map(as_heading, listed[0].ranks)]
        write_csv([headings, *rows], marked=not all(map(str.isascii, headings)))
    elif as_json:
        found_as_json = [vars(each) for each in listed]
        write_json({"viewer": paths.view.name, "out_of": paths.layouts, "layouts": found_as_json})
    else:
        say(layouts_screen(paths, listed, bool(sample), screen_width()))


def model(
    log: LogArgument,
    form: Annotated[
        Literal["cpsat", "dimacs"],
        typer.Option("--format", help="CP-SAT's text format, or weighted DIMACS."),
    ] = "cpsat",
    viewer: ViewerFlag = None,
    at: AtFlag = None,
    trust: TrustFlag = 0,
) -> None:
    """Print the constraint model, for another solver."""
    from logic_solver.logic.layouts import paths_of
    from logic_solver.logic.open_model import Model, weighted_dimacs

    with reading(log, False) as text:
        if trust and form == "cpsat":
            raise UsageError("CP-SAT's format has no weights for --trust", fix="Use dimacs.")
        view = paths_of(read_logic(text, at, "model"), viewer, trust).view
    answer_as_a_file()
    if form == "dimacs":
        write("".join(f"{line}\n" for line in weighted_dimacs(view, trust)))
    else:
        write(f"{Model(view).cp_model.proto}\n")
