"""The standard deck, and reading its cards."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from typing import TypeVar

from logic_solver.common.notation.lines import Line
from logic_solver.common.notation.spelling import JOKER, RANK_NAMES, RANKS, SUITS, fold
from logic_solver.common.notation.wording import plural, quote
from logic_solver.common.notation.words import Words

T = TypeVar("T")
Card = str

ACE, KING = 1, 13
HIGH_ACE = KING + 1  # the rank of an ace where it goes above the king

SUIT_NAMES = {"c": "clubs", "d": "diamonds", "h": "hearts", "s": "spades"}
ALL_RANKS = range(ACE, KING + 1)
DECK = tuple(RANK_NAMES[rank] + suit for suit in SUIT_NAMES for rank in ALL_RANKS)


@cache
def rank(card: Card) -> int:
    """From 1 for an ace to 13 for a king."""
    return RANK_NAMES.index(card[:-1])


def suit(card: Card) -> str:
    return card[-1]


def of_rank(*ranks: int) -> frozenset[Card]:
    return frozenset(RANK_NAMES[rank] + suit for rank in ranks for suit in SUIT_NAMES)


@cache
def of_suit(suit: str) -> frozenset[Card]:
    return frozenset(RANK_NAMES[rank] + suit for rank in ALL_RANKS)


def in_order(cards: Iterable[Card]) -> list[Card]:
    return sorted(cards, key=DECK.index)


@lru_cache(maxsize=1024)
def card_spelt(word: str) -> Card | None:
    """The card that a word like `qs` or `T♦` stands for, if any."""
    key = fold(word)
    rank = RANKS.get(key[:-1])
    if rank is None or rank == JOKER or key[-1] not in SUITS:
        return None
    return RANK_NAMES[rank] + SUITS[key[-1]]


class CardWords(Words):
    """Words that keep the canonical spelling of all that is read from them."""

    def __init__(self, line: Line, form: str) -> None:
        super().__init__(line, form)
        self.canonical = [line.keyword]

    def card(self) -> Card:
        word = self.take("a card")
        card = card_spelt(word)
        if card is None:
            raise self.error(
                f"{quote(word)} is not a card", "Write rank then suit, like Qs or 10h."
            )
        self.canonical.append(card)
        return card

    def cards(self, exactly: int | None = None) -> list[Card]:
        """The rest of the line: one card or more."""
        cards = [self.card()]
        while self.left:
            cards.append(self.card())
        if len(set(cards)) < len(cards):
            repeated = next(card for card in cards if cards.count(card) > 1)
            raise self.error(f"{repeated} is here twice", "The deck has one of each card.")
        if exactly is not None and len(cards) != exactly:
            raise self.error(f"this line has {plural(len(cards), 'card')}, and needs {exactly}")
        return cards

    def seat(self, players: Sequence[str]) -> int:
        seat = super().seat(players)
        self.canonical.append(players[seat])
        return seat

    def choice(self, what: str, choices: Mapping[str, T]) -> T:
        choice = super().choice(what, choices)
        self.canonical.append(str(choice))
        return choice
