"""A card that was logged as another one, in more lines than the one that is being corrected."""

from collections.abc import Iterator, Sequence

from logic_solver.common.errors import LineEdit, Remedy, SolverError
from logic_solver.common.notation.lines import Line
from logic_solver.pile_games.cards import Card, card_spelt
from logic_solver.pile_games.conflicts import MOST_LINES_REPLAYED
from logic_solver.pile_games.engines.counter import any_layout_fits
from logic_solver.pile_games.kind import AnyKind
from logic_solver.pile_games.reader import SETUP, play_through


def carried_through(kind: AnyKind, lines: Sequence[Line], fixed: Line) -> Remedy | None:
    """If `fixed` changes one card of its line, the fewest other lines that must change with it.

    In those lines the two cards change places, so it also mends two cards that were mixed up.
    """
    old = next((line for line in lines if line.number == fixed.number), None)
    if old is None:
        return None
    dropped, added = _cards_in(old) - _cards_in(fixed), _cards_in(fixed) - _cards_in(old)
    if len(dropped) != 1 or len(added) != 1:
        return None
    [wrong], [right] = dropped, added
    naming_either = [line for line in lines if _cards_in(line) & {wrong, right}]
    runs = _runs_around(naming_either, old)
    for _, run in zip(range(MOST_LINES_REPLAYED // len(lines)), runs):
        others = [_swapped(line, wrong, right) for line in run if line != old]
        changed = {line.number: line for line in (fixed, *others)}
        try:
            game = play_through(kind, [changed.get(line.number, line) for line in lines])
        except SolverError:
            continue
        if any_layout_fits(game.piles):
            edits = tuple(LineEdit(number, game.canonical[number]) for number in changed)
            return Remedy(f"{wrong} and {right} were mixed up", edits)
    return None


def _runs_around(lines: list[Line], middle: Line) -> Iterator[list[Line]]:
    """The shortest first, so that other deals, in which the cards were right, are left alone."""
    at = lines.index(middle)
    for length in range(2, len(lines) + 1):
        for start in range(min(at, len(lines) - length), max(0, at - length + 1) - 1, -1):
            yield lines[start : start + length]


def _cards_in(line: Line) -> set[Card]:
    if line.keyword in SETUP:
        return set()
    return {card for word in line.words[1:] if (card := card_spelt(word))}


def _swapped(line: Line, one: Card, other: Card) -> Line:
    swaps: dict[Card | None, Card] = {one: other, other: one}
    return line._replace(words=tuple(swaps.get(card_spelt(word), word) for word in line.words))
