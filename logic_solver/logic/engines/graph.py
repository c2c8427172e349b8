"""Every layout as a path through a small graph.

Rows are sorted, so the ranks can be dealt out in order: an edge gives the red and the black card
of the next rank to rows whose next places have those colours. A joker is laid together with the
card before it in its row, or in the opening if there is none, so each layout has just one path.

A state is one integer, so that laying cards is an addition. Its fields, from the lowest bits:

    fills       3 bits a seat      how many cards of that seat's row are laid
    record      4 bits             _NONE_LAID, then the first joker's holding, then _BOTH_LAID
    new jokers  2 bits a holding   how many jokers the edge that is being built lays there

A holding is a number from 1 to 8 for who holds a joker, and as which colour. The last two fields
are the joker part. To finish an edge we settle it: the new jokers move into the record, so their
field is 0 in every state of the graph.

In octal a fill is one digit, and the first seat's is on the right. Take the state 0o43125:

    record   Dan   Cat   Bob   Ann
      4       3     1     2     5

Eleven cards are laid: five ranks, and a joker that Bob holds as black (holding 4). An edge that
gives the sixth rank to Ann and Cat adds 0o00101, and so leads to 0o43226.
"""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from logic_solver.common.notation.spelling import JOKER
from logic_solver.logic.engines.weights import joker_weight, split_weight
from logic_solver.logic.game.ranks import (
    JUST_JOKER,
    NO_RANKS,
    RankSet,
    is_single,
    just,
    rank_set,
    without,
)
from logic_solver.logic.game.rules import SEATS, Colour, Rules, Setup

_FILL_BITS = 3
_FILL_MASK = 0b111
_JOKER_PART_SHIFT = len(SEATS) * _FILL_BITS
_RECORD_BITS = 4
_NEW_JOKER_BITS = 2

# The values of the record that are not holdings. They are small because small states hash well.
_NONE_LAID = 0
_BOTH_LAID = 9

_ONE_CARD = [1 << (seat * _FILL_BITS) for seat in SEATS]  # by seat: what a card adds to a state

START = -1  # the state before the opening

Jokers = tuple[int, ...]  # their positions
# A plain tuple, since there can be tens of thousands: the state that the edge leads to, its
# weight, the positions of its two cards, and its jokers.
Edge = tuple[int, int, int, int, Jokers]
Layer = dict[int, list[Edge]]  # by the state that they leave; some lead nowhere

# One row's share of an edge: what it adds to a state, the position of its last card of the rank,
# and its jokers.
_Placement = tuple[int, int, Jokers]
# The ways of laying a rank from one position: those with one of its cards, and those with both.
_PlacementsAt = tuple[list[_Placement], list[_Placement]]


class Graph(NamedTuple):
    """The layers by rank, in order.

    The opening comes first, under JOKER. Its edges lay only jokers, so the position that they give
    for their two cards is `rules.size`, which stands for "no card".
    """

    layers: dict[int, Layer]
    goal: int

    def reweighted(self, weigh: Callable[[int, Edge], int]) -> "Graph":
        """The same graph with the weight that `weigh` gives to each rank and edge."""

        def with_new_weight(rank: int, edge: Edge) -> Edge:
            target, _, first, second, jokers = edge
            return target, weigh(rank, edge), first, second, jokers

        layers: dict[int, Layer] = {}
        for rank, layer in self.layers.items():
            layers[rank] = {
                state: [with_new_weight(rank, edge) for edge in edges]
                for state, edges in layer.items()
            }
        return Graph(layers, self.goal)


def build_graph(setup: Setup, allowed: Sequence[RankSet], rough: bool = False) -> Graph:
    """The graph of the layouts in which each position has one of its `allowed` ranks.

    A `rough` graph forgets who holds the first joker. It has the same layouts in about half
    the edges, but gives jokers in one row no more weight than jokers apart.
    """
    dealer = _Dealer(setup, _without_taken(setup, allowed), rough)
    layer: Layer = {START: dealer.openings()}
    layers = {JOKER: layer}
    to_come = without(setup.rules.deck, JUST_JOKER)
    for rank in setup.rules.sequence:
        targets = {edge[0] for edges in layer.values() for edge in edges}
        layer = dealer.layer(targets, rank, to_come)
        layers[rank] = layer
        to_come = without(to_come, just(rank))
    return Graph(layers, _goal(setup.rules))


