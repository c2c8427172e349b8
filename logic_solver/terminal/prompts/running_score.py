"""The score of the evening so far, which `next` shows between deals."""

from pathlib import Path

from rich.text import Text

from logic_solver.logic.standings import standings_of
from logic_solver.storage.log_file import deals_of_the_evening
from logic_solver.terminal.many_logs import ManyLogs
from logic_solver.terminal.screens.standings import score_line
from logic_solver.terminal.screens.text import plain


def running_score(new_deal: Path) -> list[Text]:
    """It is read from the files, so it survives a restart and follows any mending of them."""
    logs = ManyLogs(str(deal) for deal in deals_of_the_evening(new_deal) if deal != new_deal)
    return [
        score_line(standings_of(logs.games)),
        *(
            plain(f"{Path(bad.file).name} is not counted: {bad.error.headline}.", "yellow")
            for bad in logs.left_out
        ),
    ]
