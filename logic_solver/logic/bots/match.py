"""A game among bots and people.

At a real table anyone may declare at any moment. Here the four seats are asked after each show, and
after each guess with its reveal, in a random order, so that no seat always has the first chance.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from logic_solver.common.errors import IllegalMove
from logic_solver.logic.bots.bots import Bot
from logic_solver.logic.game.in_play import GameInPlay
from logic_solver.logic.game.moves import Call, Move, Wait
from logic_solver.logic.game.record import Game, Phase, Show
from logic_solver.logic.game.rules import SEATS


@dataclass(frozen=True)
class Match:
    play: GameInPlay
    bots: tuple[Bot | None, ...]  # by seat: None where a person sits
    to_ask: tuple[int, ...] = ()  # the seats yet to be asked whether they declare
    forced: bool = False  # whether it ended because someone had to declare

    @classmethod
    def of_record(cls, record: Game, bots: Sequence[Bot | None], rng: Random) -> "Match":
        """A record does not say who has let the latest chance go by, so all are asked again."""
        play = GameInPlay.of_record(record)
        return cls(play, tuple(bots), _seats_to_ask(play, rng) if record.events else ())

    @property
    def waiting_for(self) -> int | None:
        """The seat that decides next, unless the game is over."""
        if self.play.over:
            return None
        return self.to_ask[0] if self.to_ask else self.play.table.actor

    def after(self, move: Move | Wait, rng: Random) -> "Match":
        """Raises IllegalMove for a move that may not be made now."""
        if isinstance(move, Wait):
            if move.seat not in self.to_ask:
                raise IllegalMove("there is no chance to declare that you could let go by")
            return replace(self, to_ask=tuple(seat for seat in self.to_ask if seat != move.seat))
        if isinstance(move, Call):
            forced = not self.to_ask and self.play.table.must_declare(move.seat)
            return Match(self.play.after(move), self.bots, forced=forced)
        if self.to_ask:
            raise IllegalMove(
                "it is not your move yet", fix="Everyone first has a chance to declare."
            )
        play = self.play.after(move)
        return Match(play, self.bots, _seats_to_ask(play, rng))

    def played_on(self, rng: Random) -> "Match":
        """The match once it is over, or a person has something to decide."""
        match = self
        while (move := match._next_without_a_person(rng)) is not None:
            match = match.after(move, rng)
        return match

    def _next_without_a_person(self, rng: Random) -> Move | Wait | None:
        seat = self.waiting_for
        if seat is None:
            return None
        bot = self.bots[seat]
        if bot is None:
            # A show is news to one player alone, whose own move comes next. So nobody is held up.
            after_a_show = self.to_ask and isinstance(self.play.record.events[-1], Show)
            return Wait(seat) if after_a_show else None
        if self.to_ask:
            return bot.declaration(self.play.view(seat)) or Wait(seat)
        return bot.move(self.play.view(seat), rng)


def play_out(deal: Game, bots: Sequence[Bot], rng: Random) -> Game:
    """The full record of a game among four bots."""
    return Match.of_record(deal, bots, rng).played_on(rng).play.record


def _seats_to_ask(play: GameInPlay, rng: Random) -> tuple[int, ...]:
    if play.table.phase in (Phase.REVEAL, Phase.OVER):
        return ()
    return tuple(rng.sample(SEATS, 4))
