"""Work out the figures of expected.json from the manual alone.

The rules are those of docs/logic.md and the weights those of docs/odds.md. Nothing is imported
from logic_solver, so that each can check the other. It reads only the canonical spelling of the
logs in tests/cases, and takes them to be legal.

    python tests/oracles/make_expected.py            # compare every row; exit 1 if any differs
    python tests/oracles/make_expected.py --write    # write the file, after adding to QUESTIONS
"""

import argparse
import json
import math
import sys
from collections import defaultdict
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

CASES = Path(__file__).parents[1] / "cases"
EXPECTED = CASES / "expected.json"
TOLERANCE = 1e-9

# The log, the viewer (None for the log's own) and the trust.
QUESTIONS = [
    ("notation.logic", None, 0),
    ("notation.logic", None, 0.9),
    ("opening.logic", None, 0),
    ("midgame.logic", None, 0),
    ("midgame.logic", "table", 0),
    ("midgame.logic", None, 0.9),
    ("safe.logic", None, 0),
    ("two-unequal-layouts.logic", None, 0),
    ("record.logic", "Ann", 0),
    ("record.logic", "Bob", 0),
    ("record.logic", "Cat", 0),
    ("record.logic", "Dan", 0),
    ("record.logic", "table", 0),
    ("ascending-black-first.logic", None, 0),
    ("jokers-opening.logic", "Cat", 0),
    ("jokers-opening.logic", "table", 0),
    ("jokers-midgame.logic", None, 0),
    ("jokers-short-deck.logic", "table", 0),
]

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
JOKER = "JK"
COLOURS = {"r": "red", "h": "red", "b": "black", "s": "black"}
SEATS = range(4)


@dataclass
class Log:
    """A position is a pair: the seat, and the place in its row, both counted from 0."""

    players: list = field(default_factory=list)
    settings: dict = field(default_factory=dict)  # me, variant, ranks, order and ties
    colours: dict = field(default_factory=dict)  # by position
    dealt: dict = field(default_factory=dict)  # the ranks that row lines give, by position
    events: list = field(default_factory=list)  # each as its words

    @property
    def hand(self):
        return len(self.colours) // 4

    @property
    def jokers(self):
        return 2 if self.settings.get("variant") == "jokers" else 0

    @property
    def ranks(self):
        """The ranks of the deck, without the joker, in the order that rows run."""
        ranks = RANKS[: int(self.settings.get("ranks", 13 if self.jokers else 12))]
        return ranks if self.settings["order"] == "low-to-high" else ranks[::-1]

    def row(self, seat):
        return [(seat, place) for place in range(self.hand)]

    def position(self, label):
        name, number = label.split(".")
        return self.players.index(name), int(number) - 1

    def partner(self, seat):
        return (seat + 2) % 4


def read_log(text):
    log = Log()
    for line in text.splitlines():
        match line.split("#")[0].split():
            case []:
                pass
            case ["players", *names]:
                log.players = names
            case ["me" | "variant" | "ranks" | "order" | "ties" as setting, value]:
                log.settings[setting] = value
            case ["row", name, *cards]:
                for place, card in enumerate(cards):
                    position = log.players.index(name), place
                    log.colours[position] = COLOURS[card[-1]]
                    if card[:-1]:
                        log.dealt[position] = card[:-1]
            case ["show" | "guess" | "reveal" | "clue", *_] as words:
                log.events.append(words)
            case _:
                raise ValueError(f"cannot read: {line}")
    return log


