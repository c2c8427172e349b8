"""Hearts, Rummy and Casino played with every card in view, from the first player's seat.

These share no code with the solver's rules, so that each can check the other.
"""

from itertools import combinations, permutations
from random import Random

RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
DECK = [rank + suit for suit in "cdhs" for rank in RANKS]
NAMES = ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay"]


def value(card):
    return RANKS.index(card[:-1]) + 1


class Dealer:
    """`choices()` offers moves, `allows(move)` judges one, and `make(move)` plays it."""

    def __init__(self, players, deck):
        self.players, self.deck, self.stock = players, deck, list(deck)
        self.hands, self.turn, self.moves = [[] for _ in range(players)], 0, []
        self.log = [
            f"game {type(self).__name__.lower()}",
            f"players {' '.join(NAMES[:players])}",
            "me Ann",
        ]
        self.start()

    @classmethod
    def seeded(cls, players, seed, most=200):
        """The same game after each of its moves."""
        rng = Random(f"{cls.__name__} {players} {seed}")
        dealer = cls(players, rng.sample(DECK, 52))
        yield dealer
        while len(dealer.moves) < most and (choices := dealer.choices()):
            dealer.moves.append(rng.choice(choices))
            dealer.make(dealer.moves[-1])
            yield dealer

    @property
    def text(self):
        return "\n".join(self.log)

    @property
    def where(self):
        hidden = dict(zip(NAMES[1:], self.hands[1:]), stock=self.stock)
        return {card: holder for holder, cards in hidden.items() for card in cards}

    def take(self, number):
        cards, self.stock = self.stock[:number], self.stock[number:]
        return cards

    def deal(self, number):
        self.hands = [self.take(number) for _ in self.hands]
        self.log.append(f"hand {' '.join(self.hands[0])}")

    def note(self, keyword, *words):
        self.log.append(" ".join([keyword, NAMES[self.turn], *map(str, words)]))


class Hearts(Dealer):
    def start(self):
        self.deal(13)
        self.log += [
            f"pass Bob {' '.join(self.hands[0][:3])}",
            f"receive {' '.join(self.hands[3][:3])}",
        ]
        self.hands = [self.hands[seat][3:] + self.hands[seat - 1][:3] for seat in range(4)]
        self.turn = next(seat for seat in range(4) if "2c" in self.hands[seat])
        self.played, self.trick = [], []

    def choices(self):
        hand = self.hands[self.turn]
        if not self.played:
            return [card for card in hand if card == "2c"]
        if not self.trick:
            broken = any(card[-1] == "h" for card in self.played)
            return [card for card in hand if broken or card[-1] != "h"] or hand
        harmless = [
            card for card in hand if len(self.played) >= 4 or (card[-1] != "h" and card != "Qs")
        ]
        return [card for card in hand if card[-1] == self.trick[0][-1]] or harmless or hand

    def allows(self, card):
        return card in self.choices()

    def make(self, card):
        self.note("play", card)
        self.hands[self.turn].remove(card)
        self.played.append(card)
        self.trick.append(card)
        self.turn = (self.turn + 1) % 4
        if len(self.trick) == 4:
            self.turn = (self.turn + self.trick.index(self.winning(self.trick))) % 4
            self.trick = []

    @staticmethod
    def winning(trick):
        return max((c for c in trick if c[-1] == trick[0][-1]), key=lambda c: (value(c) - 2) % 13)


def is_meld(cards):
    values = sorted(map(value, cards))
    run = len({card[-1] for card in cards}) == 1 and values == [*range(values[0], values[-1] + 1)]
    return run or len(set(values)) == 1


