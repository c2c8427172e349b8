"""The lines behind a contradiction in a pile game, and the repairs that would mend it."""

from collections.abc import Iterator, Sequence

from logic_solver.common.errors import (
    Contradiction,
    Repair,
    SolverError,
)
from logic_solver.common.notation.lines import Line
from logic_solver.common.notation.spelling import RANK_NAMES
from logic_solver.pile_games.cards import SUIT_NAMES, Card, card_spelt, rank, suit
from logic_solver.pile_games.engines.counter import count
from logic_solver.pile_games.game import PileGame
from logic_solver.pile_games.piles import Piles
from logic_solver.pile_games.reader import play_through


def contradiction(piles: Piles) -> Contradiction:
    from logic_solver.pile_games.engines.cpsat import PileModel

    lines = PileModel(piles).conflict()
    reasons = " ".join(f"{fact.reason}." for fact in piles.facts if fact.line in (lines or ()))
    return Contradiction.among(lines, f"{reasons} The unseen cards cannot be dealt that way.")


def repairs(kind: type[PileGame], lines: Sequence[Line], blamed: Sequence[int]) -> Iterator[Repair]:
    """Each change of one card on a blamed line that mends the log, the latest line first."""
    for at, line in reversed(list(enumerate(lines))):
        for place, word in enumerate(line.words if line.number in blamed else ()):
            for slip, meant in _near(card) if (card := card_spelt(word)) else ():
                changed = line._replace(
                    words=(*line.words[:place], meant, *line.words[place + 1 :])
                )
                try:
                    game = play_through(kind, [*lines[:at], changed, *lines[at + 1 :]])
                except SolverError:
                    continue
                if count(game.piles).layouts:
                    yield Repair(line.number, game.canonical[line.number], slip)


def _near(card: Card) -> list[tuple[str, Card]]:
    ranks = [RANK_NAMES[(rank(card) + step - 1) % 13 + 1] for step in (-1, 1)]
    suits = [("the wrong suit", card[:-1] + other) for other in SUIT_NAMES if other != suit(card)]
    return suits + [("the rank is off by one", name + suit(card)) for name in ranks]
