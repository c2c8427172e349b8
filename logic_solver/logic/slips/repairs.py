"""The slips that would explain a contradiction, as changes to the log's lines."""

from collections.abc import Collection

from logic_solver.common.errors import REPAIRS_OFFERED, LineEdit, Remedy
from logic_solver.logic.game.record import Event, Game, Reveal
from logic_solver.logic.game.rules import SEATS
from logic_solver.logic.log.writer import write_event, write_row
from logic_solver.logic.slips.kinds import SlipKind
from logic_solver.logic.slips.weighing import Scales, Slip

_CHECKED_YET_WRONG = 0.02


def likeliest_repairs(game: Game, conflict: Collection[int]) -> tuple[Remedy, ...]:
    """Each makes the whole log consistent. The likeliest is first."""
    scales = Scales(game)
    slips = [*scales.in_events(conflict), *scales.in_whole_rows(), *scales.in_cards_of_rows()]
    slips.sort(key=lambda s: -s.weight * (_CHECKED_YET_WRONG if s.line in game.checked else 1))
    by_change: dict[object, Remedy] = {}
    for slip in slips:
        repair = repair_for(slip, game)
        by_change.setdefault(repair.edits, repair)  # two kinds of slip may come to the same
    remedies = list(by_change.values())
    # The latest line can still be checked from memory, so its best repair is always on offer.
    on_latest = [remedy for remedy in remedies if remedy.edits[0].line == max(conflict)]
    if on_latest and on_latest[0] not in remedies[:REPAIRS_OFFERED]:
        remedies.remove(on_latest[0])
        remedies.insert(REPAIRS_OFFERED - 1, on_latest[0])
    return tuple(remedies)


def repair_for(slip: Slip, game: Game) -> Remedy:
    mended = slip.mended
    edits = []
    if slip.kind is SlipKind.DIRECTION:
        edits.append(LineEdit(game.order_line, f"order {mended.setup.rules.direction}"))
    if slip.kind is SlipKind.TIE_RULE:
        edits.append(LineEdit(slip.line, "ties free"))
    for seat in SEATS:
        if (row := write_row(mended, seat)) != write_row(game, seat):
            edits.append(LineEdit(game.row_lines[seat], row))
    edits += changed_events(game, mended)
    return Remedy(slip.kind.words, tuple(edits))


def changed_events(game: Game, changed: Game) -> list[LineEdit]:
    def still_reads_as(old: Event, new: Event) -> bool:
        if isinstance(old, Reveal) and old.rank_implied and isinstance(new, Reveal):
            return (new.position, new.rank) == (old.position, changed.ranks[old.position])
        return new == old

    return [
        LineEdit(old.line, write_event(new, game.setup))
        for old, new in zip(game.events, changed.events)
        if not still_reads_as(old, new)
    ]
