"""A game of Logic under way, at the live prompt."""

from collections.abc import Iterable, Sequence
from copy import copy

from rich.text import Text

from logic_solver.common.errors import UnreadableLog
from logic_solver.common.notation.lines import Line, Log, read_lines, statements
from logic_solver.common.notation.spelling import RANK_NAMES, fold
from logic_solver.live import shorthand
from logic_solver.live.dealing import Dealing, canonical_setup, restated_setup, setup_completions
from logic_solver.live.scene import Question, Scene
from logic_solver.logic.answers import analyse, parse_game
from logic_solver.logic.explain.why import explain_words
from logic_solver.logic.game.record import Game, Show
from logic_solver.logic.game.referee import Phase
from logic_solver.logic.game.rules import partner
from logic_solver.logic.log.reader import Draft, read_draft
from logic_solver.logic.log.rows import check_order
from logic_solver.logic.log.statements import EVENT_FORMS, FORMS, SETUP_FORMS, read_event
from logic_solver.logic.log.writer import write_event, write_rules
from logic_solver.logic.strategy.advisor import Advisor
from logic_solver.logic.strategy.bots import GAMBLE_UP_TO
from logic_solver.terminal.screens.explanations import explanation_screen
from logic_solver.terminal.screens.logic import (
    Standing,
    calls,
    declare_screen,
    live_screen,
    safe_banner,
    standing,
    state_of_play,
)
from logic_solver.terminal.screens.strategy import advice_line, advice_screen
from logic_solver.terminal.screens.text import plain


def open_scene(text: str, trust: float = 0) -> Scene:
    log = read_lines(text, FORMS) if statements(text) else Log((), 0)
    draft = read_draft(log.lines)
    if len(draft.rows) == 4 or any(line.keyword in EVENT_FORMS for line in log.lines):
        return Turns(parse_game(text), draft, trust)
    for seat in draft.rows:
        check_order(draft.game(), seat)
    return Dealing(draft, log.notes)


class Turns(Scene):
    help = (
        ("3 8", "a show or a reveal: the position, and the rank if you saw it"),
        ("b4 7 n", "a guess: Bob's 4th card is a 7; y if right, n if wrong"),
        ("Enter", "skip a move that you missed"),
        ("a statement", "any log line, like: guess Cat Dan.2 J right"),
        ("why b4 [7]", "why that card is what it is, or is not a 7"),
        ("advise [guess]", "ranked options; also for show, reveal or declare"),
        ("declare", "what to call, and its chance"),
        ("declare Bob won", "record the end; for yourself, just won or lost"),
        ("next", "start the next deal"),
    )
    questions = ("why", "advise")

    def __init__(self, game: Game, draft: Draft, trust: float) -> None:
        self.game, self.draft, self.trust = game, draft, trust
        self.analysis = analyse(game, trust=trust)
        self.table = self.analysis.view.table
        self.notes = game.notes + tuple(
            f"line {event.line} lacks the rank that you were shown; to add it: fix {event.line}"
            for event in game.events
            if isinstance(event, Show)
            and partner(game.setup.rules.owner(event.position)) == game.me
            and event.rank is None
        )

    @property
    def question(self) -> Question:
        return shorthand.question(self.table, self.game.me)

    def understand(self, line: Line) -> list[str]:
        if line.keyword in SETUP_FORMS:
            return [canonical_setup(line, self.draft)]
        full, setup = shorthand.spelt_out(line, self.table, self.game.me), self.game.setup
        try:
            # A card that the log has already named need not be named again when it is turned up.
            allowed = self.analysis.view.allowed
            known = [
                ranks.bit_length() - 1 if ranks.bit_count() == 1 else None for ranks in allowed
            ]
            return [write_event(read_event(full, setup, known), setup)]
        except UnreadableLog as error:
            if full != line and error.fix.startswith("For example"):
                error.fix = f"Give {self.question.example}. Enter skips this move."
            raise

    def restate(self, old: Line, new: Line) -> list[str]:
        if old.keyword in SETUP_FORMS and new.keyword not in EVENT_FORMS:
            return restated_setup(old, new, self.draft)
        scene = copy(self)
        for event in self.game.events:
            if event.line == old.number:
                scene.table = self.table.awaiting(event)
        return scene.understand(new)

    def skipped(self) -> Scene:
        scene = copy(self)
        scene.table = self.table.skipped()
        return scene

    def completions(self, words: Sequence[str]) -> Iterable[str]:
        if words and fold(words[0]) in SETUP_FORMS:
            return setup_completions(fold(words[0]), len(words), self.draft)
        return [*shorthand.completions(words, self.table), *([] if words else EVENT_FORMS)]

    def screen(self, width: int, supposed: bool = False) -> list[Text]:
        return live_screen(self.analysis, width, supposed)

    def news(self, before: Scene, width: int) -> list[Text]:
        analysis, label = self.analysis, self.game.setup.label
        if self.table.phase is Phase.OVER:
            return [plain(state_of_play(self.table), "bold")]
        if analysis.safe:
            return [*safe_banner(width), *calls(analysis, width)]
        was_open = before.analysis.in_doubt if isinstance(before, Turns) else analysis.view.to_name
        certain = [
            f"{label(position)}={RANK_NAMES[analysis.tally.best[position]]}"
            for position in was_open
            if position < len(analysis.tally.best)
            and standing(analysis, position) is Standing.DEDUCED
        ]
        news = [plain(f"Now certain: {'  '.join(certain)}", "bold cyan")] if certain else []
        return news + self._tips()

    def _tips(self) -> list[Text]:
        """The top advice at each of my moves, and at any time if it is to gamble."""
        weighable = self.game.me is not None and self.analysis.tally.layouts <= GAMBLE_UP_TO
        if self.table.actor != self.game.me and not weighable:
            return []
        decisions = dict.fromkeys(["declare"] * weighable + [self._decision()])
        advisor = Advisor(self.analysis, self.trust)
        advice = [advisor.advice(decision) for decision in decisions]
        return [advice_line(tip) for tip in advice if tip.options[0].move != "wait"]

    def _decision(self) -> str:
        due = self.table.actor == self.game.me and not self.analysis.safe
        return self.table.phase.value if due else "declare"

    def rings(self, before: Scene) -> bool:
        return self.analysis.safe and not (isinstance(before, Turns) and before.analysis.safe)

    def ask(self, line: Line, width: int) -> Text | None:
        if line.keyword == "why":
            answer = explain_words(self.analysis.view, self.analysis.tally, line.words[1:])
            return explanation_screen(answer, width)
        if line.keyword in ("advise", "hint"):
            decision = fold(" ".join(line.words[1:])) or self._decision()
            return advice_screen(Advisor(self.analysis, self.trust).advice(decision), width)
        if line.keyword == "declare" and len(line.words) == 1:
            return declare_screen(self.analysis, width)
        return None

    def next_deal(self) -> list[str]:
        names, rules = self.game.setup.players, self.game.setup.rules
        me = [] if self.game.me is None else [f"me {names[self.game.me]}"]
        standard = [] if rules.jokers else ["variant standard"]
        # The deal moves one seat on, and so does the first turn.
        return [f"players {' '.join(names[1:] + names[:1])}", *me, *standard, *write_rules(rules)]
