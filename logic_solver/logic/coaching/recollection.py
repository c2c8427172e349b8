"""What one player knew at each moment of a game, and what the advisor would have made of it."""

from collections.abc import Sequence

from logic_solver.logic.advisor.advice import Advice
from logic_solver.logic.advisor.advisor import Advisor
from logic_solver.logic.advisor.company import Company
from logic_solver.logic.game.record import Game
from logic_solver.logic.log.writer import write_event
from logic_solver.logic.puzzles.hindsight import Hindsight


class Recollection(Hindsight):
    def __init__(self, game: Game, seat: int, trust: float, company: Company) -> None:
        super().__init__(game, seat, trust)
        self.side = game.setup.team(seat)
        self._company = company
        self._latest: Advisor | None = None  # each is large, so no other is kept
        self._advice: dict[tuple[int, str], Advice] = {}

    def advice(self, moment: int, decision: str) -> Advice:
        if (moment, decision) not in self._advice:
            self._advice[moment, decision] = self._advisor(moment).bare_advice(decision)
        return self._advice[moment, decision]

    def standing(self, moment: int) -> float:
        """The chance that the player's side wins from here, if the player follows the advice."""
        return self.advice(moment, "declare").options[0].win_chance

    def said(self, moment: int) -> str:
        """The event that followed this moment, as everyone saw it."""
        event = self.events[moment] if moment < self.end else self.game.events[moment]
        return write_event(event, self.game.setup)

    def _advisor(self, moment: int) -> Advisor:
        knew = self.knew(moment)
        if not self._latest or self._latest.analysis is not knew:
            self._latest = Advisor(knew, self.trust, self._company, self._latest)
        return self._latest


def by_side(players: Sequence[Recollection]) -> dict[str, list[Recollection]]:
    sides: dict[str, list[Recollection]] = {}
    for player in players:
        sides.setdefault(player.side, []).append(player)
    return sides
