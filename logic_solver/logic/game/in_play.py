"""A game being played, in which the deal is known and every move must come in its turn."""

from dataclasses import dataclass, field, replace

from logic_solver.common.errors import IllegalMove, UsageError
from logic_solver.logic.game.moves import (
    Call,
    CardMove,
    Move,
    check_move,
    event_of,
    legal_moves,
    move_behind,
)
from logic_solver.logic.game.record import Declare, Event, Game, Phase, Play
from logic_solver.logic.game.referee import Table, opening
from logic_solver.logic.game.rules import SEATS, Layout
from logic_solver.logic.game.view import View, caught_up, view_of


@dataclass(frozen=True)
class GameInPlay:
    """One moment of the game. It never changes: a move gives a new one."""

    record: Game  # the full record so far
    layout: Layout
    table: Table
    # The latest view made for each viewer. It may be of an earlier moment.
    _views: dict[int | None, View] = field(default_factory=dict, compare=False, repr=False)

    @classmethod
    def of_record(cls, record: Game) -> "GameInPlay":
        """The game at the end of a full record, which may be just a deal."""
        deal = replace(record, events=())
        play = cls(deal, true_layout(deal), opening(deal))
        for event in record.events:
            play = play.replaying(event)
        return play

    @property
    def over(self) -> bool:
        return self.table.phase is Phase.OVER

    @property
    def winners(self) -> tuple[int, ...]:
        """The two seats that have won, or none while the game goes on."""
        return self.table.winners

    def legal_moves(self) -> list[CardMove]:
        return legal_moves(self.table)

    def may_declare(self, seat: int) -> bool:
        """Anyone may, in turn or not, until somebody has."""
        return seat in SEATS and not self.over

    def after(self, move: Move) -> "GameInPlay":
        """The game after this move. Raises IllegalMove if the rules forbid it."""
        check_move(self.table, move)
        if isinstance(move, Call):
            return self._logging(self._outcome_of(move))
        return self._logging(event_of(move, self.layout[move.position]))

    def view(self, viewer: int | None) -> View:
        """What a seat knows. Only the events since its last view are read."""
        if viewer in self._views:
            self._views[viewer] = caught_up(self._views[viewer], self.record)
        else:
            self._views[viewer] = view_of(self.record, viewer)
        return self._views[viewer]

    def _outcome_of(self, call: Call) -> Declare:
        for position, rank in zip(self.table.to_name(call.seat), call.ranks):
            if rank != self.layout[position]:
                return Declare(call.seat, won=False, miscalled=position, called=rank)
        return Declare(call.seat, won=True)

    def _logging(self, event: Event) -> "GameInPlay":
        record, table = self.record.then(event), self.table.after(event)
        return GameInPlay(record, self.layout, table, dict(self._views))

    def replaying(self, event: Event) -> "GameInPlay":
        if isinstance(event, Declare):  # a record does not have the whole call
            return self._logging(event)
        if not isinstance(event, Play):
            raise IllegalMove("this is no move", [event.line])
        move = move_behind(event, self.table.setup)
        try:
            check_move(self.table, move)
        except IllegalMove as error:
            raise IllegalMove(error.cause, [event.line], error.fix) from None
        if event != event_of(move, self.layout[move.position]):
            raise IllegalMove("this is not what the deal gives", [event.line])
        return self._logging(event)


def true_layout(record: Game) -> Layout:
    """The ranks of a full record."""
    layout = tuple(rank for rank in record.ranks if rank is not None)
    if len(layout) < len(record.ranks) or record.me is not None:
        raise UsageError("this log is not a full record", fix="Every row needs all its ranks.")
    return layout
