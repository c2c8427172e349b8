"""The house rules that a game was last played by, from the other logs in a folder."""

from contextlib import suppress
from pathlib import Path

from logic_solver.common.errors import SolverError
from logic_solver.games import game_named_in
from logic_solver.pile_games.games import kind_called
from logic_solver.pile_games.reader import read_heading, read_log
from logic_solver.storage.reading import load

_MOST_LOGS_READ = 30  # so that the question comes at once in any folder


def last_rules(log: Path, game: str) -> tuple[str, ...]:
    """Those of the latest log of this game that has any. One that cannot be read is passed over."""
    kind = kind_called(game)
    for other in _latest_beside(log)[:_MOST_LOGS_READ]:
        with suppress(SolverError):
            text = load(str(other)).text
            if game_named_in(text) != game:
                continue
            if rules := read_heading(kind, read_log(kind, text).lines).rules:
                return rules
    return ()


def _latest_beside(log: Path) -> list[Path]:
    suffixes = (".log", log.suffix)
    with suppress(OSError):
        logs = [path for path in log.absolute().parent.iterdir() if path.suffix in suffixes]
        others = [path for path in logs if path.name != log.name and path.is_file()]
        return sorted(others, key=lambda path: path.stat().st_mtime_ns, reverse=True)
    return []
