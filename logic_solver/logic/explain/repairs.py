"""Single slips that would explain a contradiction, each checked to work, the likeliest first.

A repair is as likely as its slip, times the chance of seeing the log that it leaves.
"""

from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from logic_solver.common.errors import Repair, SolverError
from logic_solver.common.notation.spelling import JOKER
from logic_solver.logic.engines.counter import count
from logic_solver.logic.game.ranks import ranks_in
from logic_solver.logic.game.record import Clue, Declare, Event, Game, Guess, Show
from logic_solver.logic.game.referee import Phase, opening
from logic_solver.logic.game.rules import SEATS, Rules
from logic_solver.logic.game.view import whole_log
from logic_solver.logic.log.reader import with_direction
from logic_solver.logic.log.rows import check_rows
from logic_solver.logic.log.statements import RowCard
from logic_solver.logic.log.writer import write_event, write_row

# How seldom a careful log has a move out of turn, or a miss with no reveal after it.
_GAP = 0.03
# People guess likely ranks, so "wrong" is not as cheap an excuse as counting layouts makes it.
_EXCUSE = 0.2


class _Slip(NamedTuple):
    chance: float  # against other slips
    repair: Repair
    game: Game


def likeliest_repairs(game: Game, conflict: Collection[int]) -> tuple[Repair, ...]:
    scored = []
    for slip in (*_event_slips(game, conflict), *_row_slips(game), _direction_slip(game)):
        try:
            check_rows(slip.game)
            seen = count(whole_log(slip.game)).total
        except SolverError:
            continue
        if seen:
            scored.append((slip.chance * seen, _gaps(slip.game), slip.repair))
    fewest = min((gaps for _, gaps, _ in scored), default=0)
    scored.sort(key=lambda entry: -entry[0] * _GAP ** (entry[1] - fewest))
    unique: dict[tuple[int, str], Repair] = {}
    for _, _, repair in scored:
        unique.setdefault((repair.line, repair.text), repair)
    return tuple(unique.values())


def _gaps(game: Game) -> int:
    """How many moves are not the one that was due. Shows are left out too often to count."""
    table, gaps = opening(game), 0
    for event in game.events:
        if not isinstance(event, Clue | Declare):
            unshown = table.phase is Phase.SHOW and not isinstance(event, Show)
            due = table.skipped() if unshown else table
            gaps += due != due.awaiting(event)
        table = table.after(event)
    return gaps


def _event_slips(game: Game, conflict: Collection[int]) -> Iterator[_Slip]:
    for number, event in enumerate(game.events):
        if event.line in conflict:
            for chance, slip, meant in _meanings(event, game.setup.rules):
                events = (*game.events[:number], meant, *game.events[number + 1 :])
                repair = Repair(event.line, write_event(meant, game.setup), slip)
                yield _Slip(chance, repair, replace(game, events=events))


def _meanings(event: Event, rules: Rules) -> Iterator[tuple[float, str, Event]]:
    """What the writer of this event may have meant."""
    if isinstance(event, Declare):
        return
    seat, place = divmod(event.position, rules.hand)
    row = rules.row(seat)
    for position in (event.position - 1, event.position + 1):
        if position in row:
            yield 0.5, "the position is off by one", replace(event, position=position)
    yield 0.1, "counted from the wrong end", replace(event, position=row[-1 - place])
    for other in SEATS:
        yield 0.5, "the wrong player", replace(event, position=rules.row(other)[place])
    if isinstance(event, Clue):
        yield 0.2, "'is' and 'not' are swapped", replace(event, denied=not event.denied)
        for named in ranks_in(event.ranks):
            for rank in _next_ranks(named, rules):
                ranks = event.ranks & ~(1 << named) | 1 << rank
                yield 0.5, "a rank is off by one", replace(event, ranks=ranks)
        return
    for rank in _next_ranks(event.rank, rules):
        yield 0.5, "the rank is off by one", replace(event, rank=rank)
    if event.rank is not None:
        for rank in ranks_in(rules.deck):
            yield 0.02, "another rank", replace(event, rank=rank)
    if isinstance(event, Guess):
        chance = _EXCUSE if event.right else 1 / _EXCUSE
        yield chance, "right and wrong are swapped", replace(event, right=not event.right)


def _next_ranks(rank: int | None, rules: Rules) -> list[int]:
    return [] if rank in (None, JOKER) else [r for r in rules.sequence if abs(r - (rank or 0)) == 1]


def _row_slips(game: Game) -> Iterator[_Slip]:
    rules, colours = game.setup.rules, game.setup.colours
    for seat in SEATS:
        row = rules.row(seat)
        for chance, slip, cards in _row_meanings([(game.ranks[p], colours[p]) for p in row], rules):
            ranks, lying = zip(*cards)
            setup = replace(game.setup, colours=colours[: row.start] + lying + colours[row.stop :])
            ranks = game.ranks[: row.start] + ranks + game.ranks[row.stop :]
            meant = with_direction(replace(game, setup=setup, ranks=ranks))
            yield _Slip(chance, Repair(game.row_lines[seat], write_row(meant, seat), slip), meant)


def _row_meanings(cards: list[RowCard], rules: Rules) -> Iterator[tuple[float, str, list[RowCard]]]:
    def changed(changes: dict[int, RowCard]) -> list[RowCard]:
        return [changes.get(place, card) for place, card in enumerate(cards)]

    yield 1, "the row is backwards", cards[::-1]
    for (p, first), (q, second) in combinations(enumerate(cards), 2):
        if first[1] != second[1]:
            swapped = changed({p: (first[0], second[1]), q: (second[0], first[1])})
            yield 0.4 if q == p + 1 else 0.05, "two colours are swapped", swapped
        if q == p + 1 and first[0] is not None:
            yield 0.1, "two cards are swapped", changed({p: second, q: first})
    for place, (rank, colour) in enumerate(cards):
        yield 0.1, "a colour is wrong", changed({place: (rank, colour.other)})
        for meant in _next_ranks(rank, rules):
            yield 0.15, "a rank is off by one", changed({place: (meant, colour)})


def _direction_slip(game: Game) -> _Slip:
    rules = replace(game.setup.rules, descending=not game.setup.rules.descending)
    repair = Repair(game.order_line, f"order {rules.direction}", "the other sort direction")
    return _Slip(2, repair, replace(game, setup=replace(game.setup, rules=rules)))
