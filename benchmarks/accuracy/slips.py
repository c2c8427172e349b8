"""How often does one slip end in a wrong SAFE? Run: python -m benchmarks.accuracy.slips

Each seeded game gets one notebook for each kind of slip. A notebook is read line by line, as at the
prompt, until it is refused or has one layout left. Its keeper answers every question truthfully,
and a no ends the trial, since it leads to the mending. Half of the games have jokers.
"""

import argparse
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from benchmarks.accuracy.typos import LISTED, UNLISTED, game_among_people, mistyped, notebook_lines
from logic_solver import SolverError, declare, parse
from logic_solver.app.keeping.actions import Confirm, Enter, SetUp
from logic_solver.app.keeping.activity import Keeping
from logic_solver.common.parallel import on_all_cores
from logic_solver.logic.engines.counter import count
from logic_solver.logic.game.record import Game
from logic_solver.logic.game.view import whole_log
from logic_solver.logic.log.reader import read_game

KINDS = LISTED | UNLISTED


class Kept(NamedTuple):
    """How a notebook fared, up to the line that left one layout."""

    asked: int  # looks while waiting, and suspicions
    suspected: bool  # at some line
    ends_in_check: bool  # before the questions of that last line are answered
    found: bool  # the keeper said no
    double_check: list[int]  # the lines still to ask about, at a SAFE


class WrongCall(NamedTuple):
    """A notebook whose one layout is wrong, if it is taken as written."""

    kind: str
    jokers: bool
    unanswered: bool  # whether it is SAFE when no question is answered
    answered: bool  # and when all are, up to the SAFE
    place: int | None  # of the slipped line among those to double-check, at that SAFE


def seeded_notebook(seed: int, number: int) -> tuple[Game, list[str], Random]:
    rng = Random(f"slips {seed} {number}")
    record = game_among_people(rng, jokers=number % 2 == 1, moves=48)
    return record, [line for line in notebook_lines(record, rng) if "declare" not in line], rng


def moments(lines: list[str]) -> range:
    """The lengths of the log from the deal on."""
    return range(
        sum(line.split()[0] not in ("show", "guess", "reveal") for line in lines), len(lines) + 1
    )


def layouts_in(lines: list[str]) -> int:
    try:
        game = read_game("\n".join(lines))
    except SolverError:
        return 0
    return count(whole_log(game)).layouts


def up_to_safe(lines: list[str]) -> list[str] | None:
    """The log at its first SAFE, unless it is refused first or never gets there."""
    lengths = moments(lines)
    at = bisect_left(lengths, True, key=lambda length: layouts_in(lines[:length]) <= 1)
    if at < len(lengths) and layouts_in(lines[: lengths[at]]) == 1:
        return lines[: lengths[at]]
    return None


def kept(typed: list[str], true: list[str]) -> Kept:
    """The keeper says yes just if every line that a question covers is as in the true log."""
    keeping, asked, suspected, verdict = Keeping(), 0, False, ""
    dealt = moments(typed)[0]
    for action in [SetUp(tuple(typed[:dealt])), *map(Enter, typed[dealt:])]:
        state = keeping.act(action)
        assert not state.refused, state.error
        verdict = state.stage.analysis.verdict
        while state.stage.checks and not state.stage.analysis.safe:
            check, asked = state.stage.checks[0], asked + 1
            suspected |= bool(state.stage.suspicions)
            if any(typed[line - 1] != true[line - 1] for line in check.lines):
                return Kept(asked, suspected, verdict == "check", True, [])
            state = keeping.act(Confirm(check.line))
    return Kept(asked, suspected, verdict == "check", False, [c.line for c in state.stage.checks])


def slipped_notebooks(seed: int, number: int) -> tuple[int, list[WrongCall]]:
    """How many notebooks were made of this game, and those that came to a wrong call."""
    record, whole, rng = seeded_notebook(seed, number)
    length = len(up_to_safe(whole) or whole)  # a slip after the true SAFE would never be made
    made, wrong = 0, []
    for kind, slip in KINDS.items():
        typos = [typo for typo in slip([line.split() for line in whole]) if min(typo) < length]
        if not typos:
            continue
        made += 1
        typed = up_to_safe(mistyped(whole, rng.choice(typos)))
        if typed and count(whole_log(read_game("\n".join(typed)))).best != record.ranks:
            outcome, safe = kept(typed, whole), declare(parse("\n".join(typed))).safe
            places = (
                n for n, at in enumerate(outcome.double_check) if typed[at - 1] != whole[at - 1]
            )
            wrong.append(
                WrongCall(kind, number % 2 == 1, safe, not outcome.found, next(places, None))
            )
    return made, wrong


def clean_notebook(seed: int, number: int) -> tuple[Kept, bool]:
    """With its questions answered; and whether it ends in CHECK FIRST if none is."""
    _, lines, _ = seeded_notebook(seed, number)
    lines = up_to_safe(lines) or lines
    return kept(lines, lines), declare(parse("\n".join(lines))).verdict == "check"


def share(outcomes: Iterable[bool]) -> str:
    outcomes = list(outcomes)
    return f"{sum(outcomes) / len(outcomes):.1%}"


def left_after(wrong: list[WrongCall]) -> list[int]:
    """The wrong SAFEs, with each further safeguard."""
    left = [call for call in wrong if call.answered]
    at_safe = [sum(call.place not in range(most) for call in left) for most in (1, 3)]
    return [len(wrong), sum(call.unanswered for call in wrong), len(left), *at_safe]


def report(wrong: list[WrongCall], notebooks: int) -> Iterator[str]:
    groups = {kind: [w for w in wrong if w.kind == kind] for kind in KINDS} | {
        "**standard**": [w for w in wrong if not w.jokers],
        "**jokers**": [w for w in wrong if w.jokers],
        "**all**": wrong,
    }
    yield "| Slip | As written | No answers | Answers while waiting | One more at SAFE | Three |"
    yield "|---|--:|--:|--:|--:|--:|"
    for name, group in groups.items():
        if group:
            yield f"| {name} | {' | '.join(map(str, left_after(group)))} |"
    shares = " | ".join(f"{left / notebooks:.2%}" for left in left_after(wrong))
    yield f"| **of {notebooks:,} notebooks** | {shares} |"


def report_on_clean(answered: Sequence[Kept], unanswered: Sequence[bool]) -> Iterator[str]:
    asked = [each.asked for each in answered]
    yield f"Of {len(asked):,} clean notebooks, {share(unanswered)} end in CHECK FIRST with nothing"
    yield f"answered, and {share(each.ends_in_check for each in answered)} with all answered."
    yield f"{share(each.suspected for each in answered)} raise a suspicion at some line."
    yield f"They are asked {sum(asked) / len(asked):.1f} questions on average,"
    yield f"{max(asked)} at most, and {share(n > 4 for n in asked)} are asked more than four."


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--clean", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=2027)
    options = parser.parse_args()
    games = list(on_all_cores(partial(slipped_notebooks, options.seed), range(options.games)))
    notebooks, wrong = sum(made for made, _ in games), [w for _, found in games for w in found]
    print("\n".join(report(wrong, notebooks)), end="\n\n", flush=True)
    clean = on_all_cores(partial(clean_notebook, options.seed), range(options.clean))
    print("\n".join(report_on_clean(*zip(*clean))))


if __name__ == "__main__":
    main()
