"""The work on a puzzle so far. It is saved as comments, so that the file is still a log."""

import re
from collections.abc import Mapping
from contextlib import suppress
from types import MappingProxyType
from typing import NamedTuple

from logic_solver.app.activity import Lines
from logic_solver.app.solving.chances import NamedChance, read_chance
from logic_solver.common.errors import UsageError
from logic_solver.common.notation.spelling import RANK_NAMES
from logic_solver.logic.game.ranks import RankSet, rank_set, ranks_in, single_rank
from logic_solver.logic.puzzles.logs import write_on_its_lines
from logic_solver.logic.puzzles.puzzle import Puzzle

# Older files have every chance to six places, whatever was typed.
_PADDED_CHANCE = re.compile(r"# chance (\d\.\d+?)0*")


class Attempt(NamedTuple):
    entries: Mapping[int, int] = MappingProxyType({})  # by position
    pencil: Mapping[int, RankSet] = MappingProxyType({})  # an entry covers its card's marks
    chance: NamedChance | None = None
    given_up: bool = False


def write_attempt(puzzle: Puzzle, attempt: Attempt) -> Lines:
    label = puzzle.game.setup.label
    lines = puzzle.log.splitlines()
    lines += [f"# entered {label(p)} {RANK_NAMES[rank]}" for p, rank in attempt.entries.items()]
    for position, marks in attempt.pencil.items():
        names = " ".join(RANK_NAMES[rank] for rank in ranks_in(marks))
        lines.append(f"# pencilled {label(position)} {names}")
    if attempt.chance:
        lines.append(f"# chance named {attempt.chance.text}")
    if attempt.given_up:
        lines.append("# given up")
    return tuple(lines)


def read_attempt(puzzle: Puzzle, lines: Lines) -> Attempt:
    """A comment that makes no sense here is only a comment."""
    own = tuple(write_on_its_lines(puzzle.game).splitlines())
    if lines and lines[: len(own)] != own:
        raise UsageError("this log is not of that puzzle")
    setup = puzzle.game.setup
    blanks = {setup.label(position): position for position in puzzle.blanks}
    entries, pencil, chance = {}, {}, None

    def in_deck(names: list[str]) -> RankSet:
        return setup.rules.deck & rank_set(RANK_NAMES.index(n) for n in names if n in RANK_NAMES)

    for line in lines[len(own) :]:
        padded = _PADDED_CHANCE.fullmatch(line)
        match ["#", "chance", "named", padded[1]] if padded else line.split():
            case ["#", "entered", card, name] if card in blanks and in_deck([name]):
                entries[blanks[card]] = single_rank(in_deck([name]))
            case ["#", "pencilled", card, *names] if card in blanks and in_deck(names):
                pencil[blanks[card]] = in_deck(names)
            case ["#", "chance", "named", figure]:
                with suppress(UsageError):
                    chance = read_chance(figure)
    return Attempt(entries, pencil, chance, given_up="# given up" in lines)
