"""Logic's answers. Each imports what it alone needs, so that `odds` starts at once."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from logic_solver.common.notation.wording import plural
from logic_solver.desks.base import Answer, Desk, Request
from logic_solver.logic.answers import Analysis, analyse, check_consistent, parse_game
from logic_solver.logic.game.record import Game
from logic_solver.logic.game.referee import replay
from logic_solver.logic.game.view import find_viewer
from logic_solver.terminal.screens.logic import declare_screen, odds_screen, state_of_play
from logic_solver.terminal.screens.text import plain

if TYPE_CHECKING:
    from logic_solver.live.scene import Scene


class LogicDesk(Desk):
    name = "logic"

    def odds(self, request: Request) -> Answer:
        def picture() -> str:
            from logic_solver.web.svg import odds_picture

            return odds_picture(analysis)

        analysis = _analysis(request)
        return Answer(analysis.odds().to_dict, partial(odds_screen, analysis), picture=picture)

    def declare(self, request: Request) -> Answer:
        analysis = _analysis(request)
        screen = partial(declare_screen, analysis)
        return Answer(analysis.verdict().to_dict, screen, exit_code=0 if analysis.safe else 1)

    def check(self, request: Request) -> Answer:
        game = _game(request)
        find_viewer(game, request.viewer)
        check_consistent(game)
        events = plural(len(game.events), "event")
        summary = f"OK: {events}, legal and consistent. {state_of_play(replay(game))}"
        return Answer(lambda: {"ok": True, "events": len(game.events)}, lambda _: plain(summary))

    def why(self, request: Request, typed: Sequence[str]) -> Answer:
        from logic_solver.logic.explain.why import explain_words
        from logic_solver.terminal.screens.explanations import explanation_screen

        analysis = _analysis(request)
        explanation = explain_words(analysis.view, analysis.tally, typed)
        return Answer(explanation.to_dict, partial(explanation_screen, explanation))

    def advise(self, request: Request, decision: str | None) -> Answer:
        from logic_solver.logic.strategy.advisor import Advisor
        from logic_solver.terminal.screens.strategy import advice_screen

        advice = Advisor(_analysis(request), request.trust).advice(decision)
        return Answer(advice.to_dict, partial(advice_screen, advice))

    def review(self, request: Request) -> Answer:
        from logic_solver.logic.strategy.review import review_game
        from logic_solver.terminal.screens.strategy import review_screen

        review = review_game(_game(request), request.viewer, request.trust)
        return Answer(review.to_dict, partial(review_screen, review))

    def scene(self, text: str, trust: float) -> "Scene":
        from logic_solver.live.turns import open_scene

        return open_scene(text, trust)


def _game(request: Request) -> Game:
    game = parse_game(request.text, request.at)
    request.note(game.notes)
    return game


def _analysis(request: Request) -> Analysis:
    return analyse(_game(request), request.viewer, request.engine, request.trust, request.limits)
