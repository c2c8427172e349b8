"""Casino. The face-up cards that players call the table are here the centre."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cache
from itertools import combinations
from typing import ClassVar, NamedTuple

from logic_solver.common.notation.spelling import RANK_NAMES, RANKS, fold
from logic_solver.pile_games.cards import ACE, ALL_RANKS, Card, CardWords, of_rank, of_suit, rank
from logic_solver.pile_games.engines.counter import chance_of_any
from logic_solver.pile_games.game import PileGame, Prompt, Section
from logic_solver.pile_games.piles import STOCK, Count, Holds

HAND_SIZE = 4
CENTRE_SIZE = 4  # the cards that the first deal lays face up
WINNING_SCORE = 21
BIG_CASINO, LITTLE_CASINO = "10d", "2s"
MOST_HEAPS_TRIED = 4  # in a build that the screen suggests

HIGHEST = 10  # the face cards above it have no value
VALUES = {word: value for word, value in RANKS.items() if 0 < value <= HIGHEST}


class Heap(NamedTuple):
    """A loose card in the centre, or a build."""

    cards: tuple[Card, ...]
    value: int
    paired: bool = False  # whether it has several groups of its value, and so cannot be raised
    builders: frozenset[int] = frozenset()  # the seats that have promised to capture it

    @property
    def is_build(self) -> bool:
        return len(self.cards) > 1


@cache
def adds_up(values: tuple[int, ...], target: int, short: int = 0) -> bool:
    """Whether sorted values split into groups that each make `target`.

    If a group has been started, `short` is how much it still lacks.
    """
    if not values:
        return short == 0
    if sum(values) % target != short % target:
        return False
    if short == 0:
        # The largest value must be in some group, and has the fewest ways to fill one.
        rest, largest = values[:-1], values[-1]
        return largest <= target and adds_up(rest, target, target - largest)
    for n, value in enumerate(values):
        already_tried = value in values[:n]
        if value <= short and not already_tried:
            rest = values[:n] + values[n + 1 :]
            if adds_up(rest, target, short - value):
                return True
    return False


def can_capture(card: Card, heaps: Sequence[Heap]) -> bool:
    value = rank(card)
    values = sorted(heap.value for heap in heaps)
    if value > HIGHEST:  # a face card takes just one of its rank
        return values == [value]
    if any(heap.is_build and heap.value != value for heap in heaps):  # a build is part of no sum
        return False
    return adds_up(tuple(values), value)


def can_build(value: int, card: Card, heaps: Sequence[Heap]) -> bool:
    if any(heap.paired and heap.value != value for heap in heaps):
        return False
    values = sorted([rank(card), *(heap.value for heap in heaps)])
    return adds_up(tuple(values), value)


class Casino(PileGame):
    name = "casino"
    player_counts = range(2, 5)
    house_rules = ("ten-scores-three",)
    forms: ClassVar = {
        "hand": "hand 9s 4d Kc 2h",
        "table": "table 6d 3c Qh 10c",
        "trail": "trail Ann Kc",
        "capture": "capture Bob 7s Ah 6d",
        "build": "build Bob 7 Ah 6d",
    }
    shorthand = (
        ("kc", "a trail"),
        ("7s ah 6d", "a capture: the card played, then the cards taken"),
        ("7 ah 6d", "a build: its value, the card played, the table cards used"),
    )

    def gather(self) -> None:
        super().gather()
        self.centre: list[Heap] = []
        self.laid = False  # whether the centre has been dealt
        self.won: list[list[Card]] = [[] for _ in self.seats]
        self.last_capturer: int | None = None

    def on_hand(self, words: CardWords) -> None:
        if any(self.held):
            raise self.illegal("there are still cards in hand", "Every play must be in the log.")
        if not self.stock:
            self.gather()
            self.turn = None
        self.deal(words.cards(HAND_SIZE))

    def on_table(self, words: CardWords) -> None:
        if not self.stock and not any(self.held):
            self.gather()
            self.turn = None
        if self.laid:
            raise self.illegal("only the first deal puts cards on the table")
        self.centre = [_loose(self.from_stock(card)) for card in words.cards(CENTRE_SIZE)]
        self.laid = True

    def on_trail(self, words: CardWords) -> None:
        seat = self._mover(words)
        card = words.card()
        self._play(seat, card, [])
        self.centre.append(_loose(card))
        self._end_turn(seat)

    def on_capture(self, words: CardWords) -> None:
        seat = self._mover(words)
        card = words.card()
        heaps = self._heaps(words.cards())
        if not can_capture(card, heaps):
            fix = "It takes its value, alone or in sums; a face card takes one of its rank."
            raise self.illegal(f"{card} cannot capture those cards", fix)
        self._play(seat, card, heaps)
        self.won[seat] += [card, *_cards(heaps)]
        self.last_capturer = seat
        self._end_turn(seat)

    def on_build(self, words: CardWords) -> None:
        seat = self._mover(words)
        value = words.choice("a value from 1 to 10", VALUES)
        card = words.card()
        heaps = self._heaps(words.cards())
        name = self.players[seat]
        if not can_build(value, card, heaps):
            fix = "The cards must add up to it, in one group or more. A paired build is not raised."
            raise self.illegal(f"those cards do not build {value}", fix)
        if any(seat in heap.builders and heap.value != value for heap in heaps):
            raise self.illegal(f"{name} must capture or pair their build, not raise it")
        self._play(seat, card, heaps)
        if not self.held[seat] or (seat == self.me and value not in map(rank, self.mine)):
            raise self.illegal(f"{name} has no {RANK_NAMES[value]} left to capture this build with")
        if seat != self.me:
            self.proves(name, Holds.SOME, of_rank(value), f"{name} built {value}, so holds one")
        self.centre.append(_build(seat, value, card, heaps))
        self._end_turn(seat)

    def _mover(self, words: CardWords) -> int:
        if not self.laid:
            raise self.illegal("a table line must come first")
        if not any(self.held):
            raise self.illegal("a hand line must come first")
        return self.take_turn(words)

    def _heaps(self, cards: list[Card]) -> list[Heap]:
        """The heaps of the centre that are made of just these cards."""
        heaps = [heap for heap in self.centre if set(heap.cards) & set(cards)]
        if astray := [card for card in cards if card not in _cards(heaps)]:
            raise self.illegal(f"{astray[0]} is not on the table")
        if left := [card for card in _cards(heaps) if card not in cards]:
            raise self.illegal(f"a build cannot be split, and {left[0]} is part of this one")
        return heaps

    def _own_build(self, seat: int) -> Heap | None:
        return next((heap for heap in self.centre if seat in heap.builders), None)

    def _play(self, seat: int, card: Card, heaps: list[Heap]) -> None:
        """The card leaves the hand, and the heaps leave the centre."""
        own = self._own_build(seat)
        if own and own not in heaps:
            raise self.illegal(f"{self.players[seat]} must capture or pair their {own.value}")
        self.from_hand(seat, card)
        self.centre = [heap for heap in self.centre if heap not in heaps]

    def _end_turn(self, seat: int) -> None:
        self.turn = self.after(seat)
        if not self.stock and not any(self.held):
            if self.last_capturer is not None:
                self.won[self.last_capturer] += _cards(self.centre)
            self.centre = []
            self.scores.append([self._score(seat) for seat in self.seats])

    def _score(self, seat: int) -> int:
        def has_most(counts: list[int]) -> bool:
            return all(counts[seat] > counts[other] for other in self.seats if other != seat)

        for_cards, for_big_casino = (2, 3) if "ten-scores-three" in self.rules else (3, 2)
        won = self.won[seat]
        points = len(of_rank(ACE).intersection(won))
        if has_most([len(cards) for cards in self.won]):
            points += for_cards
        if has_most([len(of_suit("s").intersection(cards)) for cards in self.won]):
            points += 1
        if BIG_CASINO in won:
            points += for_big_casino
        if LITTLE_CASINO in won:
            points += 1
        return points

    @property
    def winners(self) -> list[int]:
        totals = self.totals
        best = max(totals)
        if best < WINNING_SCORE or totals.count(best) > 1:
            return []
        return [totals.index(best)]

    def prompt(self, typed: Sequence[str] = ()) -> Prompt:
        if not any(self.held):
            return Prompt("your 4 cards", "9s 4d kc 2h", ("hand",))
        if not self.laid:
            return Prompt("the 4 table cards", "6d 3c qh 10c", ("table",))
        if self.turn is None:
            after_the_name = typed[1:]
            return Prompt("the first play", "a name, then the play", (_keyword(after_the_name),))
        example = "kc, 7s ah 6d or 7 ah 6d; see help"
        lead = (_keyword(typed), self.players[self.turn])
        return Prompt(self.does(self.turn, "play"), example, lead)

    def state(self) -> list[str]:
        return [
            f"Your hand: {' '.join(self.mine) or '-'}",
            f"Table: {' '.join(map(_written, self.centre)) or '-'}. Stock: {self.stock}.",
        ]

    def sections(self, count: Count) -> list[Section]:
        risks = {move: {"can be taken": risk} for move, risk in self._risks().items()}
        return [
            Section("ranks", "Who holds each rank", self._ranks_held()),
            Section("plays", "Before your next turn", risks),
        ]

    def _ranks_held(self) -> dict[str, dict[str, Fraction]]:
        piles = self.piles
        names = [self.players[seat] for seat in self.others if self.held[seat]]
        return {
            name: {RANK_NAMES[r]: chance_of_any(piles, (name, of_rank(r))) for r in ALL_RANKS}
            for name in names
        }

    def _risks(self) -> dict[str, Fraction]:
        """The risk of each move that I can make or, on another's turn, the risk to my build."""
        if self.turn is not None and self.turn != self.me:
            own = self._own_build(self.me)
            return {f"your {own.value}": self._risk({own.value}, self.turn)} if own else {}
        if not self.laid:
            return {}
        return dict(self._trails()) | dict(self._builds())

    def _trails(self) -> Iterator[tuple[str, Fraction]]:
        """Each trail, with its risk."""
        if self._own_build(self.me):  # a builder may not trail
            return
        sums = {0}  # of any of the loose cards
        for heap in self.centre:
            if not heap.is_build:
                sums |= {total + heap.value for total in sums}
        for card in self.mine:
            in_a_sum = {rank(card) + total for total in sums if rank(card) + total <= HIGHEST}
            takers = {rank(card)} | in_a_sum
            yield f"trail {card}", self._risk(takers, self.after(self.me))

    def _builds(self) -> Iterator[tuple[str, Fraction]]:
        """The simplest way to each build, with its risk."""
        own = self._own_build(self.me)
        allowed = {own.value} if own else set(VALUES.values())
        choices = self._heaps_to_build_on(own)
        for card in self.mine:
            kept = {rank(other) for other in self.mine if other != card}
            for value in sorted(kept & allowed):
                ways = (heaps for heaps in choices if can_build(value, card, heaps))
                simplest = next(ways, None)
                if simplest is None:
                    continue
                move = f"build {value} {card} {' '.join(_cards(simplest))}"
                raised = [heap for heap in simplest if heap.value != value]
                yield move, self._risk({value}, self.after(self.me), raised)

    def _heaps_to_build_on(self, own: Heap | None) -> list[tuple[Heap, ...]]:
        """Each choice of heaps, the fewest first. My own build, if any, must be one of them."""
        usable = [heap for heap in self.centre if heap.value <= HIGHEST and heap != own]
        # Suits make no difference to a build, so the first choice with given values is enough.
        by_values: dict[tuple[tuple[int, bool], ...], tuple[Heap, ...]] = {}
        for size in range(1, MOST_HEAPS_TRIED + 1):
            for heaps in combinations(usable, size):
                values = tuple(sorted((heap.value, heap.paired) for heap in heaps))
                by_values.setdefault(values, heaps)
        choices = list(by_values.values())
        if own is None:
            return choices
        return [(own,), *((own, *heaps) for heaps in choices)]

    def _risk(self, takers: set[int], first: int, raised: Sequence[Heap] = ()) -> Fraction:
        """The chance that a player from `first` up to me has one of these ranks free to use."""
        piles = self.piles
        watches = []
        before_me = self.others[self.others.index(first) :]
        for seat in before_me:
            name, own = self.players[seat], self._own_build(seat)
            if not self.held[seat] and self.stock:  # they play after the next deal
                dealt = {name: HAND_SIZE, STOCK: piles.sizes[STOCK] - HAND_SIZE}
                piles = piles._replace(sizes=piles.sizes | dealt)
            # A builder has to see to their own build, unless it has been raised.
            usable = takers
            if own and own not in raised:
                usable = takers & {own.value}
            watches.append((name, of_rank(*usable)))
        return chance_of_any(piles, *watches)


def _loose(card: Card) -> Heap:
    return Heap((card,), rank(card))


def _build(seat: int, value: int, card: Card, heaps: Sequence[Heap]) -> Heap:
    """The build that a seat makes by playing a card on some heaps."""
    total = rank(card) + sum(heap.value for heap in heaps)
    paired = total > value or any(heap.paired for heap in heaps)
    builders = {seat}
    for heap in heaps:
        if heap.value == value:  # the builders of a raised heap are free of it
            builders |= heap.builders
    return Heap((card, *_cards(heaps)), value, paired, frozenset(builders))


def _keyword(move: Sequence[str]) -> str:
    """The statement that a short answer stands for."""
    if move and fold(move[0]) in VALUES:
        return "build"
    return "capture" if len(move) > 1 else "trail"


def _written(heap: Heap) -> str:
    """`Kc` for a loose card, `[7: Ah 6d]` for a build."""
    cards = " ".join(heap.cards)
    return f"[{heap.value}: {cards}]" if heap.is_build else cards


def _cards(heaps: Iterable[Heap]) -> list[Card]:
    return [card for heap in heaps for card in heap.cards]


GAME = Casino
