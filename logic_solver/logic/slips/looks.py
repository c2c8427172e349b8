"""The questions to ask while others play: one look at each row, as the log says that it lies.

A look settles the row's line and every line that gives one of its cards. Each row gets one, so a
game has four at most. They come late, to take in as many cards as they can before the race.
"""

from collections.abc import Iterator

from logic_solver.logic.game.record import FaceUp, Game, Guess, Play, Show
from logic_solver.logic.game.rules import SEATS, card_name, partner
from logic_solver.logic.slips.questions import about_row

# The next look is due once so few layouts are left. Set with benchmarks.accuracy.slips.
_DUE_AT = (100, 30, 10, 4)


def rows_to_look_at(game: Game, layouts: int) -> list[int]:
    """The seats to choose among, if a look is due."""
    seats = [seat for seat in SEATS if game.row_lines[seat] not in game.checked]
    return seats if seats and layouts <= _DUE_AT[-len(seats)] else []


def lines_settled(game: Game, seat: int) -> tuple[int, ...]:
    """The row's line comes first."""
    return (game.row_lines[seat], *(event.line for event in _cards_given(game, seat)))


def look_at(game: Game, seat: int) -> str:
    setup = game.setup
    given = {event.position: event for event in _cards_given(game, seat)}
    cards = []
    for position in setup.rules.row(seat):
        event, colour = given.get(position), setup.colours[position]
        rank = event.rank if event else game.ranks[position]
        card = colour.word if rank is None else card_name(rank, colour)
        if event:
            card += " (shown)" if isinstance(event, Show) else " (up)"
        cards.append(card)
    return about_row(seat, cards, game)


def _cards_given(game: Game, seat: int) -> Iterator[Play | FaceUp]:
    """The events that let the log's owner see a card of this row."""
    for event in game.events:
        if not isinstance(event, Play | FaceUp) or game.setup.rules.owner(event.position) != seat:
            continue
        if isinstance(event, Show):
            if partner(seat) == game.me and event.rank is not None:
                yield event
        elif not isinstance(event, Guess) or event.right:
            yield event
