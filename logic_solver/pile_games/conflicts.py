"""The lines behind a contradiction in a pile game, and the repairs that would mend it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import deepcopy

from logic_solver.common.conflicts import lines_to_blame
from logic_solver.common.errors import Contradiction, LineEdit, Remedy, SolverError
from logic_solver.common.notation.lines import Line
from logic_solver.common.notation.spelling import RANK_NAMES
from logic_solver.pile_games.cards import ACE, KING, SUIT_NAMES, Card, card_spelt, rank, suit
from logic_solver.pile_games.engines.counter import any_layout_fits
from logic_solver.pile_games.game import PileGame
from logic_solver.pile_games.kind import AnyKind
from logic_solver.pile_games.piles import PileFact, Piles
from logic_solver.pile_games.reader import play_on, set_up

# A change is checked to the end of the log, so in a huge log not every change can be tried.
MOST_LINES_REPLAYED = 30_000


def conflicting_lines(piles: Piles, *supposed: PileFact) -> list[int]:
    """Lines that leave no layout, with what is `supposed`, and none of them spare."""
    # A line about a supposed card makes the plainest proof. After those, the earliest.
    cards = {card for fact in supposed for card in fact.cards}
    proofs = sorted(piles.proofs, key=lambda proof: (cards.isdisjoint(proof.cards), proof.line))
    lines = lines_to_blame(
        list(dict.fromkeys(proof.line for proof in proofs)),
        fit=lambda lines: any_layout_fits(piles.only(set(lines)).given(*supposed)),
    )
    assert lines is not None, "some layout fits"
    return lines


def contradiction(piles: Piles) -> Contradiction:
    """The error for piles that no layout fits."""
    lines = conflicting_lines(piles)
    reasons = " ".join(f"{proof.reason}." for proof in piles.proofs if proof.line in lines)
    return Contradiction.among(lines, f"{reasons} The unseen cards cannot be dealt that way.")


def repairs(kind: AnyKind, lines: Sequence[Line], blamed: Sequence[int]) -> Iterator[Remedy]:
    """Each change of one card on a blamed line that mends the log, the latest line first."""
    replayed = 0
    for at, before in reversed(list(_games_before(kind, lines, blamed))):
        number = lines[at].number
        for slip, changed in _one_card_changed(lines[at]):
            game = deepcopy(before)
            with suppress(SolverError):
                play_on(kind, game, [changed, *lines[at + 1 :]])
                if any_layout_fits(game.piles):
                    yield Remedy(slip, (LineEdit(number, game.canonical[number]),))
            replayed += len(game.canonical)
            if replayed > MOST_LINES_REPLAYED:
                return


def _games_before(
    kind: AnyKind, lines: Sequence[Line], blamed: Sequence[int]
) -> Iterator[tuple[int, PileGame]]:
    """The index of each blamed line, with the game as it stood before that line."""
    game = set_up(kind, lines)
    played = 0
    for at, line in enumerate(lines):
        if line.number in blamed:
            play_on(kind, game, lines[played:at])
            played = at
            # These are slow to copy in a long log, and have no bearing on later moves.
            game.notes, game.canonical = [], {}
            yield at, deepcopy(game)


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
