"""What each press for a hint says."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Literal, NamedTuple

from logic_solver.app.solving.chances import NamedChance
from logic_solver.common.explanation import Step
from logic_solver.common.notation.wording import listing
from logic_solver.logic.game.ranks import RankSet, is_single
from logic_solver.logic.puzzles.hints import Hint, next_hint
from logic_solver.logic.puzzles.puzzle import Puzzle


class Attempt(NamedTuple):
    """The work on a puzzle so far."""

    entries: Mapping[int, int] = MappingProxyType({})  # by position
    pencil: Mapping[int, RankSet] = MappingProxyType({})  # an entry covers its card's marks
    chance: NamedChance | None = None
    given_up: bool = False


@dataclass(frozen=True)
class HintPress:
    kind: Literal["mistake", "pencil", "look", "reason", "answer"]
    text: str
    cards: tuple[str, ...]  # to light up
    steps: tuple[Step, ...] = ()
    fills: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Hinting:
    """How far the presses have gone. Undo does not turn this back: what was read is known."""

    puzzle: Puzzle
    hint: Hint | None = None
    presses: int = 0  # of that hint
    warned_of: frozenset[tuple[int, RankSet]] = frozenset()  # pencil marks, with their position

    def press(self, attempt: Attempt) -> tuple[HintPress, "Hinting"]:
        """What is said, and the hinting after it. There must be something left to do."""
        puzzle, label = self.puzzle, self.puzzle.game.setup.label
        if wrong := mistakes(puzzle, attempt):
            verb = "is" if len(wrong) == 1 else "are"
            return HintPress("mistake", f"{listing(wrong)} {verb} wrong.", wrong), self
        if astray := self._pencil_astray(attempt) - self.warned_of:
            cards = tuple(label(position) for position, _ in sorted(astray))
            text = f"Your pencil marks leave out the true rank of {listing(cards)}."
            after = Hinting(puzzle, self.hint, self.presses, self.warned_of | astray)
            return HintPress("pencil", text, cards), after

        hint = next_hint(puzzle, attempt.entries)
        presses = (
            HintPress("look", hint.look, hint.cards),
            HintPress("reason", hint.look, hint.cards, hint.reason),
            HintPress("answer", hint.answer, tuple(hint.fills), hint.reason, hint.fills),
        )
        so_far = self.presses % len(presses) if hint == self.hint else 0
        return presses[so_far], Hinting(puzzle, hint, so_far + 1, self.warned_of)

    def _pencil_astray(self, attempt: Attempt) -> set[tuple[int, RankSet]]:
        possible = self.puzzle.possible
        return {
            (position, marks)
            for position, marks in attempt.pencil.items()
            if position not in attempt.entries
            and is_single(possible[position])
            and not marks & possible[position]
        }


def mistakes(puzzle: Puzzle, attempt: Attempt) -> tuple[str, ...]:
    wrong = [p for p, rank in sorted(attempt.entries.items()) if puzzle.is_mistake(p, rank)]
    return tuple(map(puzzle.game.setup.label, wrong))
