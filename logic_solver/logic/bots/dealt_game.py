"""A game for a program to play through, a move at a time."""

from collections.abc import Iterable, Mapping
from copy import deepcopy
from random import Random

from logic_solver.common.display import Block, Displayed
from logic_solver.common.errors import IllegalMove, UsageError
from logic_solver.common.notation.spelling import fold
from logic_solver.common.notation.wording import quote
from logic_solver.logic.bots.entrants import Bot, Entrant, bot_called, call_from
from logic_solver.logic.bots.match import play_out
from logic_solver.logic.game.in_play import GameInPlay
from logic_solver.logic.game.moves import move_in_words
from logic_solver.logic.game.record import Game, notebook
from logic_solver.logic.game.view import find_viewer
from logic_solver.logic.log.reader import read_game
from logic_solver.logic.log.writer import write_game


class DealtGame(Displayed):
    """It knows every card, so give a player only their `view`. Moves are like `show Cat.3`."""

    def __init__(self, record: Game, rng: Random) -> None:
        self._rng = rng
        self._history = [GameInPlay.of_record(record)]

    @property
    def players(self) -> tuple[str, ...]:
        """In turn order. The first and the third are partners."""
        return self._now.table.setup.players

    @property
    def to_move(self) -> str | None:
        """None once the game is over."""
        return None if self._now.over else self.players[self._now.table.actor]

    @property
    def winners(self) -> tuple[str, ...]:
        return tuple(self.players[seat] for seat in self._now.winners)

    def legal_moves(self) -> list[str]:
        """There are none if the game is over, or the player to move must declare."""
        return [move_in_words(move, self._now.table.setup) for move in self._now.legal_moves()]

    def step(self, move: str) -> None:
        legal = dict(zip(map(fold, self.legal_moves()), self._now.legal_moves()))
        if (chosen := legal.get(fold(" ".join(str(move).split())))) is None:
            fix = self._now.table.state_of_play()
            raise IllegalMove(f"{quote(str(move))} is not among the legal moves", fix=fix)
        self._history.append(self._now.after(chosen))

    def declare(self, player: str, ranks: Mapping[str, str]) -> None:
        """End the game with this call: a rank for each face-down card of the other three."""
        if (seat := find_viewer(self._now.record, str(player))) is None:
            raise UsageError("an onlooker cannot declare")
        self._history.append(self._now.after(call_from(ranks, self._now.table, seat)))

    def take_back(self) -> None:
        if len(self._history) == 1:
            raise UsageError("no move has been made")
        self._history.pop()

    def play_out(self, *bots: Bot | str) -> None:
        """Bots finish the game: one for all four seats, one for each team, or one for each seat."""
        if len(bots) not in (1, 2, 4):
            raise UsageError(f"play_out takes 1, 2 or 4 bots, and not {len(bots)}")
        by_seat = list(bots * 4)[:4]
        for seat, bot in enumerate(by_seat):
            if any(bot is earlier for earlier in by_seat[:seat]):
                by_seat[seat] = deepcopy(bot)  # or what it remembers would cross the table
        seated = [bot_called(bot) if isinstance(bot, str) else Entrant(bot) for bot in by_seat]
        made = len(self._now.record.events)
        for event in play_out(self._now.record, seated, self._rng).events[made:]:
            self._history.append(self._now.replaying(event))

    def view(self, player: str) -> Game:
        """What this player, or the "table", has seen: a game for `odds`, `ask` and the rest."""
        return read_game(self.log(player) + "as-written\n")

    def log(self, player: str | None = None) -> str:
        """This player's notebook, or else the full record."""
        record = self._now.record
        if player is not None:
            record = notebook(record, find_viewer(record, str(player)))
        return write_game(record)

    def __repr__(self) -> str:
        return f"<DealtGame: {self._now.table.state_of_play()}>"

    @property
    def _now(self) -> GameInPlay:
        return self._history[-1]

    def _blocks(self) -> Iterable[Block]:
        return [*self._now.record._blocks(), self._now.table.state_of_play()]
