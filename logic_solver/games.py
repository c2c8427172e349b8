"""Which game a log is of. Besides Logic, each module in `piles.games` is one."""

from importlib import import_module
from typing import TYPE_CHECKING

from logic_solver.common.notation.lines import is_game_title, statements
from logic_solver.common.notation.spelling import fold
from logic_solver.common.notation.words import Words

if TYPE_CHECKING:
    from logic_solver.pile_games.game import PileGame

DEFAULT = "logic"


def game_names() -> list[str]:
    from pkgutil import iter_modules

    from logic_solver.pile_games import games

    return [DEFAULT, *(module.name for module in iter_modules(games.__path__))]


def game_named_in(text: str) -> str:
    lines = statements(text) if "game" in fold(text) else []
    for line in lines:
        if line.keyword == "game" and not (line is lines[0] and is_game_title(line)):
            names = {name: name for name in game_names()}
            return Words(line, "game hearts").phrase("a known game (a title starts with #)", names)
    return DEFAULT


def pile_rules(name: str) -> "type[PileGame]":
    kind: type[PileGame] = import_module(f"logic_solver.pile_games.games.{name}").GAME
    return kind
