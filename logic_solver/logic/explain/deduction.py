"""Finding the steps that a person would take, easiest first, and trimming them to a proof."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from logic_solver.common.notation.spelling import JOKER
from logic_solver.logic.explain.inferences import (
    JOKER_BIT,
    Board,
    Candidates,
    Group,
    Inference,
    OnlyPlace,
    Suppose,
    Taken,
    follow,
)
from logic_solver.logic.game.ranks import RankSet, ranks_in

Chain = list[Inference]
Rule = Callable[[Board, Candidates], Iterator[Inference]]  # offers steps that may be of use
Goal = Callable[[Candidates], bool]


def taken(board: Board, options: Candidates) -> Iterator[Inference]:
    for positions, jokers in zip(board.lying, board.jokers):
        once, twice = JOKER_BIT * (not jokers), JOKER_BIT * (not jokers)
        for position in positions:
            if (ranks := options[position]).bit_count() == 1:
                twice |= once & ranks
                once |= ranks
        for position in positions:
            ranks = options[position]
            for rank in ranks_in(ranks & (twice if ranks.bit_count() == 1 else once)):
                yield Taken(position, rank)


def order(board: Board, options: Candidates) -> Iterator[Inference]:
    return iter(board.orders)


def only_place(board: Board, options: Candidates) -> Iterator[Inference]:
    for positions in filter(None, board.lying):
        once = twice = 0
        for position in positions:
            twice |= once & options[position]
            once |= options[position]
        for rank in ranks_in(board.setup.rules.deck & (~twice | JOKER_BIT)):
            places = [p for p in positions if options[p] >> rank & 1]
            if len(places) < (copies := board.copies(positions[0], 1 << rank)):
                # A contradiction: it would have to be where it cannot.
                yield from (OnlyPlace(p, rank) for p in positions if p not in places)
            elif len(places) == copies:
                yield from (OnlyPlace(p, rank) for p in places if options[p] != 1 << rank)


def group(board: Board, options: Candidates) -> Iterator[Inference]:
    """The steps of the smallest group that rules anything out."""
    found: list[list[Group]] = []
    for positions in board.lying:
        # A settled joker stays in, since the other joker of its colour may be anywhere.
        loose = [p for p in positions if options[p].bit_count() > 1 or options[p] == JOKER_BIT]
        unions: set[RankSet] = set()
        for position in loose:
            unions |= {options[position], *(ranks | options[position] for ranks in unions)}
        for ranks in sorted(unions):
            members = tuple(p for p in loose if not options[p] & ~ranks)
            if len(members) >= (copies := board.copies(members[0], ranks)):
                others = [p for p in loose if options[p] & ranks and p not in members[:copies]]
                found.append([Group(p, members[:copies]) for p in others])
    if useful := [steps for steps in found if steps]:
        yield from min(useful, key=lambda steps: len(steps[0].members))


EASY: Sequence[Rule] = (taken, order)
MEDIUM: Sequence[Rule] = (*EASY, only_place)
DIRECT: Sequence[Rule] = (*MEDIUM, group)


def impossible(options: Candidates) -> bool:
    return not all(options)


def solved(options: Candidates) -> bool:
    return all(ranks.bit_count() == 1 for ranks in options)


def deduce(board: Board, options: Candidates, rules: Sequence[Rule], goal: Goal = solved) -> Chain:
    """Narrow `options` in place until the goal, a contradiction or a stall.

    A rule is used only when all those before it have stalled.
    """
    chain: Chain = []
    level = 0
    while level < len(rules) and not goal(options):
        before = len(chain)
        for step in rules[level](board, options):
            ranks = options[step.target]
            if (narrowed := ranks & step.allows(board, options)) != ranks:
                options[step.target] = narrowed
                chain.append(step)
                if not narrowed:
                    return chain
        level = 0 if len(chain) > before else level + 1
    return chain


def refutations(
    board: Board, options: Candidates, rules: Sequence[Rule] = DIRECT, first: int | None = None
) -> Iterator[Suppose]:
    """Each supposition that ends in a contradiction: at `first`, then where options are few."""
    loose = [p for p, ranks in enumerate(options) if ranks.bit_count() > 1]
    for position in sorted(loose, key=lambda p: (p != first, options[p].bit_count())):
        for rank in ranks_in(options[position]):
            step = Suppose(position, rank, [])
            supposed = step.premise(options)
            step.chain = deduce(board, supposed, rules, impossible)
            if impossible(supposed):
                yield step


def shortened(board: Board, options: Candidates, step: Suppose) -> Suppose:
    return replace(step, chain=trim(board, step.premise(options), step.chain, impossible))


def reason(board: Board, options: Candidates, goal: Goal, focus: int | None = None) -> Chain:
    """`deduce` with every rule. Where the direct ones stall, suppose: at `focus` if possible."""
    chain = deduce(board, options, DIRECT, goal)
    while all(options) and not goal(options):
        found = list(islice(refutations(board, options, first=focus), 6))
        if not found:
            break
        step = min(found, key=lambda step: (step.target != focus, len(step.chain)))
        chain.append(shortened(board, options, step))
        options[step.target] &= ~(1 << step.rank)
        chain += deduce(board, options, DIRECT, goal)
    return chain


def trim(board: Board, start: Candidates, chain: Chain, goal: Goal) -> Chain:
    """A part of the chain that reaches the goal, and from which no one step can be dropped."""

    def without_spares(order: Iterable[int]) -> Chain:
        kept = dict(enumerate(chain))
        for spare in order:
            if goal(follow(board, start, (step for n, step in kept.items() if n != spare))):
                del kept[spare]
        return list(kept.values())

    numbers = range(len(chain))
    kept = min(without_spares(reversed(numbers)), without_spares(numbers), key=len)
    return _just_in_time(board, start, kept, goal)


def _just_in_time(board: Board, start: Candidates, chain: Chain, goal: Goal) -> Chain:
    """The same proof with each step put off until it is needed, so that a reader can follow it."""
    for at in reversed(range(len(chain))):
        step, rest = chain[at], chain[:at] + chain[at + 1 :]
        if isinstance(step, Taken) and step.rank == JOKER:
            continue  # left together, these are told in one sentence
        fits, too_late = at, len(chain)
        while too_late - fits > 1:
            place = (fits + too_late) // 2
            if goal(follow(board, start, [*rest[:place], step, *rest[place:]])):
                fits = place
            else:
                too_late = place
        chain = [*rest[:fits], step, *rest[fits:]]
    return chain
