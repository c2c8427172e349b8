"""A puzzle as the solving board takes it, whether from the app or from a booklet."""

from collections.abc import Mapping, Sequence
from hashlib import sha256
from typing import Literal

from msgspec.structs import replace

from logic_solver.app.boards import CardView, Rows, cards_as_told, deck_of
from logic_solver.common.explanation import Explanation
from logic_solver.common.messages import Message
from logic_solver.common.notation.spelling import RANK_NAMES
from logic_solver.logic.game.ranks import ranks_in, without
from logic_solver.logic.puzzles.puzzle import Kind, Puzzle, write_on_its_lines
from logic_solver.logic.puzzles.solution import worked_solution
from logic_solver.logic.puzzles.wording import rules_in_brief, story


class StoryLine(Message, frozen=True):
    line: int
    text: str


class Posed(Rows, frozen=True):
    id: str | None
    key: str
    level: str
    kind: Kind | Literal["card"]
    task: str
    rules: str
    story: Sequence[StoryLine]
    wanted: Sequence[str]
    right: Mapping[str, Sequence[str]]  # for each blank, the entries that are no mistake
    chance: tuple[int, int] | None
    objections: Mapping[str, Explanation] | None = None  # in a drill, to each wrong answer


def posed(puzzle: Puzzle) -> Posed:
    setup = puzzle.game.setup
    deck, ranks = deck_of(setup.rules), ranks_in(setup.rules.deck)
    return Posed(
        deck.hand,
        deck.descending,
        deck.ranks,
        setup.players,
        puzzle.solver,
        _cards(puzzle),
        id=puzzle.id,
        key=key_of(puzzle),
        level=puzzle.level,
        kind=puzzle.kind,
        task=puzzle.task,
        rules=rules_in_brief(puzzle),
        story=[StoryLine(line, text) for line, text in story(puzzle)],
        wanted=[setup.label(position) for position in puzzle.wanted],
        right={
            setup.label(blank): [RANK_NAMES[r] for r in ranks if not puzzle.is_mistake(blank, r)]
            for blank in puzzle.blanks
        },
        chance=puzzle.weighed_layouts[0][1].as_integer_ratio() if puzzle.kind == "odds" else None,
    )


def key_of(puzzle: Puzzle) -> str:
    """What tells it from any other puzzle. A browser keeps the solver's work under this."""
    spelt = f"{puzzle.asked}\n{write_on_its_lines(puzzle.game)}"
    return puzzle.id or sha256(spelt.encode()).hexdigest()[:20]


def proofs_of(puzzle: Puzzle) -> list[Explanation]:
    return [explanation for _, explanation in worked_solution(puzzle)]


def _cards(puzzle: Puzzle) -> list[CardView]:
    view = puzzle.analysis.view
    cards = list(cards_as_told(view, puzzle.told))
    for position in puzzle.blanks:
        denied = ranks_in(without(view.rules.deck, view.allowed[position]))
        cards[position] = replace(cards[position], denied=[RANK_NAMES[rank] for rank in denied])
    return cards
