"""Seeded deals and legal games."""

from dataclasses import replace
from random import Random

from logic_solver.common.notation.spelling import JOKER
from logic_solver.logic.game.ranks import ranks_in
from logic_solver.logic.game.record import Declare, Event, Game, Guess, Reveal, Show
from logic_solver.logic.game.referee import Phase, Table, opening
from logic_solver.logic.game.rules import SEATS, Colour, Layout, Rules, Setup, partner

NAMES = ("Ann", "Bob", "Cat", "Dan")


def deal(rules: Rules, rng: Random, players: tuple[str, ...] = NAMES) -> Game:
    """The full record of a fair shuffle, with every free choice made at random."""
    deck = [(rank, colour) for rank in rules.sequence for colour in Colour]
    deck += [(JOKER, rng.choice(list(Colour))) for _ in range(2 * rules.jokers)]
    rng.shuffle(deck)
    cards = [card for seat in SEATS for card in _arrange(deck[seat::4], rules, rng)]
    ranks, colours = zip(*cards)
    return Game(Setup(rules, players, colours), ranks)


def _arrange(hand: list[tuple[int, Colour]], rules: Rules, rng: Random) -> list[tuple[int, Colour]]:
    # The sort is stable and the hand is shuffled, so free ties fall at random.
    row = sorted(
        (card for card in hand if card[0] != JOKER),
        key=lambda card: (rules.sequence.index(card[0]), card[1] != rules.first_of_tie),
    )
    for card in hand:
        if card[0] == JOKER:
            row.insert(rng.randint(0, len(row)), card)
    return row


def true_layout(record: Game) -> Layout:
    """The ranks of a full record."""
    layout = tuple(rank for rank in record.ranks if rank is not None)
    assert len(layout) == len(record.ranks), "not a full record"
    return layout


def random_game(rules: Rules, rng: Random, moves: int, accuracy: float = 0.3) -> Game:
    """A full record of up to `moves` random legal moves. `accuracy` is how often a guess peeks."""
    game = deal(rules, rng)
    layout, table = true_layout(game), opening(game)
    events: list[Event] = []
    while len(events) < moves and table.phase is not Phase.OVER:
        events.append(random_move(table, layout, rng, accuracy))
        table = table.after(events[-1])
    return game.then(*events)


def random_move(table: Table, layout: Layout, rng: Random, accuracy: float = 0) -> Event:
    seat = table.actor
    if table.phase is Phase.SHOW:
        position = rng.choice(table.showable(seat))
        return Show(position, layout[position])
    if table.phase is Phase.REVEAL:
        position = rng.choice(table.face_down(seat))
        return Reveal(position, layout[position])
    if table.phase is Phase.GUESS:
        position = rng.choice(table.guessable(seat))
        ranks = ranks_in(table.setup.rules.deck)
        rank = layout[position] if rng.random() < accuracy else rng.choice(ranks)
        return Guess(seat, position, rank, rank == layout[position])
    return Declare(seat, won=_names_partners_cards(table, layout, rng))


def _names_partners_cards(table: Table, layout: Layout, rng: Random) -> bool:
    """A forced declaration: the unseen cards are all the partner's, and are named at random."""
    colours = table.setup.colours
    unseen = table.showable(partner(table.actor))
    cards = [(layout[p], colours[p]) for p in unseen]
    return rng.sample(cards, len(cards)) == cards


def notebook(record: Game, seat: int) -> Game:
    """A full record as the player in `seat` would have written it down."""
    rules = record.setup.rules

    def as_seen(event: Event) -> Event:
        if not isinstance(event, Show):
            return event
        shown_to_me = rules.owner(event.position) == partner(seat)
        return replace(event, rank=record.ranks[event.position] if shown_to_me else None)

    ranks = tuple(rank if rules.owner(p) == seat else None for p, rank in enumerate(record.ranks))
    return replace(record, ranks=ranks, me=seat, events=tuple(map(as_seen, record.events)))
