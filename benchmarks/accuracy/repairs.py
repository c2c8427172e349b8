"""How often is the true repair among the first three? Run: python -m benchmarks.accuracy.repairs

One slip of each kind is put into the notebook of each seeded game.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from random import Random

from benchmarks.accuracy.typos import LISTED, game_among_people, mistyped, notebook_lines
from logic_solver import Contradiction, SolverError, odds, parse


def trials(games: int, seed: int) -> Iterator[tuple[str, int | None]]:
    """For each slip that causes a contradiction: its kind, and the true repair's place."""
    rng = Random(seed)
    for number in range(games):
        record = game_among_people(rng, jokers=number % 4 == 0, moves=rng.randint(9, 27))
        lines = notebook_lines(record, rng)
        for kind, slip in LISTED.items():
            typos = list(slip([line.split() for line in lines]))
            if not typos:
                continue
            typed = mistyped(lines, rng.choice(typos))
            try:
                odds(parse("\n".join(typed)))
            except Contradiction as error:
                truth = {(n, line) for n, line in enumerate(lines, 1) if line != typed[n - 1]}
                offered = [
                    {edit for edit in remedy.edits if edit.text != typed[edit.line - 1]}
                    for remedy in error.remedies
                ]
                yield kind, offered.index(truth) if truth in offered else None
            except SolverError:
                pass  # unreadable or illegal, and so caught on its own line


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    tried, first, top_three = Counter[str](), Counter[str](), Counter[str]()
    for kind, place in trials(options.games, options.seed):
        for name in (kind, "all"):
            tried[name] += 1
            first[name] += place == 0
            top_three[name] += place in (0, 1, 2)
    print("| Slip | Contradictions | First | In the first three |\n|---|--:|--:|--:|")
    for name in filter(tried.get, [*LISTED, "all"]):
        shares = f"{first[name] / tried[name]:.1%} | {top_three[name] / tried[name]:.1%}"
        print(f"| {name} | {tried[name]:,} | {shares} |")


if __name__ == "__main__":
    main()
