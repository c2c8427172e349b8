"""A desk answers the commands for one game."""

from logic_solver.desks.base import Answer, Desk, Request
from logic_solver.games import DEFAULT, game_named_in, pile_rules

__all__ = ["Answer", "Desk", "Request", "desk_for"]


def desk_for(text: str) -> Desk:
    # Imported here, so that no game waits for another's code to load.
    if (name := game_named_in(text)) == DEFAULT:
        from logic_solver.desks.logic import LogicDesk

        return LogicDesk()
    from logic_solver.desks.piles import PileDesk

    return PileDesk(pile_rules(name))
