"""The released puzzles, one of each level."""

from tests.games import EXAMPLES

LEVELS = ["easy", "medium", "hard", "expert"]


def example(level):
    """Its log and its id."""
    log = (EXAMPLES / "puzzles" / f"{level}.logic").read_text()
    return log, log.split()[-1]
