"""How long is a proof, and is it sound? Run: python -m benchmarks.accuracy.proofs

It asks `why` of cards that a player could deduce in seeded games, a quarter of them with jokers.
"""

import argparse
import os
from collections.abc import Iterator
from contextlib import redirect_stdout
from io import StringIO
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from benchmarks.accuracy.typos import game_among_people
from logic_solver import parse, why
from logic_solver.logic.engines.counter import count
from logic_solver.logic.explain.outline import MOST_LINES
from logic_solver.logic.game.record import notebook
from logic_solver.logic.game.view import view_of
from logic_solver.logic.log.writer import write_game
from logic_solver.terminal.program import run
from tests.oracles.proofreader import Proofreader

_CARDS_A_GAME = 2


def deductions(number: int, seed: int) -> Iterator[tuple[str, str]]:
    """A notebook, and a card that is certain in it though no line gives it."""
    return islice(_endless_deductions(Random(f"proofs {seed}")), number)


def _endless_deductions(rng: Random) -> Iterator[tuple[str, str]]:
    while True:
        record = game_among_people(rng, jokers=rng.random() < 0.25, moves=rng.randint(6, 24))
        game = notebook(record, rng.randrange(4))
        view = view_of(game, game.me)
        tally = count(view)
        sure = [p for p in view.to_name if view.told(p) is None and len(tally.odds(p)) == 1]
        for position in rng.sample(sure, min(len(sure), _CARDS_A_GAME)):
            yield write_game(game), view.setup.label(position)


def lines_printed(command: list[str]) -> int:
    with redirect_stdout(StringIO()) as screen:
        exit_code = run(command)
    assert not exit_code, command
    return screen.getvalue().count("\n")


def _row(name: str, lines: list[int]) -> str:
    too_long = sum(height > MOST_LINES for height in lines)
    figures = [median(lines), quantiles(lines, n=20, method="inclusive")[-1], max(lines), too_long]
    return f"| {name} | {' | '.join(f'{figure:.0f}' for figure in figures)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deductions", type=int, default=500)
    parser.add_argument("--seed", type=int, default=2026)
    options = parser.parse_args()
    os.environ["COLUMNS"] = "80"
    cases = list(deductions(options.deductions, options.seed))
    print(f"| Lines | Median | 95th percentile | Longest | Over {MOST_LINES} |")
    print("|---|--:|--:|--:|--:|")
    with TemporaryDirectory() as name:
        folder, commands = Path(name), []
        for number, (log, card) in enumerate(cases):
            (file := folder / f"{number}.logic").write_text(log, encoding="utf-8")
            commands.append(["why", str(file), card])
        print(_row("`why`", [lines_printed(words) for words in commands]))
        print(_row("`why --full`", [lines_printed([*words, "--full"]) for words in commands]))
    for log, card in cases:
        game = parse(log)
        proof, reader = why(game, card), Proofreader(view_of(game, game.me))
        for steps in (proof.steps, proof.outline):
            assert len(reader.read(steps)[reader.position[card]]) == 1
    print(f"\nAll {len(cases)} passed the proofreader, in outline and in full.")


if __name__ == "__main__":
    main()
