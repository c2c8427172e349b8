"""The slips that would explain a contradiction, as changes to the log's lines."""

from collections.abc import Collection, Iterable

from logic_solver.common.errors import REPAIRS_OFFERED, LineEdit, Remedy
from logic_solver.logic.game.record import CardEvent, Event, Game, Guess, Reveal
from logic_solver.logic.game.rules import SEATS
from logic_solver.logic.log.writer import write_event, write_row, write_showdown
from logic_solver.logic.slips.kinds import SlipKind
from logic_solver.logic.slips.weighing import Scales, Slip

# A slip is less likely to be there, the more chances its writer has had to notice it.
_CHECKED_YET_WRONG = 0.02
_HANDLED_YET_WRONG = 0.1  # my own card, once I have shown it or it lies face up
_GUESSED_AT_YET_WRONG = 0.5  # the colour of a card that I have looked at, to guess it
_ON_SCREEN_YET_WRONG = 0.2  # any line but the one just typed
_IN_SIGHT_YET_WRONG = 0.02  # a row of the showdown, which is copied at leisure from the cards


def likeliest_repairs(game: Game, conflict: Collection[int]) -> tuple[Remedy, ...]:
    """Each makes the whole log consistent. The likeliest is first."""
    scales = Scales(game)
    typos = [*scales.in_events(conflict), *scales.in_whole_rows(), *scales.in_cards_of_rows()]
    remedies = ranked([*typos, *scales.in_showdown(), *scales.in_sorting(SEATS)], game)
    # The latest line can still be checked from memory, so its best repair is always on offer.
    on_latest = [remedy for remedy in remedies if remedy.edits[0].line == max(conflict)]
    if on_latest and on_latest[0] not in remedies[:REPAIRS_OFFERED]:
        remedies.remove(on_latest[0])
        remedies.insert(REPAIRS_OFFERED - 1, on_latest[0])
    return tuple(remedies)


def ranked(slips: Iterable[Slip], game: Game) -> list[Remedy]:
    """Their repairs, the likeliest first."""
    events = [event for event in game.events if isinstance(event, CardEvent)]
    in_sight = {hand.line for hand in game.showdown}
    newest = max([0, *(event.line for event in events), *in_sight])
    second_looks = _second_looks(events, game)

    def likelihood(slip: Slip) -> float:
        if slip.line in game.checked:
            return slip.weight * _CHECKED_YET_WRONG
        if slip.line in in_sight:
            return slip.weight * _IN_SIGHT_YET_WRONG
        ranks, colours = slip.mended.ranks, slip.mended.setup.colours
        unnoticed = [
            chance
            for p, chance in second_looks.items()
            if (ranks[p], colours[p]) != (game.ranks[p], game.setup.colours[p])
        ]
        on_screen = 1 if slip.line == newest else _ON_SCREEN_YET_WRONG
        return slip.weight * on_screen * min(unnoticed, default=1)

    by_change: dict[object, Remedy] = {}
    for slip in sorted(slips, key=likelihood, reverse=True):
        repair = repair_for(slip, game)
        by_change.setdefault(repair.edits, repair)  # two kinds of slip may come to the same
    return list(by_change.values())


def _second_looks(events: Iterable[CardEvent], game: Game) -> dict[int, float]:
    """For each card seen again since its row was typed: the chance that a slip went unnoticed."""
    looks = {}
    for event in events:
        if game.ranks[event.position] is not None and (not isinstance(event, Guess) or event.right):
            looks[event.position] = _HANDLED_YET_WRONG
        elif isinstance(event, Guess) and event.seat == game.me:
            looks[event.position] = _GUESSED_AT_YET_WRONG
    return looks


def repair_for(slip: Slip, game: Game) -> Remedy:
    edits = []
    if slip.kind is SlipKind.DIRECTION:
        edits.append(LineEdit(game.order_line, f"order {slip.mended.setup.rules.direction}"))
    if slip.kind is SlipKind.TIE_RULE:
        edits.append(LineEdit(slip.line, "ties free"))
    return Remedy(slip.words or slip.kind.words, (*edits, *changed_lines(game, slip.mended)))


def changed_lines(game: Game, changed: Game) -> list[LineEdit]:
    """What it takes to make the one game's rows, events and showdown the other's."""

    def still_reads_as(old: Event, new: Event) -> bool:
        if isinstance(old, Reveal) and old.rank_implied and isinstance(new, Reveal):
            return (new.position, new.rank) == (old.position, changed.ranks[old.position])
        return new == old

    rows = [
        LineEdit(game.row_lines[seat], row)
        for seat in SEATS
        if (row := write_row(changed, seat)) != write_row(game, seat)
    ]
    events = [
        LineEdit(old.line, write_event(new, game.setup))
        for old, new in zip(game.events, changed.events)
        if not still_reads_as(old, new)
    ]
    showdown = [
        LineEdit(old.line, write_showdown(new, game.setup))
        for old, new in zip(game.showdown, changed.showdown)
        if new != old
    ]
    return rows + events + showdown
