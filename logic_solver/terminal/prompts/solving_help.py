"""How to solve at the prompt, told with the puzzle's own names and cards."""

from rich.text import Text

from logic_solver.app.solving.activity import Fill
from logic_solver.app.solving.chances import CHANCE_EXAMPLES
from logic_solver.common.notation.spelling import JOKER, RANK_NAMES, RANKS, fold
from logic_solver.common.notation.words import asking, seats_called
from logic_solver.logic.log.statements import card_spelt_as, read_rank
from logic_solver.logic.puzzles.puzzle import Puzzle
from logic_solver.terminal.prompts.conversation import Help
from logic_solver.terminal.screens.text import plain

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh")


class SolvingHelp:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, setup = puzzle, puzzle.game.setup
        card = next(iter(puzzle.wanted), 0)
        seat, self._place = divmod(card, setup.rules.hand)
        self._name, self._label = setup.players[seat], setup.label(card)
        initial = self._name[0].lower()
        is_enough = initial.isalpha() and seats_called(initial, setup.players) == [seat]
        self._card = f"{initial}{self._place + 1}" if is_enough else self._label
        # Cards that are in sight elsewhere, so that no example can be an answer.
        seen = {puzzle.told.get(p, JOKER) for p in puzzle.board.alike(card)} - {JOKER}
        self._ranks = [RANK_NAMES[rank] for rank in sorted(seen, key=lambda rank: abs(rank - 5))]

    @property
    def entry(self) -> str:
        return f"{self._card} {self._rank(0)}"

    @property
    def prompt(self) -> str:
        return f"{self._label} is" if self.puzzle.kind == "card" else "solve"

    @property
    def reminder(self) -> str:
        first = "a rank" if self.puzzle.kind == "card" else self.entry
        return f"{first}, hint, undo, check, give up, help"

    def bare_rank(self, word: str) -> Fill | None:
        """Where one card is asked for, a rank alone is the answer."""
        asked = self.puzzle.asked
        if asked is None or not (fold(word) in RANKS or word.isdecimal() or card_spelt_as(word)):
            return None
        with asking("enter", [word], self._rank(0)) as typed:
            return Fill(asked, read_rank(typed, self.puzzle.game.setup, asked))

    @property
    def rough_work(self) -> str:
        return f"Fill in a card like this: {self.entry}. Pencil in several ranks: {self._marks}."

    def introduction(self) -> list[Text]:
        names = self._label if self._card == self._label else f"{self._label}, or {self._card},"
        where = f"{names} is {self._name}'s {_ORDINALS[self._place]} card from the left."
        lines = [where, self.rough_work]
        if self.puzzle.kind == "card":
            lines[0] += " Type its rank."
        if self.puzzle.kind == "odds":
            lines.append(
                "A declaration names every card. More than one fits here: enter the likeliest, "
                f"and then its chance of being right, like {CHANCE_EXAMPLES}."
            )
        return [plain(line) for line in lines]

    def entering(self) -> Help:
        card, rank, kind = self._card, self._rank(0), self.puzzle.kind
        lines = [(rank, f"answer that {self._label} is {rank}")] if kind == "card" else []
        lines += [
            (self.entry, f"enter {rank} for {self._label}; {card} alone rubs it out"),
            (f"{self._name} RANK RANK…", "one for each unknown card of the row, or for every card"),
            (self._marks, "pencil in two or more ranks; a dash gives a run"),
            (f"pencil {self.entry}", "pencil in just one"),
            (f"{card} not {rank}", "cross a rank off the pencil marks"),
        ]
        if kind == "odds":
            lines.append((f"chance {CHANCE_EXAMPLES}", "the chance that your declaration is right"))
        return lines

    @property
    def _marks(self) -> str:
        return f"{self.entry} {self._rank(1)}"

    def _rank(self, number: int) -> str:
        return self._ranks[number] if number < len(self._ranks) else "RANK"
