"""The rules of Hearts."""

from functools import cached_property
from typing import ClassVar, NamedTuple

from logic_solver.pile_games.cards import DECK, SUIT_NAMES, Card, in_order, of_suit, suit
from logic_solver.pile_games.game import HouseRule, PileGame
from logic_solver.pile_games.games.hearts.tricks import (
    HARMLESS,
    JACK,
    PENALTIES,
    QUEEN,
    Trick,
    by_strength,
    suit_led,
    taker,
)
from logic_solver.pile_games.piles import Holds, PileFact, Piles

PASS_SIZE = 3
MOON = sum(PENALTIES.values())  # to take every penalty is to shoot the moon
JACK_BONUS = -10
LOSING_SCORE = 100
LEFT_OUT = "the card left out"  # a holder, while that card is in doubt

# By the number of players.
_LEFT_OUT = {3: ("2d",), 4: (), 5: ("2c", "2d")}
_PASSES = {  # deal by deal: how many seats on the pass goes, and what that is called
    3: {1: "left", 2: "right", 0: "none"},
    4: {1: "left", 3: "right", 2: "across", 0: "none"},
    5: {1: "left", 4: "right", 2: "second left", 3: "second right", 0: "none"},
}


class Duty(NamedTuple):
    """Whoever has any of the `due` cards may not play any of the `barred` ones."""

    barred: frozenset[Card]
    due: frozenset[Card]
    called: str  # the due cards, in a message
    lifted_by: str | None = None  # a house rule


_HARMLESS_CARDS = "cards without a penalty"
_OUTSIDE_HEARTS = frozenset(DECK) - of_suit("h")
_NO_EARLY_HEART = Duty(
    of_suit("h"), _OUTSIDE_HEARTS, "cards outside hearts", "lead-hearts-any-time"
)
_NO_EARLY_HEART_BUT_FOR_THE_QUEEN = _NO_EARLY_HEART._replace(due=HARMLESS, called=_HARMLESS_CARDS)
_NO_PENALTY = Duty(frozenset(PENALTIES), HARMLESS, _HARMLESS_CARDS, "points-on-first-trick")
_FOLLOW = {
    led: Duty(frozenset(DECK) - of_suit(led), of_suit(led), name)
    for led, name in SUIT_NAMES.items()
}


