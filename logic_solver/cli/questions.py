"""The commands that read a log and answer a question about it."""

from typing import Annotated

import typer

from logic_solver.answers import analyse, check_consistent, parse_game
from logic_solver.cli.options import At, Engine, Json, Log, TimeLimit, Trust, Viewer
from logic_solver.cli.output import export, reading, reporting, searching, show, show_notes
from logic_solver.game.record import Game
from logic_solver.game.referee import replay
from logic_solver.game.view import find_viewer
from logic_solver.notation.lines import words_of
from logic_solver.notation.spelling import plural
from logic_solver.render.screens import declare_screen, odds_screen, state_of_play
from logic_solver.render.text import plain
from logic_solver.strategy.advice import Decision


def _game(text: str, at: int | None) -> Game:
    game = parse_game(text, at)
    show_notes(game.notes)
    return game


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
    """The chance of every rank for every face-down card."""
    with reading(log, as_json) as text, searching(time_limit) as limits:
        analysis = analyse(_game(text, at), viewer, engine, trust, limits)
    if svg is not None:
        from logic_solver.render.svg import odds_picture

        with reporting(as_json):
            export(svg, odds_picture(analysis), log)
    show(as_json, analysis.odds().to_dict, lambda width: odds_screen(analysis, width))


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
    with reading(log, as_json) as text, searching(time_limit) as limits:
        analysis = analyse(_game(text, at), viewer, engine, trust, limits)
    show(as_json, analysis.verdict().to_dict, lambda width: declare_screen(analysis, width))
    raise typer.Exit(0 if analysis.safe else 1)


def check(log: Log, viewer: Viewer = None, at: At = None, as_json: Json = False) -> None:
    """Is this log legal and consistent?"""
    with reading(log, as_json) as text:
        game = _game(text, at)
        find_viewer(game, viewer)
        check_consistent(game)
    events = plural(len(game.events), "event")
    summary = f"OK: {events}, legal and consistent. {state_of_play(replay(game))}"
    show(as_json, lambda: {"ok": True, "events": len(game.events)}, lambda _: plain(summary))


def why(
    log: Log,
    position: Annotated[str, typer.Argument(metavar="POSITION", help="A card, like Bob.4.")],
    rank: Annotated[str, typer.Argument(metavar="[RANK]", help="A rank to ask about.")] = "",
    viewer: Viewer = None,
    at: At = None,
    as_json: Json = False,
) -> None:
    """Why a card must be what it is, or cannot be some rank."""
    from logic_solver.explain.why import explain_words
    from logic_solver.render.explanations import explanation_screen

    with reading(log, as_json) as text:
        analysis = analyse(_game(text, at), viewer)
        answer = explain_words(analysis.view, analysis.tally, words_of(f"{position} {rank}"))
    show(as_json, answer.to_dict, lambda width: explanation_screen(answer, width))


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
    from logic_solver.render.strategy import advice_screen
    from logic_solver.strategy.advisor import Advisor

    with reading(log, as_json) as text:
        advice = Advisor(analyse(_game(text, at), viewer, trust=trust), trust).advice(decision)
    show(as_json, advice.to_dict, lambda width: advice_screen(advice, width))


def review(
    log: Log, viewer: Viewer = None, at: At = None, trust: Trust = 0, as_json: Json = False
) -> None:
    """Go over a game, judging each decision by what its player knew."""
    from logic_solver.render.strategy import review_screen
    from logic_solver.strategy.review import review_game

    with reading(log, as_json) as text:
        result = review_game(_game(text, at), viewer, trust)
    show(as_json, result.to_dict, lambda width: review_screen(result, width))
