"""Claims joined by and, or and not. What a single claim is, is up to each game."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Any, NamedTuple

Formula = Hashable  # True, False, a Not, a Junction or a claim


class Not(NamedTuple):
    part: Formula


class Junction(NamedTuple):
    needs_all: bool  # or else any
    parts: frozenset[Formula]


def negation(formula: Formula) -> Formula:
    return not formula if isinstance(formula, bool) else Not(formula)


def junction(needs_all: bool, parts: Iterable[Formula]) -> Formula:
    """As simple as the parts that are already true or false allow."""
    undecided = frozenset(part for part in parts if part is not needs_all)
    if (not needs_all) in undecided:
        return not needs_all
    if len(undecided) > 1:
        return Junction(needs_all, undecided)
    return next(iter(undecided), needs_all)


def substituted(formula: Formula, value_of: Callable[[Any], Formula]) -> Formula:
    """With each claim replaced by its value, or by what is left to find out about it."""
    if isinstance(formula, bool):
        return formula
    if isinstance(formula, Not):
        return negation(substituted(formula.part, value_of))
    if isinstance(formula, Junction):
        return junction(formula.needs_all, [substituted(part, value_of) for part in formula.parts])
    return value_of(formula)


def claims_in(*formulas: Formula) -> Iterator[Any]:
    for formula in formulas:
        if isinstance(formula, Not):
            yield from claims_in(formula.part)
        elif isinstance(formula, Junction):
            yield from claims_in(*formula.parts)
        elif not isinstance(formula, bool):
            yield formula