class Hearts(PileGame):
    name = "hearts"
    player_counts = range(3, 6)
    usual_players = 4
    house_rules: ClassVar = {
        "queen-breaks-hearts": HouseRule("hearts may be led once the queen is played"),
        "hearts-before-queen": HouseRule("with only hearts and the queen, a heart may be led"),
        "lead-hearts-any-time": HouseRule("hearts need not be broken"),
        "points-on-first-trick": HouseRule("penalty cards may go on the first trick"),
        "pass-any-way": HouseRule("each deal's pass may go any way"),
        "two-of-clubs-out": HouseRule("2c is left out and not 2d, so 3c leads", players=3),
        "tie-plays-on": HouseRule("a tie for the lowest score means another deal"),
        "jack-of-diamonds": HouseRule("taking Jd scores -10"),
        "moon-subtracts": HouseRule("shooting the moon scores -26"),
    }

    # How many seats on this deal's pass may go. It is empty until a pass has shown the order.
    _steps_due: tuple[int, ...] = ()
    _any_thrown_in = False
    _two_of_clubs_is_in = False  # as an earlier deal has shown

    @cached_property
    def deck(self) -> tuple[Card, ...]:
        left_out = ("2c",) if "two-of-clubs-out" in self.rules else _LEFT_OUT[len(self.players)]
        return tuple(card for card in DECK if card not in left_out)

    @property
    def hand_size(self) -> int:
        return len(self.deck) // len(self.players)

    @property
    def first_lead(self) -> Card:
        return "2c" if "2c" in self.deck else "3c"

    @property
    def deck_is_in_doubt(self) -> bool:
        """Three players may leave out 2c and not 2d, for all I know until I see one of them."""
        is_settled = self._two_of_clubs_is_in or "2c" in self.seen_at
        return self.dealt and not is_settled and self.leaves_open("two-of-clubs-out")

    @property
    def piles(self) -> Piles:
        piles = super().piles
        if not self.deck_is_in_doubt:
            return piles
        reason = "Three players leave out 2c or 2d"
        dealt_at = min(self.seen_at.values())
        a_two = PileFact(dealt_at, LEFT_OUT, Holds.NONE, frozenset(self.unseen - {"2c"}), reason)
        cards = tuple(in_order([*piles.cards, "2d"]))
        return piles._replace(sizes=piles.sizes | {LEFT_OUT: 1}, cards=cards).given(a_two)

    def gather(self) -> None:
        super().gather()
        self.trick: Trick = []
        self.last_trick: Trick = []
        self.tricks = 0  # finished in this deal
        self.broken = "lead-hearts-any-time" in self.rules  # whether hearts may be led
        self.penalties = [0] * len(self.players)  # taken in this deal
        self.jack_taker: int | None = None  # only where the jack counts
        self.scored = False
        self.rule_to_explain: dict[int, str] = {}  # by line: one that a house rule would allow
        # What the latest trick would prove, if the log ruled out the house rules that allow it.
        self.unproved: list[PileFact] = []
        self.passed: list[Card] = []
        self.giver: int | None = None  # from my pass until I have the cards that this seat gives

    def deal(self, hand: list[Card]) -> None:
        order = list(_PASSES[len(self.players)])
        steps_due = [order[(order.index(step) + 1) % len(order)] for step in self._steps_due]
        if self.dealt and self.scored:
            self._any_thrown_in = True
        elif self.dealt:
            self.note("the deal before is unfinished, and is not scored")
            steps_due += self._steps_due  # it may be dealt again, with the same pass
        if self.winners:
            self.note("the game was already won, but this deal counts too")
        self._steps_due = tuple(dict.fromkeys(steps_due))
        self._two_of_clubs_is_in |= "2c" in self.seen_at
        self.gather()
        self.deal_round(hand)
        self.turn = None

    @property
    def _can_still_pass(self) -> bool:
        return self.dealt and not self.passed and self.turn is None

    def may_pass_to(self) -> list[int]:
        """The likeliest first."""
        if not self._can_still_pass:
            return []
        if not self._steps_due:
            return self.others
        return [(self.me + step) % len(self.players) for step in self._steps_due if step]

    def pass_cards(self, seat: int, cards: list[Card]) -> None:
        if not self._can_still_pass:
            raise self.illegal("a pass comes once, between the hand and the first lead")
        if seat not in self.may_pass_to():
            order = f"The passes go: {', '.join(_PASSES[len(self.players)].values())}."
            if not self.may_pass_to():
                raise self.illegal("this deal has no pass", order)
            raise self.illegal(f"the pass is to {self.players[self.may_pass_to()[0]]}", order)
        step = (seat - self.me) % len(self.players)
        if "pass-any-way" not in self.rules:
            self._steps_due = (step,)
        self.passed, self.giver = cards, (self.me - step) % len(self.players)
        for card in cards:
            self.from_hand(self.me, card)
            self.give(seat, card, f"You passed {card} to {self.players[seat]}")

    def receive(self, cards: list[Card]) -> None:
        if self.giver is None:
            raise self.illegal("cards are received once, after the pass")
        for card in cards:
            if card in self.passed:
                raise self.illegal(f"{card} is a card that you passed")
            self.give(self.me, self.from_hand(self.giver, card))
        self.held = [self.hand_size] * len(self.players)  # the passes that I did not see are over
        self.giver = None

    def play(self, seat: int, card: Card) -> None:
        if not self.dealt:
            raise self.illegal("no deal is under way", "Start one with a hand line.")
        if self.giver is not None:
            raise self.illegal("the cards that you received are missing", "Add a receive line.")
        self.take_turn(seat)
        if self.first_lead_is_due and card != self.first_lead:
            raise self.illegal(f"the first lead must be {self.first_lead}")
        if not self.trick:
            self.unproved = []
        self._apply_duties(seat, card)
        self.trick.append((seat, self.from_hand(seat, card)))
        if suit(card) == "h" or (card == QUEEN and "queen-breaks-hearts" in self.rules):
            self.broken = True
        self.turn = self.after(seat)
        if len(self.trick) == len(self.players):
            self._end_trick()

    @property
    def first_lead_is_due(self) -> bool:
        return self.tricks == 0 and not self.trick

    @property
    def penalties_are_barred(self) -> bool:
        return self.tricks == 0 and "points-on-first-trick" not in self.rules

    def duties(self) -> list[Duty]:
        """Those that bind the next card."""
        if self.trick:
            follow = _FOLLOW[suit_led(self.trick)]
            return [follow, _NO_PENALTY] if self.penalties_are_barred else [follow]
        if self.broken:
            return []
        if "hearts-before-queen" in self.rules:
            return [_NO_EARLY_HEART_BUT_FOR_THE_QUEEN]
        return [_NO_EARLY_HEART]

    def _apply_duties(self, seat: int, card: Card) -> None:
        """A barred card shows that its player has none of those that were due."""
        name = self.players[seat]
        for duty in self.duties():
            barred, due, called, lifted_by = duty
            if card not in barred:
                continue
            if seat == self.me:
                if card in self.mine and not due.isdisjoint(self.mine):
                    raise self.illegal(f"you cannot play {card} while you have {called}")
                continue
            if self.surely_binds(duty):
                self.proves(name, Holds.NONE, due, f"{name} played {card}, so has no {called}")
            else:
                reason = f"by the strict rules, {card} means that {name} has no {called}"
                self.unproved.append(PileFact(self.line, name, Holds.NONE, due, reason))
            if lifted_by:
                self.rule_to_explain[self.line] = self._narrowest(lifted_by)

    def surely_binds(self, duty: Duty) -> bool:
        return not (duty.lifted_by and self.leaves_open(duty.lifted_by))

    @property
    def queen_was_played(self) -> bool:
        return QUEEN not in self.unseen and QUEEN not in self.mine

    def _narrowest(self, rule: str) -> str:
        return "queen-breaks-hearts" if not self.trick and self.queen_was_played else rule

    def playable(self) -> list[Card]:
        """The cards that I may choose among, if it is my turn."""
        if self.turn != self.me or self.first_lead_is_due:  # the first lead is no choice
            return []
        cards = by_strength(self.mine)
        for barred, due, *_ in self.duties():
            if not due.isdisjoint(self.mine):
                cards = [card for card in cards if card not in barred]
        return cards

    def _end_trick(self) -> None:
        self.turn = taker(self.trick)
        cards = [card for _, card in self.trick]
        self.penalties[self.turn] += sum(PENALTIES.get(card, 0) for card in cards)
        if JACK in cards and "jack-of-diamonds" in self.rules:
            self.jack_taker = self.turn
        self.last_trick, self.trick = self.trick, []
        self.tricks += 1
        jack_is_out = "jack-of-diamonds" in self.rules and self.jack_taker is None
        if not self.scored and sum(self.penalties) == MOON and not jack_is_out:
            self.scores.append(self.with_the_jack(self._after_any_moon()))
            self.scored = True

    def _after_any_moon(self) -> list[int]:
        if MOON not in self.penalties:
            return self.penalties
        if "moon-subtracts" in self.rules:
            return [-points for points in self.penalties]
        return [MOON - points for points in self.penalties]

    def with_the_jack(self, points: list[int]) -> list[int]:
        points = list(points)
        if self.jack_taker is not None:
            points[self.jack_taker] += JACK_BONUS
        return points

    @property
    def moon_shooter(self) -> int | None:
        """The one seat that has taken any penalty, while there are more to take."""
        takers = [seat for seat in self.seats if self.penalties[seat]]
        return takers[0] if len(takers) == 1 and sum(self.penalties) < MOON else None

    @property
    def winners(self) -> list[int]:
        totals = self.totals
        lowest = [seat for seat in self.seats if totals[seat] == min(totals)]
        if max(totals) < LOSING_SCORE or (len(lowest) > 1 and "tie-plays-on" in self.rules):
            return []
        return lowest

    @property
    def is_closed(self) -> bool:
        # Some saved logs left thrown-in deals unscored, and so go on past what is now their end.
        return not self.dealt and not self._any_thrown_in and bool(self.winners)
