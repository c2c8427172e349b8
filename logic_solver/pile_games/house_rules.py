"""Which house rule would allow a refused move. Each is tried, so no rule need know its refusals."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from logic_solver.common.errors import LineEdit, Remedy, SolverError
from logic_solver.common.notation.lines import Line
from logic_solver.pile_games.conflicts import MOST_LINES_REPLAYED
from logic_solver.pile_games.engines.counter import count
from logic_solver.pile_games.kind import AnyKind
from logic_solver.pile_games.reader import SETUP, play_on, read_heading

_NO_LAYOUT = "no layout fits"


class _Trial(NamedTuple):
    stopped_at: int  # the last line that was read
    complaint: str | None  # None if all is well


def rules_that_allow(kind: AnyKind, lines: Sequence[Line]) -> list[Remedy]:
    """Each rule under which the log's first refused move would stand; failing that, each pair."""
    refusal = _tried(kind, lines, ())
    so_far = [line for line in lines if line.number <= refusal.stopped_at or line.keyword in SETUP]
    tries_left = MOST_LINES_REPLAYED // len(so_far)

    rules = _rules_to_try(kind, lines)[:tries_left]
    trials = {rule: _tried(kind, so_far, (rule,)) for rule in rules}
    if allowing := [rule for rule in rules if trials[rule].complaint is None]:
        return [adding_rules(kind, (rule,)) for rule in allowing]

    # A pair is worth trying only if one of its rules changes the complaint, or that is too vague
    # to show a change.
    is_vague = refusal.complaint == _NO_LAYOUT
    halves = {rule for rule in rules if is_vague or trials[rule] != refusal}
    pairs = [pair for pair in combinations(rules, 2) if halves.intersection(pair)]
    return [
        adding_rules(kind, pair)
        for pair in pairs[: tries_left - len(rules)]
        if _tried(kind, so_far, pair).complaint is None
    ]


def _rules_to_try(kind: AnyKind, lines: Sequence[Line]) -> list[str]:
    players, _, in_force = read_heading(kind, lines)
    return [rule for rule in kind.rules.house_rules_for(len(players)) if rule not in in_force]


def _tried(kind: AnyKind, lines: Sequence[Line], more_rules: Sequence[str]) -> _Trial:
    players, me, in_force = read_heading(kind, lines)
    game = kind.rules(players, me, (*in_force, *more_rules))
    try:
        play_on(kind, game, lines)
    except SolverError as error:
        return _Trial(game.line, str(error))
    return _Trial(game.line, None if count(game.piles).layouts else _NO_LAYOUT)


def adding_rules(kind: AnyKind, rules: Sequence[str]) -> Remedy:
    meanings = [kind.rules.house_rules[rule].meaning for rule in rules]
    return Remedy("; ".join(meanings), tuple(LineEdit(0, f"rule {rule}") for rule in rules))
