"""How far the techniques of each level get, without the steps that they take to get there.

The result is just that of `explain.deduction.deduce`, in a small part of the time. The search for
a puzzle asks for it thousands of times, so this works on raw bits and remembers what it has seen.

Each function below narrows the candidates of one row or one colour, or gives None if they cannot
all be met. `deck` and `jokers` are the cards that lie as that colour.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial

from logic_solver.logic.explain.deduction import DIRECT, EASY, MEDIUM, Technique, unions_of
from logic_solver.logic.explain.inferences import Candidates
from logic_solver.logic.game.ranks import JUST_JOKER, NO_RANKS, RankSet, rank_set, ranks_in
from logic_solver.logic.game.rules import SEATS, Colour, Rules, Setup

_Cards = tuple[RankSet, ...]  # the candidates of one row's cards, or of one colour's
_Sweep = tuple[Sequence[int], Callable[[_Cards], _Cards | None]]  # positions, and what narrows them


class Narrower:
    """Its `techniques` are EASY, MEDIUM or DIRECT, or none at all."""

    def __init__(self, setup: Setup) -> None:
        rules, colours = setup.rules, setup.colours

        def in_row(row: range) -> _Sweep:
            return row, cache(partial(_in_order, rules, [colours[p] for p in row]))

        def in_colour(colour: Colour, narrow: Callable[..., _Cards | None]) -> _Sweep:
            lying = [p for p in range(rules.size) if colours[p] == colour]
            return lying, cache(partial(narrow, rules.deck, setup.jokers_lying(colour)))

        order = [in_row(rules.row(seat)) for seat in SEATS]
        taken, only_place, groups = (
            [in_colour(colour, narrow) for colour in Colour]
            for narrow in (_taken, _only_place, _groups)
        )
        # Groups are slow to find, so they wait until the first stage has stalled.
        self._stages: dict[Sequence[Technique], list[list[_Sweep]]] = {
            (): [],
            EASY: [taken + order],
            MEDIUM: [only_place + order],
            DIRECT: [only_place + order, groups],
        }

    def narrowed(self, start: Iterable[RankSet], techniques: Sequence[Technique]) -> Candidates:
        """The candidates at which these techniques stall. Some layout must fit `start`."""
        candidates = list(start)
        fits = self._narrow(candidates, techniques)
        assert fits
        return candidates

    def refutes(self, start: Iterable[RankSet], techniques: Sequence[Technique]) -> bool:
        """Whether these techniques lead to a contradiction."""
        return not self._narrow(list(start), techniques)

    def _narrow(self, candidates: Candidates, techniques: Sequence[Technique]) -> bool:
        """In place. False on a contradiction."""
        stages, stage, ranks_at = self._stages[techniques], 0, candidates.__getitem__
        while stage < len(stages):
            sweeps = stages[stage]
            stage += 1
            for positions, narrow in sweeps:
                before = tuple(map(ranks_at, positions))
                after = narrow(before)
                if after is None:
                    return False
                if after != before:
                    for position, ranks in zip(positions, after):
                        candidates[position] = ranks
                    stage = 0
        return True


def _in_order(rules: Rules, colours: Sequence[Colour], row: _Cards) -> _Cards | None:
    """Each card bounds all those beyond it, unless it may be a joker."""
    cards = list(row)
    places = range(len(cards))
    for onward, sweep in ((True, places), (False, reversed(places))):
        room = _room(rules, onward)
        red = black = rules.deck  # what a card of each colour may be, from here on
        for place in sweep:
            colour = colours[place]
            ranks = cards[place] = cards[place] & (black if colour else red)
            if not ranks:
                return None
            if not ranks & JUST_JOKER:
                for_red, for_black = room(colour, ranks)
                red &= for_red
                black &= for_black
    return tuple(cards)


@cache
def _room(rules: Rules, onward: bool) -> Callable[[Colour, RankSet], tuple[RankSet, ...]]:
    """From a card's colour and candidates, what a red and a black card beyond it may be."""

    def fit(card: tuple[int, Colour], other: tuple[int, Colour]) -> bool:
        return rules.in_order(card, other) if onward else rules.in_order(other, card)

    @cache
    def room(colour: Colour, ranks: RankSet) -> tuple[RankSet, ...]:
        ends = [(min(ranks_in(ranks)), colour), (max(ranks_in(ranks)), colour)]
        return tuple(
            rank_set(r for r in ranks_in(rules.deck) if any(fit(end, (r, other)) for end in ends))
            for other in Colour
        )

    return room


def _taken(deck: RankSet, jokers: int, cards: _Cards) -> _Cards | None:
    """A card that is settled is nowhere else."""
    gone, jokers_left = NO_RANKS, jokers
    for ranks in cards:
        if ranks == JUST_JOKER:
            jokers_left -= 1
        elif ranks.bit_count() == 1:
            if ranks & gone:
                return None
            gone |= ranks
    if jokers_left < 0:
        return None
    if not jokers_left:
        gone |= JUST_JOKER
    left = ~gone
    narrowed = tuple([ranks if ranks.bit_count() == 1 else ranks & left for ranks in cards])
    return narrowed if all(narrowed) else None


def _only_place(deck: RankSet, jokers: int, cards: _Cards) -> _Cards | None:
    """Those that are taken, and then a card with only one place left goes there."""
    left = _taken(deck, jokers, cards)
    if left is None:
        return None
    once = twice = NO_RANKS  # the ranks with at least one place, and with at least two
    for ranks in left:
        twice |= once & ranks
        once |= ranks
    if deck & ~once & ~JUST_JOKER:
        return None
    cornered = once & ~twice & ~JUST_JOKER
    if jokers:
        places = sum([ranks & JUST_JOKER for ranks in left])
        if places < jokers:
            return None
        if places == jokers:
            cornered |= JUST_JOKER
    narrowed = tuple([ranks & cornered or ranks for ranks in left])
    for ranks in narrowed:
        if (ranks & cornered).bit_count() > 1:
            return None
    return narrowed


def _groups(deck: RankSet, jokers: int, cards: _Cards) -> _Cards | None:
    """Some cards that need all the ranks that they could be leave none of them to the others."""
    loose = [ranks for ranks in cards if ranks.bit_count() > 1 or ranks == JUST_JOKER]
    narrowed = cards
    for union in unions_of(loose):
        copies = union.bit_count() + (jokers - 1 if union & JUST_JOKER else 0)
        if copies >= len(loose):
            continue
        confined = len([ranks for ranks in loose if not ranks & ~union])
        if confined > copies:
            return None
        if confined == copies:
            narrowed = tuple([n & ~union if c & ~union else n for c, n in zip(cards, narrowed)])
    return narrowed if all(narrowed) else None
