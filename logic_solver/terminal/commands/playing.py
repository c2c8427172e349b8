"""The commands in which a game is played."""

import unicodedata
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

import typer

from logic_solver.common.errors import NotSaved, SolverError, UnreadableLog, UsageError
from logic_solver.common.notation.lines import words_of
from logic_solver.common.notation.spelling import fold
from logic_solver.common.notation.wording import quote
from logic_solver.common.notation.words import ONLOOKER
from logic_solver.logic.answers import check_trust
from logic_solver.logic.game.rules import Rules
from logic_solver.terminal.commands.options import Jobs, Json, Trust, Variant
from logic_solver.terminal.output import progress, report, reporting, say, show
from logic_solver.terminal.screens.text import plain

Bot = Literal["advisor", "even-odds", "likeliest", "random"]


def table(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A log to start or resume.")],
    trust: Trust = 0,
) -> None:
    """Enter a game as it is played, and watch the odds."""
    from logic_solver.desks.lobby import open_scene
    from logic_solver.live.session import Session
    from logic_solver.storage.log_file import Journal
    from logic_solver.terminal.prompts.loop import converse

    with reporting(False, str(file)):
        check_trust(trust)
        journal = Journal(file)
        try:
            session = Session(journal, partial(open_scene, trust=trust))
        except SolverError:
            journal.close()
            raise
        try:
            if isinstance(session.fault, UnreadableLog):  # it may be no log at all
                report(session.fault, False, str(file), "\n".join(session.history))
            else:
                converse(session)
        finally:
            session.journal.close()
    raise typer.Exit(
        session.fault.exit_code if session.fault else NotSaved.exit_code * session.unsaved
    )


def play(
    name: Annotated[str, typer.Option(help="What to call you.")] = "Ann",
    bots: Annotated[Bot, typer.Option(help="Your partner and your opponents.")] = "even-odds",
    variant: Variant = "standard",
    seed: Annotated[int | None, typer.Option(help="For the same deals again.")] = None,
    save: Annotated[Path, typer.Option(metavar="FOLDER", help="Where games are saved.")] = Path(),
    trust: Trust = 0,
) -> None:
    """Practise with a bot, against two more."""
    from random import Random

    from logic_solver.live.practice import Practice
    from logic_solver.terminal.prompts.loop import converse

    with reporting(False):
        name = unicodedata.normalize("NFC", name)
        if words_of(name) != (name,) or fold(name) == ONLOOKER:
            raise UsageError(f"{quote(name)} cannot be a player's name", fix="Use one plain word.")
        check_trust(trust)
        if not save.is_dir():
            raise UsageError(f"{save} is not a folder")
        practice = Practice(name, bots, Rules.usual(variant == "jokers"), save, Random(seed), trust)
        try:
            converse(practice)
        finally:
            say(practice.leave())


def arena(
    bot: Annotated[Bot, typer.Argument(help="The bot whose wins are counted.")] = "advisor",
    rival: Annotated[Bot, typer.Argument(help="The other team.")] = "even-odds",
    games: Annotated[int, typer.Option(min=1, help="Rounded up to an even number.")] = 200,
    variant: Variant = "standard",
    seed: Annotated[int, typer.Option(help="Which deals.")] = 0,
    jobs: Jobs = 0,
    as_json: Json = False,
) -> None:
    """Let two kinds of bot play, each deal from both sides."""
    from logic_solver.logic.strategy.arena import Fixture

    games += games % 2
    with reporting(as_json), progress() as update:
        for score in Fixture(bot, rival, variant == "jokers", seed).scores(games, jobs):
            update(f"{score.games:,} of {games:,} games, {score.wins:,} won")
    show(as_json, score.to_dict, lambda _: plain(str(score)))