def possible_ranks(log, viewer):
    """The ranks that the viewer has not ruled out, by position. An onlooker's seat is None."""
    possible = {position: {*log.ranks, JOKER} for position in log.colours}
    for (seat, place), rank in log.dealt.items():
        if "me" in log.settings:
            private = log.players[seat] == log.settings["me"]
        else:
            private = all(position in log.dealt for position in log.row(seat))
        if seat == viewer or not private:
            possible[seat, place] &= {rank}
    for event in log.events:
        match event:
            case ["show", label, *rank]:
                position = log.position(label)
                if viewer == log.partner(position[0]):
                    possible[position] &= set(rank or [log.dealt[position]])
            case ["reveal", label, *rank]:
                position = log.position(label)
                possible[position] &= set(rank or [log.dealt[position]])
            case ["guess", _, label, *ranks, "right"] | ["clue", label, "is", *ranks]:
                possible[log.position(label)] &= set(ranks)
            case ["guess", _, label, *ranks, "wrong"] | ["clue", label, "not", *ranks]:
                possible[log.position(label)] -= set(ranks)
            case _:
                raise ValueError(f"cannot read: {' '.join(event)}")
    return possible


def trust_factors(log, trust):
    """What a layout's weight is multiplied by if it has this rank at this position."""
    factors = defaultdict(lambda: Fraction(1))
    seen = {seat: log.row(seat) for seat in SEATS}
    for event in log.events:
        match event:
            case ["show", label, *_]:
                position = log.position(label)
                seen[log.partner(position[0])].append(position)
            case ["guess", name, label, rank, "wrong"] if rank != JOKER:
                for position in seen[log.players.index(name)]:
                    if log.colours[position] == log.colours[log.position(label)]:
                        factors[position, rank] *= 1 - trust
    return factors


class State(NamedTuple):
    """Rows are filled from position 1, rank by rank. This is all that the rest depends on."""

    ranks_laid: int = 0
    filled: tuple = (0, 0, 0, 0)  # how many cards each row has
    joker_seats: tuple = ()


class Step(NamedTuple):
    cards: tuple  # each a position and its rank
    weight: Fraction
    state: State  # afterwards


class Tally(NamedTuple):
    layouts: int
    total: Fraction  # the sum of their weights
    best: Fraction  # the greatest of their weights


class Counting:
    """Each layout is one path of steps: a step for each rank, and a last one for leftover jokers.

    A joker is laid along with the next card of its row, so that no layout has two paths.
    """

    def __init__(self, log, viewer, trust):
        self.log = log
        self.possible = possible_ranks(log, viewer)
        self.factors = trust_factors(log, trust)
        # Billions of paths run through a few thousand states, so each is worked out once.
        self.steps = cache(self.steps)
        self.tally = cache(self.tally)

    def lay(self, step, seat, rank, colour=None):
        """The step with one more card at the end of a row, or None if it cannot lie there."""
        ranks_laid, filled, joker_seats = step.state
        position = seat, filled[seat]
        if rank not in self.possible.get(position, ()):
            return None
        if rank == JOKER:
            if len(joker_seats) == self.log.jokers:
                return None
            joker_seats = tuple(sorted([*joker_seats, seat]))
        elif self.log.colours[position] != colour:
            return None
        filled = tuple(count + (row == seat) for row, count in enumerate(filled))
        return Step(
            (*step.cards, (position, rank)),
            step.weight * self.factors[position, rank],
            State(ranks_laid, filled, joker_seats),
        )

    def lay_after_jokers(self, step, seat, rank, colour):
        """Each way to lay a card in a row, after no jokers, one or two."""
        while step:
            if laid := self.lay(step, seat, rank, colour):
                yield laid
            step = self.lay(step, seat, JOKER)

    def pairs(self):
        """Who gets the two cards of a rank, in the order laid, and the weight of that."""
        ties = self.log.settings.get("ties", "free")
        for red_seat, black_seat in product(SEATS, SEATS):
            red, black = (red_seat, "red"), (black_seat, "black")
            if red_seat != black_seat or ties == "red-first":
                yield red, black, Fraction(1)
            elif ties == "black-first":
                yield black, red, Fraction(1)
            else:
                yield red, black, Fraction(1, 2)
                yield black, red, Fraction(1, 2)

    def steps(self, state):
        after = state._replace(ranks_laid=state.ranks_laid + 1)
        if state.ranks_laid == len(self.log.ranks):
            return self.last_steps(after)
        rank, steps = self.log.ranks[state.ranks_laid], []
        for (seat, colour), (next_seat, next_colour), weight in self.pairs():
            for half in self.lay_after_jokers(Step((), weight, after), seat, rank, colour):
                steps += self.lay_after_jokers(half, next_seat, rank, next_colour)
        return steps

    def last_steps(self, state):
        """Fill the ends of the rows with jokers, and weigh where the two have gone."""
        step, hand = Step((), Fraction(1), state), self.log.hand
        for seat in SEATS:
            for _ in range(hand - state.filled[seat]):
                step = self.lay(step, seat, JOKER)
                if step is None:
                    return []
        if self.log.jokers:
            one, other = step.state.joker_seats
            step = step._replace(weight=step.weight * (hand if one == other else hand - 1))
        return [step]

    def tally(self, state):
        """Over all the ways to finish a layout from here."""
        if state.ranks_laid > len(self.log.ranks):
            return Tally(1, Fraction(1), Fraction(1))
        layouts, total, best = 0, Fraction(0), Fraction(0)
        for step in self.steps(state):
            rest = self.tally(step.state)
            layouts += rest.layouts
            total += step.weight * rest.total
            best = max(best, step.weight * rest.best)
        return Tally(layouts, total, best)

    def card_weights(self):
        """For each position and rank, the weight of all the layouts that have it."""
        weights = defaultdict(Fraction)
        reached = {State(): Fraction(1)}  # the weight of all the paths to each state
        for _ in range(len(self.log.ranks) + 1):
            onward = defaultdict(Fraction)
            for state, before in reached.items():
                for step in self.steps(state):
                    if rest := self.tally(step.state).total:
                        onward[step.state] += before * step.weight
                        for card in step.cards:
                            weights[card] += before * step.weight * rest
            reached = onward
        return weights


