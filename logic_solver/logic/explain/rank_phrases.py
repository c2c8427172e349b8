"""Sets of ranks in words."""

from itertools import groupby

from logic_solver.common.notation.spelling import JOKER, RANK_NAMES
from logic_solver.common.notation.wording import listing
from logic_solver.logic.game.ranks import (
    JUST_JOKER,
    RankSet,
    highest,
    how_many,
    includes,
    lowest,
    ranks_in,
    without,
)


def rank_words(ranks: RankSet, last: str = "or") -> str:
    """`A to 4, 6 or a joker`."""
    words = []
    for run in named_runs(ranks):
        words += [f"{run[0]} to {run[-1]}"] if len(run) > 3 else run
    if includes(ranks, JOKER):
        words.append("a joker")
    return listing(words, last)


def briefly(ranks: RankSet, among: RankSet) -> str:
    """`9 or 10`, `at least 5` or `not 7`, for what is left of the ranks `among`."""
    numbers, gone = without(ranks, JUST_JOKER), without(among, ranks)
    if how_many(numbers) <= 2 or not gone:
        return rank_words(ranks)
    or_joker = "a joker or " if includes(ranks, JOKER) else ""
    if len(named_runs(numbers)) == 1 and without(gone, JUST_JOKER):
        if highest(numbers) == highest(among):
            return f"{or_joker}at least {RANK_NAMES[lowest(numbers)]}"
        if lowest(numbers) == lowest(without(among, JUST_JOKER)):
            return f"{or_joker}at most {RANK_NAMES[highest(numbers)]}"
    if how_many(gone) <= 2:
        return f"not {rank_words(gone)}"
    return rank_words(ranks)


def named_runs(ranks: RankSet) -> list[list[str]]:
    """The ranks from the lowest, cut at each gap, and without the joker."""
    numbers = enumerate(ranks_in(without(ranks, JUST_JOKER)))
    runs = groupby(numbers, lambda pair: pair[1] - pair[0])
    return [[RANK_NAMES[rank] for _, rank in run] for _, run in runs]
