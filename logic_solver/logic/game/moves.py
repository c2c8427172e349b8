"""The moves of Logic, and which of them are legal. It takes only the public table to tell."""

from logic_solver.common.errors import IllegalMove
from logic_solver.common.messages import Action
from logic_solver.common.notation.spelling import RANK_NAMES
from logic_solver.common.notation.wording import plural
from logic_solver.logic.game.ranks import ranks_in
from logic_solver.logic.game.record import Guess, Phase, Reveal, Show
from logic_solver.logic.game.referee import Table
from logic_solver.logic.game.rules import SEATS, Layout, Setup


class ShowCard(Action, frozen=True):
    """Show one of my cards to my partner."""

    seat: int
    position: int


class GuessCard(Action, frozen=True):
    seat: int
    position: int
    rank: int


class TurnUp(Action, frozen=True):
    """Turn up one of my cards, after a wrong guess."""

    seat: int
    position: int


class Call(Action, frozen=True):
    """Declare, with a rank for each face-down card of the other three, in order of position."""

    seat: int
    ranks: tuple[int, ...]

    @classmethod
    def of_layout(cls, layout: Layout, table: Table, seat: int) -> "Call":
        return cls(seat, tuple(layout[position] for position in table.to_name(seat)))


class Wait(Action, frozen=True):
    """Let a chance to declare go by. It leaves the table as it is, and so is no `Move`."""

    seat: int


CardMove = ShowCard | GuessCard | TurnUp
Move = CardMove | Call

PHASES = {ShowCard: Phase.SHOW, GuessCard: Phase.GUESS, TurnUp: Phase.REVEAL}


def playable_cards(table: Table) -> list[int]:
    """The positions that the move which is due may be about."""
    match table.phase:
        case Phase.SHOW:
            return table.showable(table.actor)
        case Phase.GUESS:
            return table.guessable(table.actor)
        case Phase.REVEAL:
            return table.face_down(table.actor)
        case _:
            return []


def legal_moves(table: Table) -> list[CardMove]:
    """Every move that is due. Calls are too many to list, and anyone may make one at any time."""
    seat, cards = table.actor, playable_cards(table)
    if table.phase is Phase.GUESS:
        ranks = ranks_in(table.setup.rules.deck)
        return [GuessCard(seat, card, rank) for card in cards for rank in ranks]
    kind = ShowCard if table.phase is Phase.SHOW else TurnUp
    return [kind(seat, card) for card in cards]


def check_move(table: Table, move: Move) -> None:
    """Raise IllegalMove, with the reason, unless the move may be made now."""
    if table.phase is Phase.OVER:
        raise IllegalMove("the game is over")
    check_seat(move.seat)
    if isinstance(move, Call):
        _check_call(table, move)
        return
    if (move.seat, PHASES[type(move)]) != (table.actor, table.phase):
        raise IllegalMove("that move is not due", fix=table.state_of_play())
    check_position(table.setup, move.position)
    if isinstance(move, GuessCard):
        check_rank(table.setup, move.rank)
    if move.position not in playable_cards(table):
        raise _why_unplayable(table, move)


def check_seat(seat: int) -> None:
    if seat not in SEATS:
        raise IllegalMove(f"there is no seat {seat}")


def check_position(setup: Setup, position: int) -> None:
    if position not in range(setup.rules.size):
        raise IllegalMove(f"there is no position {position}")


def check_rank(setup: Setup, rank: int) -> None:
    if rank not in ranks_in(setup.rules.deck):
        raise IllegalMove(f"there is no rank {rank} in this deck")


def _check_call(table: Table, call: Call) -> None:
    wanted = len(table.to_name(call.seat))
    if len(call.ranks) != wanted:
        raise IllegalMove(f"a declaration now names {plural(wanted, 'card')}")
    for rank in call.ranks:
        check_rank(table.setup, rank)


def _why_unplayable(table: Table, move: CardMove) -> IllegalMove:
    if isinstance(move, GuessCard):
        fault = table.fault(Guess(move.seat, move.position, move.rank, right=False))
    elif table.setup.rules.owner(move.position) == move.seat:
        again = IllegalMove(f"{table.setup.label(move.position)} has already been shown")
        fault = table.fault(Show(move.position)) or again
    else:
        fault = None
    return fault or IllegalMove(f"{table.setup.label(move.position)} is not your card")


def event_of(move: CardMove, true_rank: int) -> Show | Guess | Reveal:
    """What comes of a move, given the rank that its card really has."""
    match move:
        case ShowCard(_, position):
            return Show(position, true_rank)
        case GuessCard(seat, position, rank):
            return Guess(seat, position, rank, right=rank == true_rank)
        case TurnUp(_, position):
            return Reveal(position, true_rank)


def move_behind(event: Show | Guess | Reveal, setup: Setup) -> CardMove:
    if isinstance(event, Guess):
        return GuessCard(event.seat, event.position, event.rank)
    kind = ShowCard if isinstance(event, Show) else TurnUp
    return kind(setup.rules.owner(event.position), event.position)


def move_in_words(move: Move | Wait, setup: Setup) -> str:
    """As a log line would begin: `guess Ann Bob.4 7`."""
    match move:
        case ShowCard(_, position):
            return f"show {setup.label(position)}"
        case GuessCard(seat, position, rank):
            return f"guess {setup.players[seat]} {setup.label(position)} {RANK_NAMES[rank]}"
        case TurnUp(_, position):
            return f"reveal {setup.label(position)}"
        case Call(seat):
            return f"declare {setup.players[seat]}"
        case Wait():
            return "wait"
