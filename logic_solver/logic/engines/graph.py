"""Every layout as a path through a small graph.

Rows are sorted, so the ranks can be dealt out in order: a step gives the red and the black card
of the next rank to rows whose next places have those colours. A joker is laid together with the
card before it in its row, or in the opening if there is none, so each layout has just one path.

A state is one integer. Its low bits say how far each row is filled. Its high bits are the
joker record: who holds the first joker and as which colour, until the second is laid.
"""

from collections.abc import Callable, Sequence
from itertools import product
from typing import NamedTuple

from logic_solver.common.notation.spelling import JOKER
from logic_solver.logic.engines.weights import joker_weight, split_weight
from logic_solver.logic.game.ranks import RankSet
from logic_solver.logic.game.rules import SEATS, Colour, Setup

_FIELD = 3  # bits for a count of up to seven
_RECORD = 4 * _FIELD  # where the joker record starts
# The record is 0, then the number of a joker's holding, then this. Small states hash well.
_BOTH_LAID = 9

START = -1  # the state before the opening

Jokers = tuple[int, ...]  # their positions
# A plain tuple, since there can be tens of thousands: the state that the step leads to, its
# weight, the positions of its two cards, and its jokers.
Edge = tuple[int, int, int, int, Jokers]
Layer = dict[int, list[Edge]]  # by the state that they leave; some lead nowhere
_Move = tuple[int, int, Jokers]  # what it adds to a state, the position of its last card, jokers


class Graph(NamedTuple):
    """The layers by rank, in order. The opening is JOKER's, and has its two cards off the table."""

    layers: dict[int, Layer]
    goal: int

    def reweighted(self, weigh: Callable[[int, Edge], int]) -> "Graph":
        """The same graph with the weight that `weigh` gives to each rank and step."""
        layers: dict[int, Layer] = {
            rank: {
                state: [(step[0], weigh(rank, step), *step[2:]) for step in steps]
                for state, steps in layer.items()
            }
            for rank, layer in self.layers.items()
        }
        return Graph(layers, self.goal)


def build_graph(setup: Setup, allowed: Sequence[RankSet]) -> Graph:
    """The graph of the layouts in which each position has one of its `allowed` ranks."""
    dealer = _Dealer(setup, _without_taken(setup, allowed))
    layer: Layer = {START: dealer.openings()}
    layers = {JOKER: layer}
    to_come = setup.rules.deck & ~(1 << JOKER)
    for rank in setup.rules.sequence:
        states = {step[0] for steps in layer.values() for step in steps}
        layer = layers[rank] = dealer.layer(states, rank, to_come)
        to_come -= 1 << rank
    filled = sum(setup.rules.hand << _FIELD * seat for seat in SEATS)
    return Graph(layers, filled + (_BOTH_LAID << _RECORD if setup.rules.jokers else 0))


def cards_laid(state: int) -> list[int]:
    """How far each row is filled."""
    return [state >> _FIELD * seat & 7 for seat in SEATS]


def _without_taken(setup: Setup, allowed: Sequence[RankSet]) -> list[RankSet]:
    """Rule out a settled card everywhere else, which spares the graph most of its dead ends."""
    taken = [0, 0]
    for ranks, colour in zip(allowed, setup.colours):
        if ranks.bit_count() == 1:
            taken[colour] |= ranks & ~(1 << JOKER)
    return [
        ranks if ranks.bit_count() == 1 else ranks & ~taken[colour]
        for ranks, colour in zip(allowed, setup.colours)
    ]


def _holding(seat: int, colour: Colour) -> int:
    return 1 + 2 * seat + colour


def _joker_mark(holding: int) -> int:
    """What a new joker adds to the record until it is settled: a count, two bits a holding."""
    return 4 << 2 * holding


def _joker_rules(setup: Setup) -> dict[int, tuple[int, int]]:
    """For each legal record with its new marks: what settles it in a state, and a weight."""
    settles = {0: (0, 1)}
    lying = [colour for colour in Colour for _ in range(setup.jokers_lying(colour))]
    if setup.rules.jokers and len(lying) == 2:
        settles[_BOTH_LAID] = (_BOTH_LAID, 1)
        for seat, colour in product(SEATS, set(lying)):
            first = _holding(seat, colour)
            settles[first] = settles[_joker_mark(first)] = (first, 1)
            second_colour = colour if lying[0] == lying[1] else colour.other
            for other in SEATS:
                second = _joker_mark(_holding(other, second_colour))
                both = (_BOTH_LAID, joker_weight(setup.rules, together=seat == other))
                settles[first + second] = settles[_joker_mark(first) + second] = both
    return {record: ((to - record) << _RECORD, weight) for record, (to, weight) in settles.items()}


