"""What to ask for in Casino, and what a short answer means."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from logic_solver.common.notation.spelling import RANKS, fold
from logic_solver.common.notation.words import seats_called
from logic_solver.pile_games.cards import DECK, Card, in_order, rank
from logic_solver.pile_games.games.casino.heaps import HIGHEST, Heap, can_capture_among, loose
from logic_solver.pile_games.games.casino.plays import my_captures
from logic_solver.pile_games.games.casino.rules import CENTRE_SIZE, HAND_SIZE, Casino
from logic_solver.pile_games.games.casino.spelling import VALUES
from logic_solver.pile_games.kind import (
    MoveToPick,
    Picking,
    Prompt,
    Statement,
    does,
    may_hold,
    pick_cards,
    seats_to_move,
)
from logic_solver.pile_games.piles import STOCK, Count

SHORTHAND = (
    ("kc", "a trail"),
    ("7s ah 6d", "a capture: the card played, then the cards taken"),
    ("7 ah 6d", "a build: its value, the card played, the table cards used"),
    ("8d 8", "a bare rank is the one card or build of that value on the table"),
)


def prompt(game: Casino) -> Prompt:
    if not game.dealt:
        return Prompt("your 4 cards", "9s 4d kc 2h")
    if not game.laid:
        return Prompt("the 4 table cards", "6d 3c qh 10c")
    if game.turn is None:
        return Prompt("the first play", "a name, then the play")
    example = "a card, then any that it takes; for a build, its value first"
    return Prompt(does(game, game.turn, "play"), example)


def spell_out(game: Casino, typed: Sequence[str]) -> list[Statement]:
    if not game.dealt:
        return [("hand", *typed)]
    if not game.laid:
        return [("table", *typed)]
    name, *play = typed if game.turn is None else [game.players[game.turn], *typed]
    if len(play) > 2 and fold(play[0]) in VALUES:  # a build needs a card from the table too
        value, card, *used = play
        return [("build", name, value, _played(game, name, card), *_on_the_table(game, used))]
    if len(play) > 1:
        card, *taken = play
        return [("capture", name, _played(game, name, card), *_on_the_table(game, taken))]
    return [("trail", name, *(_played(game, name, card) for card in play))]


def _played(game: Casino, name: str, word: str) -> str:
    """A bare rank will do for a card of mine, if I have only one."""
    is_mine = seats_called(name, game.players) == [game.me]
    cards = [card for card in game.mine if rank(card) == RANKS.get(fold(word))]
    return cards[0] if is_mine and len(cards) == 1 else word


def _on_the_table(game: Casino, words: Sequence[str]) -> list[str]:
    """A bare rank stands for the one card or build of that value."""
    cards: list[str] = []
    for word in words:
        heaps = [heap for heap in game.centre if heap.value == RANKS.get(fold(word))]
        cards += heaps[0].cards if len(heaps) == 1 else [word]
    return cards


def moves_to_pick(game: Casino, counted: Count) -> list[MoveToPick]:
    stock = DECK if game.deck_is_played_out else counted.may_be_with(STOCK)
    if not game.dealt:
        return [MoveToPick("Next deal", "hand", [pick_cards("Your hand", stock, HAND_SIZE)])]
    if not game.laid:
        return [MoveToPick("Table", "table", [pick_cards("The table", stock, CENTRE_SIZE)])]
    return [
        play
        for seat in seats_to_move(game)
        for play in _plays(game, seat, may_hold(game, seat, counted))
    ]


def _plays(game: Casino, seat: int, cards: list[Card]) -> list[MoveToPick]:
    name = game.players[seat]
    trail = pick_cards(does(game, seat, "trail"), cards if game.may_trail(seat) else [])
    plays = [
        MoveToPick("Trail", f"trail {name}", [trail], name),
        MoveToPick("Capture", f"capture {name}", _capture(game, seat, cards), name),
        MoveToPick("Build", f"build {name}", _build(game, seat, cards), name),
    ]
    for capture in my_captures(game) if seat == game.me else ():
        whole = f"capture {name} {capture.card} {' '.join(capture.taken)}"
        plays.append(MoveToPick(str(capture), whole, [], name))
    return plays


def _capture(game: Casino, seat: int, cards: list[Card]) -> list[Picking]:
    own = game.must_use(seat)

    def can_take(card: Card, heap: Heap) -> bool:
        wanted = own if heap in own else [heap, *own]
        return can_capture_among(rank(card), wanted, game.centre, game.rules)

    takes = {card: [heap for heap in game.centre if can_take(card, heap)] for card in cards}
    played = pick_cards(does(game, seat, "play"), [card for card in cards if takes[card]])
    return [played, _pick_heaps("The cards taken", game.centre, takes)]


def _build(game: Casino, seat: int, cards: list[Card]) -> list[Picking]:
    building: dict[int, list[Card]] = {}  # by value
    uses: dict[Card, set[Heap]] = {}
    for card in in_order(cards) if game.held[seat] > 1 else ():
        kept = {rank(other) for other in cards if other != card and rank(other) <= HIGHEST}
        for value in kept:
            if heaps := _heaps_in_a_build(game, card, value):
                building.setdefault(value, []).append(card)
                uses.setdefault(card, set()).update(heaps)
    values = [str(value) for value in sorted(building)]
    every_value = [str(value) for value in range(1, HIGHEST + 1)]
    played = pick_cards(does(game, seat, "play"), uses)
    return [
        Picking(does(game, seat, "build"), values, everything=every_value),
        replace(played, narrowed={str(value): each for value, each in building.items()}),
        _pick_heaps("The table cards used", game.centre, uses),
    ]


def _heaps_in_a_build(game: Casino, card: Card, value: int) -> list[Heap]:
    # Cards go together in a build as they do in a capture, where a single build can be in a sum.
    played, in_sums = loose(card), ["build-in-sum"]
    return [h for h in game.centre if can_capture_among(value, [played, h], game.centre, in_sums)]


def _pick_heaps(
    question: str, centre: Sequence[Heap], by_card: Mapping[Card, Collection[Heap]]
) -> Picking:
    words = {heap: " ".join(heap.cards) for heap in centre}
    options = list(words.values())
    labels = {words[heap]: str(heap) for heap in centre}
    narrowed = {card: [words[h] for h in centre if h in heaps] for card, heaps in by_card.items()}
    return Picking(question, options, 1, len(centre), options, labels, narrowed)
