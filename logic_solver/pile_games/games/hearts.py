"""Hearts."""

from collections.abc import Sequence
from fractions import Fraction
from typing import ClassVar

from logic_solver.pile_games.cards import (
    ACE,
    DECK,
    HIGH_ACE,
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

PLAYERS = 4
HAND_SIZE = 13
PASS_SIZE = 3
PASSES = (1, 3, 2, 0)  # how many seats on, deal by deal: left, right, across, none

FIRST_LEAD = "2c"
QUEEN = "Qs"
PENALTIES = dict.fromkeys(of_suit("h"), 1) | {QUEEN: 13}
HARMLESS = frozenset(DECK).difference(PENALTIES)
OUTSIDE_HEARTS = frozenset(DECK) - of_suit("h")
MOON = sum(PENALTIES.values())  # to take every penalty is to shoot the moon
LOSING_SCORE = 100

Trick = list[tuple[int, Card]]  # each seat with its card, the lead first


def strength(card: Card) -> int:
    return HIGH_ACE if rank(card) == ACE else rank(card)


class Hearts(PileGame):
    name = "hearts"
    player_counts = range(PLAYERS, PLAYERS + 1)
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
        self.trick: Trick = []
        self.tricks = 0  # finished in this deal
        self.broken = False  # whether hearts may be led
        self.points = [0] * PLAYERS
        self.passed: list[Card] = []
        self.received = False

    def on_hand(self, words: CardWords) -> None:
        if self.mine or self.trick:
            self.notes.append(f"line {self.line}: the deal before is unfinished, and is not scored")
        if self.pass_due is not None:
            self.pass_due = (self.pass_due + 1) % len(PASSES)
        self.gather()
        self.deal(words.cards(HAND_SIZE))
        self.turn = None

    def on_pass(self, words: CardWords) -> None:
        if len(self.mine) != HAND_SIZE or self.passed or self.turn is not None:
            raise self.illegal("a pass comes once, between the hand and the first lead")
        seat = words.seat(self.players)
        step = (seat - self.me) % PLAYERS
        out_of_rotation = self.pass_due is not None and step != PASSES[self.pass_due]
        if seat == self.me or out_of_rotation:
            due = self._passing_to()
            fix = "Passes go left, right, across, and then there is none."
            if due is None:
                raise self.illegal("this deal has no pass", fix)
            raise self.illegal(f"the pass is to {self.players[due]}", fix)
        self.passed = words.cards(PASS_SIZE)
        self.pass_due = PASSES.index(step)
        for card in self.passed:
            self.from_hand(self.me, card)
            self.give(seat, card, f"You passed {card} to {self.players[seat]}")

    def on_receive(self, words: CardWords) -> None:
        if not self.passed or self.received:
            raise self.illegal("cards are received once, after the pass")
        giver = (self.me - self._pass_step()) % PLAYERS
        for card in words.cards(PASS_SIZE):
            if card in self.passed:
                raise self.illegal(f"{card} is a card that you passed")
            self.give(self.me, self.from_hand(giver, card))
        self.held = [HAND_SIZE] * PLAYERS  # the passes that I did not see are over too
        self.received = True

    def on_play(self, words: CardWords) -> None:
        if not any(self.held):
            raise self.illegal("no deal is under way", "Start one with a hand line.")
        if self.passed and not self.received:
            raise self.illegal("the cards that you received are missing", "Add a receive line.")
        seat = self.take_turn(words)
        card = words.card()
        if self._first_lead_is_due() and card != FIRST_LEAD:
            raise self.illegal(f"the first lead must be {FIRST_LEAD}")
        self._apply_duties(seat, card)
        self.trick.append((seat, self.from_hand(seat, card)))
        if suit(card) == "h" or (card == QUEEN and "queen-breaks-hearts" in self.rules):
            self.broken = True
        self.turn = self.after(seat)
        if len(self.trick) == PLAYERS:
            self._end_trick()

    def _first_lead_is_due(self) -> bool:
        return self.tricks == 0 and not self.trick

    def _duties(self) -> list[tuple[frozenset[Card], str]]:
        """The sets that the next card must be in, for a player who has any of them.

        Each comes with its name for messages.
        """
        if not self.trick:
            return [] if self.broken else [(OUTSIDE_HEARTS, "cards outside hearts")]
        led = _suit_led(self.trick)
        duties = [(of_suit(led), SUIT_NAMES[led])]
        if self.tricks == 0:
            duties.append((HARMLESS, "cards without a penalty"))
        return duties

    def _apply_duties(self, seat: int, card: Card) -> None:
        """A card from outside a set that is due shows that its player has none of the set."""
        name = self.players[seat]
        for due, called in self._duties():
            if card in due:
                continue
            if seat != self.me:
                self.proves(name, Holds.NONE, due, f"{name} played {card}, so has no {called}")
            elif card in self.mine and not due.isdisjoint(self.mine):
                raise self.illegal(f"you cannot play {card} while you have {called}")

    def playable(self) -> list[Card]:
        """The cards that I may choose among, if it is my turn."""
        if self.turn != self.me or self._first_lead_is_due():  # the first lead is no choice
            return []
        cards = _by_strength(self.mine)
        for due, _ in self._duties():
            if dutiful := [card for card in cards if card in due]:
                cards = dutiful
        return cards

    def _end_trick(self) -> None:
        self.turn = _taker(self.trick)
        self.points[self.turn] += sum(PENALTIES.get(card, 0) for _, card in self.trick)
        self.trick = []
        self.tricks += 1
        if self.tricks == HAND_SIZE:
            self.scores.append(self._deal_score())

    def _deal_score(self) -> list[int]:
        if MOON not in self.points:
            return self.points
        if "moon-subtracts" in self.rules:
            return [-points for points in self.points]
        return [MOON - points for points in self.points]

    @property
    def winners(self) -> list[int]:
        totals = self.totals
        if max(totals) < LOSING_SCORE:
            return []
        return [seat for seat in self.seats if totals[seat] == min(totals)]

    def _pass_step(self) -> int:
        """How many seats on this deal's pass goes: to the left, until a pass shows otherwise."""
        return PASSES[0] if self.pass_due is None else PASSES[self.pass_due]

    def _passing_to(self) -> int | None:
        step = self._pass_step()
        return (self.me + step) % PLAYERS if step else None

    def prompt(self, typed: Sequence[str] = ()) -> Prompt:
        if not any(self.held):
            return Prompt("your 13 cards", "2c 5c 9c kc 3d ...", ("hand",))
        if self.passed and not self.received:
            return Prompt("you receive", "3 cards", ("receive",))
        if self.turn is None:
            return self._opening_prompt(typed)
        return self._play_prompt(self.turn)

    def _opening_prompt(self, typed: Sequence[str]) -> Prompt:
        """The pass, or else the first lead. Typing the lead skips the pass."""
        starts_with_name = bool(typed) and card_spelt(typed[0]) is None
        starts_with_lead = bool(typed) and card_spelt(typed[0]) == FIRST_LEAD
        is_lead = len(typed) < PASS_SIZE and (starts_with_name or starts_with_lead)
        receiver = self._passing_to()
        if receiver is not None and not self.passed and not is_lead:
            name = self.players[receiver]
            names_receiver = len(typed) == 1 + PASS_SIZE
            lead = ("pass",) if names_receiver else ("pass", name)
            return Prompt(f"you pass to {name}", "3 cards; or who leads 2c", lead)
        if FIRST_LEAD in self.mine and not starts_with_name:
            return self._play_prompt(self.me)
        names_card = len(typed) > 1
        tail = () if names_card else (FIRST_LEAD,)
        return Prompt("who leads 2c", "a name", ("play",), tail)

    def _play_prompt(self, seat: int) -> Prompt:
        return Prompt(self.does(seat, "play"), "a card: qs", ("play", self.players[seat]))

    def state(self) -> list[str]:
        taken = ", ".join(f"{name} {points}" for name, points in zip(self.players, self.points))
        broken = "broken" if self.broken else "not broken"
        lines = [
            f"Your hand: {' '.join(_by_strength(self.mine)) or '-'}",
            f"Points: {taken}. Hearts are {broken}.",
        ]
        if self.passed and not self.received:
            lines.append("The other hands are as they stand before their passes.")
        if self.trick:
            plays = ", ".join(f"{self.players[seat]} {card}" for seat, card in self.trick)
            lines.append(f"Trick {self.tricks + 1}: {plays}")
        return lines

    def sections(self, count: Count) -> list[Section]:
        return [
            Section("hands", "Who has the queen, and who is void", self._queen_and_voids(count)),
            Section("plays", "The trick, if you play", self._plays()),
        ]

    def _queen_and_voids(self, count: Count) -> dict[str, dict[str, Fraction]]:
        piles = self.piles
        names = [self.players[seat] for seat in self.others]
        rows = odds_rows(count, {QUEEN} & self.unseen, names)
        for name, row in rows.items():
            for letter, suit_name in SUIT_NAMES.items():
                row[f"no {suit_name}"] = 1 - chance_of_any(piles, (name, of_suit(letter)))
        return rows

    def _plays(self) -> dict[str, dict[Card, Fraction]]:
        cards = self.playable()
        if not cards:
            return {}
        must_take, may_eat = {}, {}
        for card in cards:
            must_take[card], may_eat[card] = self._prospects(card)
        return {"must take it": must_take, "may eat Qs": may_eat}

    def _prospects(self, card: Card) -> tuple[Fraction, Fraction]:
        """The chances that it wins whatever the others do, and that they can give it the queen."""
        trick = [*self.trick, (self.me, card)]
        if _taker(trick) != self.me:
            return Fraction(0), Fraction(0)
        yet_to_play = [self.players[seat] for seat in self.others[: PLAYERS - len(trick)]]
        queen_played = any(played == QUEEN for _, played in trick)

        # All that matters is which of these sets each of them has a card of.
        in_suit = of_suit(suit(card))
        higher = frozenset(other for other in in_suit if strength(other) > strength(card))
        lower = in_suit - higher
        queen = frozenset([QUEEN])
        sets = [higher, lower, queen]
        if self.tricks == 0:
            sets.append(HARMLESS)

        def can_duck(name: str, met: set[Watch]) -> bool:
            return (name, lower) in met or (name, higher) not in met

        def can_drop_queen(name: str, met: set[Watch]) -> bool:
            has_a_duty = any((name, due) in met for due in (higher, lower, HARMLESS))
            return (name, queen) in met and (QUEEN in lower or not has_a_duty)

        def must_take(met: set[Watch]) -> bool:
            return all((name, higher) not in met for name in yet_to_play)

        def may_eat_queen(met: set[Watch]) -> bool:
            if not all(can_duck(name, met) for name in yet_to_play):
                return False
            return queen_played or any(can_drop_queen(name, met) for name in yet_to_play)

        chances = Chances(self.piles, [(name, cards) for name in yet_to_play for cards in sets])
        return chances.of(must_take), chances.of(may_eat_queen)


def _by_strength(cards: list[Card]) -> list[Card]:
    """Suit by suit, the weakest first."""
    return sorted(cards, key=lambda card: (suit(card), strength(card)))


def _suit_led(trick: Trick) -> str:
    _, lead = trick[0]
    return suit(lead)


def _taker(trick: Trick) -> int:
    """The seat that has played the strongest card of the suit led."""
    led = _suit_led(trick)
    _, taker = max((strength(card), seat) for seat, card in trick if suit(card) == led)
    return taker


GAME = Hearts
