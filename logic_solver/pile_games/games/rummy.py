"""Rummy."""

from collections.abc import Collection, Sequence
from fractions import Fraction
from itertools import combinations
from typing import ClassVar

from logic_solver.common.notation.wording import listing, plural
from logic_solver.pile_games.cards import DECK, Card, CardWords, card_spelt, in_order, rank, suit
from logic_solver.pile_games.engines.counter import Chances, count
from logic_solver.pile_games.game import PileGame, Prompt, Section
from logic_solver.pile_games.piles import STOCK, Count, Holds

Melds = frozenset[frozenset[Card]]
SOURCES = {
    "stock": "stock",
    "s": "stock",
    "discard": "discard",
    "discards": "discard",
    "d": "discard",
}


def value(card: Card) -> int:
    return 15 if rank(card) == 1 else 10 if rank(card) >= 10 else 5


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
        # A lay-off may fit two melds, so keep every way in which the melds could be lying.
        self.tables: set[Melds] = {frozenset()}
        self.upturned = self.drawn = False
        self.just_taken: Card | None = None
        self.out: int | None = None

    def on_hand(self, words: CardWords) -> None:
        if self.upturned and (self.out is None or self._unshown()):
            what = "is unfinished, and is not scored" if self.out is None else "lacks a left line"
            self.notes.append(f"line {self.line}: the deal before {what}")
        hand = words.cards()
        if len(hand) * len(self.players) >= len(DECK):
            raise self.illegal(f"the deck is too small for {len(self.players)} such hands")
        self.turn = None if self.upturned else self.turn
        self.gather()
        self.deal(hand)
        self.points = [0] * len(self.players)

    def on_upcard(self, words: CardWords) -> None:
        if self.upturned or not self.mine:
            raise self.illegal("the upcard comes once, after the hand")
        self.discards, self.upturned = [self.from_stock(words.card())], True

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
            self.give(seat, card := self.from_stock(words.card()))
        else:
            card = "unknown to you"
            self.held[seat], self.stock = self.held[seat] + 1, self.stock - 1
        if words and words.card() != card:
            raise self.illegal(f"the card drawn is {card}", "Leave the card out.")
        self.drawn = True

    def on_meld(self, words: CardWords) -> None:
        seat, cards = self._mover(words, drawn=True), words.cards()
        if not self.is_meld(cards):
            raise self.illegal("this is no meld", "It takes three of a rank, or a run in a suit.")
        self.tables = {melds | {frozenset(cards)} for melds in self.tables}
        self._lay(seat, cards)

    def on_layoff(self, words: CardWords) -> None:
        seat, cards = self._mover(words, drawn=True), words.cards()
        waiting = list(cards)
        while waiting:
            if not (card := next(filter(self._laid_off, waiting), None)):
                raise self.illegal(f"{waiting[0]} fits no meld on the table")
            self.tables = self._laid_off(card)
            waiting.remove(card)
        self._lay(seat, cards)

    def on_discard(self, words: CardWords) -> None:
        seat, card = self._mover(words, drawn=True), words.card()
        if card == self.just_taken:
            raise self.illegal(f"{card} was just taken from the discards, and cannot go back")
        self.discards.append(self.from_hand(seat, card))
        self.turn, self.drawn, self.just_taken = self.after(seat), False, None
        self._maybe_out(seat)

    def on_turnover(self, words: CardWords) -> None:
        if self.stock or self.drawn or self.out is not None:
            raise self.illegal("a turnover comes between turns, when the stock is empty")
        self.discards, self.turned = self.discards[:1], self.discards[1:]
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
        ranks = sorted(map(rank, cards))
        runs = [ranks, [*ranks[1:], 14]] if ranks[0] == 1 and "ace-high" in self.rules else [ranks]
        in_sequence = len(set(map(suit, cards))) == 1 and any(r[-1] - r[0] < len(r) for r in runs)
        return len(cards) >= 3 and (in_sequence or ranks[0] == ranks[-1])

    def _laid_off(self, card: Card) -> set[Melds]:
        return {
            melds - {meld} | {meld | {card}}
            for melds in self.tables
            for meld in melds
            if card not in meld and self.is_meld(meld | {card})
        }

    def _mover(self, words: CardWords, drawn: bool) -> int:
        if not self.upturned or self.out is not None:
            raise self.illegal("no deal is under way", "Start one with a hand and an upcard line.")
        seat = self.take_turn(words)
        if drawn != self.drawn:
            raise self.illegal(
                f"{self.players[seat]} {'must draw first' if drawn else 'has drawn'}"
            )
        return seat

    def _lay(self, seat: int, cards: list[Card]) -> None:
        self.points[seat] += sum(value(self.from_hand(seat, card)) for card in cards)
        if not self.held[seat] and "discard-to-go-out" in self.rules:
            raise self.illegal("by your house rule, the last card must be a discard")
        self._maybe_out(seat)

    def _maybe_out(self, seat: int) -> None:
        if not self.held[seat]:
            self.out = seat
            self.points[seat] += 25 * ("going-out-bonus" in self.rules)
            self.scores.append(self.points)
            self._counted = {seat}
            self._count_known_hands()

    def _unshown(self) -> list[int]:
        return (
            [] if self.out is None else [seat for seat in self.seats if seat not in self._counted]
        )

    def _count_known_hands(self) -> None:
        """Score each loser's hand that I can name without being shown it."""
        holding = count(self.piles).holding
        for seat in self._unshown():
            known = [card for card in holding if list(holding[card]) == [self.players[seat]]]
            if len(cards := self.mine if seat == self.me else known) == self.held[seat]:
                self._score_leftovers(seat, cards)

    def _score_leftovers(self, seat: int, cards: list[Card]) -> None:
        self._counted.add(seat)
        if "leftovers-count-against" in self.rules:
            self.points[seat] -= sum(map(value, cards))
        else:
            self.points[self.out or 0] += sum(map(value, cards))

    def prompt(self, typed: Sequence[str] = ()) -> Prompt:
        if self._unshown():
            name = self.players[seat := self._unshown()[0]]
            return Prompt(f"{name} is left with", plural(self.held[seat], "card"), ("left", name))
        if self.out is not None or not any(self.held):
            return Prompt("your cards", "ah 2h 7c ...", ("hand",))
        if not self.upturned:
            return Prompt("the upcard", "8h", ("upcard",))
        if self.turn is None:
            return Prompt("who draws first", "a name, then s or d", ("draw",))
        name = self.players[self.turn]
        if self.drawn:
            keyword = (
                "layoff"
                if typed and typed[0].startswith("+")
                else "meld"
                if typed[1:]
                else "discard"
            )
            return Prompt(
                self.does(self.turn, "play"), "a meld, + a lay-off, or a discard", (keyword, name)
            )
        from_stock = "the card" if self.turn == self.me and not self.turned else "s"
        example = f"{from_stock if self.stock else 'turnover'}, or d for {self.discards[-1]}"
        source = ("stock",) if typed and card_spelt(typed[0]) else ()
        return Prompt(self.does(self.turn, "draw"), example, ("draw", name, *source))

    def state(self) -> list[str]:
        melds = min(sorted(" ".join(in_order(meld)) for meld in table) for table in self.tables)
        return [
            f"Your hand: {' '.join(in_order(self.mine)) or '-'}",
            f"Stock: {self.stock}. Top discard: {self.discards[-1] if self.discards else '-'}.",
            *[f"Melds: {', '.join(melds)}"] * bool(melds),
        ]

    def score_gaps(self) -> list[str]:
        names = [self.players[seat] for seat in self._unshown()]
        return (
            [f"the score lacks the cards left with {listing(names)}: add a left line"]
            if names
            else []
        )

    def sections(self, count: Count) -> list[Section]:
        hands: dict[str, dict[str, Fraction | str]] = {}
        loose = [card for card, holders in count.holding.items() if len(holders) > 1]
        for name in (self.players[seat] for seat in self.others):
            known = [card for card, holders in count.holding.items() if list(holders) == [name]]
            share = Fraction(count.holding[loose[0]].get(name, 0) if loose else 0, count.layouts)
            unknown = str(self.piles.sizes[name] - len(known))
            hands[name] = {
                "known": " ".join(known) or "-",
                "unknown": unknown,
                "any unseen card": share,
            }
        sections = [Section("hands", "What they hold", hands)]
        if self.out is None and self.upturned:
            risks = {
                card: self._risk(card) for card in in_order(self.mine) if card != self.just_taken
            }
            safest_first = dict(sorted(risks.items(), key=lambda risk: risk[1]))
            sections += [
                Section("stock", "The stock's next card", self._outs(count)),
                Section(
                    "discards", "Your discards, safest first", {"melded at once": safest_first}
                ),
            ]
        return sections

    def _outs(self, count: Count) -> dict[str, dict[str, Fraction | str]]:
        in_stock = {
            card: holders[STOCK] for card, holders in count.holding.items() if STOCK in holders
        }
        if self.turned:
            in_stock = {self.turned[0]: 1}
        pairs = list(combinations(self.mine, 2))
        melding = [card for card in in_stock if any(self.is_meld([card, *pair]) for pair in pairs)]
        uses = {
            "makes you a meld": melding,
            "can be laid off": list(filter(self._laid_off, in_stock)),
        }
        total = sum(in_stock.values())
        return {
            use: {
                "chance": Fraction(sum(map(in_stock.__getitem__, cards)), total),
                "if it is": " ".join(cards) or "-",
            }
            for use, cards in uses.items()
            if total
        }

    def _risk(self, discard: Card) -> Fraction:
        """The chance that the next player can take this card and put it down in the same turn."""
        if self._laid_off(discard):
            return Fraction(1)
        near = [c for c in self.unseen if suit(c) == suit(discard) or rank(c) == rank(discard)]
        ways = [{*pair} for pair in combinations(near, 2) if self.is_meld([discard, *pair])]
        ways += [
            {link}
            for link in near
            if any(
                self.is_meld(m | {discard})
                for melds in self._laid_off(link)
                for m in melds
                if link in m
            )
        ]
        name = self.players[self.others[0]]
        watch = {card: (name, frozenset([card])) for way in ways for card in way}
        chances = Chances(self.piles, list(watch.values()))
        return chances.of(lambda met: any(all(watch[card] in met for card in way) for way in ways))


GAME = Rummy
