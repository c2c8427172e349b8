"""Sets of ranks, each held as one integer with a bit for each rank.

The joker is bit 0, the ace bit 1 and the king bit 13, so the set {A, 3} is 0b1010. As with Python's
own sets, `a & b` is the ranks in both and `a | b` the ranks in either.
"""

from collections.abc import Iterable
from functools import cache

from logic_solver.common.notation.spelling import JOKER, RANK_NAMES

RankSet = int

NO_RANKS: RankSet = 0
JUST_JOKER: RankSet = 1 << JOKER


def just(rank: int) -> RankSet:
    """The set of this one rank."""
    return 1 << rank


def below(rank: int) -> RankSet:
    """The ranks under this one, and the joker."""
    return just(rank) - 1


def rank_set(ranks: Iterable[int]) -> RankSet:
    return sum(just(rank) for rank in set(ranks))


@cache
def ranks_in(ranks: RankSet) -> tuple[int, ...]:
    """From the lowest, with the joker first."""
    return tuple(rank for rank in range(len(RANK_NAMES)) if includes(ranks, rank))


def includes(ranks: RankSet, rank: int) -> bool:
    return bool(ranks & just(rank))


def is_within(ranks: RankSet, others: RankSet) -> bool:
    """Whether every one of `ranks` is among `others`."""
    return not ranks & ~others


def without(ranks: RankSet, others: RankSet) -> RankSet:
    return ranks & ~others


def how_many(ranks: RankSet) -> int:
    return ranks.bit_count()


def is_single(ranks: RankSet) -> bool:
    return ranks.bit_count() == 1


def lowest(ranks: RankSet) -> int:
    """The joker counts as the lowest of all."""
    return ranks_in(ranks)[0]


def highest(ranks: RankSet) -> int:
    return ranks.bit_length() - 1


def single_rank(ranks: RankSet) -> int:
    """The rank of a set that has just one."""
    assert is_single(ranks)
    return highest(ranks)
