"""Each move played out in every world, and judged by the outlook that it leaves."""

from functools import cached_property

from logic_solver.logic.advisor.classic.outlook import outlook
from logic_solver.logic.advisor.classic.reading import STYLES, StyleReading, read_the_table
from logic_solver.logic.advisor.effects import Effects
from logic_solver.logic.advisor.worlds import Worlds
from logic_solver.logic.engines.tally import Tally
from logic_solver.logic.game.moves import CardMove
from logic_solver.logic.game.record import Guess, Phase, Show
from logic_solver.logic.game.rules import Layout, partner
from logic_solver.logic.game.view import Moment, View

_SAMPLES, _SAMPLES_WITH_JOKERS = 160, 80


class ClassicLookahead:
    def __init__(self, view: View, tally: Tally) -> None:
        assert view.viewer is not None
        self._view, self._seat = view, view.viewer
        samples = _SAMPLES_WITH_JOKERS if view.rules.jokers else _SAMPLES
        self._worlds = Worlds.of(view, tally, 0, samples)
        self._effects = Effects(view, tally, self._worlds)

    def best_move(self, kind: Phase) -> CardMove:
        moves, turn = self._effects.moves(kind), (self._seat + 1) % 4
        if kind is Phase.SHOW:
            after, turn = self._effects.of_shows(moves), partner(self._seat)
        elif kind is Phase.REVEAL:
            after = self._effects.of_reveals(moves)
        else:
            can_forfeit = self._view.table.face_down(self._seat)
            forfeit = [self.best_move(Phase.REVEAL).position] if can_forfeit else []
            after = self._effects.of_guesses(moves, forfeit)
        chances, styles = self._before_the_move
        wins = chances @ outlook(after, self._seat, turn, kind is Phase.SHOW, styles)
        # Rounded, so that equal moves keep their order whatever the last bit of a float does.
        return moves[int(wins.round(12).argmax())]

    def best_declaration(self) -> tuple[Layout, float]:
        """The likeliest layout once the others' guesses have been read, and its chance."""
        chances = self._before_the_offer.chances
        return self._worlds.layout(int(chances.argmax())), float(chances.max())

    def chance_by_waiting(self) -> float:
        table, (chances, styles) = self._view.table, self._before_the_offer
        shown = table.phase is not Phase.SHOW
        wins = outlook(self._effects.uncertainty, self._seat, table.turn, shown, styles)
        return float(chances @ wins)

    @cached_property
    def _before_the_offer(self) -> StyleReading:
        """Knowing only that nobody declared before the latest show or guess."""
        moves = [n for n, event in enumerate(self._view.events) if isinstance(event, Show | Guess)]
        return self._read(self._view.moments[max(moves, default=0)])

    @cached_property
    def _before_the_move(self) -> StyleReading:
        """By the time of a show or a guess, the others have also passed up their latest chance."""
        revealing = self._view.table.phase is Phase.REVEAL
        return self._before_the_offer if revealing else self._read(self._view.moments[-1])

    def _read(self, offered: Moment) -> StyleReading:
        if self._worlds.exact:
            return read_the_table(self._view, self._worlds, offered)
        return StyleReading(self._worlds.chances, STYLES)
