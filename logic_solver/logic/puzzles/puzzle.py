"""A puzzle, with everything that follows from its log."""

from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from typing import Any, Literal

from logic_solver.common.notation.spelling import RANK_NAMES
from logic_solver.logic.answers import Analysis
from logic_solver.logic.engines.counter import count, weighed_graph
from logic_solver.logic.engines.sampling import draw_layouts
from logic_solver.logic.explain.inferences import Board, Candidates
from logic_solver.logic.game.ranks import includes, rank_set
from logic_solver.logic.game.record import Game
from logic_solver.logic.game.rules import Layout
from logic_solver.logic.game.view import view_of
from logic_solver.logic.log.writer import write_event, write_game
from logic_solver.logic.puzzles.grading import Level, level_of
from logic_solver.logic.puzzles.ids import id_of
from logic_solver.logic.puzzles.narrowing import Narrower

Kind = Literal["unique", "odds"]

MOST_LAYOUTS = 5  # in an odds puzzle


@dataclass(frozen=True)
class Puzzle:
    """The solver's notebook. It asks for the one layout left, or else for the likeliest.

    With `asked`, it asks only for that card, which must be certain.

    Only `task`, `to_dict` and the attributes named by that dict's keys are public.
    """

    game: Game
    asked: int | None = None
    # For a puzzle from a real game: the last line of its log that counts, or 0 for the deal.
    taken_at: int | None = field(default=None, compare=False)

    @property
    def solver(self) -> int:
        assert self.game.me is not None
        return self.game.me

    @cached_property
    def analysis(self) -> Analysis:
        view = view_of(self.game, self.solver)
        return Analysis(view, count(view))

    @property
    def kind(self) -> Kind | Literal["card"]:
        if self.asked is not None:
            return "card"
        return "unique" if self.analysis.tally.layouts == 1 else "odds"

    @cached_property
    def board(self) -> Board:
        return Board(self.game.setup)

    @cached_property
    def possible(self) -> Candidates:
        """All that reasoning can narrow the cards to."""
        return [rank_set(self.analysis.tally.odds(p)) for p in range(len(self.game.ranks))]

    @cached_property
    def level(self) -> Level:
        start = self.analysis.view.allowed
        return level_of(Narrower(self.game.setup), start, self.possible, self.wanted)

    @cached_property
    def blanks(self) -> list[int]:
        """The cards to deduce: those that the solver has not simply been told."""
        view = self.analysis.view
        return [p for p in range(view.rules.size) if view.told(p) is None]

    @property
    def wanted(self) -> list[int]:
        """The blanks that must be filled. Any others are there to think with."""
        return self.blanks if self.asked is None else [self.asked]

    def is_mistake(self, position: int, rank: int) -> bool:
        if self.kind == "odds":
            return rank != self.analysis.tally.best[position]
        return not includes(self.possible[position], rank)

    @cached_property
    def told(self) -> dict[int, int]:
        """The rank of each of the other cards."""
        best = self.analysis.tally.best
        return {p: rank for p, rank in enumerate(best) if p not in self.blanks}

    @cached_property
    def weighed_layouts(self) -> list[tuple[Layout, Fraction]]:
        """Each layout that fits, with its chance, the likeliest first."""
        view, total = self.analysis.view, self.analysis.tally.total
        drawn = draw_layouts(weighed_graph(view, 0), view.rules.size, None)
        chances = [(layout, Fraction(weight, total)) for layout, weight, _ in drawn]
        return sorted(chances, key=lambda entry: (entry[1], entry[0]), reverse=True)

    @property
    def task(self) -> str:
        you = f"You are {self.game.setup.players[self.solver]}"
        if self.taken_at is None:
            you += ". This is what you have seen."
        elif self.taken_at:
            you += f", after line {self.taken_at} of your game."
        else:
            you += ", at the start of your game."
        if self.asked is not None:
            return f"{you} What is {self.game.setup.label(self.asked)}?"
        if self.kind == "unique":
            return f"{you} Name every card."
        return f"{you} It is not yet safe. Which declaration is best, and what is its chance?"

    @cached_property
    def id(self) -> str | None:
        """None unless it would open this very puzzle, down to the numbers of its lines."""
        if self.asked is not None or not 1 <= self.layouts <= MOST_LAYOUTS:
            return None
        return id_of(self.game) if write_on_its_lines(self.game) == write_game(self.game) else None

    @property
    def log(self) -> str:
        return f"{write_on_its_lines(self.game)}as-written\n"

    @property
    def solution(self) -> dict[str, str]:
        if self.asked is None:
            return self.analysis.declaration
        rank = self.analysis.tally.best[self.asked]
        return {self.game.setup.label(self.asked): RANK_NAMES[rank]}

    @property
    def layouts(self) -> int:
        return self.analysis.tally.layouts

    @property
    def win_probability(self) -> float:
        """The chance that the `solution` is right."""
        return self.analysis.tally.best_chance if self.asked is None else 1.0

    def to_dict(self) -> dict[str, Any]:
        """One of the `puzzles` in the JSON of `logic-solver puzzle`."""
        keys = ("id", "level", "kind", "log", "solution", "layouts", "win_probability")
        return {key: getattr(self, key) for key in keys}


def write_on_its_lines(game: Game) -> str:
    """As `write_game`, but events that came from a log keep the line numbers that hints cite.

    Blank lines make up for that log's comments. Set-up lines hold wherever they stand, so any
    that it did without go at the end.
    """
    if not game.events or not all(event.line for event in game.events):
        return write_game(game)
    lines = write_game(replace(game, events=())).splitlines()
    too_many = max(0, len(lines) + 1 - game.events[0].line)
    put_off = sorted(lines, key=lambda line: not line.startswith(("order ", "me ")))[:too_many]
    lines = [line for line in lines if line not in put_off]
    for event in game.events:
        lines += [""] * (event.line - 1 - len(lines))
        lines.append(write_event(event, game.setup))
    return "".join(f"{line}\n" for line in lines + put_off)
