"""A puzzle at the prompt."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property

from rich.text import Text

from logic_solver.common.errors import SolverError, UsageError
from logic_solver.common.notation.lines import words_of
from logic_solver.common.notation.spelling import fold
from logic_solver.common.notation.wording import listing, plural
from logic_solver.common.notation.words import asking, seats_called
from logic_solver.live.scene import Question, Reply
from logic_solver.logic.log.statements import read_position, read_rank
from logic_solver.logic.puzzles.puzzle import Puzzle
from logic_solver.logic.puzzles.solution import Hint, worked_solution
from logic_solver.terminal.screens.explanations import explanation_screen
from logic_solver.terminal.screens.puzzles import puzzle_rows, puzzle_screen
from logic_solver.terminal.screens.text import error_text, help_lines, plain, stack

_HELP = (
    ("b4 7", "Bob's 4th card is a 7; b4 alone rubs it out"),
    ("bob Q 9 5", "ranks for Bob's unknown cards, or for the whole row"),
    ("chance 2/3", "for an odds puzzle; 67% does too"),
    ("hint", "the next card, and why"),
    ("check", "which entries are wrong"),
    ("story", "what you have seen, again"),
    ("give up", "read the worked solution"),
    ("quit", "leave"),
)


class Solving:
    history: Sequence[str] = ()
    question = Question("solve", "b4 7, hint, check, give up, help")

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, self.setup = puzzle, puzzle.game.setup
        self.width, self.done = 80, False
        self.finished = False  # solved or given up, and not just left
        self.entries: dict[int, int] = {}
        self.chance: float | None = None
        self._hinted: list[Hint] = []

    def greet(self) -> Reply:
        lines = [Text(self.puzzle.id, "dim"), *puzzle_screen(self.puzzle, self.width)]
        return Reply(stack(lines + self._rows()))

    def completions(self, words: Sequence[str]) -> Iterable[str]:
        commands = ("hint", "check", "story", "give up", "help", "quit")
        return () if words else (*map(self.setup.label, self.puzzle.blanks), *commands)

    def handle(self, typed: str) -> Reply:
        try:
            return Reply(stack(self._obey(words_of(typed))))
        except SolverError as error:
            return Reply(error_text(error), failed=True)

    def _obey(self, words: tuple[str, ...]) -> list[Text]:
        match [fold(word) for word in words]:
            case []:
                return self._rows()
            case ["help" | "?"]:
                return help_lines(_HELP, self.width)
            case ["story"]:
                return [self.greet().text]
            case ["quit" | "exit"]:
                self.done = True
                return []
            case ["hint"]:
                return self._hint()
            case ["check"]:
                return [self._verdict()]
            case ["give", "up"] | ["giveup" | "solution"]:
                self.done = self.finished = True
                self.entries = {p: self.puzzle.analysis.tally.best[p] for p in self.puzzle.blanks}
                steps = [
                    explanation_screen(hint.explanation, self.width) for hint in self._solution
                ]
                return steps + self._rows()
            case ["chance", *figure]:
                self.chance = _read_chance(" ".join(figure))
                return [self._verdict()]
        if words[0][0].isdecimal():  # no name starts so
            return self._obey(("chance", *words))
        self._enter(words)
        complete = len(self.entries) == len(self.puzzle.blanks)
        return self._rows() + ([self._verdict()] if complete else [])

    def _enter(self, words: tuple[str, ...]) -> None:
        with asking("enter", words, "b4 7") as typed:
            cards = self._row_named(words)
            if cards is None:
                cards = [read_position(typed, self.setup)]
                if cards[0] not in self.puzzle.blanks:
                    raise UsageError(f"you already know {self.setup.label(cards[0])}")
            else:
                typed.take("a name")
            ranks = {card: read_rank(typed, self.setup, card) for card in cards if typed}
        for card in cards:
            self.entries.pop(card, None)
        self.entries |= {card: rank for card, rank in ranks.items() if card in self.puzzle.blanks}

    def _row_named(self, words: tuple[str, ...]) -> list[int] | None:
        """The cards meant by a name followed by a rank for each."""
        seats = seats_called(words[0], self.setup.players)
        if len(seats) != 1:
            return None
        row = list(self.setup.rules.row(seats[0]))
        unknown = [card for card in row if card in self.puzzle.blanks]
        for cards in (row, unknown):
            if len(cards) == len(words) - 1:
                return cards
        if len(words) == 3:  # a position with a space in it, and its rank
            return None
        raise UsageError(f"give {plural(len(unknown), 'rank')}, one for each unknown card")

    @cached_property
    def _solution(self) -> list[Hint]:
        return worked_solution(self.puzzle)

    def _hint(self) -> list[Text]:
        best = self.puzzle.analysis.tally.best
        left = [
            h
            for h in self._solution
            if h.position is None or self.entries.get(h.position) != best[h.position]
        ]
        if not left:
            return [self._verdict()]
        self._hinted.append(next((hint for hint in left if hint not in self._hinted), left[0]))
        return [explanation_screen(self._hinted[-1].explanation, self.width)]

    def _verdict(self) -> Text:
        tally = self.puzzle.analysis.tally
        if wrong := sorted(card for card, rank in self.entries.items() if rank != tally.best[card]):
            return plain(f"Wrong: {listing(map(self.setup.label, wrong))}.", "yellow")
        if empty := len(self.puzzle.blanks) - len(self.entries):
            return Text(f"No card is wrong so far. {empty} to go.")
        if self.puzzle.kind == "odds" and abs((self.chance or 0) - tally.best_chance) >= 0.01:
            but = "Now its chance" if self.chance is None else "But that is not its chance"
            return Text(f"That is the best declaration. {but}: type it like 3/8 or 38%.")
        self.done = self.finished = True
        return Text("Solved!", "bold green")

    def _rows(self) -> list[Text]:
        return puzzle_rows(self.puzzle, self.entries, self.width)


def _read_chance(text: str) -> float:
    """`2/3`, `2 in 3`, `67%` or `0.67`."""
    figure = re.fullmatch(r"(\d*\.?\d+) ?(%|(?:/|in) ?([1-9]\d*))?", text)
    if not figure:
        raise UsageError("that is not a chance", fix="Type a card like b4 7, or a chance like 2/3.")
    number = float(figure[1])
    return number / float(figure[3] or (100 if figure[2] or number > 1 else 1))
