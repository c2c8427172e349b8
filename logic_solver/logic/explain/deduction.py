"""Finding the steps that a person would take, easiest first."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from logic_solver.common.limits import Effort
from logic_solver.logic.explain.inferences import (
    Board,
    Candidates,
    Group,
    Inference,
    OnlyPlace,
    Suppose,
    Taken,
    impossible,
)
from logic_solver.logic.game.ranks import (
    JUST_JOKER,
    NO_RANKS,
    RankSet,
    how_many,
    is_single,
    is_within,
    just,
    ranks_in,
    without,
)

Chain = list[Inference]
# A technique offers steps that may be of use. Each is applied before the next is asked for.
Technique = Callable[[Board, Candidates], Iterator[Inference]]
Goal = Callable[[Candidates], bool]


def taken(board: Board, candidates: Candidates) -> Iterator[Inference]:
    """Steps that rule out a card which is settled at another position.

    This is the most used technique, so it counts raw bits.
    """
    for positions, jokers in zip(board.lying, board.jokers):
        # The ranks that are settled at least once in this colour, and at least twice.
        # If no joker lies as this colour, none is to be had, just as if it were settled elsewhere.
        once = twice = NO_RANKS if jokers else JUST_JOKER
        for position in positions:
            ranks = candidates[position]
            if ranks.bit_count() == 1:
                twice |= once & ranks
                once |= ranks
        for position in positions:
            ranks = candidates[position]
            # A settled position has counted itself once.
            elsewhere = twice if ranks.bit_count() == 1 else once
            for rank in ranks_in(ranks & elsewhere):
                yield Taken(position, rank)


def order(board: Board, candidates: Candidates) -> Iterator[Inference]:
    """Steps that keep each row sorted."""
    return iter(board.orders)


def only_place(board: Board, candidates: Candidates) -> Iterator[Inference]:
    """Steps that put a card in the only place that is left for it."""
    for positions in board.lying:
        if not positions:
            continue
        # The ranks that have at least one place in this colour, and at least two.
        once = twice = NO_RANKS
        for position in positions:
            twice |= once & candidates[position]
            once |= candidates[position]
        with_room_to_spare = without(twice, JUST_JOKER)  # two jokers may need both their places
        for rank in ranks_in(without(board.setup.rules.deck, with_room_to_spare)):
            card = just(rank)
            places = [p for p in positions if candidates[p] & card]
            copies = board.copies(positions[0], card)
            if len(places) < copies:
                # A contradiction: it would have to be where it cannot.
                yield from (OnlyPlace(p, rank) for p in positions if p not in places)
            elif len(places) == copies:
                yield from (OnlyPlace(p, rank) for p in places if candidates[p] != card)


def group(board: Board, candidates: Candidates) -> Iterator[Inference]:
    """The steps of the smallest group that rules anything out."""
    found: list[list[Group]] = []
    for positions in board.lying:
        # A settled joker stays in, since the other joker of its colour may be anywhere.
        loose = [p for p in positions if how_many(candidates[p]) > 1 or candidates[p] == JUST_JOKER]
        for ranks in sorted(unions_of(candidates[p] for p in loose)):
            confined = [p for p in loose if is_within(candidates[p], ranks)]
            copies = board.copies(confined[0], ranks)
            if len(confined) >= copies:
                members = tuple(confined[:copies])
                others = [p for p in loose if candidates[p] & ranks and p not in members]
                if others:
                    found.append([Group(p, members) for p in others])
    if found:
        yield from min(found, key=lambda steps: len(steps[0].members))


def unions_of(rank_sets: Iterable[RankSet]) -> set[RankSet]:
    """The union of each choice of one or more of these sets."""
    unions: set[RankSet] = set()
    for ranks in rank_sets:
        unions |= {union | ranks for union in unions}
        unions.add(ranks)
    return unions


EASY: Sequence[Technique] = (taken, order)
MEDIUM: Sequence[Technique] = (*EASY, only_place)
DIRECT: Sequence[Technique] = (*MEDIUM, group)


def solved(candidates: Candidates) -> bool:
    return all(map(is_single, candidates))


def deduce(
    board: Board, candidates: Candidates, techniques: Sequence[Technique], goal: Goal = solved
) -> Chain:
    """Narrow `candidates` in place until the goal, a contradiction or a stall.

    Each time that a technique makes progress we go back to the first, which is the easiest.
    """
    chain: Chain = []
    level = 0
    while level < len(techniques) and not goal(candidates):
        before = len(chain)
        for step in techniques[level](board, candidates):
            ranks = candidates[step.target]
            narrowed = ranks & step.allows(board, candidates)
            if narrowed != ranks:
                candidates[step.target] = narrowed
                chain.append(step)
                if not narrowed:
                    return chain
        level = 0 if len(chain) > before else level + 1
    return chain


def refutations(
    board: Board,
    candidates: Candidates,
    techniques: Sequence[Technique] = DIRECT,
    first: int | None = None,
    effort: Effort | None = None,
) -> Iterator[Suppose]:
    """Each supposition that ends in a contradiction: at `first`, then where candidates are few."""
    effort = effort or Effort()
    loose = [p for p, ranks in enumerate(candidates) if how_many(ranks) > 1]
    for position in sorted(loose, key=lambda p: (p != first, how_many(candidates[p]))):
        for rank in ranks_in(candidates[position]):
            if effort.used_up:
                return
            effort.spend()
            step = Suppose(position, rank, [])
            supposed = step.premise(candidates)
            step.chain = deduce(board, supposed, techniques, impossible)
            if impossible(supposed):
                yield step
