"""Exact odds for the card game Logic, from a player's log.

    game = logic_solver.load(path)
    logic_solver.odds(game).cards["Bob.4"].odds
    logic_solver.declare(game).safe
    logic_solver.ask(game, "Bob.2 > Dan.3").probability

The names in `__all__` are the public interface. Submodules are not part of it.
"""

# Nothing is imported until it is used. The program starts by loading this module, and until that
# is done it can catch neither a failure nor Ctrl-C.
from __future__ import annotations

TYPE_CHECKING = False  # type checkers take it as true, and `typing` stays unloaded
if TYPE_CHECKING:
    from logic_solver.api import (
        advise,
        ask,
        deal,
        declare,
        layouts,
        load,
        make_puzzle,
        model,
        odds,
        open_puzzle,
        parse,
        review,
        sample,
        why,
    )
    from logic_solver.common.answer import Answer
    from logic_solver.common.errors import (
        Contradiction,
        EnginesDisagree,
        GaveUp,
        IllegalMove,
        SolverError,
        UnreadableLog,
        UsageError,
    )
    from logic_solver.common.explanation import Explanation, Step
    from logic_solver.logic.advisor.advice import Advice, CanDeclare, Option
    from logic_solver.logic.answers import CardOdds, Odds, Verdict
    from logic_solver.logic.bots.dealt_game import DealtGame
    from logic_solver.logic.bots.entrants import Bot
    from logic_solver.logic.coaching.findings import Review
    from logic_solver.logic.game.record import Game
    from logic_solver.logic.layouts import Layout
    from logic_solver.logic.open_model import Model
    from logic_solver.logic.puzzles.puzzle import Puzzle
    from logic_solver.logic.slips.query import Query

# The public names, by the module that `__getattr__` finds them in.
_NAMES_IN = {
    "api": (
        "advise ask deal declare layouts load make_puzzle model odds open_puzzle parse "
        "review sample why"
    ),
    "common.answer": "Answer",
    "common.errors": (
        "Contradiction EnginesDisagree GaveUp IllegalMove SolverError UnreadableLog UsageError"
    ),
    "common.explanation": "Explanation Step",
    "logic.advisor.advice": "Advice CanDeclare Option",
    "logic.answers": "CardOdds Odds Verdict",
    "logic.bots.dealt_game": "DealtGame",
    "logic.bots.entrants": "Bot",
    "logic.coaching.findings": "Review",
    "logic.game.record": "Game",
    "logic.layouts": "Layout",
    "logic.open_model": "Model",
    "logic.puzzles.puzzle": "Puzzle",
    "logic.slips.query": "Query",
}

__all__ = [
    "Advice",
    "Answer",
    "Bot",
    "CanDeclare",
    "CardOdds",
    "Contradiction",
    "DealtGame",
    "EnginesDisagree",
    "Explanation",
    "Game",
    "GaveUp",
    "IllegalMove",
    "Layout",
    "Model",
    "Odds",
    "Option",
    "Puzzle",
    "Query",
    "Review",
    "SolverError",
    "Step",
    "UnreadableLog",
    "UsageError",
    "Verdict",
    "advise",
    "ask",
    "deal",
    "declare",
    "layouts",
    "load",
    "make_puzzle",
    "model",
    "odds",
    "open_puzzle",
    "parse",
    "review",
    "sample",
    "why",
]

if not TYPE_CHECKING:  # or a type checker would accept any name from this module

    def __getattr__(name: str) -> object:
        from importlib import import_module

        for module, names in _NAMES_IN.items():
            if name in names.split():
                globals()[name] = getattr(import_module(f"logic_solver.{module}"), name)
                return globals()[name]
        raise AttributeError(f"module 'logic_solver' has no attribute '{name}'")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
