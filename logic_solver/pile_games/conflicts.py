"""The lines behind a contradiction in a pile game, and the repairs that would mend it."""

from collections.abc import Iterator, Sequence

from logic_solver.common.errors import (
    Contradiction,
    LineEdit,
    Remedy,
    SolverError,
)
from logic_solver.common.notation.lines import Line
from logic_solver.common.notation.spelling import RANK_NAMES
from logic_solver.pile_games.cards import ACE, KING, SUIT_NAMES, Card, card_spelt, rank, suit
from logic_solver.pile_games.engines.counter import count
from logic_solver.pile_games.game import PileGame
from logic_solver.pile_games.piles import Piles
from logic_solver.pile_games.reader import play_through


def contradiction(piles: Piles) -> Contradiction:
    from logic_solver.pile_games.engines.cpsat import PileModel

    lines = PileModel(piles).conflict()
    blamed = lines or []
    reasons = " ".join(f"{fact.reason}." for fact in piles.facts if fact.line in blamed)
    return Contradiction.among(lines, f"{reasons} The unseen cards cannot be dealt that way.")


def repairs(kind: type[PileGame], lines: Sequence[Line], blamed: Sequence[int]) -> Iterator[Remedy]:
    """Each change of one card on a blamed line that mends the log, the latest line first."""
    for at, line in reversed(list(enumerate(lines))):
        if line.number not in blamed:
            continue
        for slip, changed in _one_card_changed(line):
            try:
                game = play_through(kind, [*lines[:at], changed, *lines[at + 1 :]])
            except SolverError:
                continue
            if count(game.piles).layouts:
                yield Remedy(slip, (LineEdit(line.number, game.canonical[line.number]),))


def _one_card_changed(line: Line) -> Iterator[tuple[str, Line]]:
    """Each slip that the line could have, with the line as it was then meant to be."""
    for place, word in enumerate(line.words):
        card = card_spelt(word)
        if card is None:
            continue
        for slip, meant in _mistakable_for(card):
            words = list(line.words)
            words[place] = meant
            yield slip, Line(line.number, tuple(words))


def _mistakable_for(card: Card) -> Iterator[tuple[str, Card]]:
    for other in SUIT_NAMES:
        if other != suit(card):
            yield "the wrong suit", RANK_NAMES[rank(card)] + other
    below = KING if rank(card) == ACE else rank(card) - 1
    above = ACE if rank(card) == KING else rank(card) + 1
    for neighbour in (below, above):
        yield "the rank is off by one", RANK_NAMES[neighbour] + suit(card)
