"""A game among four bots.

At a real table anyone may declare at any moment. Here the four seats are asked after each show, and
after each guess with its reveal, in a random order, so that no seat always has the first chance.
"""

from collections.abc import Sequence
from random import Random

from logic_solver.logic.bots.bots import Bot
from logic_solver.logic.game.in_play import GameInPlay
from logic_solver.logic.game.record import Game, Phase
from logic_solver.logic.game.referee import Table
from logic_solver.logic.game.rules import SEATS


def play_out(record: Game, bots: Sequence[Bot], rng: Random) -> Game:
    """The full record, from a deal or from any later moment."""
    play = GameInPlay.of_record(record)
    while not play.over:
        asked, due = seats_to_ask(play.table, rng) if play.record.events else (), play.table.actor
        calls = (bots[seat].declaration(play.view(seat)) for seat in asked)
        play = play.after(next(filter(None, calls), None) or bots[due].move(play.view(due), rng))
    return play.record


def seats_to_ask(table: Table, rng: Random) -> tuple[int, ...]:
    return () if table.phase in (Phase.REVEAL, Phase.OVER) else tuple(rng.sample(SEATS, 4))