class Rummy(Dealer):
    def start(self):
        self.deal(10 if self.players == 2 else 7)
        self.discards, self.melds, self.drawn, self.taken = self.take(1), [], False, None
        self.log.append(f"upcard {self.discards[0]}")

    def choices(self):
        hand = self.hands[self.turn]
        if not all(self.hands):
            return []
        if not self.drawn:
            return [("stock",) if self.stock else ("turnover",)] * 3 + [("take",)]
        moves = [("meld", *cards) for cards in combinations(hand, 3) if is_meld(cards)]
        moves += [("layoff", c) for c in hand if any(is_meld([*meld, c]) for meld in self.melds)]
        moves = [move for move in moves if set(hand) - set(move) != {self.taken}]
        return moves + [("discard", card) for card in hand if card != self.taken]

    def allows(self, move):
        return set(move[1:]) <= set(self.hands[self.turn])  # the rest is public

    def make(self, move):
        (kind, *cards), hand = move, self.hands[self.turn]
        if kind == "turnover":
            self.log.append("turnover")
            self.discards, self.stock = self.discards[:1], self.discards[1:]
        elif kind in ("stock", "take"):
            hand += self.take(1) if kind == "stock" else [self.discards.pop()]
            self.drawn, self.taken = True, hand[-1] if kind == "take" else None
            self.note(
                "draw", *["discard"] if kind == "take" else ["stock", *hand[-1:] * (not self.turn)]
            )
        else:
            self.note(kind, *cards)
            hand[:] = [card for card in hand if card not in cards]
        if kind == "meld":
            self.melds.append(cards)
        elif kind == "layoff":
            next(meld for meld in self.melds if is_meld(meld + cards)).extend(cards)
        elif kind == "discard":
            self.discards += cards
            self.turn, self.drawn = (self.turn + 1) % self.players, False


def in_groups(values, target):
    def running(order, total=0):
        return (
            not total
            if not order
            else total + order[0] <= target and running(order[1:], (total + order[0]) % target)
        )

    return any(map(running, permutations(values)))


class Casino(Dealer):
    """A heap on the table is its cards, its value, whether it is paired, and its builders."""

    def start(self):
        self.deal(4)
        self.table = [((card,), value(card), False, ()) for card in self.take(4)]
        self.log.append(f"table {' '.join(heap[0][0] for heap in self.table)}")
        self.won, self.last = [[] for _ in self.hands], None

    def choices(self):
        hand = self.hands[self.turn]
        heaps = [group for size in (1, 2, 3) for group in combinations(self.table, size)]
        moves = [("capture", card, group, value(card)) for card in hand for group in heaps]
        moves += [
            ("build", c, group, value(kept)) for c, kept in permutations(hand, 2) for group in heaps
        ]
        return list(filter(self.allows, moves + [("trail", card, (), 0) for card in hand]))

    def allows(self, move):
        (kind, card, heaps, target), hand = move, self.hands[self.turn]
        own = [heap for heap in self.table if self.turn in heap[3]]
        if card not in hand or any(heap not in heaps or heap[1] != target for heap in own):
            return False
        values = [heap[1] for heap in heaps]
        if kind == "trail" or target > 10:
            return kind == "trail" or (kind == "capture" and values == [target])
        if any(
            heap[1] != target and (heap[2] or (heap[3] and kind == "capture")) for heap in heaps
        ):
            return False
        if kind == "capture":
            return in_groups(values, target)
        kept = any(value(other) == target for other in hand if other != card)
        return kept and in_groups([value(card), *values], target)

    def make(self, move):
        kind, card, heaps, target = move
        cards = (card, *(card for heap in heaps for card in heap[0]))
        self.note(kind, *[target] * (kind == "build"), *cards)
        self.hands[self.turn].remove(card)
        self.table = [heap for heap in self.table if heap not in heaps]
        if kind == "capture":
            self.won[self.turn] += cards
            self.last = self.turn
        elif kind == "trail":
            self.table.append((cards, value(card), False, ()))
        else:
            builders = (
                self.turn,
                *(seat for heap in heaps if heap[1] == target for seat in heap[3]),
            )
            self.table.append((cards, target, sum(map(value, cards)) > target, builders))
        self.turn = (self.turn + 1) % self.players
        if self.stock and not any(self.hands):
            self.deal(4)


TABLES = [(Hearts, 4), *((game, players) for game in (Rummy, Casino) for players in (2, 3, 4))]
