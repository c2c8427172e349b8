"""Hearts."""

from collections.abc import Sequence
from fractions import Fraction
from typing import ClassVar

from logic_solver.pile_games.cards import (
    DECK,
    SUIT_NAMES,
    Card,
    CardWords,
    card_spelt,
    of_suit,
    rank,
    suit,
)
from logic_solver.pile_games.engines.counter import Chances, Watch, chance_of_any
from logic_solver.pile_games.game import PileGame, Prompt, Section, odds_rows
from logic_solver.pile_games.piles import Count, Holds

QUEEN = "Qs"
PENALTIES = of_suit("h") | {QUEEN}
HARMLESS = frozenset(DECK) - PENALTIES
PASSES = (1, 3, 2, 0)  # how many seats on, deal by deal: left, right, across, none


def strength(card: Card) -> int:
    return 14 if rank(card) == 1 else rank(card)


class Hearts(PileGame):
    name = "hearts"
    player_counts = range(4, 5)
    house_rules = ("queen-breaks-hearts", "moon-subtracts")
    forms: ClassVar = {
        "hand": "hand 2c 5c 9c Kc 3d 8d Jd 4h Kh Ah 2s 7s Qs",
        "pass": "pass Bob Qs Ah Kh",
        "receive": "receive 4d 6h 9s",
        "play": "play Bob Ac",
    }
    shorthand = (("qs", "the card played"), ("b", "who leads the 2 of clubs"))

    pass_due: int | None = None  # this deal's place in PASSES, once a pass has shown it

    def gather(self) -> None:
        super().gather()
        self.trick: list[tuple[int, Card]] = []
        self.tricks, self.broken, self.points = 0, False, [0] * 4
        self.passed: list[Card] = []
        self.received = False

    def on_hand(self, words: CardWords) -> None:
        if self.mine or self.trick:
            self.notes.append(f"line {self.line}: the deal before is unfinished, and is not scored")
        if self.pass_due is not None:
            self.pass_due = (self.pass_due + 1) % 4
        self.gather()
        self.deal(words.cards(13))
        self.turn = None

    def on_pass(self, words: CardWords) -> None:
        if len(self.mine) != 13 or self.passed or self.turn is not None:
            raise self.illegal("a pass comes once, between the hand and the first lead")
        seat = words.seat(self.players)
        step = (seat - self.me) % 4
        if not step or (self.pass_due is not None and step != PASSES[self.pass_due]):
            due = self._passing_to()
            cause = (
                "this deal has no pass" if due is None else f"the pass is to {self.players[due]}"
            )
            raise self.illegal(cause, "Passes go left, right, across, and then there is none.")
        self.pass_due, self.passed = PASSES.index(step), words.cards(3)
        for card in self.passed:
            self.give(
                seat, self.from_hand(self.me, card), f"You passed {card} to {self.players[seat]}"
            )

    def on_receive(self, words: CardWords) -> None:
        if not self.passed or self.received:
            raise self.illegal("cards are received once, after the pass")
        giver = (self.me - PASSES[self.pass_due or 0]) % 4
        for card in words.cards(3):
            if card in self.passed:
                raise self.illegal(f"{card} is a card that you passed")
            self.give(self.me, self.from_hand(giver, card))
        self.held, self.received = [13] * 4, True

    def on_play(self, words: CardWords) -> None:
        if not any(self.held):
            raise self.illegal("no deal is under way", "Start one with a hand line.")
        if self.passed and not self.received:
            raise self.illegal("the cards that you received are missing", "Add a receive line.")
        seat, card = self.take_turn(words), words.card()
        if not self.tricks and not self.trick and card != "2c":
            raise self.illegal("the first lead must be 2c")
        for preferred, rule in self._duties():
            if card in preferred:
                continue
            if seat != self.me:
                name = self.players[seat]
                self.proves(name, Holds.NONE, preferred, f"{name} played {card}, so has no {rule}")
            elif preferred & set(self.mine) and card in self.mine:
                raise self.illegal(f"you cannot play {card} while you have {rule}")
        self.trick.append((seat, self.from_hand(seat, card)))
        self.broken |= suit(card) == "h" or (card == QUEEN and "queen-breaks-hearts" in self.rules)
        self.turn = self.after(seat)
        if len(self.trick) == 4:
            self._end_trick()

    def _duties(self) -> list[tuple[frozenset[Card], str]]:
        """The sets that the next card must be in, for a player who has any of them."""
        if not self.trick:
            return [] if self.broken else [(frozenset(DECK) - of_suit("h"), "cards outside hearts")]
        led = suit(self.trick[0][1])
        first_trick = [(HARMLESS, "cards without a penalty")] * (not self.tricks)
        return [(of_suit(led), SUIT_NAMES[led]), *first_trick]

    def playable(self) -> list[Card]:
        if not self.tricks and not self.trick:
            return []  # the 2 of clubs is no choice
        cards = self._sorted(self.mine) if self.turn == self.me else []
        for preferred, _ in self._duties():
            cards = [card for card in cards if card in preferred] or cards
        return cards

    def _end_trick(self) -> None:
        self.turn, _ = _winning(self.trick)
        self.points[self.turn] += sum(13 if c == QUEEN else c in PENALTIES for _, c in self.trick)
        self.trick, self.tricks = [], self.tricks + 1
        if self.tricks < 13:
            return
        if 26 not in self.points:
            self.scores.append(self.points)
        elif "moon-subtracts" in self.rules:
            self.scores.append([-points for points in self.points])
        else:
            self.scores.append([26 - points for points in self.points])

    @property
    def winners(self) -> list[int]:
        totals = self.totals
        return [seat for seat in self.seats if totals[seat] == min(totals) and max(totals) >= 100]

    def _passing_to(self) -> int | None:
        step = PASSES[self.pass_due or 0]
        return (self.me + step) % 4 if step else None

    def prompt(self, typed: Sequence[str] = ()) -> Prompt:
        if not any(self.held):
            return Prompt("your 13 cards", "2c 5c 9c kc 3d ...", ("hand",))
        if self.passed and not self.received:
            return Prompt("you receive", "3 cards", ("receive",))
        seat = self.me if self.turn is None and "2c" in self.mine else self.turn
        to = self._passing_to() if self.turn is None and not self.passed else None
        a_lead = (
            typed and len(typed) < 3 and (not card_spelt(typed[0]) or card_spelt(typed[0]) == "2c")
        )
        if to is not None and not a_lead:
            lead = ("pass",) if len(typed) == 4 else ("pass", self.players[to])
            return Prompt(f"you pass to {self.players[to]}", "3 cards; or who leads 2c", lead)
        if seat is None or (self.turn is None and typed and not card_spelt(typed[0])):
            return Prompt("who leads 2c", "a name", ("play",), () if typed[1:] else ("2c",))
        return Prompt(self.does(seat, "play"), "a card: qs", ("play", self.players[seat]))

    def state(self) -> list[str]:
        trick = ", ".join(f"{self.players[seat]} {card}" for seat, card in self.trick)
        taken = ", ".join(f"{name} {points}" for name, points in zip(self.players, self.points))
        hearts = f"Hearts are {'' if self.broken else 'not '}broken."
        lines = [
            f"Your hand: {' '.join(self._sorted(self.mine)) or '-'}",
            f"Points: {taken}. {hearts}",
        ]
        if self.passed and not self.received:
            lines.append("The other hands are as they stand before their passes.")
        return [*lines, f"Trick {self.tricks + 1}: {trick}"] if trick else lines

    def sections(self, count: Count) -> list[Section]:
        piles, names = self.piles, [self.players[seat] for seat in self.others]
        queen = odds_rows(count, {QUEEN} & self.unseen, names)
        voids = {
            name: {
                **queen[name],
                **{
                    f"no {SUIT_NAMES[s]}": 1 - chance_of_any(piles, (name, of_suit(s)))
                    for s in SUIT_NAMES
                },
            }
            for name in names
        }
        plays = {card: self._prospects(card) for card in self.playable()}
        by_question = {
            question: {card: chances[n] for card, chances in plays.items()}
            for n, question in enumerate(("must take it", "may eat Qs"))
        }
        return [
            Section("hands", "Who has the queen, and who is void", voids),
            Section("plays", "The trick, if you play", by_question if plays else {}),
        ]

    def _prospects(self, card: Card) -> tuple[Fraction, Fraction]:
        """The chances that it wins whatever the others do, and that they can give it the queen."""
        trick = [*self.trick, (self.me, card)]
        if _winning(trick)[0] != self.me:
            return Fraction(0), Fraction(0)
        later = [self.players[seat] for seat in self.others[: 4 - len(trick)]]
        higher = frozenset(c for c in of_suit(suit(card)) if strength(c) > strength(card))
        lower, queen = of_suit(suit(card)) - higher, frozenset([QUEEN])
        sets = [higher, lower, queen, *[HARMLESS] * (not self.tricks)]

        def can_drop_queen(name: str, met: set[Watch]) -> bool:
            free = not {(name, higher), (name, lower), (name, HARMLESS)} & met
            return (name, queen) in met and (QUEEN in lower or free)

        def eats(met: set[Watch]) -> bool:
            can_duck = all((name, lower) in met or (name, higher) not in met for name in later)
            played = any(c == QUEEN for _, c in trick)
            return can_duck and (played or any(can_drop_queen(name, met) for name in later))

        chances = Chances(self.piles, [(name, cards) for name in later for cards in sets])
        return chances.of(lambda met: all((n, higher) not in met for n in later)), chances.of(eats)

    @staticmethod
    def _sorted(cards: list[Card]) -> list[Card]:
        return sorted(cards, key=lambda card: (suit(card), strength(card)))


def _winning(trick: list[tuple[int, Card]]) -> tuple[int, Card]:
    return max(trick, key=lambda play: (suit(play[1]) == suit(trick[0][1]), strength(play[1])))


GAME = Hearts
