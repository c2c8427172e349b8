"""What every game of piles keeps track of, from one player's seat."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import ClassVar, NamedTuple

from logic_solver.common.errors import Contradiction, IllegalMove
from logic_solver.common.notation.wording import plural
from logic_solver.pile_games.cards import DECK, Card, CardWords, in_order
from logic_solver.pile_games.piles import STOCK, Count, Holds, PileFact, Piles


class Prompt(NamedTuple):
    """What the live table asks for. A short answer between `lead` and `tail` is a statement."""

    question: str
    example: str
    lead: tuple[str, ...] = ()
    tail: tuple[str, ...] = ()


class Section(NamedTuple):
    """The answer to one of the questions that players ask: a table, and its key in JSON."""

    key: str
    title: str
    rows: Mapping[str, Mapping[str, Fraction | str]]


class PileGame(ABC):
    """A game is a subclass with a method `on_<keyword>` for each of its statements.

    Each checks that the move is legal, makes it, and records what it proves.
    """

    name: ClassVar[str]
    player_counts: ClassVar[range]
    forms: ClassVar[Mapping[str, str]]  # each keyword, with an example
    house_rules: ClassVar[Collection[str]]
    shorthand: ClassVar[Sequence[tuple[str, str]]]  # help for the live table

    def __init__(self, players: tuple[str, ...], me: int, rules: Collection[str]) -> None:
        self.players, self.me, self.rules = players, me, rules
        self.seats = range(len(players))
        self.others = [(me + step) % len(players) for step in self.seats[1:]]
        self.scores: list[list[int]] = []  # by finished deal, then seat
        self.notes: list[str] = []
        self.canonical: dict[int, str] = {}  # by line
        self.line = 0
        self.turn: int | None = 0  # None while anyone may start
        self.gather()

    @abstractmethod
    def prompt(self, typed: Sequence[str] = ()) -> Prompt:
        """What is due. Where several kinds of move are, the `typed` answer tells them apart."""

    @abstractmethod
    def state(self) -> list[str]:
        """What lies open on the table."""

    @abstractmethod
    def sections(self, count: Count) -> list[Section]: ...

    @property
    def winners(self) -> list[int]:
        """Who has won the whole game, if it is over."""
        return []

    def score_gaps(self) -> list[str]:
        """What the log has yet to say for the latest deal's score to be complete."""
        return []

    @property
    def totals(self) -> list[int]:
        return [sum(deal[seat] for deal in self.scores) for seat in self.seats]

    @property
    def piles(self) -> Piles:
        sizes = {self.players[seat]: self.held[seat] for seat in self.others}
        sizes |= {STOCK: self.stock} if self.stock else {}
        return Piles(sizes, tuple(in_order(self.unseen)), tuple(self.facts))

    def obey(self, words: CardWords) -> None:
        self.line = words.line.number
        if self.winners:
            raise self.illegal("the game is over", "Start a new log.")
        getattr(self, f"on_{words.line.keyword}")(words)
        words.finish()
        self.canonical[self.line] = " ".join(words.canonical)

    def illegal(self, cause: str, fix: str = "") -> IllegalMove:
        return IllegalMove(cause, [self.line], fix)

    def does(self, seat: int, verb: str) -> str:
        return f"you {verb}" if seat == self.me else f"{self.players[seat]} {verb}s"

    def gather(self) -> None:
        """Put the whole deck back in the stock."""
        self.mine: list[Card] = []
        self.held = [0] * len(self.players)
        self.stock, self.unseen = len(DECK), set(DECK)
        self.facts: list[PileFact] = []
        self._seen_at: dict[Card, int] = {}

    def deal(self, hand: list[Card]) -> None:
        """My cards, and as many to each of the others."""
        for card in hand:
            self.give(self.me, self.from_stock(card))
        for seat in self.others:
            self.held[seat] += len(hand)
            self.stock -= len(hand)

    def take_turn(self, words: CardWords) -> int:
        """The seat named next on this line, which must be the one to play."""
        seat = words.seat(self.players)
        if self.turn not in (None, seat):
            cause = f"it is {self.players[self.turn or 0]}'s turn, not {self.players[seat]}'s"
            raise self.illegal(cause, "This game needs every move, in order.")
        self.turn = seat
        return seat

    def after(self, seat: int) -> int:
        return (seat + 1) % len(self.players)

    def proves(self, holder: str, holds: Holds, cards: Iterable[Card], reason: str) -> None:
        self.facts.append(
            PileFact(self.line, holder, holds, frozenset(cards) & self.unseen, reason)
        )

    def give(self, seat: int, card: Card, reason: str = "") -> None:
        """A card that I have seen goes into a hand."""
        self.held[seat] += 1
        if seat == self.me:
            self.mine.append(card)
        else:
            self.unseen.add(card)
            self.proves(self.players[seat], Holds.ALL, [card], reason)

    def from_stock(self, card: Card) -> Card:
        self._comes_to_light(card, STOCK)
        self.stock -= 1
        return card

    def from_hand(self, seat: int, card: Card) -> Card:
        name = self.players[seat]
        if not self.held[seat]:
            raise self.illegal(f"{name} has no cards left")
        self.held[seat] -= 1
        if seat != self.me:
            self._comes_to_light(card, name)
            self._check_room(seat)
        elif card in self.mine:
            self.mine.remove(card)
        else:
            raise self.illegal(f"{card} is not in your hand", f"You hold {' '.join(self.mine)}.")
        return card

    def _comes_to_light(self, card: Card, holder: str) -> None:
        if card not in self.unseen:
            where = (
                "in your hand"
                if card in self.mine
                else f"already out, since line {self._seen_at[card]}"
            )
            raise self.illegal(f"{card} is {where}", "Check the rank and the suit.")
        for fact in self.facts:
            if fact.rules_out(card, holder):
                fix = f"{fact.reason}. Yet {card} comes from {holder}."
                raise Contradiction.among([fact.line, self.line], fix)
        self.unseen.remove(card)
        self._seen_at[card] = self.line
        self.facts = [
            fact._replace(cards=fact.cards - {card})
            for fact in self.facts
            if not (fact.holds is Holds.SOME and fact.holder == holder and card in fact.cards)
            and (fact.cards - {card} or fact.holds is Holds.SOME)
        ]

    def _check_room(self, seat: int) -> None:
        """Checked at once, since new cards would hide that the hand was too small."""
        name, room = self.players[seat], self.held[seat]
        owed = [f for f in self.facts if f.holder == name and f.holds is not Holds.NONE]
        known = sum(len(fact.cards) for fact in owed if fact.holds is Holds.ALL)
        if known > room or (owed and not room):
            owed = owed[: room + 1]
            reasons = " ".join(f"{fact.reason}." for fact in owed)
            fix = f"{reasons} Yet {name} is left with {plural(room, 'card')}."
            lines = [*(fact.line for fact in owed), self.line]
            raise Contradiction.among(lines, fix)


def odds_rows(
    count: Count, cards: Iterable[Card], holders: Iterable[str]
) -> dict[str, dict[str, Fraction]]:
    return {
        holder: {
            card: Fraction(count.holding[card].get(holder, 0), count.layouts) for card in cards
        }
        for holder in holders
    }
