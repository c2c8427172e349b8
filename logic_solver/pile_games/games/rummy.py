"""Rummy."""

from collections.abc import Collection, Sequence
from fractions import Fraction
from itertools import combinations
from typing import ClassVar

from logic_solver.common.notation.wording import listing, plural
from logic_solver.pile_games.cards import (
    ACE,
    DECK,
    HIGH_ACE,
    Card,
    CardWords,
    card_spelt,
    in_order,
    rank,
    suit,
)
from logic_solver.pile_games.engines.counter import Chances, Watch, count
from logic_solver.pile_games.game import PileGame, Prompt, Section
from logic_solver.pile_games.melds import Melds
from logic_solver.pile_games.piles import STOCK, Count, Holds

SMALLEST_MELD = 3
GOING_OUT_BONUS = 25
SOURCES = {
    "stock": "stock",
    "s": "stock",
    "discard": "discard",
    "discards": "discard",
    "d": "discard",
}


def value(card: Card) -> int:
    """The points that a card scores."""
    if rank(card) == ACE:
        return 15
    return 10 if rank(card) >= 10 else 5


class Rummy(PileGame):
    name = "rummy"
    player_counts = range(2, 7)
    house_rules = ("ace-high", "discard-to-go-out", "leftovers-count-against", "going-out-bonus")
    forms: ClassVar = {
        "hand": "hand Ah 2h 7c 7d 9s 10s Jd Qc Kc 4d",
        "upcard": "upcard 8h",
        "draw": "draw Bob stock",
        "meld": "meld Bob 3c 4c 5c",
        "layoff": "layoff Bob 6c",
        "discard": "discard Bob Kd",
        "turnover": "turnover",
        "left": "left Bob 2d 9h",
    }
    shorthand = (
        ("s, d", "a draw from the stock or the discards; for your own, the card"),
        ("3c 4c 5c", "a meld"),
        ("+ 6c", "a lay-off"),
        ("kd", "the discard"),
    )

    def gather(self) -> None:
        super().gather()
        self.discards: list[Card] = []  # the top one last
        self.turned: list[Card] = []  # the stock after a turnover, the top one first
        self.melds = Melds(self.is_meld)
        self.upturned = False  # whether the upcard has been dealt
        self.drawn = False  # in this turn
        self.just_taken: Card | None = None  # from the discards, in this turn
        self.out: int | None = None  # the seat that has gone out
        self.points = [0] * len(self.players)
        self._counted: set[int] = set()  # the seats whose leftover cards are in the points

    def on_hand(self, words: CardWords) -> None:
        if self.upturned and self.out is None:
            self.notes.append(f"line {self.line}: the deal before is unfinished, and is not scored")
        elif self._unshown():
            self.notes.append(f"line {self.line}: the deal before lacks a left line")
        hand = words.cards()
        if len(hand) * len(self.players) >= len(DECK):
            raise self.illegal(f"the deck is too small for {len(self.players)} such hands")
        if self.upturned:  # after the first deal, anyone may start
            self.turn = None
        self.gather()
        self.deal(hand)

    def on_upcard(self, words: CardWords) -> None:
        if self.upturned or not self.mine:
            raise self.illegal("the upcard comes once, after the hand")
        self.discards = [self.from_stock(words.card())]
        self.upturned = True

    def on_draw(self, words: CardWords) -> None:
        seat = self._mover(words, drawn=False)
        name = self.players[seat]
        source = words.choice("'stock' or 'discard'", SOURCES)
        if source == "discard":
            card = self.just_taken = self.discards.pop()
            self.give(seat, card, f"{name} took {card} from the discards")
        elif not self.stock:
            raise self.illegal("the stock is empty", "Add the line: turnover")
        elif self.turned:
            card = self.from_stock(self.turned.pop(0))
            self.give(seat, card, f"{name} drew {card} from the turned-over discards")
        elif seat == self.me:
            if not words:
                raise words.error(
                    "the card that you drew is missing", f"For example: draw {name} stock 5s"
                )
            card = self.from_stock(words.card())
            self.give(seat, card)
        else:
            card = "unknown to you"
            self.held[seat] += 1
            self.stock -= 1
        if words and words.card() != card:
            raise self.illegal(f"the card drawn is {card}", "Leave the card out.")
        self.drawn = True

    def on_meld(self, words: CardWords) -> None:
        seat = self._mover(words, drawn=True)
        cards = words.cards()
        if not self.is_meld(cards):
            raise self.illegal("this is no meld", "It takes three of a rank, or a run in a suit.")
        self.melds.add(cards)
        self._lay(seat, cards)

    def on_layoff(self, words: CardWords) -> None:
        seat = self._mover(words, drawn=True)
        cards = words.cards()
        # The cards may be typed in any order, and one may fit only after another.
        waiting = list(cards)
        while waiting:
            card = next((card for card in waiting if self.melds.taking(card)), None)
            if card is None:
                raise self.illegal(f"{waiting[0]} fits no meld on the table")
            self.melds.lay_off(card)
            waiting.remove(card)
        self._lay(seat, cards)

    def on_discard(self, words: CardWords) -> None:
        seat = self._mover(words, drawn=True)
        card = words.card()
        if card == self.just_taken:
            raise self.illegal(f"{card} was just taken from the discards, and cannot go back")
        self.discards.append(self.from_hand(seat, card))
        self.turn = self.after(seat)
        self.drawn = False
        self.just_taken = None
        self._maybe_out(seat)

    def on_turnover(self, words: CardWords) -> None:
        if self.stock or self.drawn or self.out is not None:
            raise self.illegal("a turnover comes between turns, when the stock is empty")
        # Turned over, the oldest discard is on top, and becomes the new upcard.
        self.turned = self.discards[1:]
        self.discards = self.discards[:1]
        self.stock = len(self.turned)
        self.unseen |= set(self.turned)
        self.proves(STOCK, Holds.ALL, self.turned, "The discards were turned over as the stock")

    def on_left(self, words: CardWords) -> None:
        seat = words.seat(self.players)
        if self.out is None or not self.held[seat]:
            raise self.illegal("a left line lists a loser's cards, after someone has gone out")
        cards = [self.from_hand(seat, card) for card in words.cards(self.held[seat])]
        if seat in self._unshown():
            self._score_leftovers(seat, cards)
        self._count_known_hands()

    def is_meld(self, cards: Collection[Card]) -> bool:
        if len(cards) < SMALLEST_MELD:
            return False
        ranks = sorted(map(rank, cards))
        if ranks[0] == ranks[-1]:
            return True
        if len(set(map(suit, cards))) > 1:
            return False
        if _is_run(ranks):
            return True
        return "ace-high" in self.rules and ranks[0] == ACE and _is_run([*ranks[1:], HIGH_ACE])

    def _mover(self, words: CardWords, drawn: bool) -> int:
        """The seat that makes this move, which comes after the draw if `drawn`."""
        if not self.upturned or self.out is not None:
            raise self.illegal("no deal is under way", "Start one with a hand and an upcard line.")
        seat = self.take_turn(words)
        if drawn and not self.drawn:
            raise self.illegal(f"{self.players[seat]} must draw first")
        if self.drawn and not drawn:
            raise self.illegal(f"{self.players[seat]} has drawn")
        return seat

    def _lay(self, seat: int, cards: list[Card]) -> None:
        for card in cards:
            self.from_hand(seat, card)
        self.points[seat] += sum(map(value, cards))
        if not self.held[seat] and "discard-to-go-out" in self.rules:
            raise self.illegal("by your house rule, the last card must be a discard")
        self._maybe_out(seat)

    def _maybe_out(self, seat: int) -> None:
        if self.held[seat]:
            return
        self.out = seat
        if "going-out-bonus" in self.rules:
            self.points[seat] += GOING_OUT_BONUS
        self.scores.append(self.points)  # not a copy, so that later `left` lines count too
        self._counted.add(seat)
        self._count_known_hands()

    def _unshown(self) -> list[int]:
        """The losers whose leftover cards are yet to be scored."""
        if self.out is None:
            return []
        return [seat for seat in self.seats if seat not in self._counted]

    def _count_known_hands(self) -> None:
        """Score each loser's hand that I can name without being shown it."""
        counted = count(self.piles)
        for seat in self._unshown():
            known = self.mine if seat == self.me else _surely_with(self.players[seat], counted)
            if len(known) == self.held[seat]:
                self._score_leftovers(seat, known)

    def _score_leftovers(self, seat: int, cards: list[Card]) -> None:
        assert self.out is not None
        self._counted.add(seat)
        if "leftovers-count-against" in self.rules:
            self.points[seat] -= sum(map(value, cards))
        else:
            self.points[self.out] += sum(map(value, cards))

    def prompt(self, typed: Sequence[str] = ()) -> Prompt:
        if unshown := self._unshown():
            seat = unshown[0]
            name = self.players[seat]
            return Prompt(f"{name} is left with", plural(self.held[seat], "card"), ("left", name))
        if self.out is not None or not any(self.held):
            return Prompt("your cards", "ah 2h 7c ...", ("hand",))
        if not self.upturned:
            return Prompt("the upcard", "8h", ("upcard",))
        if self.turn is None:
            return Prompt("who draws first", "a name, then s or d", ("draw",))
        if self.drawn:
            return self._play_prompt(self.turn, typed)
        return self._draw_prompt(self.turn, typed)

    def _play_prompt(self, seat: int, typed: Sequence[str]) -> Prompt:
        if typed and typed[0].startswith("+"):
            keyword = "layoff"
        elif len(typed) > 1:
            keyword = "meld"
        else:
            keyword = "discard"
        example = "a meld, + a lay-off, or a discard"
        return Prompt(self.does(seat, "play"), example, (keyword, self.players[seat]))

    def _draw_prompt(self, seat: int, typed: Sequence[str]) -> Prompt:
        if not self.stock:
            from_stock = "turnover"
        elif seat == self.me and not self.turned:
            from_stock = "the card"
        else:
            from_stock = "s"
        example = f"{from_stock}, or d for {self.discards[-1]}"
        lead = ["draw", self.players[seat]]
        if typed and card_spelt(typed[0]):  # a bare card is one drawn from the stock
            lead.append("stock")
        return Prompt(self.does(seat, "draw"), example, tuple(lead))

    def state(self) -> list[str]:
        top_discard = self.discards[-1] if self.discards else "-"
        lines = [
            f"Your hand: {' '.join(in_order(self.mine)) or '-'}",
            f"Stock: {self.stock}. Top discard: {top_discard}.",
        ]
        if melds := self.melds.written():
            lines.append(f"Melds: {', '.join(melds)}")
        return lines

    def score_gaps(self) -> list[str]:
        names = [self.players[seat] for seat in self._unshown()]
        if not names:
            return []
        return [f"the score lacks the cards left with {listing(names)}: add a left line"]

    def sections(self, count: Count) -> list[Section]:
        hands = Section("hands", "What they hold", self._hands(count))
        if self.out is not None or not self.upturned:
            return [hands]
        discardable = [card for card in in_order(self.mine) if card != self.just_taken]
        risks = {card: self._risk(card) for card in discardable}
        safest_first = {card: risks[card] for card in sorted(risks, key=lambda card: risks[card])}
        return [
            hands,
            Section("stock", "The stock's next card", self._next_draw(count)),
            Section("discards", "Your discards, safest first", {"melded at once": safest_first}),
        ]

    def _hands(self, count: Count) -> dict[str, dict[str, Fraction | str]]:
        # Nothing tells apart the cards whose holder is in doubt, so one speaks for them all.
        in_doubt = [holders for holders in count.holding.values() if len(holders) > 1]
        typical = in_doubt[0] if in_doubt else {}
        rows: dict[str, dict[str, Fraction | str]] = {}
        for seat in self.others:
            name = self.players[seat]
            known = _surely_with(name, count)
            rows[name] = {
                "known": " ".join(known) or "-",
                "unknown": str(self.held[seat] - len(known)),
                "any unseen card": Fraction(typical.get(name, 0), count.layouts),
            }
        return rows

    def _next_draw(self, count: Count) -> dict[str, dict[str, Fraction | str]]:
        """The chances that the stock's top card is of use to me."""
        if self.turned:
            weights = {self.turned[0]: 1}
        else:
            weights = {
                card: holders[STOCK] for card, holders in count.holding.items() if STOCK in holders
            }
        if not weights:
            return {}

        def row(cards: list[Card]) -> dict[str, Fraction | str]:
            chance = Fraction(sum(weights[card] for card in cards), sum(weights.values()))
            return {"chance": chance, "if it is": " ".join(cards) or "-"}

        pairs = list(combinations(self.mine, 2))
        melding = [card for card in weights if any(self.is_meld([card, *pair]) for pair in pairs)]
        fitting = [card for card in weights if self.melds.taking(card)]
        return {"makes you a meld": row(melding), "can be laid off": row(fitting)}

    def _risk(self, discard: Card) -> Fraction:
        """The chance that the next player can take this card and put it down in the same turn."""
        if self.melds.taking(discard):
            return Fraction(1)
        related = [
            card
            for card in self.unseen
            if suit(card) == suit(discard) or rank(card) == rank(discard)
        ]
        # They need two cards that meld with it, or one that links it to a meld already down.
        ways = [set(pair) for pair in combinations(related, 2) if self.is_meld([discard, *pair])]
        ways += [{link} for link in related if self._links(link, discard)]

        name = self.players[self.after(self.me)]
        watches = {card: (name, frozenset([card])) for way in ways for card in way}

        def has_a_way(met: set[Watch]) -> bool:
            return any(all(watches[card] in met for card in way) for way in ways)

        return Chances(self.piles, list(watches.values())).of(has_a_way)

    def _links(self, link: Card, card: Card) -> bool:
        """Whether `link` can be laid off, and then `card` on the same meld."""
        return any(self.is_meld(meld | {link, card}) for meld in self.melds.taking(link))


def _is_run(ranks: Sequence[int]) -> bool:
    """Whether different ranks, in order, have no gap."""
    return ranks[-1] - ranks[0] < len(ranks)


def _surely_with(holder: str, count: Count) -> list[Card]:
    return [card for card, holders in count.holding.items() if list(holders) == [holder]]


GAME = Rummy
