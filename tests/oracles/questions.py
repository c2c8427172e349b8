"""Random questions, each with its meaning worked out separately: for a layout, and for CP-SAT."""

import operator
from collections.abc import Callable
from itertools import product
from typing import NamedTuple

NAMES = "JK A 2 3 4 5 6 7 8 9 10 J Q K".split()
SIGNS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "=": operator.eq}


class Part(NamedTuple):
    """It is so if, for one of the `ways`, each of its positions has its rank."""

    text: str
    ways: list[dict[int, int]]

    def is_so(self, layout):
        return any(all(layout[p] == rank for p, rank in way.items()) for way in self.ways)

    def literal(self, model, holds):
        ways = [model.new_bool_var("") for _ in self.ways]
        for var, way in zip(ways, self.ways):
            model.add_min_equality(var, [holds(p, rank) for p, rank in way.items()])
        model.add_max_equality(whole := model.new_bool_var(""), [0, *ways])
        return whole


class Joined(NamedTuple):
    text: str
    parts: list
    truth: Callable

    def is_so(self, layout):
        return self.truth(*(part.is_so(layout) for part in self.parts))

    def literal(self, model, holds):
        variables = [*(part.literal(model, holds) for part in self.parts), model.new_bool_var("")]
        rows = product((0, 1), repeat=len(self.parts))
        model.add_allowed_assignments(variables, [(*row, int(self.truth(*row))) for row in rows])
        return variables[-1]


def random_question(rng, setup, likely, parts):
    """`likely` has, by position, ranks that it could have, so that few questions are trivial."""
    if parts == 1:
        question = _part(rng, setup, likely)
    else:
        split = rng.randint(1, parts - 1)
        a, b = (random_question(rng, setup, likely, n) for n in (split, parts - split))
        word, truth = rng.choice([("and", operator.and_), ("or", operator.or_)])
        question = Joined(f"({a.text} {word} {b.text})", [a, b], truth)
    if rng.random() < 0.2:
        return Joined(f"not {question.text}", [question], operator.not_)
    return question


def _part(rng, setup, likely):
    rules = setup.rules
    deck = range(0 if rules.jokers else 1, rules.top + 1)
    in_doubt = [p for p, ranks in enumerate(likely) if len(ranks) > 1]
    p, q = (rng.choice(in_doubt or range(rules.size)) for _ in range(2))
    rank, other, label = rng.choice(likely[p]), rng.choice(deck), setup.label(p)
    sign = rng.choice(list(SIGNS))

    def compares(a, b):
        return SIGNS[sign](a, b) and (sign == "=" or 0 not in (a, b))

    match rng.randrange(6):
        case 0:
            return Part(f"{label} is {NAMES[rank]}", [{p: rank}])
        case 1:
            ways = [{p: r} for r in deck if r not in (rank, other)]
            return Part(f"{label} is not {NAMES[rank]} or {NAMES[other]}", ways)
        case 2:
            return Part(
                f"{label} {sign} {NAMES[rank]}", [{p: r} for r in deck if compares(r, rank)]
            )
        case 3:
            pairs = [
                (a, b) for a, b in product(deck, deck) if compares(a, b) and (p != q or a == b)
            ]
            return Part(f"{label} {sign} {setup.label(q)}", [{p: a, q: b} for a, b in pairs])
    row, name = rules.row(rules.owner(p)), setup.players[rules.owner(p)]
    if rng.random() < 0.5:
        return Part(f"{name} has a {NAMES[rank]}", [{place: rank} for place in row])
    ways = [{place: rank} for place in row if setup.colours[place] == setup.colours[p]]
    return Part(f"{name} has {NAMES[rank]}{'hs'[setup.colours[p]]}", ways)