class _Dealer:
    def __init__(self, setup: Setup, allowed: list[RankSet]) -> None:
        self.setup = setup
        self.allowed = allowed
        self.joker_rules = _joker_rules(setup)
        places = product(SEATS, range(setup.rules.hand))
        self.runs_after = [self._joker_runs(seat, place + 1) for seat, place in places]
        self._moves: dict[int, list[tuple[list[_Move], list[_Move]]]] = {}

    def openings(self) -> list[Edge]:
        rules = self.setup.rules
        openings = []
        for runs in product(*(self._joker_runs(seat, 0) for seat in SEATS)):
            state = sum(added for added, _ in runs)
            if rule := self.joker_rules.get(state >> _RECORD):
                jokers = sum((run for _, run in runs), ())
                openings.append((state + rule[0], rule[1], rules.size, rules.size, jokers))
        return openings

    def layer(self, states: set[int], rank: int, to_come: RankSet) -> Layer:
        """All the ways of dealing both cards of `rank` from these states."""
        hand, colours, allowed = self.setup.rules.hand, self.setup.colours, self.allowed
        split, joker_rule, bit = split_weight(self.setup.rules), self.joker_rules.get, 1 << rank
        rows = [(_FIELD * seat, seat * hand) for seat in SEATS]
        layer: Layer = {}
        for state in states:
            moves = self._moves_with(state >> _RECORD)
            singles: list[list[_Move]] = [[], []]  # by colour
            steps = []
            for shift, start in rows:
                filled = state >> shift & 7
                if filled == hand:
                    continue
                position = start + filled
                if allowed[position] & bit:
                    alone, paired = moves[position]
                    singles[colours[position]] += alone
                    for added, second, jokers in paired:
                        if allowed[second] & bit:
                            settle, weight = self.joker_rules[(state + added) >> _RECORD]
                            steps.append((state + added + settle, weight, position, second, jokers))
                elif not allowed[position] & to_come:
                    break  # this row can never be finished
            else:
                for red_added, red, red_jokers in singles[0]:
                    halfway = state + red_added
                    for added, black, jokers in singles[1]:
                        target = halfway + added
                        if not (jokers or red_jokers):
                            steps.append((target, split, red, black, ()))
                        elif rule := joker_rule(target >> _RECORD):
                            jokers += red_jokers
                            steps.append((target + rule[0], split * rule[1], red, black, jokers))
                layer[state] = steps
        return layer

    def _moves_with(self, record: int) -> list[tuple[list[_Move], list[_Move]]]:
        """By position, the moves that lay one card of a rank there, and those that lay both."""
        if record not in self._moves:
            positions = range(self.setup.rules.size)
            self._moves[record] = [self._moves_from(p, record) for p in positions]
        return self._moves[record]

    def _moves_from(self, position: int, record: int) -> tuple[list[_Move], list[_Move]]:
        rules, colours = self.setup.rules, self.setup.colours
        one_card = 1 << _FIELD * (position // rules.hand)
        alone, paired = [], []
        for added, between in self.runs_after[position]:
            if record + (added >> _RECORD) not in self.joker_rules:
                break
            alone.append((one_card + added, position, between))
            second = position + 1 + len(between)
            if second % rules.hand and rules.may_tie(colours[position], colours[second]):
                for more, after in self.runs_after[second]:
                    run = between + after
                    if len(run) <= 2 and record + ((added + more) >> _RECORD) in self.joker_rules:
                        paired.append((2 * one_card + added + more, second, run))
        return alone, paired

    def _joker_runs(self, seat: int, start: int) -> list[tuple[int, Jokers]]:
        """No joker, one or two in a row from place `start`, each with what it adds to a state."""
        runs: list[tuple[int, Jokers]] = [(0, ())]
        for position in self.setup.rules.row(seat)[start:][:2] if self.setup.rules.jokers else ():
            if not self.allowed[position] >> JOKER & 1:
                break
            mark = _joker_mark(_holding(seat, self.setup.colours[position]))
            added, run = runs[-1]
            runs.append((added + (1 << _FIELD * seat) + (mark << _RECORD), (*run, position)))
        return runs
