"""What one player knew at each moment of a game, worked out once and when it is needed.

A moment is a point of the game, given as the number of events before it.
"""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

from logic_solver.logic.answers import Analysis, analyse
from logic_solver.logic.engines.counter import count
from logic_solver.logic.game.record import Declare, Game, Guess, Reveal, Show
from logic_solver.logic.game.rules import partner
from logic_solver.logic.game.view import caught_up, view_of


class Hindsight:
    """The game must be free of contradictions."""

    def __init__(self, game: Game, seat: int, trust: float = 0) -> None:
        self.game, self.seat, self.trust = game, seat, trust
        self.name = game.setup.players[seat]
        self._analyses: dict[int, Analysis] = {}

        whole = view_of(game, seat)
        ends = [n for n, event in enumerate(whole.events) if isinstance(event, Declare)]
        # The last moment of play. Clues noted at the showdown were no part of it.
        self.end = min(ends, default=len(whole.events))
        self.events = whole.events[: self.end]
        self.tables = [moment.table for moment in whole.moments[: self.end + 1]]
        self.declaration = whole.table.ending
        self.won_by = game.setup.team(whole.table.winners[0]) if self.declaration else None

    def until(self, moment: int) -> Game:
        return replace(self.game, events=self.game.events[:moment])

    def line(self, moment: int) -> int:
        """The line that led to this moment, or 0 for the deal."""
        return self.game.events[moment - 1].line if moment else 0

    def moment_after(self, line: int) -> int:
        return sum(event.line <= line for event in self.events)

    def knew(self, moment: int) -> Analysis:
        if moment not in self._analyses:
            self._analyses[moment] = self._analysis(moment)
        return self._analyses[moment]

    def _analysis(self, moment: int) -> Analysis:
        """It builds on the nearest earlier one, so a long game's views share their past."""
        earlier = next(filter(None, map(self._analyses.get, reversed(range(moment)))), None)
        game = self.until(moment)
        view = caught_up(earlier.view, game) if earlier else view_of(game, self.seat)
        if earlier and not self.trust and earlier.view.allowed == view.allowed:
            return Analysis(view, earlier.tally)
        return Analysis(view, count(view, self.trust))

    def first_moment(self, is_known: Callable[[Analysis], bool]) -> int:
        """When something was first known, or `end + 1` if never. What is known stays known."""
        return bisect_left(range(self.end + 1), True, key=lambda n: is_known(self.knew(n)))

    def settled_at(self, position: int) -> int:
        return self.first_moment(lambda knew: knew.settled(position) is not None)

    @cached_property
    def first_safe(self) -> int | None:
        """The moment from which a declaration was safe."""
        moment = self.first_moment(lambda knew: knew.safe)
        if moment > self.end:
            return None
        analyse(self.until(moment), self.name)  # both engines must agree, as for any SAFE
        return moment

    def deducible(self, moment: int) -> list[int]:
        """The cards that were certain by then, though no line had simply told them."""
        knew = self.knew(moment)
        untold = [p for p in range(knew.view.rules.size) if knew.view.told(p) is None]
        return [p for p in untold if knew.settled(p) is not None]

    @cached_property
    def openings(self) -> list[int]:
        """The moments at which the player had time to declare, and the game went on."""
        return [moment for moment in range(self.end) if self._had_time(moment)]

    @property
    def declared(self) -> bool:
        return self.declaration is not None and self.declaration.seat == self.seat

    @property
    def declared_and_lost(self) -> bool:
        return self.declared and self.won_by != self.game.setup.team(self.seat)

    def _had_time(self, moment: int) -> bool:
        event = self.events[moment]
        if self.tables[moment].must_declare(self.seat):
            return False  # the player had to declare here, so a line must be missing
        if isinstance(event, Guess) and event.seat != self.seat and self._shown_to_another(moment):
            return False  # the show told the player nothing, and the guess may come at once
        if isinstance(event, Reveal):
            # Another player's reveal follows their wrong guess too quickly for a call. The player's
            # own reveal leaves time, but passes nothing up if they declare straight after it.
            declares_next = moment + 1 == self.end and self.declared
            return self.game.setup.rules.owner(event.position) == self.seat and not declares_next
        return isinstance(event, Show | Guess)

    def _shown_to_another(self, moment: int) -> bool:
        """Whether the event that led to this moment was a show to another player."""
        show = self.events[moment - 1] if moment else None
        owner = self.game.setup.rules.owner
        return isinstance(show, Show) and owner(show.position) != partner(self.seat)
