"""The answers for any game of piles."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from logic_solver.common.notation.wording import plural
from logic_solver.desks.base import Answer, Desk, Request
from logic_solver.pile_games.answers import check_question, parse_piles, pile_odds
from logic_solver.pile_games.game import PileGame
from logic_solver.pile_games.why import explain_card
from logic_solver.terminal.screens.explanations import explanation_screen
from logic_solver.terminal.screens.piles import piles_screen, score_screen
from logic_solver.terminal.screens.text import plain, stack

if TYPE_CHECKING:
    from logic_solver.live.scene import Scene


class PileDesk(Desk):
    def __init__(self, kind: type[PileGame]) -> None:
        self.name, self.kind = kind.name, kind

    def odds(self, request: Request) -> Answer:
        game = self._game(request)
        odds = pile_odds(game, request.engine, request.limits)
        return Answer(odds.to_dict, lambda width: stack(piles_screen(game, odds, width)))

    def check(self, request: Request) -> Answer:
        events = len(self._game(request).canonical)
        summary = f"OK: {plural(events, 'event')}, legal and consistent."
        return Answer(lambda: {"ok": True, "events": events}, lambda _: plain(summary))

    def why(self, request: Request, typed: Sequence[str]) -> Answer:
        explanation = explain_card(self._game(request), typed)
        return Answer(explanation.to_dict, partial(explanation_screen, explanation))

    def score(self, request: Request) -> Answer:
        game = self._game(request)
        request.note(game.score_gaps())
        data = {
            "deals": [dict(zip(game.players, deal)) for deal in game.scores],
            "totals": dict(zip(game.players, game.totals)),
            "winners": [game.players[seat] for seat in game.winners],
        }
        return Answer(lambda: data, lambda width: stack(score_screen(game, width)))

    def scene(self, text: str, trust: float) -> "Scene":
        from logic_solver.live.piles import PileScene

        if trust:
            raise self.no_sense("--trust")
        return PileScene(self.kind, text)

    def _game(self, request: Request) -> PileGame:
        game = parse_piles(self.kind, request.text, request.at)
        check_question(game, request.viewer, request.trust)
        request.note(game.notes)
        return game
