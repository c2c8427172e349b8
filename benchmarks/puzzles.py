"""How long does a puzzle take, and is each what it claims? Run: python -m benchmarks.puzzles"""

import argparse
from statistics import mean, median
from time import perf_counter

from benchmarks.audit import audit
from logic_solver.logic.puzzles.making import make_puzzles
from logic_solver.logic.puzzles.search import Recipe

TARGETS = {"easy": 0.5, "medium": 0.5, "hard": 2, "expert": 4}  # median seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--each", type=int, default=25, help="puzzles of each level and variant")
    each = parser.parse_args().each
    next(make_puzzles(Recipe("easy"), "loads the solver"))
    print("| Puzzle | Median | Of its target | Slowest | Moves | Cards to deduce |")
    print("|---|--:|--:|--:|--:|--:|")
    for variant in ("standard", "jokers"):
        for level, target in TARGETS.items():
            times, made = [], []
            for seed in range(each):
                start = perf_counter()
                made += make_puzzles(Recipe(level, variant == "jokers"), f"benchmark {seed}")
                times.append(perf_counter() - start)
                audit(made[-1].to_dict())
            moves, blanks = (
                mean(len(p.game.events) for p in made),
                mean(len(p.blanks) for p in made),
            )
            speed = f"{median(times):.2f} s | {median(times) / target:.2f} | {max(times):.1f} s"
            print(f"| {level}, {variant} | {speed} | {moves:.0f} | {blanks:.0f} |", flush=True)
    print(f"\nAll {8 * each} passed the audit.")


if __name__ == "__main__":
    main()
