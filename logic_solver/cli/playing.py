"""The commands that keep up with a game."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from logic_solver.answers import check_trust
from logic_solver.cli.options import Trust
from logic_solver.cli.output import report, reporting
from logic_solver.errors import SolverError, UnreadableLog


def table(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A log to start or resume.")],
    trust: Trust = 0,
) -> None:
    """Enter a game as it is played, and watch the odds."""
    from logic_solver.cli.prompt import converse
    from logic_solver.live.journal import Journal
    from logic_solver.live.session import Session
    from logic_solver.live.turns import open_scene

    with reporting(False, str(file)):
        check_trust(trust)
        journal = Journal(file)
        try:
            text = "\n".join(journal.read())
            session = Session(journal, partial(open_scene, trust=trust))
        except SolverError:
            journal.close()
            raise
        try:
            if isinstance(session.fault, UnreadableLog):  # it may be no log at all
                report(session.fault, False, str(file), text)
            else:
                converse(session)
        finally:
            session.journal.close()
    raise typer.Exit(session.fault.exit_code if session.fault else 2 * session.unsaved)
