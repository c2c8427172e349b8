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
    """What the live prompt asks for. A short answer between `lead` and `tail` is a statement."""

    question: str
    example: str
    lead: tuple[str, ...] = ()
    tail: tuple[str, ...] = ()


class Section(NamedTuple):
    """The answer to one of the questions that players ask: a grid, and its key in JSON."""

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
    house_rules: ClassVar[Collection[str]] = ()
    shorthand: ClassVar[Sequence[tuple[str, str]]]  # help for the live prompt

    def __init__(self, players: tuple[str, ...], me: int, rules: Collection[str]) -> None:
        self.players, self.me, self.rules = players, me, rules
        self.seats = range(len(players))
        # In playing order, from the seat after mine.
        self.others = [(me + step) % len(players) for step in range(1, len(players))]
        self.scores: list[list[int]] = []  # by finished deal, then seat
        self.notes: list[str] = []
        self.canonical: dict[int, str] = {}  # by line number: each move in its standard spelling
        self.line = 0  # the number of the line being read
        self.turn: int | None = 0  # None while anyone may start
        self.gather()

    @abstractmethod
    def prompt(self, typed: Sequence[str] = ()) -> Prompt:
        """What is due. Where several kinds of move are, the `typed` answer tells them apart."""

    @abstractmethod
    def state(self) -> list[str]:
        """Lines of text that say what I can see: my hand, and whatever lies face up."""

    @abstractmethod
    def sections(self, count: Count) -> list[Section]:
        """The answers to this game's own questions."""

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
        if self.stock:
            sizes[STOCK] = self.stock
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
        self.held = [0] * len(self.players)  # by seat: how many cards
        self.stock = len(DECK)
        self.unseen = set(DECK)  # in the stock or another's hand, even if I know which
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
        if self.turn is not None and self.turn != seat:
            cause = f"it is {self.players[self.turn]}'s turn, not {self.players[seat]}'s"
            raise self.illegal(cause, "This game needs every move, in order.")
        self.turn = seat
        return seat

    def after(self, seat: int) -> int:
        return (seat + 1) % len(self.players)

    def proves(self, holder: str, holds: Holds, cards: Iterable[Card], reason: str) -> None:
        """Record what the line being read proves about the unseen ones among these cards."""
        unseen = frozenset(cards) & self.unseen
        self.facts.append(PileFact(self.line, holder, holds, unseen, reason))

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
        """An unseen card is seen to come from this holder."""
        if card not in self.unseen:
            if card in self.mine:
                where = "in your hand"
            else:
                where = f"already out, since line {self._seen_at[card]}"
            raise self.illegal(f"{card} is {where}", "Check the rank and the suit.")
        for fact in self.facts:
            if fact.rules_out(card, holder):
                fix = f"{fact.reason}. Yet {card} comes from {holder}."
                raise Contradiction.among([fact.line, self.line], fix)
        self.unseen.remove(card)
        self._seen_at[card] = self.line
        self.facts = _facts_left(self.facts, card, holder)

    def _check_room(self, seat: int) -> None:
        """Check that a hand can still hold what the facts put in it.

        This cannot wait for the end of the log, since new cards would hide that it was too small.
        """
        name, room = self.players[seat], self.held[seat]
        owed = [fact for fact in self.facts if fact.holder == name and fact.holds is not Holds.NONE]
        known = sum(len(fact.cards) for fact in owed if fact.holds is Holds.ALL)
        if known > room or (owed and room == 0):
            blamed = owed[: room + 1]  # one more than fits is proof enough
            reasons = " ".join(f"{fact.reason}." for fact in blamed)
            fix = f"{reasons} Yet {name} is left with {plural(room, 'card')}."
            lines = [fact.line for fact in blamed]
            raise Contradiction.among([*lines, self.line], fix)


def _facts_left(facts: Iterable[PileFact], card: Card, holder: str) -> list[PileFact]:
    """What the facts say of the other cards, once this card has come from this holder."""
    left = []
    for fact in facts:
        others = fact.cards - {card}
        if fact.holds is Holds.SOME:
            # Unless it has come true, it stays even with no cards left: that is a contradiction.
            come_true = fact.holder == holder and card in fact.cards
            if not come_true:
                left.append(fact._replace(cards=others))
        elif others:
            left.append(fact._replace(cards=others))
    return left


def odds_rows(
    count: Count, cards: Iterable[Card], holders: Iterable[str]
) -> dict[str, dict[str, Fraction]]:
    """By holder, then card: the chance that the holder has it."""
    return {
        holder: {
            card: Fraction(count.holding[card].get(holder, 0), count.layouts) for card in cards
        }
        for holder in holders
    }
