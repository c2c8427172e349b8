"""A person at the prompt, playing with a bot and against two more."""

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from random import Random

from rich.text import Text

from logic_solver.common.errors import SolverError, UsageError
from logic_solver.common.notation.lines import words_of
from logic_solver.common.notation.spelling import RANK_NAMES, fold
from logic_solver.common.notation.wording import plural
from logic_solver.common.notation.words import asking
from logic_solver.live import shorthand
from logic_solver.live.scene import Question, Reply
from logic_solver.logic.answers import Analysis, analyse, parse_game
from logic_solver.logic.explain.why import explain_words
from logic_solver.logic.game.dealer import NAMES, deal, notebook
from logic_solver.logic.game.record import Guess, Show
from logic_solver.logic.game.referee import Phase
from logic_solver.logic.game.rules import SEATS, Rules, opponents
from logic_solver.logic.game.seating import draw_for_dealer, draw_for_seats
from logic_solver.logic.log.statements import read_position, read_rank
from logic_solver.logic.log.writer import write_event, write_game
from logic_solver.logic.strategy.advisor import Advisor
from logic_solver.logic.strategy.bots import BOTS
from logic_solver.logic.strategy.match import Match
from logic_solver.logic.strategy.moves import Move
from logic_solver.storage.log_file import save_new
from logic_solver.terminal.screens.explanations import explanation_screen
from logic_solver.terminal.screens.logic import odds_screen, rows_as_dealt, state_of_play
from logic_solver.terminal.screens.strategy import advice_screen
from logic_solver.terminal.screens.text import error_text, help_lines, numbered, plain, stack

_HELP = (
    ("3", "show or turn up your 3rd card"),
    ("b4 7", "guess that Bob's 4th card is a 7"),
    ("declare", "name every card; an empty line backs out"),
    ("declare best", "make the call that the advisor would"),
    ("hint", "the advisor's options"),
    ("odds", "the chance of every rank"),
    ("why b4 [7]", "why that card is what it is, or is not a 7"),
    ("log", "the game so far"),
    ("quit", "leave; the game is saved"),
)