def has_a_path(setup: Setup, allowed: Sequence[RankSet]) -> bool:
    """Whether the graph would reach its goal. Going deep first, it seldom builds much of it."""
    rules = setup.rules
    dealer = _Dealer(setup, _without_taken(setup, allowed), rough=True)
    seen = set()
    to_visit = [(0, edge[0]) for edge in dealer.openings()]  # ranks dealt so far, and the state
    while to_visit:
        dealt, state = to_visit.pop()
        if dealt == rules.top:
            if state == _goal(rules):
                return True
        elif state not in seen:
            seen.add(state)
            to_come = rules.sequence[dealt:]
            for edge in dealer.layer({state}, to_come[0], _ranks_of(to_come)).get(state, ()):
                to_visit.append((dealt + 1, edge[0]))
    return False


_ranks_of = cache(rank_set)


def cards_laid(state: int) -> list[int]:
    """How far each row is filled."""
    return [(state >> (seat * _FILL_BITS)) & _FILL_MASK for seat in SEATS]


def _goal(rules: Rules) -> int:
    """The state in which every card is laid."""
    full_rows = rules.hand * sum(_ONE_CARD)
    record = _BOTH_LAID if rules.jokers else _NONE_LAID
    return full_rows + (record << _JOKER_PART_SHIFT)


def _joker_part(state: int) -> int:
    return state >> _JOKER_PART_SHIFT


def _holding(seat: int, colour: Colour) -> int:
    """1 for the first seat as red, 2 for that seat as black, 3 for the next as red, and so on."""
    return 1 + 2 * seat + colour


def _new_joker(holding: int) -> int:
    """What a joker adds to the joker part, until it is settled."""
    return 1 << (_RECORD_BITS + (holding - 1) * _NEW_JOKER_BITS)


@cache
def _settlements(
    rules: Rules, lying: tuple[Colour, ...], rough: bool
) -> dict[int, tuple[int, int]]:
    """For each joker part that can be: what settling adds to a state, and its weight.

    `lying` has the colour of each joker, which the rows' colours give away.
    """
    outcomes = {_NONE_LAID: (_NONE_LAID, 1)}  # by joker part: the settled record, and the weight
    if rules.jokers and len(lying) == 2:
        outcomes[_BOTH_LAID] = (_BOTH_LAID, 1)
        for seat, colour in product(SEATS, set(lying)):
            first = _holding(seat, colour)
            recorded = _holding(0, colour) if rough else first
            outcomes[_new_joker(first)] = (recorded, 1)  # the edge lays the first joker
            outcomes[first] = (first, 1)  # an earlier edge did, and this one lays none
            second_colour = colour if lying[0] == lying[1] else colour.other
            for second_seat in SEATS:
                second = _holding(second_seat, second_colour)
                together = seat == second_seat and not rough
                both = (_BOTH_LAID, joker_weight(rules, together))
                outcomes[first + _new_joker(second)] = both  # the edge lays the second
                outcomes[_new_joker(first) + _new_joker(second)] = both  # it lays the two
    return {
        part: ((record - part) << _JOKER_PART_SHIFT, weight)
        for part, (record, weight) in outcomes.items()
    }


def _without_taken(setup: Setup, allowed: Sequence[RankSet]) -> list[RankSet]:
    """Rule out a known card everywhere else, which spares the graph most of its dead ends."""
    taken = [NO_RANKS, NO_RANKS]  # by colour
    jokers_left = [setup.jokers_lying(colour) for colour in Colour]
    unknown = []
    for position, ranks in enumerate(allowed):
        if not is_single(ranks):
            unknown.append(position)
        elif ranks == JUST_JOKER:
            jokers_left[setup.colours[position]] -= 1
        else:
            taken[setup.colours[position]] |= ranks
    for colour, left in enumerate(jokers_left):
        if left <= 0:
            taken[colour] |= JUST_JOKER
    narrowed = list(allowed)
    for position in unknown:
        narrowed[position] = without(allowed[position], taken[setup.colours[position]])
    return narrowed


