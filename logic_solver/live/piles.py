"""A game of piles at the live prompt."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cached_property

from rich.text import Text

from logic_solver.common.errors import Contradiction, UnreadableLog, UsageError
from logic_solver.common.notation.lines import Line, unknown_statement
from logic_solver.common.notation.spelling import closest, fold
from logic_solver.common.notation.words import seats_called
from logic_solver.live.scene import Question, Scene
from logic_solver.pile_games.answers import PileOdds, parse_piles, pile_odds
from logic_solver.pile_games.cards import DECK, CardWords, card_spelt
from logic_solver.pile_games.game import PileGame, Prompt
from logic_solver.pile_games.reader import SETUP, forms_of, play_through, read_heading, read_log
from logic_solver.pile_games.why import explain_card
from logic_solver.terminal.screens.explanations import explanation_screen
from logic_solver.terminal.screens.piles import piles_screen, score_screen
from logic_solver.terminal.screens.text import plain, stack


class PileScene(Scene):
    questions = ("why", "score")

    def __init__(self, kind: type[PileGame], text: str) -> None:
        self.kind, self.forms, self.lines = kind, forms_of(kind), read_log(kind, text).lines
        self.heading = read_heading(kind, self.lines)
        moves = any(line.keyword not in SETUP for line in self.lines)
        self.game = parse_piles(kind, text) if moves or self.heading.me is not None else None
        self.notes = self.game.notes if self.game else ()
        self.help = (
            *kind.shorthand,
            ("a statement", f"any log line, like: {[*kind.forms.values()][-1]}"),
            ("rule NAME", f"a house rule: {', '.join(kind.house_rules)}"),
            ("why qs [NAME]", "why a card is where it is, or is not with that player"),
            ("score", "the score so far"),
            ("next", "once the game is over, start another"),
        )

    @cached_property
    def _odds(self) -> PileOdds | None:
        return pile_odds(self.game) if self.game and any(self.game.held) else None

    @property
    def question(self) -> Question:
        prompt = self._prompt(self.game)
        return Question(prompt.question, prompt.example)

    def _prompt(self, game: PileGame | None, typed: Sequence[str] = ()) -> Prompt:
        if game:
            return Prompt("game over", "next, or quit") if game.winners else game.prompt(typed)
        if self.heading.players:
            return Prompt("which are you", self.heading.players[0], ("me",))
        return Prompt(
            "players, in playing order",
            self.forms["players"].removeprefix("players "),
            ("players",),
        )

    def understand(self, line: Line) -> list[str]:
        earlier = [
            other for other in self.lines if other.number < line.number or other.keyword in SETUP
        ]
        game = play_through(self.kind, earlier) if self.game else None
        if line.keyword not in self.forms:
            line = self._spelt_out(line, game)
        if line.keyword in SETUP:
            return [self._canonical_setup(line)]
        if not game:
            raise UnreadableLog(
                "the set-up is not finished", [line.number], "Name the players first."
            )
        words = CardWords(line, self.forms[line.keyword])
        with suppress(Contradiction):  # it comes again from the whole log, and then has repairs
            game.obey(words)
        return [" ".join(words.canonical + words.left)]

    def restate(self, old: Line, new: Line) -> list[str]:
        if old.keyword in SETUP and new.keyword not in self.forms:
            new = new._replace(words=(old.keyword, *new.words))
        return self.understand(new)

    def _spelt_out(self, line: Line, game: PileGame | None) -> Line:
        a_name = seats_called(line.keyword, self.heading.players) or not game
        if not (a_name or card_spelt(line.keyword)) and closest(line.keyword, self.forms, 0.7):
            raise unknown_statement(line, self.forms)
        words = line.words
        # The player's name may come first, but not as an initial, which could be Rummy's s or d.
        named = seats_called(words[0], self.heading.players) if len(words[0]) > 1 else []
        if game and named == [game.turn] and words[1:] and not card_spelt(words[0]):
            words = words[1:]
        prompt = self._prompt(game, words)
        if not prompt.lead:
            raise UsageError("the game is over", fix="Type next for a new one.")
        typed = [word.removeprefix("+") for word in words if word != "+"]
        return line._replace(words=(*prompt.lead, *typed, *prompt.tail))

    def _canonical_setup(self, line: Line) -> str:
        if line.keyword == "game":
            return fold(" ".join(line.words))
        others = [o for o in self.lines if o.keyword in SETUP[:3] and o.keyword != line.keyword]
        players, me, rules = read_heading(self.kind, [line, *others])
        said = {
            "players": players,
            "me": line.words[1:] if me is None else [players[me]],
            "rule": rules,
        }
        return " ".join([line.keyword, *said[line.keyword]])

    def completions(self, words: Sequence[str]) -> Iterable[str]:
        if [fold(word) for word in words] == ["rule"]:
            return self.kind.house_rules
        game = self.game
        cards = DECK if not game else game.mine if game.turn == game.me else game.piles.cards
        return [*cards, *(self.heading.players if words else self.forms)]

    def screen(self, width: int, supposed: bool = False) -> list[Text]:
        if self.game and self._odds:
            return [line for line in piles_screen(self.game, self._odds, width) if line]
        return []

    def news(self, before: Scene, width: int) -> list[Text]:
        if not (self.game and isinstance(before, PileScene) and before.game):
            return []
        if self.game.scores != before.game.scores:
            return self._score(self.game, width)
        was = before._odds.cards if before._odds else {}
        found = [
            f"{card}={next(iter(where.odds))}"
            for card, where in (self._odds.cards if self._odds else {}).items()
            if len(where.odds) == 1 and card in was and len(was[card].odds) > 1
        ]
        return [plain(f"Now certain: {'  '.join(found)}", "bold cyan")] if found else []

    def ask(self, line: Line, width: int) -> Text | None:
        if self.game and line.keyword == "why":
            return explanation_screen(explain_card(self.game, line.words[1:]), width)
        if self.game and line.keyword == "score":
            return stack(self._score(self.game, width))
        if self.game and line.keyword in ("declare", "advise"):
            raise UsageError(f"{line.keyword} makes no sense for {self.kind.name.title()}")
        return None

    @staticmethod
    def _score(game: PileGame, width: int) -> list[Text]:
        return [*score_screen(game, width), *(plain(f"note: {gap}") for gap in game.score_gaps())]

    def next_deal(self) -> list[str]:
        if not (self.game and self.game.winners):
            raise UsageError("a new deal goes in this same log", fix="Enter your next hand.")
        return [self._canonical_setup(line) for line in self.lines if line.keyword in SETUP]
