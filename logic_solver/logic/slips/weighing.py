"""Each slip that the log could have, weighed.

A slip's weight is how common it is, times how likely the log is once the slip is mended: its cards,
its guesses and its order of turns. The log as it stands is weighed in the same way, as luck.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations, permutations

from logic_solver.common.errors import SolverError
from logic_solver.common.limits import Effort
from logic_solver.common.notation.spelling import JOKER
from logic_solver.logic.game.rearranging import (
    row_of,
    with_card_moved,
    with_row,
    with_row_backwards,
    with_row_mirrored,
    with_rows_swapped,
)
from logic_solver.logic.game.record import CardEvent, Event, FaceUp, Game, Guess, Reveal
from logic_solver.logic.game.rules import SEATS, Layout
from logic_solver.logic.log.reader import with_direction
from logic_solver.logic.log.rows import check_rows
from logic_solver.logic.slips.evidence import Evidence, Testimony, said_by, weighed
from logic_solver.logic.slips.gaps import TurnGap, chance_of, gaps_in
from logic_solver.logic.slips.kinds import SlipKind, other_meanings, other_rows, other_showdowns

# A limit on lines weighed times lines replayed. Past about 60 moves, only the latest are weighed.
_MOST_REPLAYED = 4000
# In states of the counter's graph. Only an onlooker's log with jokers and few cards up needs more,
# and then its earliest lines and the rarest slips in its rows go unweighed.
_EFFORT_ON_EVENTS, _EFFORT_ON_ROWS = 15_000, 35_000
_ROUNDING = 1e-9


@dataclass(frozen=True)
class Slip:
    kind: SlipKind
    line: int  # the `players` line stands for an `order` line that the log lacks
    mended: Game
    cards_fit: float  # how likely the mended log's cards and guesses are
    same_call: float  # the part of that which leaves the declaration as it is
    gaps: list[TurnGap]  # in the mended log
    words: str = ""  # for its repair, where the name of its kind says too little

    @property
    def weight(self) -> float:
        return self.kind.chance * self.cards_fit * chance_of(self.gaps)

    @property
    def harm(self) -> float:
        """The part of the weight in which the declaration would be wrong."""
        share = 1 - self.same_call / self.cards_fit
        return self.weight * share if share > _ROUNDING else 0


class Scales:
    """The slips in one log. Only those that leave it legal and consistent are given.

    `call` is the layout that would be declared, if it matters which slips would change it.
    """

    def __init__(self, game: Game, call: Layout | None = None) -> None:
        self.game, self.call = game, call
        self.gaps = gaps_in(game)
        self._on_events, self._on_rows = Effort(_EFFORT_ON_EVENTS), Effort(_EFFORT_ON_ROWS)
        moves = [event for event in game.events if isinstance(event, CardEvent)]
        self._colours_named = {event.position for event in moves if event.names_colour}
        self.chances: dict[int, float] = {}  # by line weighed: its chance, given all the others

    @cached_property
    def _testimony(self) -> Testimony:
        return Testimony(self.game)

    @cached_property
    def cards_fit(self) -> float:
        return self._testimony.evidence().total()

    @property
    def luck(self) -> float:
        """The weight of the log with no slip in it."""
        return self.cards_fit * chance_of(self.gaps)

    def in_events(self, lines: Collection[int] | None = None, least: float = 0) -> Iterator[Slip]:
        """On these lines, or on all. A slip must change the call, or fit better than `least`."""
        numbered = [
            (number, event)
            for number, event in enumerate(self.game.events)
            if isinstance(event, CardEvent) and (lines is None or event.line in lines)
        ]
        most = _MOST_REPLAYED // (len(self.game.events) + 1) + 1
        for number, event in reversed(numbered[-most:]):
            if not self._on_events.used_up:
                yield from self._in_event(number, event, least)

    def _in_event(self, number: int, event: CardEvent, least: float) -> Iterator[Slip]:
        """One count without the event weighs everything that could have stood in its place."""
        game, rules = self.game, self.game.setup.rules
        ranks, own_fit = said_by(event, game)
        if ranks == rules.deck and not self.gaps:  # a show that tells nothing does no harm
            return
        rest = self._testimony.evidence(leaving_out=event)
        by_card = rest.by_card()
        self._on_events.spend(2 * rest.work)  # a pass each way
        if not (whole := sum(by_card[event.position])):
            return
        possible = tuple(float(fit > 0) for fit in own_fit)
        self.chances[event.line] = weighed(by_card[event.position], possible) / whole
        call_fit = rest.total_of(self.call) if self.call else 0
        for kind, meant in other_meanings(event, rules):
            _, fit = said_by(meant, game)
            cards_fit = weighed(by_card[meant.position], fit)
            same_call = call_fit * fit[self.call[meant.position]] if self.call else 0
            changes_the_call = self.call and same_call < (1 - _ROUNDING) * cards_fit
            if cards_fit <= least and not changes_the_call:
                continue
            events = (*game.events[:number], meant, *game.events[number + 1 :])
            mended = replace(game, events=events)
            gaps = self.gaps if _same_turn(event, meant) else _gaps_if_legal(mended)
            if gaps is not None:
                yield Slip(kind, event.line, mended, cards_fit, same_call, gaps)

    def in_whole_rows(self) -> Iterator[Slip]:
        """A row, or every row, taken from the wrong end, or a row under the wrong name."""
        game, rules = self.game, self.game.setup.rules
        for seat in SEATS:
            line, backwards = game.row_lines[seat], with_row_backwards(game, seat)
            if backwards != game:
                yield from self._in_set_up(SlipKind.BACKWARDS, line, backwards)
            if (mirrored := with_row_mirrored(game, seat)) != backwards:
                yield from self._in_set_up(SlipKind.MIRRORED, line, mirrored)
        unseen = [seat for seat in SEATS if not game.row_is_private(seat)]
        for seat, other in combinations(unseen, 2):
            swapped = with_rows_swapped(game, seat, other)
            lines = game.row_lines[seat], game.row_lines[other]
            if swapped != game and game.checked.isdisjoint(lines):
                for slip in self._in_set_up(SlipKind.ROWS_SWAPPED, lines[0], swapped):
                    yield from (slip, replace(slip, line=lines[1]))  # a look at either shows it
        turned = game.with_rules(replace(rules, descending=not rules.descending))
        yield from self._in_set_up(SlipKind.DIRECTION, game.order_line or game.players_line, turned)

    def in_cards_of_rows(self) -> Iterator[Slip]:
        game, rules = self.game, self.game.setup.rules
        slips = [(*slip, seat) for seat in SEATS for slip in other_rows(row_of(game, seat), rules)]
        for kind, cards, seat in sorted(slips, key=lambda slip: -slip[0].chance):
            yield from self._in_set_up(kind, game.row_lines[seat], with_row(game, seat, cards))
        if rules.first_of_tie is not None:
            free = game.with_rules(replace(rules, first_of_tie=None))
            yield from self._in_set_up(SlipKind.TIE_RULE, game.ties_line, free)

    def in_sorting(self, seats: Collection[int]) -> Iterator[Slip]:
        """One card of a row lay out of order, and its owner puts it right."""
        game, setup = self.game, self.game.setup
        for seat in seats:
            for position, to in permutations(setup.rules.row(seat), 2):
                moved = with_card_moved(game, position, to)
                # With no line to follow it, the card is just a colour typed in the wrong place.
                no_line_follows = moved.events + moved.showdown == game.events + game.showdown
                if to == position - 1 or no_line_follows:
                    continue
                kind = SlipKind.MISSORTED if to == position + 1 else SlipKind.FAR_MISSORTED
                words = (
                    f"{setup.players[seat]}'s row is out of order, "
                    f"and {setup.label(position)} moves to {setup.label(to)}"
                )
                for slip in self._in_set_up(kind, game.row_lines[seat], moved):
                    yield replace(slip, words=words)

    def in_showdown(self) -> Iterator[Slip]:
        game = self.game
        for hand in game.showdown:
            for kind, meant in other_showdowns(hand, game.setup.rules):
                hands = tuple(meant if other is hand else other for other in game.showdown)
                yield from self._in_set_up(kind, hand.line, replace(game, showdown=hands))

    @cached_property
    def _turned_up(self) -> dict[int, int]:
        """By position, each rank other than a joker that a move's own line makes public."""
        return {
            event.position: event.rank
            for event in self.game.events
            if (isinstance(event, Guess) and event.right)
            or (isinstance(event, Reveal) and not event.rank_implied)
            or isinstance(event, FaceUp)
            if event.rank != JOKER
        }

    def _clashes_with_the_moves(self, mended: Game) -> bool:
        """A quick way to dismiss many slips in a row."""
        before, after = self.game.setup.colours, mended.setup.colours
        if any(before[position] != after[position] for position in self._colours_named):
            return True
        given = {p: rank for p, rank in enumerate(mended.ranks) if rank not in (None, JOKER)}
        if any(given.get(position, rank) != rank for position, rank in self._turned_up.items()):
            return True
        cards = [(rank, after[position]) for position, rank in (self._turned_up | given).items()]
        return len(set(cards)) < len(cards)

    def _in_set_up(self, kind: SlipKind, line: int, mended: Game) -> Iterator[Slip]:
        """The slip, if it is a possible one."""
        moves_stay = mended.events == self.game.events
        if self._on_rows.used_up or (moves_stay and self._clashes_with_the_moves(mended)):
            return
        ranks_stay = (mended.ranks, mended.showdown) == (self.game.ranks, self.game.showdown)
        just_the_colours = moves_stay and ranks_stay
        if not just_the_colours:
            mended = with_direction(_with_implied_ranks(mended))
        try:
            check_rows(mended)
        except SolverError:
            return
        if just_the_colours:
            evidence = self._testimony.evidence_with_colours(mended.setup)
        else:
            evidence = Evidence.of(mended)
        cards_fit = evidence.total()
        self._on_rows.spend(evidence.work)
        if not cards_fit:
            return
        gaps = self.gaps if just_the_colours else _gaps_if_legal(mended)
        if gaps is not None:
            same_call = evidence.total_of(self.call) if self.call else 0
            yield Slip(kind, line, mended, cards_fit, same_call, gaps)


def _with_implied_ranks(game: Game) -> Game:
    """A reveal that takes its rank from a row follows that row when it changes."""

    def following(event: Event) -> Event:
        if not (isinstance(event, Reveal) and event.rank_implied):
            return event
        rank = game.ranks[event.position]
        return event if rank is None else replace(event, rank=rank)

    return replace(game, events=tuple(map(following, game.events)))


def _same_turn(event: CardEvent, meant: CardEvent) -> bool:
    """Whether the referee would see no difference."""
    if isinstance(event, Guess) and isinstance(meant, Guess):
        return replace(meant, rank=event.rank) == event
    return meant.position == event.position


def _gaps_if_legal(game: Game) -> list[TurnGap] | None:
    try:
        return gaps_in(game)
    except SolverError:
        return None
