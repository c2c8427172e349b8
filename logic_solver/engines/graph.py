"""Every layout as a path through a small graph.

Rows are sorted, so the ranks can be dealt out in order: a step gives the red and the black card
of the next rank to rows whose next places have those colours. A joker is laid together with the
card before it in its row, or in the opening if there is none, so each layout has just one path.

A state is one integer. Its low bits say how far each row is filled. Its high bits are the
joker record: who holds the first joker and as which colour, until the second is laid.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement, product
from typing import NamedTuple

from logic_solver.engines.weights import joker_weight, split_weight
from logic_solver.game.rules import SEATS, Colour, RankSet, Setup
from logic_solver.notation.spelling import JOKER

_FIELD = 3  # bits for a count of up to seven
_RECORD = 4 * _FIELD  # where the joker record starts
_BOTH_LAID = 1 << 8 * _FIELD

Jokers = tuple[int, ...]  # their positions
# Plain tuples, since there can be tens of thousands.
Opening = tuple[int, int, Jokers]  # state, weight, jokers
Step = tuple[int, int, int, int, int, Jokers]  # source, target, weight, two positions, jokers
_Move = tuple[int, int, Jokers]  # what it adds to a state, the position of its last card, jokers


class Graph(NamedTuple):
    openings: list[Opening]
    layers: list[tuple[int, list[Step]]]  # each rank with its steps; some lead nowhere
    goal: int


def build_graph(setup: Setup, allowed: Sequence[RankSet]) -> Graph:
    """The graph of the layouts in which each position has one of its `allowed` ranks."""
    dealer = _Dealer(setup, _without_taken(setup, allowed))
    openings = dealer.openings()
    states = {state for state, _, _ in openings}
    layers = []
    to_come = setup.rules.deck & ~(1 << JOKER)
    for rank in setup.rules.sequence:
        steps = dealer.steps(states, rank, to_come)
        layers.append((rank, steps))
        states = {step[1] for step in steps}
        to_come -= 1 << rank
    filled = sum(setup.rules.hand << _FIELD * seat for seat in SEATS)
    return Graph(openings, layers, filled + (setup.rules.jokers * _BOTH_LAID << _RECORD))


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


def _joker_mark(seat: int, colour: Colour) -> int:
    return 1 << _FIELD * (2 * seat + colour)


def _joker_rules(setup: Setup) -> dict[int, tuple[int, int]]:
    """For each legal joker record: what to add to the state to tidy it, and a weight."""
    rules = {0: (0, 1)}
    if setup.rules.jokers:
        rules[_BOTH_LAID] = (0, 1)
        lying = [colour for colour in Colour for _ in range(setup.jokers_lying(colour))]
        holdings = [(seat, colour) for colour in set(lying) for seat in SEATS]
        rules |= {_joker_mark(*holding): (0, 1) for holding in holdings}
        for first, second in combinations_with_replacement(holdings, 2):
            if sorted((first[1], second[1])) == lying:
                record = _joker_mark(*first) + _joker_mark(*second)
                weight = joker_weight(setup.rules, together=first[0] == second[0])
                rules[record] = (_BOTH_LAID - record << _RECORD, weight)
    return rules


class _Dealer:
    def __init__(self, setup: Setup, allowed: list[RankSet]) -> None:
        self.setup = setup
        self.allowed = allowed
        self.joker_rules = _joker_rules(setup)
        self._moves: dict[int, list[tuple[list[_Move], list[_Move]]]] = {}

    def openings(self) -> list[Opening]:
        rules = self.setup.rules
        openings = []
        for runs in product(*(self._joker_runs(seat, seat * rules.hand) for seat in SEATS)):
            state = sum(added for added, _ in runs)
            if rule := self.joker_rules.get(state >> _RECORD):
                openings.append((state + rule[0], rule[1], sum((run for _, run in runs), ())))
        return openings

    def steps(self, states: set[int], rank: int, to_come: RankSet) -> list[Step]:
        """All the ways of dealing both cards of `rank` from these states."""
        hand, colours, allowed = self.setup.rules.hand, self.setup.colours, self.allowed
        split, joker_rule, bit = split_weight(self.setup.rules), self.joker_rules.get, 1 << rank
        rows = [(_FIELD * seat, seat * hand) for seat in SEATS]
        steps: list[Step] = []
        for state in states:
            moves = self._moves_with(state >> _RECORD)
            singles: tuple[list[_Move], list[_Move]] = ([], [])
            pairs = []
            for shift, start in rows:
                filled = state >> shift & 7
                if filled == hand:
                    continue
                position = start + filled
                if allowed[position] & bit:
                    alone, paired = moves[position]
                    singles[colours[position]].extend(alone)
                    for added, second, jokers in paired:
                        if allowed[second] & bit:
                            pairs.append((state + added, position, second, jokers))
                elif not allowed[position] & to_come:
                    break  # this row can never be finished
            else:
                for red_added, red, red_jokers in singles[0]:
                    for added, black, jokers in singles[1]:
                        target = state + red_added + added
                        if rule := joker_rule(target >> _RECORD):
                            laid = red_jokers + jokers
                            steps.append(
                                (state, target + rule[0], split * rule[1], red, black, laid)
                            )
                for target, first, second, jokers in pairs:
                    tidy, weight = self.joker_rules[target >> _RECORD]
                    steps.append((state, target + tidy, weight, first, second, jokers))
        return steps

    def _moves_with(self, record: int) -> list[tuple[list[_Move], list[_Move]]]:
        """By position, the moves that lay one card of a rank there, and those that lay both."""
        if record not in self._moves:
            positions = range(self.setup.rules.size)
            self._moves[record] = [self._moves_from(p, record) for p in positions]
        return self._moves[record]

    def _moves_from(self, position: int, record: int) -> tuple[list[_Move], list[_Move]]:
        rules, colours = self.setup.rules, self.setup.colours
        seat = position // rules.hand
        one_card = 1 << _FIELD * seat
        alone, paired = [], []
        for added, between in self._joker_runs(seat, position + 1):
            if record + (added >> _RECORD) not in self.joker_rules:
                break
            alone.append((one_card + added, position, between))
            second = position + 1 + len(between)
            if second // rules.hand == seat and rules.may_tie(colours[position], colours[second]):
                for more, after in self._joker_runs(seat, second + 1):
                    if record + (added + more >> _RECORD) in self.joker_rules:
                        paired.append((2 * one_card + added + more, second, between + after))
        return alone, paired

    def _joker_runs(self, seat: int, start: int) -> Iterator[tuple[int, Jokers]]:
        """No joker, one or two in a row from `start`, each with what it adds to a state."""
        added = 0
        run: Jokers = ()
        yield added, run
        for position in range(start, min(start + 2, (seat + 1) * self.setup.rules.hand)):
            if not self.allowed[position] >> JOKER & 1:
                return
            mark = _joker_mark(seat, self.setup.colours[position])
            added += (1 << _FIELD * seat) + (mark << _RECORD)
            run += (position,)
            yield added, run
