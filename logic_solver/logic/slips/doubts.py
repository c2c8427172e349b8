"""What to double-check before declaring, and what looks wrong in a log that is not impossible."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property

from logic_solver.common.errors import LineEdit, Remedy
from logic_solver.common.notation.wording import listing, long_odds
from logic_solver.logic.engines.counter import look_ahead, sum_paths
from logic_solver.logic.engines.graph import START, rough_graph
from logic_solver.logic.engines.sampling import draw_layouts
from logic_solver.logic.engines.tally import Tally
from logic_solver.logic.game.ranks import RankSet, is_single, just
from logic_solver.logic.game.record import FaceUp, Game, Guess, Play, notebook
from logic_solver.logic.game.referee import Table, opening
from logic_solver.logic.game.rules import SEATS, Layout, Setup
from logic_solver.logic.game.view import Moment, whole_log
from logic_solver.logic.slips.evidence import tie_scale
from logic_solver.logic.slips.gaps import GapKind, TurnGap, chance_of
from logic_solver.logic.slips.kinds import SlipKind
from logic_solver.logic.slips.query import Query
from logic_solver.logic.slips.questions import (
    a_rank,
    lines_settled,
    look_at,
    move_due,
    question_on,
    rows_to_look_at,
)
from logic_solver.logic.slips.repairs import ranked, repair_for
from logic_solver.logic.slips.weighing import Scales, Slip

MOST_TO_CHECK = 5
MOST_SUSPICIONS = 5

# The odds of a slip against luck that raise a suspicion. Set with benchmarks.accuracy.slips, to
# warn of as many wrong calls as can be while few clean games are disturbed.
ALARM = 6.0
ALARM_AT_SAFE = 0.135  # of a slip that changes the call, which costs far more than a second look
ALARM_FOR_A_LONG_SHOT = 1.0
LONG_SHOT = 0.01

_LOOKED_AT_TWICE = 12
_TELLING = 4  # a slip counts as a suspect if it makes the log this many times likelier
_RUNNER_UP = 0.3  # a second line is named too if it is this likely, beside the first
# With more layouts than this the log is too likely for a small slip to explain it much better.
_MOST_LAYOUTS_FOR_SMALL_SLIPS = 1000

# How a wrong guess is taken to come about: by the guesser's own odds, one rank off, or any rank.
_BY_THE_ODDS, _ONE_OFF, _ANY_RANK = 0.7, 0.1, 0.015
_A_RIGHT_GUESS = 0.4  # it was possible for the guesser in any layout, and so says little
_MOST_GUESSES = 12  # the latest
_SAMPLES = 8  # of a slip's layouts; the one drawn most often stands for them all


@dataclass(frozen=True)
class Check:
    """A question about a line. The answer is yes if the line is right.

    A suspicion may come with a `repair`, or else with the move that seems to be `missing`.
    """

    line: int
    question: str
    repair: Remedy | None = None
    missing: tuple[int, Table] | None = None  # the line that it belongs before, and the move due
    covers: tuple[int, ...] = ()  # other lines that the same look settles

    @property
    def lines(self) -> tuple[int, ...]:
        return (self.line, *self.covers)

    @property
    def query(self) -> Query:
        if not self.repair:
            return Query(self.line, self.question)
        repair = str(self.repair).removeprefix(f"line {self.line}: ")
        return Query(self.line, f"{self.question} Likeliest repair: {repair}.")


class Doubts:
    """About one viewer's reading of a consistent log. `tally` is that viewer's."""

    def __init__(self, game: Game, viewer: int | None, tally: Tally) -> None:
        # Rows that the viewer cannot see must not sway the answer. But every line has been checked
        # against them, so an unlikely card in such a log is chance, and not a slip.
        self._proved = any(game.holds_hand(seat) for seat in SEATS if seat != viewer)
        self.game = _as_seen(game, viewer) if self._proved or game.showdown else game
        self._layouts = tally.layouts
        self._scales = Scales(self.game, tally.best if tally.layouts == 1 else None)

    @cached_property
    def double_check(self) -> tuple[Check, ...]:
        """The lines on which one slip would most likely make a safe call wrong."""
        lines = [line for line, _ in _by_line(self._harms).most_common(MOST_TO_CHECK)]
        return tuple(map(self.check_on, lines))

    @cached_property
    def suspicions(self) -> tuple[Check, ...]:
        """Each is on a line of its own. A broken order of turns is the surest sign."""
        on_turns = [self._on_gap(gap) for gap in self._telling_gaps()[-MOST_SUSPICIONS:]]
        on_cards = [] if self._proved else self._on_cards()
        by_line: dict[int, Check] = {}
        for check in (*self._on_disowned(), *on_turns, *self._on_direction(), *on_cards):
            by_line.setdefault(check.line, check)
        return tuple(by_line.values())[:MOST_SUSPICIONS]

    @cached_property
    def while_waiting(self) -> Check | None:
        """The look at a row that most lowers the risk, if one is due."""
        seats = [] if self._proved else rows_to_look_at(self.game, self._layouts)
        if not seats:
            return None
        risks = _by_line((slip, slip.weight) for slip in self._slips)
        riskiest = max(seats, key=lambda s: sum(risks[n] for n in lines_settled(self.game, s)))
        return self._look_at(riskiest)

    def check_on(self, line: int) -> Check:
        return Check(line, question_on(line, self.game))

    def repairs_of(self, lines: Collection[int]) -> list[Remedy]:
        """What one of these lines most likely should say, given that one is wrong."""
        scales = Scales(self.game)
        slips = [*scales.in_events(lines), *scales.in_whole_rows(), *scales.in_cards_of_rows()]
        return ranked((slip for slip in slips if slip.line in lines), self.game)

    def _look_at(self, seat: int) -> Check:
        line, *others = lines_settled(self.game, seat)
        return Check(line, look_at(self.game, seat), covers=tuple(others))

    def _on_disowned(self) -> Iterator[Check]:
        game = self.game
        for line in sorted(game.disowned):
            check = self.check_on(line)
            if line in game.row_lines:
                check = self._look_at(game.row_lines.index(line))
            yield replace(check, question=f"You said no to this before. {check.question}")

    def _on_direction(self) -> Iterator[Check]:
        """No SAFE may rest on a direction that was only assumed."""
        game, line = self.game, self.game.players_line
        if self._layouts == 1 and game.order_assumed and line not in game.checked:
            turned = replace(game.setup.rules, descending=not game.setup.rules.descending)
            repair = Remedy(SlipKind.DIRECTION.words, (LineEdit(0, f"order {turned.direction}"),))
            unsaid = "The log does not say which way the rows run."
            yield Check(line, f"{unsaid} {question_on(line, game)}", repair)

    @cached_property
    def _slips(self) -> list[Slip]:
        scales = self._scales
        few_layouts = self._layouts <= _MOST_LAYOUTS_FOR_SMALL_SLIPS
        lines = None
        if not few_layouts:  # a line that only rules ranks out says too little to be a surprise
            lines = {fact.line for fact in whole_log(self.game).facts if is_single(fact.ranks)}
            lines.update(gap.line for gap in scales.gaps)
        least = 0 if scales.gaps else _TELLING * scales.cards_fit
        slips = [*scales.in_events(lines, least), *scales.in_whole_rows()]
        if few_layouts:
            slips += scales.in_cards_of_rows()
        return [slip for slip in slips if slip.line not in self.game.checked]

    @cached_property
    def _harms(self) -> list[tuple[Slip, float]]:
        """Each slip that would change a safe call, with its odds against there being no slip."""
        scales = self._scales
        if not (scales.call and scales.luck):
            return []
        slips = sorted((slip for slip in self._slips if slip.harm), key=lambda slip: -slip.harm)
        look = _SecondLook(self.game, scales.call, scales.gaps)
        closely = [(slip, look.odds_of(slip)) for slip in slips[:_LOOKED_AT_TWICE]]
        return [(slip, odds or slip.harm / scales.luck) for slip, odds in closely] + [
            (slip, slip.harm / scales.luck) for slip in slips[_LOOKED_AT_TWICE:]
        ]

    def _on_cards(self) -> list[Check]:
        scales = self._scales
        if not scales.luck:  # it rounds to 0 after thousands of wild guesses
            return []
        telling = [slip for slip in self._slips if slip.cards_fit > _TELLING * scales.cards_fit]
        suspects = self._apart_from_gaps((slip, slip.weight / scales.luck) for slip in telling)
        harmful, long_shot = self._apart_from_gaps(self._harms), self._long_shot()
        if _sum(harmful) > ALARM_AT_SAFE:
            suspects = harmful
        elif _sum(suspects) <= (ALARM_FOR_A_LONG_SHOT if long_shot else ALARM):
            return []
        (first, most), *others = _by_line(suspects).most_common(2)
        lines = [first, *(line for line, weight in others if weight > _RUNNER_UP * most)]
        oddity = long_shot or "These cards would be a rare coincidence."
        found = []
        for line in lines:
            best, _ = max((s for s in suspects if s[0].line == line), key=lambda s: s[1])
            concern = f"{oddity} {question_on(line, self.game)}"
            found.append(Check(line, concern, repair_for(best, self.game)))
        return found

    def _apart_from_gaps(self, weighed: Iterable[tuple[Slip, float]]) -> list[tuple[Slip, float]]:
        """A slip that closes a gap in the turns is left to that gap's suspicion."""
        as_it_stands = chance_of(self._scales.gaps)
        return [(slip, odds) for slip, odds in weighed if chance_of(slip.gaps) <= as_it_stands]

    def _long_shot(self) -> str:
        """The card that the rest of the log makes least likely, if it is under 1%."""
        seen = [
            (self._scales.chances[event.line], event.position, event.rank)
            for event in self.game.events
            if event.line in self._scales.chances and event.line not in self.game.checked
            if isinstance(event, Play | FaceUp) and (not isinstance(event, Guess) or event.right)
            if event.rank is not None
        ]
        if not seen or min(seen)[0] >= LONG_SHOT:
            return ""
        chance, position, rank = min(seen)
        return f"{self.game.setup.label(position)} as {a_rank(rank)} was {long_odds(chance)}."

    def _telling_gaps(self) -> list[TurnGap]:
        """A move out of turn says little in a log that has had gaps already."""
        return [
            gap
            for number, gap in enumerate(self._scales.gaps)
            if gap.line not in self.game.checked
            if number == 0 or gap.kind is not GapKind.OUT_OF_TURN
        ]

    def _on_gap(self, gap: TurnGap) -> Check:
        concern = _gap_in_words(gap, self.game)
        gaps = self._scales.gaps
        closing = [
            slip
            for slip in ([] if self._proved else self._slips)
            if chance_of(slip.gaps) > chance_of(gaps)
            if all(other.event.line != gap.event.line for other in slip.gaps)
        ]
        best = max(closing, key=lambda slip: slip.weight, default=None)
        # One key takes this repair, so a move is not called a slip if a missed one is likelier.
        if best and best.weight > self._scales.luck:
            return Check(gap.line, concern, repair_for(best, self.game))
        return Check(gap.line, concern, missing=(gap.event.line, gap.missed[0]))