class _Dealer:
    """Makes the edges for one set-up, a layer at a time."""

    def __init__(self, setup: Setup, allowed: list[RankSet], rough: bool) -> None:
        self.setup = setup
        self.allowed = allowed
        lying = tuple(colour for colour in Colour for _ in range(setup.jokers_lying(colour)))
        self.settlements = _settlements(setup.rules, lying, rough)
        # By joker record and position. Each is worked out when a state first needs it.
        self._placements: list[dict[int, _PlacementsAt]] = [{} for _ in range(_BOTH_LAID + 1)]
        self._runs: dict[tuple[int, int], list[tuple[int, Jokers]]] = {}

    def openings(self) -> list[Edge]:
        """All the ways of laying the jokers that start a row."""
        no_card = self.setup.rules.size
        edges = []
        for runs in product(*(self._joker_runs(seat, 0) for seat in SEATS)):
            state = 0
            jokers: Jokers = ()
            for added, run in runs:
                state += added
                jokers += run
            if settlement := self.settlements.get(_joker_part(state)):
                settling, weight = settlement
                edges.append((state + settling, weight, no_card, no_card, jokers))
        return edges

    def layer(self, states: set[int], rank: int, to_come: RankSet) -> Layer:
        """All the ways of dealing both cards of `rank` from these states.

        Most of a count's time is spent in this loop, so it reads states and rank sets as raw bits.
        """
        hand, colours = self.setup.rules.hand, self.setup.colours
        allowed, settlements = self.allowed, self.settlements
        split = split_weight(self.setup.rules)
        this_rank = just(rank)
        rows = [(seat * _FILL_BITS, seat * hand) for seat in SEATS]
        layer: Layer = {}
        for state in states:
            record = state >> _JOKER_PART_SHIFT
            placements = self._placements[record]
            singles: list[list[_Placement]] = [[], []]  # by colour
            edges = []
            for fill_shift, row_start in rows:
                filled = (state >> fill_shift) & _FILL_MASK
                if filled == hand:
                    continue
                position = row_start + filled
                if allowed[position] & this_rank:
                    if position not in placements:
                        placements[position] = self._placements_at(position, record)
                    alone, paired = placements[position]
                    singles[colours[position]] += alone
                    # Both cards go to this row.
                    for added, second, jokers in paired:
                        if allowed[second] & this_rank:
                            target = state + added
                            settling, weight = settlements[target >> _JOKER_PART_SHIFT]
                            edges.append((target + settling, weight, position, second, jokers))
                elif not allowed[position] & to_come:
                    break  # this row can never be finished, so the state is left out
            else:
                # The red card goes to one row, and the black card to another.
                reds, blacks = singles
                for red_added, red, red_jokers in reds:
                    halfway = state + red_added
                    for black_added, black, black_jokers in blacks:
                        target = halfway + black_added
                        if not (black_jokers or red_jokers):
                            edges.append((target, split, red, black, ()))
                        elif settlement := settlements.get(target >> _JOKER_PART_SHIFT):
                            settling, weight = settlement
                            jokers = black_jokers + red_jokers
                            edges.append((target + settling, split * weight, red, black, jokers))
                layer[state] = edges
        return layer

    def _placements_at(self, position: int, record: int) -> _PlacementsAt:
        """A pair lies as: the first card, jokers `between`, the second card, jokers `after`."""
        rules, colours = self.setup.rules, self.setup.colours
        seat, place = divmod(position, rules.hand)
        one_card = _ONE_CARD[seat]
        alone, paired = [], []
        for between_added, between in self._joker_runs(seat, place + 1):
            if between and record + _joker_part(between_added) not in self.settlements:
                break
            alone.append((one_card + between_added, position, between))
            second = position + 1 + len(between)
            row_is_full = second % rules.hand == 0
            if row_is_full or not rules.may_tie(colours[position], colours[second]):
                continue
            for after_added, after in self._joker_runs(seat, second % rules.hand + 1):
                added = 2 * one_card + between_added + after_added
                jokers = between + after
                if len(jokers) <= 2 and record + _joker_part(added) in self.settlements:
                    paired.append((added, second, jokers))
        return alone, paired

    def _joker_runs(self, seat: int, start: int) -> list[tuple[int, Jokers]]:
        """No joker, one or two in a row from place `start`, each with what it adds to a state."""
        if known := self._runs.get((seat, start)):
            return known
        runs = self._runs[seat, start] = [(0, ())]
        hand = self.setup.rules.hand
        for position in range(seat * hand + start, seat * hand + min(start + 2, hand)):
            if not self.allowed[position] & JUST_JOKER:
                break
            holding = _holding(seat, self.setup.colours[position])
            one_joker = _ONE_CARD[seat] + (_new_joker(holding) << _JOKER_PART_SHIFT)
            added, run = runs[-1]
            runs.append((added + one_joker, (*run, position)))
        return runs
