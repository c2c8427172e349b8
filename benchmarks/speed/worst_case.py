"""A hunt for the slowest answer to a log of ordinary length.

Run: python -m benchmarks.speed.worst_case

Every question is timed in this process first. The slowest for each command are then run as a user
would run them, start-up and all.
"""

import argparse
import io
import subprocess
import sys
from collections.abc import Iterator
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.accuracy.slips import layouts_in
from benchmarks.accuracy.typos import LISTED, UNLISTED, game_among_people, mistyped
from benchmarks.speed.race import timed
from logic_solver import parse
from logic_solver.common.notation.spelling import RANK_NAMES
from logic_solver.logic.engines.counter import count
from logic_solver.logic.game.record import Game, notebook
from logic_solver.logic.game.view import view_of
from logic_solver.logic.log.writer import write_game
from logic_solver.terminal.program import run

COMMANDS = ("odds", "declare", "check", "why")


class Trial(NamedTuple):
    seconds: float
    arguments: tuple[str, ...]
    kind: str
    log: str


def logs(seed: int) -> Iterator[tuple[str, str]]:
    """Two games in three have jokers, and two in three are an onlooker's."""
    rng = Random(f"corners {seed}")
    record = game_among_people(rng, jokers=seed % 3 > 0, moves=rng.choice([0, 3, 6, 12, 24, 48]))
    seat = 0 if seed // 3 % 3 == 0 else None
    whose = f"{'jokers' if seed % 3 else 'standard'}, {'onlooker' if seat is None else 'a seat'}"
    lines = write_game(notebook(record, seat)).splitlines()
    yield f"{whose}, a true log", "\n".join(lines)
    for slip in rng.sample(list((LISTED | UNLISTED).values()), 3):
        if typos := list(slip([line.split() for line in lines])):
            yield f"{whose}, a typo", "\n".join(mistyped(lines, rng.choice(typos)))
    start = [
        line for line in lines if line.split()[0] not in ("show", "guess", "reveal", "declare")
    ]
    for name, clues in _awkward_clues(record, rng).items():
        yield f"{whose}, {name}", "\n".join(start + clues)
    yield f"{whose}, just enough clues to be safe", "\n".join(_barely_safe(start, record, rng))


def _barely_safe(start: list[str], record: Game, rng: Random) -> list[str]:
    """As much as can be is left to deduction, which makes SAFE hardest to prove."""
    cards = rng.sample(range(len(record.ranks)), len(record.ranks))
    clues = [
        f"clue {record.setup.label(card)} is {RANK_NAMES[record.ranks[card]]}" for card in cards
    ]
    for spare in list(clues):
        fewer = [clue for clue in clues if clue != spare]
        if layouts_in(start + fewer) == 1:
            clues = fewer
    return start + clues


def _awkward_clues(record: Game, rng: Random) -> dict[str, list[str]]:
    """Conflicts that no one card shows, and true logs that rule out as little as they can."""
    rules, label = record.setup.rules, record.setup.label
    cards = range(rules.size)
    rank = rng.choice(rules.sequence)
    holders = [card for card in cards if record.setup.colours[card] == record.setup.colours[0]]
    denials = [(card, rng.choice(rules.sequence)) for card in rng.choices(cards, k=40)]
    low = " ".join(RANK_NAMES[1:6])
    return {
        "one rank four times": [
            f"clue {label(c)} is {RANK_NAMES[rank]}" for c in rng.sample(cards, 4)
        ],
        "a card with no place": [f"clue {label(card)} not {RANK_NAMES[rank]}" for card in holders],
        "too many low cards": [f"clue {label(card)} is {low}" for card in rng.sample(cards, 8)],
        "forty true denials": [
            f"clue {label(card)} not {RANK_NAMES[r]}"
            for card, r in denials
            if record.ranks[card] != r
        ],
    }


def _questions(log: str, rng: Random) -> Iterator[tuple[str, ...]]:
    yield from (("odds",), ("declare",), ("check",))
    try:
        game = parse(log)
    except ValueError:
        return
    view = view_of(game, game.me)
    if (tally := count(view)).layouts and view.to_name:
        for position in rng.choices(view.to_name, k=2):
            yield "why", game.setup.label(position)
            # The hardest rank to rule out is one next to those that are possible.
            edge = max(tally.odds(position)) + 1
            yield "why", game.setup.label(position), RANK_NAMES[min(edge, view.rules.top)]


def hunt(games: int) -> tuple[int, list[Trial]]:
    """How many questions were asked, and the slowest for each command, timed as a process."""
    with TemporaryDirectory() as folder:
        path, trials = Path(folder, "game.logic"), []
        for seed in range(games):
            for kind, log in logs(seed):
                path.write_text(log)
                for arguments in _questions(log, Random(seed)):
                    trials.append(Trial(_in_this_process(arguments, path), arguments, kind, log))
        slowest = []
        for command in COMMANDS:
            suspects = sorted(trial for trial in trials if trial.arguments[0] == command)[-4:]
            slowest.append(max(_as_a_process(trial, path) for trial in suspects))
    return len(trials), slowest


def _in_this_process(arguments: tuple[str, ...], path: Path) -> float:
    with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
        return timed(lambda: run([arguments[0], str(path), *arguments[1:]]))


def _as_a_process(trial: Trial, path: Path) -> Trial:
    path.write_text(trial.log)
    command = [sys.executable, "-m", "logic_solver", trial.arguments[0], path, *trial.arguments[1:]]
    return trial._replace(seconds=timed(lambda: subprocess.run(command, capture_output=True)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=36)
    asked, slowest = hunt(parser.parse_args().games)
    print(f"The slowest of {asked:,} questions:")
    for trial in slowest:
        print(f"\n{trial.seconds:.2f} s: {' '.join(trial.arguments)} ({trial.kind})\n{trial.log}")


if __name__ == "__main__":
    main()
