"""A game in progress, held by a referee who knows the deal."""

from collections.abc import Sequence
from random import Random

from logic_solver.logic.game.dealer import true_layout
from logic_solver.logic.game.record import Declare, Event, Game, Guess, Reveal, Show
from logic_solver.logic.game.referee import Phase, opening
from logic_solver.logic.game.rules import SEATS, Layout
from logic_solver.logic.game.view import View, view_of
from logic_solver.logic.strategy.bots import RandomBot
from logic_solver.logic.strategy.moves import Move


class Match:
    """`bots` has one for each seat, or None where a person sits."""

    def __init__(self, deal: Game, bots: Sequence[RandomBot | None], rng: Random) -> None:
        self.record, self.bots, self.rng = deal, bots, rng
        self.layout, self.table = true_layout(deal), opening(deal)

    @property
    def over(self) -> bool:
        return self.table.phase is Phase.OVER

    def view(self, seat: int) -> View:
        return view_of(self.record, seat)

    def make(self, move: Move) -> None:
        """The move of the seat whose turn it is. Raises IllegalMove if the rules forbid it."""
        rank = self.layout[move.position]
        if move.kind is Phase.GUESS:
            self._log(Guess(self.table.actor, move.position, move.rank, move.rank == rank))
        else:
            self._log((Show if move.kind is Phase.SHOW else Reveal)(move.position, rank))

    def declare(self, seat: int, layout: Layout) -> None:
        self._log(Declare(seat, won=layout == self.layout))

    def bot_moves(self) -> None:
        seat = self.table.actor
        bot = self.bots[seat]
        assert bot is not None
        if self.table.phase is Phase.DECLARE:
            self.declare(seat, bot.declaration(self.view(seat), forced=True) or ())
        else:
            self.make(bot.move(self.view(seat), self.rng))

    def offers(self) -> list[int]:
        """The seats that may declare now, in turn: none while a miss awaits its reveal."""
        return [] if self.table.phase in (Phase.REVEAL, Phase.OVER) else self.rng.sample(SEATS, 4)

    def offer(self, seat: int) -> None:
        if (
            (bot := self.bots[seat])
            and not self.over
            and (call := bot.declaration(self.view(seat)))
        ):
            self.declare(seat, call)

    def play_out(self) -> Game:
        while not self.over:
            self.bot_moves()
            for seat in self.offers():
                self.offer(seat)
        return self.record

    def _log(self, event: Event) -> None:
        self.table = self.table.after(event)
        self.record = self.record.then(event)
