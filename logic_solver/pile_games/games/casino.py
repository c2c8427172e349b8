"""Casino."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cache
from itertools import combinations
from typing import ClassVar, NamedTuple

from logic_solver.common.notation.spelling import RANK_NAMES, RANKS, fold
from logic_solver.pile_games.cards import Card, CardWords, of_rank, rank, suit
from logic_solver.pile_games.engines.counter import chance_of_any
from logic_solver.pile_games.game import PileGame, Prompt, Section
from logic_solver.pile_games.piles import STOCK, Count, Holds

HIGHEST = 10  # the face cards above it have no value
VALUES = {word: value for word, value in RANKS.items() if 0 < value <= HIGHEST}


class Heap(NamedTuple):
    """A loose card on the table, or a build."""

    cards: tuple[Card, ...]
    value: int
    paired: bool = False
    builders: frozenset[int] = frozenset()

    @property
    def is_build(self) -> bool:
        return len(self.cards) > 1


@cache
def adds_up(values: tuple[int, ...], target: int, short: int = 0) -> bool:
    """Whether sorted values split into groups that each make `target`. One is `short` of it."""
    if not values or sum(values) % target != short % target:
        return not values and not short
    firsts = (
        [n for n, v in enumerate(values) if v <= short and v not in values[:n]] if short else [0]
    )
    return any(
        values[n] <= target
        and adds_up(values[:n] + values[n + 1 :], target, (short or target) - values[n])
        for n in firsts
    )


def can_capture(card: Card, heaps: Sequence[Heap]) -> bool:
    value = rank(card)
    if value > HIGHEST:
        return [heap.value for heap in heaps] == [value]
    whole_builds = all(heap.value == value for heap in heaps if heap.is_build)
    return whole_builds and adds_up(tuple(sorted(heap.value for heap in heaps)), value)


def can_build(value: int, card: Card, heaps: Sequence[Heap]) -> bool:
    raisable = all(heap.value == value or not heap.paired for heap in heaps)
    return raisable and adds_up(tuple(sorted([rank(card), *(h.value for h in heaps)])), value)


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
        self.table: list[Heap] = []
        self.laid = False
        self.won: list[list[Card]] = [[] for _ in self.seats]
        self.last_capturer: int | None = None

    def on_hand(self, words: CardWords) -> None:
        if any(self.held):
            raise self.illegal("there are still cards in hand", "Every play must be in the log.")
        if not self.stock:
            self.gather()
            self.turn = None
        self.deal(words.cards(4))

    def on_table(self, words: CardWords) -> None:
        if not self.stock and not any(self.held):
            self.gather()
            self.turn = None
        if self.laid:
            raise self.illegal("only the first deal puts cards on the table")
        self.table = [Heap((self.from_stock(card),), rank(card)) for card in words.cards(4)]
        self.laid = True

    def on_trail(self, words: CardWords) -> None:
        seat, card = self._mover(words), words.card()
        self._play(seat, card, [])
        self.table.append(Heap((card,), rank(card)))
        self._end_turn(seat)

    def on_capture(self, words: CardWords) -> None:
        seat, card, heaps = self._mover(words), words.card(), self._heaps(words.cards())
        if not can_capture(card, heaps):
            fix = "It takes its value, alone or in sums; a face card takes one of its rank."
            raise self.illegal(f"{card} cannot capture those cards", fix)
        self._play(seat, card, heaps)
        self.won[seat] += [card, *_cards(heaps)]
        self.last_capturer = seat
        self._end_turn(seat)

    def on_build(self, words: CardWords) -> None:
        seat, value = self._mover(words), words.choice("a value from 1 to 10", VALUES)
        card, heaps, name = words.card(), self._heaps(words.cards()), self.players[seat]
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
        paired = rank(card) + sum(heap.value for heap in heaps) > value or any(
            h.paired for h in heaps
        )
        builders = frozenset([seat]).union(*(h.builders for h in heaps if h.value == value))
        self.table.append(Heap((card, *_cards(heaps)), value, paired, builders))
        self._end_turn(seat)

    def _mover(self, words: CardWords) -> int:
        if not (self.laid and any(self.held)):
            raise self.illegal(f"a {'hand' if self.laid else 'table'} line must come first")
        return self.take_turn(words)

    def _heaps(self, cards: list[Card]) -> list[Heap]:
        heaps = [heap for heap in self.table if set(heap.cards) & set(cards)]
        if astray := [card for card in cards if card not in _cards(heaps)]:
            raise self.illegal(f"{astray[0]} is not on the table")
        if left := [card for card in _cards(heaps) if card not in cards]:
            raise self.illegal(f"a build cannot be split, and {left[0]} is part of this one")
        return heaps

    def _own_build(self, seat: int) -> Heap | None:
        return next((heap for heap in self.table if seat in heap.builders), None)

    def _play(self, seat: int, card: Card, heaps: list[Heap]) -> None:
        if (own := self._own_build(seat)) and own not in heaps:
            raise self.illegal(f"{self.players[seat]} must capture or pair their {own.value}")
        self.from_hand(seat, card)
        self.table = [heap for heap in self.table if heap not in heaps]

    def _end_turn(self, seat: int) -> None:
        self.turn = self.after(seat)
        if not self.stock and not any(self.held):
            if self.last_capturer is not None:
                self.won[self.last_capturer] += _cards(self.table)
            self.table = []
            self.scores.append([self._score(seat) for seat in self.seats])

    def _score(self, seat: int) -> int:
        def has_most(counts: list[int]) -> bool:
            return all(counts[seat] > counts[other] for other in self.seats if other != seat)

        won = self.won[seat]
        for_cards, for_ten = (2, 3) if "ten-scores-three" in self.rules else (3, 2)
        return (
            for_cards * has_most([len(cards) for cards in self.won])
            + has_most([sum(suit(card) == "s" for card in cards) for cards in self.won])
            + for_ten * ("10d" in won)
            + sum(card == "2s" or rank(card) == 1 for card in won)
        )

    @property
    def winners(self) -> list[int]:
        totals = self.totals
        best = max(totals)
        return [totals.index(best)] if best >= 21 and totals.count(best) == 1 else []

    def prompt(self, typed: Sequence[str] = ()) -> Prompt:
        if not any(self.held):
            return Prompt("your 4 cards", "9s 4d kc 2h", ("hand",))
        if not self.laid:
            return Prompt("the 4 table cards", "6d 3c qh 10c", ("table",))
        move = typed[1:] if self.turn is None else typed
        keyword = (
            "build" if move and fold(move[0]) in VALUES else "capture" if move[1:] else "trail"
        )
        if self.turn is None:
            return Prompt("the first play", "a name, then the play", (keyword,))
        example = "kc, 7s ah 6d or 7 ah 6d; see help"
        return Prompt(self.does(self.turn, "play"), example, (keyword, self.players[self.turn]))

    def state(self) -> list[str]:
        heaps = [
            f"[{h.value}: {' '.join(h.cards)}]" if h.is_build else h.cards[0] for h in self.table
        ]
        return [
            f"Your hand: {' '.join(self.mine) or '-'}",
            f"Table: {' '.join(heaps) or '-'}. Stock: {self.stock}.",
        ]

    def sections(self, count: Count) -> list[Section]:
        piles = self.piles
        ranks = {
            name: {RANK_NAMES[r]: chance_of_any(piles, (name, of_rank(r))) for r in range(1, 14)}
            for name in (self.players[seat] for seat in self.others if self.held[seat])
        }
        moves = (
            dict(self._moves()) if self.laid and self.mine and self.turn in (None, self.me) else {}
        )
        if (own := self._own_build(self.me)) and self.turn is not None and self.turn != self.me:
            moves = {f"your {own.value}": self._risk({own.value}, self.turn)}
        risks = {move: {"can be taken": risk} for move, risk in moves.items()}
        return [
            Section("ranks", "Who holds each rank", ranks),
            Section("plays", "Before your next turn", risks),
        ]

    def _moves(self) -> Iterator[tuple[str, Fraction]]:
        """Each trail, and the simplest way to each build, with its risk."""
        own = self._own_build(self.me)
        sums = {0}
        for heap in self.table:
            sums |= set() if heap.is_build else {total + heap.value for total in sums}
        for card in [] if own else self.mine:
            takers = {rank(card)} | {rank(card) + s for s in sums if rank(card) + s <= HIGHEST}
            yield f"trail {card}", self._risk(takers, self.after(self.me))
        usable = [heap for heap in self.table if heap.value <= HIGHEST and heap != own]
        must = [own] if own else []
        choices = [
            [*must, *c] for size in range(0 if own else 1, 5) for c in combinations(usable, size)
        ]
        for card in self.mine:
            kept = {rank(other) for other in self.mine if other != card}
            for value in sorted(kept & ({own.value} if own else set(VALUES.values()))):
                if heaps := next(
                    (heaps for heaps in choices if can_build(value, card, heaps)), None
                ):
                    move = f"build {value} {card} {' '.join(_cards(heaps))}"
                    raised = [heap for heap in heaps if heap.value != value]
                    yield move, self._risk({value}, self.after(self.me), raised)

    def _risk(self, takers: set[int], first: int, raised: Sequence[Heap] = ()) -> Fraction:
        """The chance that a player from `first` up to me has one of these ranks free to use."""
        piles, watches = self.piles, []
        for seat in self.others[self.others.index(first) :]:
            name, own = self.players[seat], self._own_build(seat)
            if not self.held[seat] and self.stock:  # they play after the next deal
                piles = piles._replace(sizes=piles.sizes | {name: 4, STOCK: piles.sizes[STOCK] - 4})
            # A builder has to see to their own build, unless it has been raised.
            usable = takers & {own.value} if own and own not in raised else takers
            watches.append((name, of_rank(*usable)))
        return chance_of_any(piles, *watches)


def _cards(heaps: Iterable[Heap]) -> list[Card]:
    return [card for heap in heaps for card in heap.cards]


GAME = Casino
