"""Does a wrong SAFE point at its slip? Run: python -m benchmarks.slips

Each seeded game gets one notebook for each kind of slip. A notebook is read line by line, as at the
prompt, until it is refused or says SAFE. Half of the games have jokers.
"""

import argparse
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import partial
from random import Random
from typing import NamedTuple

from benchmarks.people import LISTED, UNLISTED, game_among_people, mistyped, notebook_lines
from logic_solver import SolverError, declare, parse
from logic_solver.common.parallel import on_all_cores
from logic_solver.logic.engines.counter import count
from logic_solver.logic.game.record import Game
from logic_solver.logic.game.view import whole_log
from logic_solver.logic.log.reader import read_game

KINDS = LISTED | UNLISTED


class WrongSafe(NamedTuple):
    kind: str
    jokers: bool
    place: int | None  # of the slipped line, among those to double-check
    suspected: bool
    out_of_order: bool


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


def out_of_order(true_lines: list[str], typed: list[str]) -> bool:
    """Whether the order of turns gives the slip away, judged against the true log."""
    moves = [(true.split(), line.split()) for true, line in zip(true_lines, typed)]
    for number, (true, words) in enumerate(moves):
        if words[0] in ("show", "reveal") and true[1][:-2] != words[1][:-2]:
            return True
        if words[0] == "guess" and true[4] != words[4] and moves[number + 1 :]:
            revealed = moves[number + 1][1][0] == "reveal"
            face_up = [w for _, w in moves[:number] if w[0] == "reveal" or w[-1] == "right"]
            hand = len(next(w for _, w in moves if w[0] == "row")) - 2
            can_reveal = sum(f"{words[1]}." in " ".join(w) for w in face_up) < hand
            return revealed or can_reveal
    return False


def wrong_safes(seed: int, number: int) -> Iterator[tuple[str, list[str], list[int], bool] | None]:
    """For each notebook of this game: its kind of slip, its log up to a wrong SAFE, the slipped
    lines, and whether the order of turns gives it away. None if it reaches no wrong SAFE."""
    record, whole, rng = seeded_notebook(seed, number)
    length = len(up_to_safe(whole) or whole)  # a slip after the true SAFE would never be made
    for kind, slip in KINDS.items():
        typos = [typo for typo in slip([line.split() for line in whole]) if min(typo) < length]
        if not typos:
            continue
        typo = rng.choice(typos)
        typed = up_to_safe(mistyped(whole, typo))
        if typed and count(whole_log(read_game("\n".join(typed)))).best != record.ranks:
            # Where a slip spoils two rows, a look at either shows it.
            slipped = [at + 1 for at in typo if at == min(typo) or whole[at].startswith("row")]
            yield kind, typed, slipped, out_of_order(whole, typed)
        else:
            yield None


def slipped_notebooks(seed: int, number: int) -> tuple[int, list[WrongSafe]]:
    """How many notebooks were made of this game, and those that reached a wrong SAFE."""
    notebooks, found = list(wrong_safes(seed, number)), []
    for kind, typed, slipped, given_away in filter(None, notebooks):
        verdict = declare(parse("\n".join(typed)))
        places = [n for n, query in enumerate(verdict.double_check) if query.line in slipped]
        place, suspected = min(places, default=None), bool(verdict.suspicions)
        found.append(WrongSafe(kind, number % 2 == 1, place, suspected, given_away))
    return len(notebooks), found


def false_alarms(seed: int, number: int) -> tuple[bool, bool]:
    """Whether a clean notebook raises a suspicion at any line up to its SAFE, and at that line."""
    _, lines, _ = seeded_notebook(seed, number)
    lines = up_to_safe(lines) or lines
    raised = [bool(declare(parse("\n".join(lines[:n]))).suspicions) for n in moments(lines)]
    return any(raised), raised[-1]


def share(outcomes: Iterable[bool]) -> str:
    outcomes = list(outcomes)
    return f"{sum(outcomes) / len(outcomes):.1%}"


def report(wrong: list[WrongSafe]) -> Iterator[str]:
    groups = {kind: [w for w in wrong if w.kind == kind] for kind in KINDS} | {
        "**the kinds that the model lists**": [w for w in wrong if w.kind in LISTED],
        "**the three that it does not**": [w for w in wrong if w.kind in UNLISTED],
        "**standard**": [w for w in wrong if not w.jokers],
        "**jokers**": [w for w in wrong if w.jokers],
        "**given away by the order of turns**": [w for w in wrong if w.out_of_order],
        "**all**": wrong,
    }
    yield "| Slip | Wrong SAFEs | Asked first | In three | In five | With a suspicion |"
    yield "|---|--:|--:|--:|--:|--:|"
    for name, group in groups.items():
        if group:
            within = [share(w.place in range(most) for w in group) for most in (1, 3, 5)]
            suspected = share(w.suspected for w in group)
            yield f"| {name} | {len(group):,} | {' | '.join(within)} | {suspected} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--clean", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=2027)
    options = parser.parse_args()
    games = list(on_all_cores(partial(slipped_notebooks, options.seed), range(options.games)))
    notebooks, wrong = sum(made for made, _ in games), [w for _, found in games for w in found]
    print(f"{len(wrong):,} of {notebooks:,} notebooks with a slip reached a wrong SAFE.\n")
    print("\n".join(report(wrong)), flush=True)
    ever, at_end = zip(*on_all_cores(partial(false_alarms, options.seed), range(options.clean)))
    print(f"\nOf {options.clean:,} clean notebooks, {share(ever)} raised a suspicion at some line,")
    print(f"and {share(at_end)} had one at their SAFE.")


if __name__ == "__main__":
    main()
