"""Every layout as a path through a small graph.

Rows are sorted, so the ranks can be dealt out in order: an edge gives the red and the black card
of the next rank to rows whose next places have those colours. A joker is laid together with the
card before it in its row, or in the opening if there is none, so each layout has just one path.

A state is one integer, so that laying cards is an addition. Its fields, from the lowest bits:

    fills    3 bits a seat     how many cards of that seat's row are laid
    jokers   3 bits a colour   how many jokers are laid as red, and as black
    holder   3 bits            while just one joker is laid, its seat counted from 1; else 0

In octal each is one digit, and the first seat's fill is on the right. Take the state 0o2103125:

    holder   black   red   Dan   Cat   Bob   Ann
      2        1      0     3     1     2     5

Eleven cards are laid: five ranks, and a joker that Bob holds as black. An edge that gives the
sixth rank to Ann and Cat adds 0o0101, and so leads to 0o2103226.

The holder matters only to the weights, and doubles the graph. So a rough graph is built without it,
and `build_graph` then adds it.
"""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from logic_solver.common.notation.spelling import JOKER
from logic_solver.logic.engines.placements import (
    FILL_BITS,
    JOKERS_SHIFT,
    ONE_CARD,
    ONE_JOKER,
    Jokers,
    Placement,
    joker_counts,
    placements_in_rows,
)
from logic_solver.logic.engines.weights import joker_weight, split_weight
from logic_solver.logic.game.ranks import JUST_JOKER, NO_RANKS, RankSet, just, rank_set, without
from logic_solver.logic.game.rules import SEATS, Rules, Setup

START = -1  # the state before the opening

_HOLDER_SHIFT = JOKERS_SHIFT + 2 * FILL_BITS
_ALL_BUT_THE_HOLDER = (1 << _HOLDER_SHIFT) - 1

# A plain tuple, since there can be tens of thousands: the state that the edge leads to, its
# weight, the positions of its two cards, and its jokers.
Edge = tuple[int, int, int, int, Jokers]
Layer = dict[int, list[Edge]]  # by the state that they leave; some lead nowhere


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


def build_graph(setup: Setup, allowed: Sequence[RankSet]) -> Graph:
    """The graph of the layouts in which each position has one of its `allowed` ranks."""
    graph = rough_graph(setup, allowed)
    return _with_holders(graph, setup.rules) if setup.rules.jokers else graph


def rough_graph(setup: Setup, allowed: Sequence[RankSet]) -> Graph:
    """The same layouts, but jokers in one row have no more weight than jokers apart."""
    dealer = _Dealer(setup, allowed)
    layer: Layer = {START: dealer.openings()}
    layers = {JOKER: layer}
    to_come = without(setup.rules.deck, JUST_JOKER)
    for rank in setup.rules.sequence:
        layer = layers[rank] = dealer.layer(_targets(layer), rank, to_come) if layer else {}
        to_come = without(to_come, just(rank))
    return Graph(layers, dealer.goal)


def has_a_path(setup: Setup, allowed: Sequence[RankSet]) -> bool:
    """Whether the graph would reach its goal. Going deep first, it seldom builds much of it."""
    rules = setup.rules
    dealer = _Dealer(setup, allowed)
    seen = set()
    to_visit = [(0, edge[0]) for edge in dealer.openings()]  # ranks dealt so far, and the state
    while to_visit:
        dealt, state = to_visit.pop()
        if dealt == rules.top:
            if state == dealer.goal:
                return True
        elif state not in seen:
            seen.add(state)
            to_come = rules.sequence[dealt:]
            for edge in dealer.layer({state}, to_come[0], _ranks_of(to_come)).get(state, ()):
                to_visit.append((dealt + 1, edge[0]))
    return False


_ranks_of = cache(rank_set)


def _targets(layer: Layer) -> set[int]:
    return {edge[0] for edges in layer.values() for edge in edges}