def _as_seen(game: Game, viewer: int | None) -> Game:
    seen = notebook(game, viewer)
    # A whole row that lies face up would read as private in an onlooker's notebook.
    return seen if opening(seen).face_up == opening(game).face_up else game


def _gap_in_words(gap: TurnGap, game: Game) -> str:
    missed = [move_due(table, game.me) for table in gap.missed]
    if gap.kind is GapKind.NO_REVEAL:
        return f"This guess is logged as wrong, but {missed[0]} does not follow. Was it a miss?"
    if gap.kind is GapKind.SPARE_REVEAL:
        return "This guess is logged as right, but a reveal follows only a miss. Was it a hit?"
    first = listing(missed) if len(missed) <= 2 else missed[0]
    return f"This move is out of turn: {first} should come first. Is it the right player?"


def _by_line(weighed: Iterable[tuple[Slip, float]]) -> Counter[int]:
    totals: dict[int, float] = {}
    for slip, weight in weighed:
        if weight:
            totals[slip.line] = totals.get(slip.line, 0) + weight
    return Counter(totals)


def _sum(weighed: Iterable[tuple[Slip, float]]) -> float:
    return sum(weight for _, weight in weighed)


class _SecondLook:
    """A closer look at the slips that would most likely spoil a safe call.

    A wrong guess says what its guesser thought possible, and that depends on the cards in their
    hand. So the call, and each layout that a slip would allow instead, is put to every guesser: how
    likely were they to make that guess, holding those cards? It takes a count per guess and layout.
    """

    def __init__(self, game: Game, call: Layout, gaps: list[TurnGap]) -> None:
        self._call, self._tally = call, cache(_tally)
        self._luck = self._weight(game, avoiding=None) * chance_of(gaps)

    def odds_of(self, slip: Slip) -> float:
        """The odds that this slip was made and the call is wrong, against no slip at all."""
        weight = self._weight(slip.mended, avoiding=self._call)
        return slip.kind.chance * weight * chance_of(slip.gaps) / self._luck

    def _weight(self, game: Game, avoiding: Layout | None) -> float:
        """How likely the log is, over all its layouts but one. 0 if no other one is drawn."""
        view, size = whole_log(game), game.setup.rules.size
        graph = rough_graph(view.setup, view.allowed)
        _, total, _, _ = look_ahead(graph, size)[START]
        drawn = draw_layouts(graph, size, _SAMPLES)
        others = [entry for entry in drawn if entry[0] != avoiding]
        if not others:
            return 0
        total -= sum(weight for layout, weight, _ in drawn if layout == avoiding)
        layout, _, _ = max(others, key=lambda entry: entry[2])
        guesses = [(m, e) for m, e in zip(view.moments, view.events) if isinstance(e, Guess)]
        weight = total * tie_scale(view.rules)
        for moment, guess in guesses[-_MOST_GUESSES:]:
            weight *= _A_RIGHT_GUESS if guess.right else self._chance_of(guess, moment, layout)
        return weight

    def _chance_of(self, guess: Guess, moment: Moment, layout: Layout) -> float:
        known = list(moment.public)
        for position in moment.table.seen_by(guess.seat):
            known[position] = just(layout[position])
        odds = self._tally(moment.table.setup, tuple(known)).odds(guess.position)
        one_off = odds.get(guess.rank - 1, 0) + odds.get(guess.rank + 1, 0)
        return _BY_THE_ODDS * odds.get(guess.rank, 0) + _ONE_OFF * one_off + _ANY_RANK


def _tally(setup: Setup, allowed: tuple[RankSet, ...]) -> Tally:
    return sum_paths(rough_graph(setup, allowed), setup.rules.size)
