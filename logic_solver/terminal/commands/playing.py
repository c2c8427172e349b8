"""The commands in which a game is played."""

import unicodedata
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from logic_solver.common.errors import NotSaved, UnreadableLog, UsageError
from logic_solver.common.notation.lines import words_of
from logic_solver.common.notation.spelling import fold
from logic_solver.common.notation.wording import quote
from logic_solver.common.notation.words import MAX_NAME, ONLOOKER
from logic_solver.logic.advisor.company import Company
from logic_solver.logic.answers import check_trust
from logic_solver.logic.game.rules import Rules
from logic_solver.terminal.commands.options import (
    JobsFlag,
    JsonFlag,
    OpponentsFlag,
    PartnerFlag,
    TrustFlag,
    VariantFlag,
)
from logic_solver.terminal.hang_ups import before_being_killed
from logic_solver.terminal.output import Progress, report, reporting, say, show
from logic_solver.terminal.screens.text import plain

_BOTS = "novice|club|expert|advisor|even-odds|likeliest|random"
_OR_YOUR_OWN = "Your own is module:Class."
_MOST_GAMES = 1_000_000_000  # months of work, even for the quickest bots


def keep_log(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A log to start or resume.")],
    trust: TrustFlag = 0,
    opponents: OpponentsFlag = None,
    partner: PartnerFlag = None,
) -> None:
    """Enter a game as it is played, and watch the odds."""
    from logic_solver.storage.log_file import LogFile
    from logic_solver.terminal.prompts.keeping import KeepingPrompt
    from logic_solver.terminal.prompts.loop import converse

    with reporting(False, str(file)):
        check_trust(trust)
        prompt = KeepingPrompt(LogFile(file), trust, Company(opponents, partner))
        keeping = prompt.keeping
        if isinstance(keeping.fault, UnreadableLog):  # it may be no log at all
            report(keeping.fault, False, str(file), "\n".join(keeping.log))
        else:
            converse(prompt)
    if keeping.fault:
        raise typer.Exit(keeping.fault.exit_code)
    if keeping.unsaved:
        raise typer.Exit(NotSaved.exit_code)


def play(
    name: Annotated[str, typer.Option(help="What to call you.")] = "Ann",
    bots: Annotated[
        str, typer.Option(metavar=_BOTS, help=f"The other three. Try novice first. {_OR_YOUR_OWN}")
    ] = "even-odds",
    variant: VariantFlag = "standard",
    seed: Annotated[int | None, typer.Option(help="For the same deals again.")] = None,
    save: Annotated[Path, typer.Option(metavar="FOLDER", help="Where games are saved.")] = Path(),
    trust: TrustFlag = 0,
) -> None:
    """Practise with a bot, against two more."""
    from random import Random

    from logic_solver.storage.exports import make_folder
    from logic_solver.terminal.prompts.loop import converse
    from logic_solver.terminal.prompts.playing import PlayingPrompt

    with reporting(False):
        name = unicodedata.normalize("NFC", name)
        is_one_word = len(name) <= MAX_NAME and words_of(name) == (name,)
        can_be_saved = all(unicodedata.category(char) not in ("Cc", "Cs") for char in name)
        if not (is_one_word and can_be_saved) or fold(name) == ONLOOKER:
            raise UsageError(f"{quote(name)} cannot be a player's name", fix="Use one plain word.")
        check_trust(trust)
        make_folder(str(save))
        rules = Rules.usual(variant == "jokers")
        practice = PlayingPrompt(name, _bot_name(bots), rules, save, Random(seed), trust)
        with before_being_killed(practice.leave):
            try:
                converse(practice)
            finally:
                say(practice.leave())


def arena(
    bot: Annotated[
        str, typer.Argument(help=f"Whose wins are counted: {_BOTS}. {_OR_YOUR_OWN}")
    ] = "advisor",
    rival: Annotated[str, typer.Argument(help=f"The other team: {_BOTS}.")] = "even-odds",
    games: Annotated[
        int, typer.Option(min=1, max=_MOST_GAMES, help="Rounded up to an even number.")
    ] = 200,
    variant: VariantFlag = "standard",
    seed: Annotated[int, typer.Option(help="Which deals.")] = 0,
    save: Annotated[
        str | None, typer.Option(metavar="FOLDER", help="Keep each game's log.")
    ] = None,
    jobs: JobsFlag = 0,
    as_json: JsonFlag = False,
) -> None:
    """Let two kinds of bot play, each deal from both sides."""
    from logic_solver.common.printable import printable
    from logic_solver.logic.bots.arena import Fixture, Score
    from logic_solver.logic.log.writer import write_game
    from logic_solver.storage.exports import save_numbered
    from logic_solver.terminal.failures import as_error

    games += games % 2
    score: Score | None = None
    error = None

    def played() -> Iterator[Score]:
        nonlocal score
        for score in fixture.scores(games, jobs):
            progress.update(f"{score.games:,} of {games:,} games, {score.wins:,} won")
            yield score

    def log_of(so_far: Score) -> str:
        seats = zip(so_far.last_game.setup.players, fixture.seating(so_far.games - 1))
        notes = "".join(f"# {name}: {printable(bot)}\n" for name, bot in seats)
        return notes + write_game(so_far.last_game)

    with reporting(as_json):
        fixture = Fixture(_bot_name(bot), _bot_name(rival), variant == "jokers", seed)
        try:
            with Progress() as progress:
                if save is None:
                    deque(played(), maxlen=0)
                else:
                    save_numbered(save, (("arena", log_of(each)) for each in played()))
        except (Exception, KeyboardInterrupt) as failure:
            error = as_error(failure, partly_done=score is not None)
        if score:
            show(as_json, score.to_dict() | (error.to_dict() if error else {}), plain(str(score)))
        if error:
            raise error


def _bot_name(typed: str) -> str:
    """It is loaded once now, so that a wrong one is refused before any work."""
    from logic_solver.logic.bots.entrants import bot_called

    bot_called(typed)
    return typed if ":" in typed else typed.lower()
