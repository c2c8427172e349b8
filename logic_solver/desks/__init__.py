"""A desk answers the commands for one game. A log's `game` line says which."""

from logic_solver.desks.base import Answer, Desk, Request
from logic_solver.notation.lines import is_game_title, statements
from logic_solver.notation.spelling import fold
from logic_solver.notation.words import Words

__all__ = ["Answer", "Desk", "Request", "desk_for", "desk_named", "game_names"]


def game_names() -> list[str]:
    from pkgutil import iter_modules

    from logic_solver.piles import games

    return ["logic", *(module.name for module in iter_modules(games.__path__))]


def desk_named(name: str) -> Desk:
    # Imported here, so that no game waits for another's code to load.
    if name == "logic":
        from logic_solver.desks.logic import LogicDesk

        return LogicDesk()
    from logic_solver.desks.piles import PileDesk

    return PileDesk(name)


def desk_for(text: str) -> Desk:
    lines = statements(text) if "game" in fold(text) else []
    for line in lines:
        if line.keyword == "game" and not (line is lines[0] and is_game_title(line)):
            names = {name: name for name in game_names()}
            return desk_named(
                Words(line, "game hearts").phrase("a known game (a title starts with #)", names)
            )
    return desk_named("logic")
