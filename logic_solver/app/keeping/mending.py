"""A line that its writer has disowned, and the ways to put it right."""

from dataclasses import replace
from functools import cached_property

from logic_solver.app.keeping import shorthand
from logic_solver.app.keeping.actions import Enter, Fix, Together
from logic_solver.app.keeping.stage import Question
from logic_solver.common.errors import REPAIRS_OFFERED, Remedy
from logic_solver.common.notation.lines import words_of
from logic_solver.common.notation.words import asking
from logic_solver.logic.game.rearranging import row_of, with_row
from logic_solver.logic.game.record import FaceUp, Guess, Reveal, Show
from logic_solver.logic.game.referee import replay
from logic_solver.logic.log.statements import is_a_rank, read_rank
from logic_solver.logic.log.writer import write_event, write_row
from logic_solver.logic.slips.doubts import Check, Doubts


class Mending:
    def __init__(self, check: Check, doubts: Doubts) -> None:
        self.check, self._doubts, self._game = check, doubts, doubts.game
        rows = self._game.row_lines
        self._seat = rows.index(check.line) if check.line in rows else None

    @cached_property
    def repairs(self) -> list[Remedy]:
        own = [self.check.repair] if self.check.repair else []
        others = self._doubts.repairs_of(self.check.lines)
        return list(dict.fromkeys([*own, *others]))[:REPAIRS_OFFERED]

    @property
    def question(self) -> Question:
        game, line = self._game, self.check.line
        example = "as it should be"
        if self._seat is not None:
            row = "your cards" if self._seat == game.me else "its colours"
            example = f"{row}; or a card and its true rank: 2 9"
        elif events := [event for event in game.events if event.line == line]:
            example = shorthand.question(replay(game).awaiting(events[0]), game.me).example
        return Question(f"mend line {line}", example)

    def edit_for(self, text: str) -> Fix | Together | Enter:
        """What the line should say. For a row, that may be one card and its rank, like `2 9`."""
        words, game, seat = words_of(text), self._game, self._seat
        if seat is not None and words[0] == "faceup":
            return Enter(text)
        if seat is None or len(words) != 2 or not is_a_rank(words[1]):
            return Fix(self.check.line, text)
        places = {str(n): position for n, position in enumerate(game.setup.rules.row(seat), 1)}
        with asking("fix", words, "2 9") as typed:
            position = typed.choice("a position", places)
            rank = read_rank(typed, game.setup, position)
        fixes = [
            Fix(event.line, write_event(replace(event, rank=rank), game.setup))
            for event in game.events
            if isinstance(event, Show | Guess | Reveal | FaceUp) and _gives(event, position)
        ]
        if game.ranks[position] is not None:
            cards = row_of(game, seat)
            cards[int(words[0]) - 1] = rank, game.setup.colours[position]
            fixes.append(Fix(self.check.line, write_row(with_row(game, seat, cards), seat)))
        if fixes:
            return Together(tuple(fixes))
        return Enter(write_event(FaceUp(position, rank), game.setup))


def _gives(event: Show | Guess | Reveal | FaceUp, position: int) -> bool:
    """Whether the event gives the rank of this card."""
    is_a_miss = isinstance(event, Guess) and not event.right
    return event.position == position and event.rank is not None and not is_a_miss