class Practice:
    history: Sequence[str] = ()

    def __init__(
        self, name: str, bot: str, rules: Rules, folder: Path, rng: Random, trust: float = 0
    ) -> None:
        self.name, self.bot, self.rules, self.folder, self.rng = name, BOTS[bot], rules, folder, rng
        self.trust, self.width, self.done = trust, 80, False
        self._to_call: list[int] = []  # the seats whose rows the person has yet to name
        self.wins: Counter[bool] = Counter()  # by whether the person's team won
        others = [other for other in (*NAMES[1:], NAMES[0]) if fold(other[0]) != fold(name[0])]
        drawn = draw_for_seats([name, *others[:3]], rules, rng)
        self.circle = [player for player, _ in drawn]
        rank, self.dealer = draw_for_dealer(rng)
        self._said = [
            plain(f"Draw for partners: {', '.join(f'{n} {RANK_NAMES[r]}' for n, r in drawn)}."),
            plain(f"{self.circle[0]} draws {RANK_NAMES[rank]} for the deal. Type help for help."),
        ]
        self._deal()

    @property
    def question(self) -> Question:
        table = self.match.table
        if self.match.over:
            return Question("game over", "Enter for the next deal, or quit")
        if self._to_call:
            seat = self._to_call[0]
            places = " ".join(str(p % self.rules.hand + 1) for p in table.face_down(seat))
            return Question(f"call {table.setup.players[seat]}'s cards {places}", "their ranks")
        if self._offers:
            return Question("go on", "Enter, or declare")
        if table.phase is Phase.GUESS:
            rival = table.setup.players[opponents(self.me)[0]]
            return Question("you guess", f"card and rank: {rival[0].lower()}4 7")
        return Question(shorthand.question(table, self.me).prompt, "position: 3")

    def greet(self) -> Reply:
        return self._reply()

    def completions(self, words: Sequence[str]) -> Iterable[str]:
        commands = [] if words else ["declare", "hint", "odds", "why", "log", "help", "quit"]
        return [*shorthand.completions(words, self.match.table), *commands]

    def handle(self, typed: str) -> Reply:
        words = words_of(typed)
        try:
            if (answer := self._answer(words)) is not None:
                return Reply(answer)
            self._act(words)
        except SolverError as error:
            error.lines = ()
            return Reply(error_text(error), failed=True)
        return self._reply()

    def leave(self) -> Text:
        """Save a game that was left unfinished."""
        started = self.match.record.events and not self.match.over
        return stack([self._save()] if started else [])

    def _answer(self, words: tuple[str, ...]) -> Text | None:
        match [fold(word) for word in words]:
            case ["help" | "?"]:
                return stack(help_lines(_HELP, self.width))
            case ["quit" | "exit"]:
                self.done = True
                return Text()
            case ["hint" | "advise", *about]:
                decision = " ".join(about) or ("declare" if self._offers or self._to_call else None)
                advice = Advisor(self._knowledge(), self.trust).advice(decision)
                return advice_screen(advice, self.width)
            case ["odds"]:
                return odds_screen(self._knowledge(), self.width)
            case ["why", *_]:
                known = self._knowledge()
                return explanation_screen(
                    explain_words(known.view, known.tally, words[1:]), self.width
                )
            case ["log"]:
                return numbered(self._notes().splitlines())
        return None

    def _act(self, words: tuple[str, ...]) -> None:
        keys, match = [fold(word) for word in words], self.match
        if match.over:
            if keys not in ([], ["next"]):
                raise UsageError("the game is over", fix="Press Enter for the next deal, or quit.")
            self.dealer += 1
            self._deal()
            return
        if keys == ["declare", "best"]:
            advisor = Advisor(self._knowledge(), self.trust)
            match.declare(self.me, advisor.lookahead.best_declaration()[0])
        elif self._to_call:
            self._call_row(words)
        elif keys == ["declare"]:
            self._start_call()
        elif self._offers and not words:
            self._offers.pop(0)
        elif self._offers:
            raise UsageError(
                "it is not your move yet", fix="Press Enter to go on, or type declare."
            )
        else:
            match.make(self._move(words))
            self._moved()
        self._play_on()

    def _move(self, words: tuple[str, ...]) -> Move:
        table = self.match.table
        if words and fold(words[0]) == table.phase.value:  # as the advice words it
            words = words[2:] if table.phase is Phase.GUESS and len(words) > 3 else words[1:]
        if table.phase is not Phase.GUESS and len(words) == 1 and words[0].isdecimal():
            words = (f"{self.name}.{words[0]}",)
        example = self.question.example.split(": ")[1]
        if not words or words[0].isdecimal():
            raise UsageError("it is your move", fix=f"Give {self.question.example}, or type hint.")
        with asking(table.phase.value, words, example) as typed:
            position = read_position(typed, table.setup)
            rank = read_rank(typed, table.setup, position) if table.phase is Phase.GUESS else 0
        if table.phase is not Phase.GUESS and position not in self.rules.row(self.me):
            raise UsageError(f"{table.setup.label(position)} is not your card")
        return Move(table.phase, position, rank)

    def _start_call(self) -> None:
        self._call = list(self.match.layout)  # what stays of this is the person's own, or face up
        self._to_call = [s for s in SEATS if s != self.me and self.match.table.face_down(s)]
        if not self._to_call:
            self.match.declare(self.me, tuple(self._call))

    def _call_row(self, words: tuple[str, ...]) -> None:
        if not words:
            self._to_call = []
            return
        table = self.match.table
        cards = table.face_down(self._to_call[0])
        if len(words) != len(cards):
            raise UsageError(f"give {plural(len(cards), 'rank')}", fix="An empty line backs out.")
        with asking("declare", words, "Q 9 3") as typed:
            for position in cards:
                self._call[position] = read_rank(typed, table.setup, position)
        self._to_call.pop(0)
        if not self._to_call:
            self.match.declare(self.me, tuple(self._call))

    def _deal(self) -> None:
        players = tuple(self.circle[(self.dealer + 1 + seat) % 4] for seat in SEATS)
        self.me = players.index(self.name)
        bots = [None if seat == self.me else self.bot for seat in SEATS]
        self.match = Match(deal(self.rules, self.rng, players), bots, self.rng)
        self._offers: list[int] = []  # the seats yet to be offered the declaration
        self._to_call = []
        setup = self.match.table.setup
        teams = f"{setup.team(self.me)} play {setup.team(self.me + 1)}"
        self._said.append(plain(f"{players[-1]} deals. {teams}.", "bold"))
        self._play_on()

    def _play_on(self) -> None:
        """Let the bots play until the person has something to decide."""
        match = self.match
        while not match.over and not self._to_call:
            if self._offers:
                # A show tells the person nothing, unless it is their own guess next.
                if self._offers[0] == self.me and not isinstance(match.record.events[-1], Show):
                    return
                match.offer(self._offers.pop(0))
            elif match.table.actor != self.me:
                match.bot_moves()
                self._moved()
            elif match.table.phase is Phase.DECLARE:
                self._said.append(Text("There is nothing left to guess, so you must declare."))
                self._start_call()
            else:
                return
        if match.over:
            self._offers, self._to_call = [], []
            self.wins[match.table.winner in (self.me, (self.me + 2) % 4)] += 1
            score = f"Your team has won {self.wins[True]} and lost {self.wins[False]}."
            self._said += [plain(state_of_play(match.table), "bold"), Text(score), self._save()]

    def _moved(self) -> None:
        event = notebook(self.match.record, self.me).events[-1]
        style = "bold" if isinstance(event, Guess) else ""
        self._said.append(plain(f"  {write_event(event, self.match.table.setup)}", style))
        self._offers = self.match.offers()

    def _save(self) -> Text:
        try:
            path = save_new(
                self.folder / "practice.logic", write_game(self.match.record).splitlines()
            )
        except SolverError as error:
            return error_text(error)
        return plain(f"Saved as {path}, for logic-solver review.")

    def _notes(self) -> str:
        return write_game(notebook(self.match.record, self.me))

    def _knowledge(self) -> Analysis:
        return analyse(parse_game(self._notes()), trust=self.trust)

    def _reply(self) -> Reply:
        table, said, self._said = self.match.table, self._said, []
        seen = (
            range(self.rules.size) if self.match.over else [*table.seen_by(self.me), *table.face_up]
        )
        known = {position: self.match.layout[position] for position in seen}
        rows = [] if not said else rows_as_dealt(table, known, self.me, self.width)
        return Reply(stack([*rows, *said] if self.match.over else [*said, *rows]))