def _with_holders(graph: Graph, rules: Rules) -> Graph:
    """Each state with one joker becomes one for each holder. The second joker is then weighed."""
    owners = [rules.owner(position) for position in range(rules.size)]
    as_holder = [(owner + 1) << _HOLDER_SHIFT for owner in owners]  # by the first joker's position
    apart, together = joker_weight(rules, together=False), joker_weight(rules, together=True)
    # By the first joker's seat, and the second one's position.
    factors = [[together if owner == seat else apart for owner in owners] for seat in SEATS]

    def from_no_joker(edge: Edge) -> Edge:
        target, weight, first, second, jokers = edge
        if len(jokers) == 1:
            return target + as_holder[jokers[0]], weight, first, second, jokers
        return target, weight * factors[owners[jokers[0]]][jokers[1]], first, second, jokers

    layers: dict[int, Layer] = {}
    states = {START}
    for rank, rough in graph.layers.items():
        layer = layers[rank] = {}
        for state in states:
            rough_state = START if state == START else state & _ALL_BUT_THE_HOLDER
            edges = rough.get(rough_state, [])
            if holder := state - rough_state:
                factor = factors[(holder >> _HOLDER_SHIFT) - 1]
                layer[state] = [
                    (target, weight * factor[jokers[0]], first, second, jokers)
                    if jokers
                    else (target + holder, weight, first, second, jokers)
                    for target, weight, first, second, jokers in edges
                ]
            elif state >> JOKERS_SHIFT > 0:  # both are laid
                layer[state] = edges
            else:
                layer[state] = [from_no_joker(edge) if edge[4] else edge for edge in edges]
        states = _targets(layer)
    return Graph(layers, graph.goal)


def _without_taken(setup: Setup, allowed: Sequence[RankSet]) -> list[RankSet]:
    """Rule out a known card everywhere else, which spares the graph most of its dead ends."""
    taken = [NO_RANKS, NO_RANKS]  # by colour
    jokers_left = list(setup.jokers_by_colour)
    for ranks, colour in zip(allowed, setup.colours):
        if ranks == JUST_JOKER:
            jokers_left[colour] -= 1
        elif ranks.bit_count() == 1:
            taken[colour] |= ranks
    for number, left in enumerate(jokers_left):
        if left <= 0:
            taken[number] |= JUST_JOKER
    return [
        ranks if ranks.bit_count() == 1 else ranks & ~taken[colour]
        for ranks, colour in zip(allowed, setup.colours)
    ]


class _Dealer:
    """Makes the rough edges for one set-up, a layer at a time."""

    def __init__(self, setup: Setup, allowed: Sequence[RankSet]) -> None:
        self._no_card = setup.rules.size
        self._allowed = _without_taken(setup, allowed)
        self._split = split_weight(setup.rules)
        self._rows = placements_in_rows(setup, self._allowed)
        red, black = setup.jokers_by_colour
        self._joker_counts = joker_counts(red, black)
        self.goal = setup.rules.hand * sum(ONE_CARD) + red * ONE_JOKER[0] + black * ONE_JOKER[1]

    def openings(self) -> list[Edge]:
        """All the ways of laying the jokers that start a row."""
        edges = []
        for runs in product(*(row.openings for _, row in self._rows)):
            state = 0
            jokers: Jokers = ()
            for added, run in runs:
                state += added
                jokers += run
            if len(jokers) <= 2 and state >> JOKERS_SHIFT in self._joker_counts:
                edges.append((state, 1, self._no_card, self._no_card, jokers))
        return edges

    def layer(self, states: set[int], rank: int, to_come: RankSet) -> Layer:
        """All the ways of dealing both cards of `rank` from these states.

        Most of a count's time is spent in this loop, so it reads states and rank sets as raw bits.
        """
        allowed, rows, split, counts = self._allowed, self._rows, self._split, self._joker_counts
        this_rank = 1 << rank
        layer: Layer = {}
        for state in states:
            reds: tuple[Placement, ...] = ()
            blacks: tuple[Placement, ...] = ()
            edges = []
            for its_part, row in rows:
                next_place = row[state & its_part]
                if next_place is None:  # the row is full
                    continue
                position, is_black, alone, paired = next_place
                if allowed[position] & this_rank:
                    if is_black:
                        blacks += alone
                    else:
                        reds += alone
                    # Both cards go to this row.
                    for added, second, jokers in paired:
                        if allowed[second] & this_rank:
                            edges.append((state + added, 1, position, second, jokers))
                elif not allowed[position] & to_come:
                    break  # this row can never be finished, so the state is left out
            else:
                # The red card goes to one row, and the black card to another.
                for red_added, red, red_jokers in reds:
                    halfway = state + red_added
                    for added, black, jokers in blacks:
                        if not (jokers and red_jokers):
                            edges.append((halfway + added, split, red, black, jokers or red_jokers))
                        elif (target := halfway + added) >> JOKERS_SHIFT in counts:
                            edges.append((target, split, red, black, jokers + red_jokers))
                layer[state] = edges
        return layer
