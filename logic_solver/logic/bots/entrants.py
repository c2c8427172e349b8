"""Anyone's bot, seated among ours. It gets its seat's notebook, and answers in a log's words."""

import sys
import traceback
from collections.abc import Mapping
from contextlib import redirect_stdout
from dataclasses import replace
from pathlib import Path
from pkgutil import resolve_name
from random import Random
from typing import Any, Protocol

from logic_solver.common.errors import IllegalMove, UsageError
from logic_solver.common.notation.spelling import RANKS, closest, fold
from logic_solver.common.notation.wording import listing, quote
from logic_solver.logic.bots import bots
from logic_solver.logic.engines.counter import count
from logic_solver.logic.game.moves import Call, Move, check_move, legal_moves, move_in_words
from logic_solver.logic.game.record import Game, Phase, Show
from logic_solver.logic.game.referee import Table
from logic_solver.logic.game.rules import partner
from logic_solver.logic.game.view import View
from logic_solver.logic.log.reader import read_game
from logic_solver.logic.log.writer import write_game


class Bot(Protocol):
    """It may also have `declare(game)`, which gives the ranks to call, or None to play on.

    Without that, it declares as soon as it is safe.
    """

    def move(self, game: Game, moves: list[str], rng: Random) -> str:
        """One of the `moves`. `game` is all that this seat has seen."""


def bot_called(name: str) -> bots.Bot:
    """One of ours, or a new one of `module:Class` or `file.py:Class`."""
    if name.lower() in bots.BOTS:
        return bots.BOTS[name.lower()]
    source, _, class_name = name.rpartition(":")
    if not source:
        likely = closest(name, bots.BOTS)
        ours = f"Did you mean {likely}?" if likely else f"Use {listing(bots.BOTS, 'or')}."
        raise UsageError(f"no bot is called {quote(name)}", fix=f"{ours} Your own is module:Class.")
    path = Path(source)
    folder, module = (path.parent, path.stem) if path.suffix == ".py" else (Path(), source)
    if (place := str(folder.resolve())) not in sys.path:
        sys.path.insert(0, place)
    made = _guarded(name, "being loaded", lambda: resolve_name(f"{module}:{class_name}")())
    return Entrant(made, name)


class Entrant:
    def __init__(self, bot: Bot, name: str = "") -> None:
        self._bot, self._name = bot, name or type(bot).__name__
        if isinstance(bot, type) or not callable(getattr(bot, "move", None)):
            fix = "A bot is an object with the method move(game, moves, rng)."
            raise UsageError(f"{self._name} is not a bot", fix=fix)

    def move(self, view: View, rng: Random) -> Move:
        if view.table.phase is Phase.DECLARE:
            return self.declaration(view) or bots.call_of(count(view).best, view)
        moves = {move_in_words(move, view.setup): move for move in legal_moves(view.table)}
        its_own = Random(rng.getrandbits(64))  # the game's own would tell how the cards were dealt
        game = _notebook(view)
        chosen = _guarded(self._name, "moving", lambda: self._bot.move(game, [*moves], its_own))
        if not isinstance(chosen, str) or chosen not in moves:
            cause = f"the bot {self._name} chose {quote(str(chosen))}, which is not a legal move"
            raise IllegalMove(cause, fix=f"Return one of its moves, like '{next(iter(moves))}'.")
        return moves[chosen]

    def declaration(self, view: View) -> Call | None:
        if not (declare := getattr(self._bot, "declare", None)):
            return bots.BOTS["random"].declaration(view)
        game = _notebook(view)
        called = _guarded(self._name, "declaring", lambda: declare(game))
        if called is None:
            return None
        assert view.viewer is not None
        try:
            return call_from(called, view.table, view.viewer)
        except IllegalMove as error:
            raise IllegalMove(f"the bot {self._name} declared, but {error.cause}") from None


def call_from(ranks: Mapping[str, str], table: Table, seat: int) -> Call:
    """`ranks` are by position, like a `Verdict`'s declaration. Any others are ignored."""
    if not isinstance(ranks, Mapping):
        raise IllegalMove(f"a call is a dict like {{'Bob.1': 'Q'}}, and not {quote(repr(ranks))}")
    called = []
    for label in map(table.setup.label, table.to_name(seat)):
        if (rank := RANKS.get(fold(str(ranks.get(label))))) is None:
            raise IllegalMove(f"the call has no rank for {label}")
        called.append(rank)
    check_move(table, call := Call(seat, tuple(called)))
    return call


def _notebook(view: View) -> Game:
    """It is made from the view alone, so it can hold no hidden card."""
    owner, me = view.rules.owner, view.viewer
    ranks = tuple(view.told(p) if owner(p) == me else None for p in range(view.rules.size))
    events = tuple(
        replace(event, rank=view.told(event.position))
        if isinstance(event, Show) and partner(owner(event.position)) == me
        else event
        for event in view.events
    )
    return read_game(f"{write_game(Game(view.setup, ranks, me, events))}as-written\n")


def _guarded(name: str, doing: str, work: Any) -> Any:
    try:
        with redirect_stdout(sys.stderr):  # what it prints must not get into an answer
            return work()
    except (Exception, SystemExit) as failure:
        frames = traceback.extract_tb(failure.__traceback__)[2:]
        theirs = [frame for frame in frames if doing != "being loaded" or frame.name == "<module>"]
        where = f" (line {theirs[0].lineno} of {Path(theirs[0].filename).name})" if theirs else ""
        cause = f"the bot {name} raised {type(failure).__name__} while {doing}{where}: {failure}"
        raise UsageError(cause.rstrip(": .")) from failure
