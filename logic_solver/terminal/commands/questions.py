"""The commands that read a log and answer a question about it."""

from collections.abc import Callable
from typing import Annotated, Any

import typer

from logic_solver.common.notation.lines import words_of
from logic_solver.desks import Answer, Desk, Request, desk_for
from logic_solver.logic.strategy.advice import Decision
from logic_solver.terminal.commands.options import At, Engine, Json, Log, TimeLimit, Trust, Viewer
from logic_solver.terminal.output import export, reading, searching, show, show_notes


def _ask(
    log: str,
    as_json: bool,
    question: Callable[[Desk, Request], Answer],
    time_limit: float | None = None,
    **options: Any,
) -> None:
    with reading(log, as_json) as text, searching(time_limit) as limits:
        answer = question(desk_for(text), Request(text, show_notes, limits=limits, **options))
    show(as_json, answer.data, answer.screen)
    raise typer.Exit(answer.exit_code)


def odds(
    log: Log,
    viewer: Viewer = None,
    at: At = None,
    engine: Engine = "auto",
    trust: Trust = 0,
    time_limit: TimeLimit = None,
    svg: Annotated[
        str | None, typer.Option(metavar="FILE", help="Also draw the odds as a picture.")
    ] = None,
    as_json: Json = False,
) -> None:
    """The exact odds for every hidden card."""

    def question(desk: Desk, request: Request) -> Answer:
        answer = desk.odds(request)
        if svg is not None:
            if not answer.picture:
                raise desk.no_sense("--svg")
            export(svg, answer.picture())
        return answer

    _ask(log, as_json, question, time_limit, viewer=viewer, at=at, engine=engine, trust=trust)


def declare(
    log: Log,
    viewer: Viewer = None,
    at: At = None,
    engine: Engine = "auto",
    trust: Trust = 0,
    time_limit: TimeLimit = None,
    as_json: Json = False,
) -> None:
    """Is it safe to declare? Exits with 0 if so, and 1 if not."""
    options = {"viewer": viewer, "at": at, "engine": engine, "trust": trust}
    _ask(log, as_json, lambda desk, request: desk.declare(request), time_limit, **options)


def check(log: Log, viewer: Viewer = None, at: At = None, as_json: Json = False) -> None:
    """Is this log legal and consistent?"""
    _ask(log, as_json, lambda desk, request: desk.check(request), viewer=viewer, at=at)


def why(
    log: Log,
    card: Annotated[
        str, typer.Argument(metavar="POSITION", help="Like Bob.4; in other games, Qs.")
    ],
    detail: Annotated[str, typer.Argument(metavar="[RANK]", help="In other games, a holder.")] = "",
    viewer: Viewer = None,
    at: At = None,
    as_json: Json = False,
) -> None:
    """Why a card must be what it is, or cannot be some rank."""
    typed = words_of(f"{card} {detail}")
    _ask(log, as_json, lambda desk, request: desk.why(request, typed), viewer=viewer, at=at)


def advise(
    log: Log,
    decision: Annotated[
        Decision | None, typer.Option("--for", help="By default, the decision that is due.")
    ] = None,
    viewer: Viewer = None,
    at: At = None,
    trust: Trust = 0,
    as_json: Json = False,
) -> None:
    """What to show, guess or turn up, and whether to declare."""
    _ask(
        log,
        as_json,
        lambda desk, request: desk.advise(request, decision),
        viewer=viewer,
        at=at,
        trust=trust,
    )


def review(
    log: Log, viewer: Viewer = None, at: At = None, trust: Trust = 0, as_json: Json = False
) -> None:
    """Go over a game, judging each decision by what its player knew."""
    _ask(
        log, as_json, lambda desk, request: desk.review(request), viewer=viewer, at=at, trust=trust
    )


def score(log: Log, viewer: Viewer = None, at: At = None, as_json: Json = False) -> None:
    """The score of Hearts, Rummy or Casino, deal by deal."""
    _ask(log, as_json, lambda desk, request: desk.score(request), viewer=viewer, at=at)
