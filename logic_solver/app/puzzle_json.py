"""A puzzle as the solving board takes it, whether from the server or from the booklet."""

from hashlib import sha256
from typing import Any

from logic_solver.app.logic_cards import cards_as_told
from logic_solver.common.notation.spelling import JOKER, RANK_NAMES
from logic_solver.logic.game.ranks import ranks_in, without
from logic_solver.logic.game.rules import Rules
from logic_solver.logic.puzzles.logs import write_on_its_lines
from logic_solver.logic.puzzles.puzzle import Puzzle
from logic_solver.logic.puzzles.solution import worked_solution
from logic_solver.logic.puzzles.wording import rules_in_brief, story


def deck_json(rules: Rules) -> dict[str, Any]:
    ranks = [*range(1, rules.top + 1), *([JOKER] if rules.jokers else [])]
    return {
        "hand": rules.hand,
        "descending": rules.descending,
        "ranks": [{"value": rank, "name": RANK_NAMES[rank]} for rank in ranks],
    }


def puzzle_json(puzzle: Puzzle) -> dict[str, Any]:
    """`right` has, for each blank, the entries that are no mistake."""
    setup = puzzle.game.setup
    right = {
        setup.label(position): [
            RANK_NAMES[rank]
            for rank in ranks_in(setup.rules.deck)
            if not puzzle.is_mistake(position, rank)
        ]
        for position in puzzle.blanks
    }
    chance = puzzle.weighed_layouts[0][1].as_integer_ratio() if puzzle.kind == "odds" else None
    return deck_json(setup.rules) | {
        "id": puzzle.id,
        "key": key_of(puzzle),
        "level": puzzle.level,
        "kind": puzzle.kind,
        "task": puzzle.task,
        "rules": rules_in_brief(puzzle),
        "story": [{"line": line, "text": text} for line, text in story(puzzle)],
        "players": list(setup.players),
        "me": puzzle.solver,
        "cards": _cards(puzzle),
        "wanted": [setup.label(position) for position in puzzle.wanted],
        "right": right,
        "chance": chance,
    }


def key_of(puzzle: Puzzle) -> str:
    """What tells it from any other puzzle. A browser keeps the solver's work under this."""
    return (
        puzzle.id
        or sha256(f"{puzzle.asked}\n{write_on_its_lines(puzzle.game)}".encode()).hexdigest()[:20]
    )


def solution_json(puzzle: Puzzle) -> list[dict[str, Any]]:
    return [explanation.to_dict() for _, explanation in worked_solution(puzzle)]


def _cards(puzzle: Puzzle) -> list[dict[str, Any]]:
    """A blank has the ranks that a wrong guess or a clue has `denied` it."""
    view = puzzle.analysis.view
    cards = [card.to_dict() for card in cards_as_told(view, puzzle.told)]
    for position in puzzle.blanks:
        denied = without(view.rules.deck, view.allowed[position])
        cards[position]["denied"] = [RANK_NAMES[rank] for rank in ranks_in(denied)]
    return cards
