"""What one player knew at each moment of a game, worked out once and when it is needed."""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

from logic_solver.logic.answers import Analysis, analyse
from logic_solver.logic.engines.counter import count
from logic_solver.logic.game.record import Declare, Game
from logic_solver.logic.game.view import view_of
from logic_solver.logic.log.writer import write_event
from logic_solver.logic.strategy.advice import Advice
from logic_solver.logic.strategy.advisor import Advisor
from logic_solver.logic.strategy.company import Company


class Recollection:
    """The game must be free of contradictions."""

    def __init__(self, game: Game, seat: int, trust: float, company: Company) -> None:
        self.game, self.seat = game, seat
        self.name, self.side = game.setup.players[seat], game.setup.team(seat)
        self._trust, self._company = trust, company
        self._analyses: dict[int, Analysis] = {}
        self._advisors: dict[int, Advisor] = {}
        self._advice: dict[tuple[int, str], Advice] = {}

        whole = view_of(game, seat)
        ends = [n for n, event in enumerate(whole.events) if isinstance(event, Declare)]
        # The last moment of play. Clues noted at the showdown were no part of it.
        self.end = min(ends, default=len(whole.events))
        self.events = whole.events[: self.end]
        self.tables = [moment.table for moment in whole.moments[: self.end + 1]]
        self.declaration = whole.table.ending
        self.won_by = game.setup.team(whole.table.winners[0]) if self.declaration else None

    def knew(self, moment: int) -> Analysis:
        if moment not in self._analyses:
            view = view_of(self._until(moment), self.seat)
            self._analyses[moment] = Analysis(view, count(view, self._trust))
        return self._analyses[moment]

    def advisor(self, moment: int) -> Advisor:
        if moment not in self._advisors:
            self._advisors[moment] = Advisor(self.knew(moment), self._trust, self._company)
        return self._advisors[moment]

    def advice(self, moment: int, decision: str) -> Advice:
        if (moment, decision) not in self._advice:
            self._advice[moment, decision] = self.advisor(moment).advice(decision)
        return self._advice[moment, decision]

    def first_moment(self, is_known: Callable[[Analysis], bool]) -> int:
        """When something was first known, or `end + 1` if never. What is known stays known."""
        return bisect_left(range(self.end + 1), True, key=lambda n: is_known(self.knew(n)))

    @cached_property
    def first_safe(self) -> int | None:
        """The moment from which a declaration was safe."""
        moment = self.first_moment(lambda knew: knew.safe)
        if moment > self.end:
            return None
        analyse(self._until(moment), self.name)  # both engines must agree, as for any SAFE
        return moment

    def line(self, moment: int) -> int:
        """The line that led to this moment, or 0 for the deal."""
        return self.game.events[moment - 1].line if moment else 0

    def said(self, moment: int) -> str:
        """The event that followed this moment, as everyone saw it."""
        event = self.events[moment] if moment < self.end else self.game.events[moment]
        return write_event(event, self.game.setup)

    def _until(self, moment: int) -> Game:
        return replace(self.game, events=self.game.events[:moment])
