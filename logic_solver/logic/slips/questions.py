"""A line of the log as a question that a glance at the table, or a moment's thought, answers."""

from collections.abc import Iterator, Mapping

from logic_solver.common.notation.spelling import JOKER, RANK_NAMES
from logic_solver.common.notation.wording import listing
from logic_solver.logic.game.ranks import ranks_in
from logic_solver.logic.game.record import (
    CardEvent,
    Clue,
    FaceUp,
    Game,
    Guess,
    Phase,
    Play,
    Reveal,
    Show,
)
from logic_solver.logic.game.referee import Table
from logic_solver.logic.game.rules import SEATS, card_name, partner

# The next look is due once so few layouts are left. Set with benchmarks.accuracy.slips.
_DUE_AT = (100, 30, 10, 4)


def question_on(line: int, game: Game) -> str:
    """Its answer is yes if the line is right."""
    rules = game.setup.rules
    if line in game.row_lines:
        return _on_row(game, game.row_lines.index(line), given={})
    if line == game.ties_line and rules.first_of_tie is not None:
        return f"Did everyone lay equal ranks with {rules.first_of_tie.word} first?"
    for event in game.events:
        if event.line == line and isinstance(event, CardEvent):
            return _on_event(event, game)
    if line in (game.order_line, game.players_line):
        return f"Is position 1 the {_first_end(game)} card of every row?"
    return f"Is line {line} right?"


def a_rank(rank: int) -> str:
    """`a 7`, `an 8`, `an ace`."""
    names = {JOKER: "a joker", 1: "an ace", 8: "an 8", 11: "a jack", 12: "a queen", 13: "a king"}
    return names.get(rank, f"a {rank}")


def move_due(table: Table, me: int | None) -> str:
    """`Bob's guess`, `your reveal`."""
    whose = "your" if table.actor == me else f"{table.setup.players[table.actor]}'s"
    return f"{whose} {'declaration' if table.phase is Phase.DECLARE else table.phase.value}"


def _first_end(game: Game) -> str:
    return "highest" if game.setup.rules.descending else "lowest"


def _on_event(event: CardEvent, game: Game) -> str:
    setup = game.setup

    def who(seat: int) -> str:
        return "you" if seat == game.me else setup.players[seat]

    card, owner = setup.label(event.position), setup.rules.owner(event.position)
    match event:
        case Guess(seat, _, rank, right=False):
            return f"Did {who(seat)} guess that {card} is {a_rank(rank)}, and miss?"
        case Guess(rank=rank) | Reveal(rank=rank) | FaceUp(rank=rank):
            return f"Is {card} face up, and {a_rank(rank)}?"
        case Show(_, int(rank)):
            return f"Did {who(owner)} show {who(partner(owner))} {card}, and was it {a_rank(rank)}?"
        case Clue(_, ranks, denied):
            named = listing((RANK_NAMES[rank] for rank in ranks_in(ranks)), "or")
            return f"Is it true that {card} {'is not' if denied else 'is'} {named}?"
        case _:
            return f"Did {who(owner)} show {who(partner(owner))} {card}?"


def rows_to_look_at(game: Game, layouts: int) -> list[int]:
    """The seats to choose among, if it is time to ask the player to check a row.

    A look settles the row's line and every line that gives one of its cards. Each row gets one
    look, late in the game, so that it takes in as many cards as it can.
    """
    seats = [seat for seat in SEATS if game.row_lines[seat] not in game.checked]
    return seats if seats and layouts <= _DUE_AT[-len(seats)] else []


def lines_settled(game: Game, seat: int) -> tuple[int, ...]:
    """The lines that a look at this row confirms, with the row's own line first."""
    return (game.row_lines[seat], *(event.line for event in _cards_given(game, seat)))


def look_at(game: Game, seat: int) -> str:
    return _on_row(game, seat, {event.position: event for event in _cards_given(game, seat)})


def _on_row(game: Game, seat: int, given: Mapping[int, Play | FaceUp]) -> str:
    setup, cards = game.setup, []
    for position in setup.rules.row(seat):
        event, colour = given.get(position), setup.colours[position]
        rank = event.rank if event else game.ranks[position]
        card = colour.word if rank is None else card_name(rank, colour)
        if event:
            card += " (shown)" if isinstance(event, Show) else " (up)"
        cards.append(card)
    if seat == game.me:
        return f"Is your row {', '.join(cards)}?"
    return f"Is {setup.players[seat]}'s row {', '.join(cards)}, from the {_first_end(game)} card?"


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
