"""Searching for a puzzle of a given level.

Nearly all random puzzles are easy. So a minimal set of clues is varied, two clues at a time,
toward leaving the rules of the level below with the most in doubt; then it is told as a story.
Only whole numbers and the counter steer the search, so a seed gives the same puzzle anywhere.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from random import Random

from logic_solver.common.errors import GaveUp
from logic_solver.logic.engines.counter import look_ahead
from logic_solver.logic.engines.graph import START, build_graph
from logic_solver.logic.engines.sampling import draw_layouts
from logic_solver.logic.explain.deduction import DIRECT, EASY, MEDIUM, Rule, deduce
from logic_solver.logic.explain.inferences import Board, Candidates
from logic_solver.logic.game.dealer import deal, notebook, true_layout
from logic_solver.logic.game.record import Clue, Game
from logic_solver.logic.game.rules import Rules, partner
from logic_solver.logic.game.view import view_of
from logic_solver.logic.puzzles.grading import Level
from logic_solver.logic.puzzles.puzzle import Kind, Puzzle
from logic_solver.logic.puzzles.sieve import Sieve
from logic_solver.logic.puzzles.story import SOLVER, Storyteller

DEALS = 2000  # before giving up
VARIATIONS = 12  # of the clues, since they last got harder
TELLINGS = 12
DENIALS = 80  # percent of clues that only rule out a rank; these make for hard puzzles
MOST_TURNS = 9  # and two more with jokers
LISTED = 4000  # layouts, at most, on one deal
FEWEST_BLANKS = 8
MOST_LAYOUTS = 5  # in an odds puzzle

_LEVELS_BELOW: dict[Level, list[Sequence[Rule]]] = {
    "easy": [()],
    "medium": [EASY],
    "hard": [EASY, MEDIUM],
    "expert": [EASY, MEDIUM, DIRECT],
}


@dataclass(frozen=True)
class Recipe:
    """What is wanted of a puzzle."""

    level: Level = "medium"
    jokers: bool = False
    kind: Kind = "unique"
    lean: bool = False

    def search(self, seed: str) -> Game:
        rng = Random(f"{seed} {self.level} {self.jokers} {self.kind} {self.lean}")
        for _ in range(DEALS):
            for game in _Search(self, deal(Rules.usual(self.jokers), rng), rng).puzzles():
                return game
        raise GaveUp(f"found no {self.level} puzzle in {DEALS:,} deals", fix="Try another seed.")

    def is_met_by(self, puzzle: Puzzle) -> bool:
        if puzzle.kind != self.kind or len(puzzle.blanks) < FEWEST_BLANKS:
            return False
        if self.kind == "odds" and 2 * puzzle.layouts[1][1] > puzzle.layouts[0][1]:
            return False  # the best declaration must be twice as likely as the next
        return puzzle.level == self.level


class _Search:
    """The search on one deal."""

    def __init__(self, order: Recipe, record: Game, rng: Random) -> None:
        self.order, self.record, self.rng = order, record, rng
        self.rules, self.layout = record.setup.rules, true_layout(record)
        self.blank, self.board = notebook(record, SOLVER), Board(record.setup)
        self.most_turns = MOST_TURNS + 2 * order.jokers
        self.dealt = view_of(self.blank, SOLVER).allowed
        # Some cards are given from the start: one that the partner would have to show in any case,
        # and as many more as it takes for the layouts to be listed.
        cards = [rng.choice(self.rules.row(partner(SOLVER)))]
        others = [p for p in range(self.rules.hand, self.rules.size) if p not in cards]
        for card in rng.sample(others, len(others)):
            self.given = [Clue(position, 1 << self.layout[position]) for position in cards]
            graph = build_graph(record.setup, self._allowed(self.given))
            if look_ahead(graph, self.rules.size)[START][0] <= LISTED:
                break
            cards.append(card)
        self.sieve = Sieve([layout for layout, _, _ in draw_layouts(graph, self.rules.size, None)])

    def puzzles(self) -> Iterator[Game]:
        kept: list[Clue] = []
        most_doubt, patience, tried = [0] * len(_LEVELS_BELOW[self.order.level]), VARIATIONS, set()
        while patience := patience - 1:
            clues = self._completed(self.rng.sample(kept, max(0, len(kept) - 2)))
            if (key := frozenset(clues)) in tried:
                continue
            tried.add(key)
            obvious, doubt = self._stall(clues)
            if doubt > most_doubt:
                patience = VARIATIONS * 3
                if doubt[0]:
                    yield from self._presented(self.given + clues, obvious)
            if doubt >= most_doubt:
                kept, most_doubt = clues, doubt

    def _completed(self, clues: list[Clue]) -> list[Clue]:
        """With clues added until few enough layouts fit, and then every needless one dropped."""
        enough = 1 if self.order.kind == "unique" else MOST_LAYOUTS
        while (left := self.sieve.fitting(clues)).bit_count() > enough:
            false = [(p, rank) for p, rank in self.sieve.cards(left) if rank != self.layout[p]]
            position, rank = self.rng.choice(false)
            denied = self.order.level != "easy" and self.rng.randrange(100) < DENIALS
            denied = denied and self._can_deny(position, clues)
            clues = [
                *clues,
                Clue(position, 1 << (rank if denied else self.layout[position]), denied),
            ]
        return _needed(clues, self.sieve.fitting)

    def _can_deny(self, position: int, clues: list[Clue]) -> bool:
        """In a story each denial takes a wrong guess, and a team has only every second turn."""
        owner = self.rules.owner
        alike = [c for c in clues if c.denied and (owner(c.position) - owner(position)) % 2 == 0]
        return self.order.lean or len(alike) < self.most_turns // 2

    def _stall(self, clues: list[Clue]) -> tuple[Candidates, list[int]]:
        """Where the level below stalls, with its doubt and then that of the easier levels."""
        options = self._allowed(self.given + clues)
        possible = len(self.sieve.cards(self.sieve.fitting(clues)))
        doubts: list[int] = []
        for rules in _LEVELS_BELOW[self.order.level]:
            if doubts[:1] != [0]:
                deduce(self.board, options, rules)
            doubts.insert(0, sum(map(int.bit_count, options)) - possible)
        return options, doubts

    def _allowed(self, clues: list[Clue]) -> Candidates:
        allowed = list(self.dealt)
        for clue in clues:
            allowed[clue.position] &= ~clue.ranks if clue.denied else clue.ranks
        return allowed

    def _presented(self, clues: list[Clue], obvious: Candidates) -> Iterator[Game]:
        def bare(clues: list[Clue]) -> Puzzle:
            return Puzzle(self.blank.then(*sorted(clues, key=lambda c: (c.position, c.ranks))))

        if self.order.lean:
            candidates = [bare(_needed(clues, lambda fewer: bare(fewer).analysis.tally.layouts))]
        else:
            obvious = bare(clues).possible if self.order.level == "easy" else obvious
            tellers = (Storyteller(self.record, clues, obvious, self.rng) for _ in range(TELLINGS))
            stories = [
                Puzzle(story) for teller in tellers if (story := teller.tell(self.most_turns))
            ]
            stories.sort(key=lambda story: (-self._doubt_in(story), len(story.game.events)))
            candidates = stories[:1]
        return (puzzle.game for puzzle in candidates if self.order.is_met_by(puzzle))

    def _doubt_in(self, story: Puzzle) -> int:
        """How little the story's other moves give away."""
        options = list(view_of(story.game, SOLVER).allowed)
        deduce(self.board, options, _LEVELS_BELOW[self.order.level][-1])
        return sum(map(int.bit_count, options))


def _needed(clues: list[Clue], effect: Callable[[list[Clue]], int]) -> list[Clue]:
    """The clues, less each one whose loss would not change their effect."""
    whole = effect(clues)
    for spare in clues:
        if effect(fewer := [clue for clue in clues if clue is not spare]) == whole:
            clues = fewer
    return clues