def make_row(name, viewer, trust):
    log = read_log((CASES / name).read_text(encoding="utf-8"))
    player = viewer or log.settings.get("me", "table")
    seat = None if player == "table" else log.players.index(player)
    counting = Counting(log, seat, Fraction(str(trust)))
    layouts, total, best = counting.tally(State())
    weights = counting.card_weights()
    odds = {}
    for position in sorted(log.colours):
        odds[f"{log.players[position[0]]}.{position[1] + 1}"] = {
            rank: float(weights[position, rank] / total)
            for rank in [*RANKS, JOKER]
            if weights[position, rank]
        }
    return {
        "log": name,
        "as": viewer,
        "trust": trust,
        "layouts": layouts,
        "safe": layouts == 1,
        "win_probability": float(best / total),
        "odds": odds,
    }


def differences(made, stored, where=""):
    """A line for each figure that differs."""
    if isinstance(made, dict) and isinstance(stored, dict):
        found = []
        for key in made | stored:
            found += differences(made.get(key), stored.get(key), f"{where}/{key}")
        return found
    if isinstance(made, float) and isinstance(stored, float):
        # Relative, because the smallest chance in the file is itself near the tolerance.
        same = math.isclose(made, stored, rel_tol=TOLERANCE)
    else:
        same = made == stored
    return [] if same else [f"{where}: worked out {made}, but the file has {stored}"]


def stored_rows():
    rows = json.loads(EXPECTED.read_text(encoding="utf-8"))
    return {(row["log"], row["as"], row["trust"]): row for row in rows}


def main():
    parser = argparse.ArgumentParser(description="Compare expected.json with a fresh count.")
    parser.add_argument("--write", action="store_true", help="write the file instead")
    if parser.parse_args().write:
        rows = ",\n".join(json.dumps(make_row(*question)) for question in QUESTIONS)
        EXPECTED.write_text(f"[\n{rows}\n]\n", encoding="utf-8")
        return 0
    stored, all_agree = stored_rows(), True
    for question in QUESTIONS:
        found = differences(make_row(*question), stored.get(question, {}))
        print(*question, "DIFFERS" if found else "agrees")
        for line in found:
            print(f"  {line}")
        all_agree = all_agree and not found
    return 0 if all_agree else 1


if __name__ == "__main__":
    sys.exit(main())
