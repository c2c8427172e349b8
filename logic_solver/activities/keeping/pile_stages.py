"""The log of Hearts, Rummy or Casino: its set-up, and then its turns."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any

from logic_solver.activities.activity import NextDeal
from logic_solver.activities.keeping.setup import Gap, SetUpDialogue, which_are_you
from logic_solver.activities.keeping.stage import Question, Stage
from logic_solver.activities.state import CardState, Offer
from logic_solver.common.card_status import CardStatus
from logic_solver.common.errors import Contradiction, UsageError
from logic_solver.common.notation.lines import Line, unknown_statement
from logic_solver.common.notation.spelling import closest, fold
from logic_solver.common.notation.words import seats_called
from logic_solver.pile_games.answers import PileOdds, parse_piles, pile_odds
from logic_solver.pile_games.cards import DECK, Card, CardWords, card_spelt, suit
from logic_solver.pile_games.game import PileGame, Prompt
from logic_solver.pile_games.reader import SETUP, forms_of, play_through, read_heading, read_log


def pile_stage(kind: type[PileGame], text: str) -> Stage:
    lines = read_log(kind, text).lines
    has_moves = any(line.keyword not in SETUP for line in lines)
    if has_moves or read_heading(kind, lines).me is not None:
        return PileTurns(parse_piles(kind, text), lines)
    return PileSetUp(kind, lines)


class PileStage(Stage):
    """What both stages do with set-up lines."""

    def __init__(self, kind: type[PileGame], lines: Sequence[Line]) -> None:
        self.kind, self.lines, self.forms = kind, lines, forms_of(kind)
        self.players = read_heading(kind, lines).players

    def canonical(self, line: Line) -> str:
        if line.keyword == "game":
            return fold(" ".join(line.words))
        replaced = (line.keyword, "rule")
        others = [o for o in self.lines if o.keyword in SETUP and o.keyword not in replaced]
        players, me, rules = read_heading(self.kind, [line, *others])
        said = {
            "players": players,
            "me": line.words[1:] if me is None else [players[me]],
            "rule": rules,
        }
        return " ".join([line.keyword, *said[line.keyword]])

    def restate(self, old: Line, new: Line) -> list[str]:
        if old.keyword in SETUP and new.keyword not in self.forms:
            new = new._replace(words=(old.keyword, *new.words))
        return self.understand(new)

    def completions(self, words: Sequence[str]) -> Iterable[str]:
        if [fold(word) for word in words] == ["rule"]:
            return self.kind.house_rules
        return [*self.cards_to_name(), *(self.players if words else self.forms)]

    def cards_to_name(self) -> Iterable[Card]:
        return DECK

    def next_deal(self) -> list[str]:
        raise UsageError("a new deal goes in this same log", fix="Enter your next hand.")


class PileSetUp(PileStage, SetUpDialogue):
    setup_keywords = SETUP

    def __init__(self, kind: type[PileGame], lines: Sequence[Line]) -> None:
        super().__init__(kind, lines)
        self.move_keywords = kind.forms

    @property
    def gap(self) -> Gap:
        if self.players:
            return which_are_you(self.players)
        example = self.forms["players"].removeprefix("players ")
        return Gap(("players",), Question("players, in playing order", example))

    @property
    def what_comes_first(self) -> str:
        return "Name the players first."


class PileTurns(PileStage):
    def __init__(self, game: PileGame, lines: Sequence[Line]) -> None:
        super().__init__(type(game), lines)
        self.game, self.notes = game, game.notes

    @cached_property
    def odds(self) -> PileOdds | None:
        """None between deals."""
        return pile_odds(self.game) if any(self.game.held) else None

    @property
    def question(self) -> Question:
        prompt = _prompt(self.game)
        return Question(prompt.question, prompt.example)

    def understand(self, line: Line) -> list[str]:
        earlier = [o for o in self.lines if o.number < line.number or o.keyword in SETUP]
        game = play_through(self.kind, earlier)
        # "me qs" may be a move by a player called Me.
        by_me = line.keyword == "me" and "me" in map(fold, self.players)
        if line.keyword not in self.forms or (by_me and line.number > self.lines[-1].number):
            line = self._spelt_out(line, game)
        if line.keyword in SETUP:
            return [self.canonical(line)]
        words = CardWords(line, self.forms[line.keyword])
        with suppress(Contradiction):  # it comes again from the whole log, and then has repairs
            game.obey(words)
        return [" ".join(words.canonical + words.left)]

    def _spelt_out(self, line: Line, game: PileGame) -> Line:
        first, *rest = line.words
        named, is_card = seats_called(first, self.players), card_spelt(first)
        if not (named or is_card) and closest(first, self.forms, 0.7):
            raise unknown_statement(line, self.forms)
        # The player's name may come first, but not as an initial, which could be Rummy's s or d.
        starts_with_name = named == [game.turn] and len(first) > 1 and not is_card
        words = rest if starts_with_name and rest else line.words
        prompt = _prompt(game, words)
        if not prompt.lead:
            raise UsageError("the game is over", fix="Type next for a new one.")
        typed = [word.removeprefix("+") for word in words if word != "+"]
        return line._replace(words=(*prompt.lead, *typed, *prompt.tail))

    def cards_to_name(self) -> Iterable[Card]:
        return self.game.mine if self.game.turn == self.game.me else self.game.piles.cards

    def next_deal(self) -> list[str]:
        if not self.game.winners:
            return super().next_deal()
        return [self.canonical(line) for line in self.lines if line.keyword in SETUP]

    @cached_property
    def cards(self) -> tuple[CardState, ...]:
        return tuple(self._card_state(card, self.odds) for card in DECK) if self.odds else ()

    def _card_state(self, card: Card, odds: PileOdds) -> CardState:
        colour = "red" if suit(card) in "hd" else "black"
        if card in self.game.mine:
            return CardState(card, colour, CardStatus.OWN, odds.viewer)
        if card not in odds.cards:
            return CardState(card, colour, CardStatus.FACE_UP)
        holders = odds.cards[card].odds
        if len(holders) > 1:
            return CardState(card, colour, CardStatus.UNKNOWN, None, holders)
        [holder] = holders
        return CardState(card, colour, CardStatus.DEDUCED, holder, holders)

    @property
    def to_move(self) -> str | None:
        game = self.game
        return None if game.turn is None or not any(game.held) else game.players[game.turn]

    def offers(self) -> list[Offer]:
        return [Offer(NextDeal)] if self.game.winners else []

    def to_dict(self) -> dict[str, Any]:
        answers = self.odds.to_dict()["answers"] if self.odds else {}
        return {"answers": answers, "totals": dict(zip(self.players, self.game.totals))}


def _prompt(game: PileGame, typed: Sequence[str] = ()) -> Prompt:
    return Prompt("game over", "next, or quit") if game.winners else game.prompt(typed)
