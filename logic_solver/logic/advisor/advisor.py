"""The lookahead's findings, put as advice."""

from dataclasses import replace
from functools import cached_property
from typing import NamedTuple, cast, get_args

import numpy as np

from logic_solver.common.errors import UsageError
from logic_solver.common.notation.spelling import RANK_NAMES
from logic_solver.common.notation.wording import long_odds, quote
from logic_solver.logic.advisor.advice import EQUAL_WITHIN, Advice, CanDeclare, Option, WinRange
from logic_solver.logic.advisor.company import STRANGERS, Company, by_level
from logic_solver.logic.advisor.figures import facts, forecast, points, span
from logic_solver.logic.advisor.lookahead import Lookahead, Prospect
from logic_solver.logic.advisor.ranges import range_of_playing_on, range_of_the_gamble
from logic_solver.logic.advisor.reasons import reasons_for
from logic_solver.logic.answers import Analysis
from logic_solver.logic.engines.batch import Floats
from logic_solver.logic.game.moves import Call, GuessCard, Move, Wait, move_in_words
from logic_solver.logic.game.record import Decision, Guess, Phase
from logic_solver.logic.game.rules import opponents, partner

_CLEARLY_MORE = 0.05  # bits
_CLEARLY_OTHER = 0.05  # a call's chance once the table is read, beside its chance by the odds


class Suggestion(NamedTuple):
    """A move, and what the advice says of it."""

    move: Move | Wait
    option: Option


class Advisor:
    def __init__(
        self,
        analysis: Analysis,
        trust: float = 0,
        company: Company = STRANGERS,
        other: "Advisor | None" = None,
    ) -> None:
        """It is quicker if given the same seat's advisor at some `other` moment of the game."""
        view = analysis.view
        if view.viewer is None:
            raise UsageError("an onlooker has no decisions to make", fix="Name a player with --as.")
        if view.table.phase is Phase.OVER:
            raise UsageError("the game is over", fix="Use --at for an earlier line, or review.")
        self.analysis, self.view, self.seat = analysis, view, view.viewer
        self.lookahead: Lookahead = Lookahead(
            view, analysis.tally, trust, company, other=other.lookahead if other else None
        )

    def advice(self, decision: str | None = None) -> Advice:
        """By default, on the viewer's move if one is due and declaring is not better."""
        table = self.view.table
        if decision is None:
            due = table.actor == self.seat and not self.would_declare()
            decision = table.phase.value if due else "declare"
        advice = self.bare_advice(decision)
        reading, playing_on = self.lookahead.reader.at_the_offer, self._playing_on(advice.options)
        return replace(
            advice,
            opponents=by_level(reading.chances @ reading.opponents),
            partner=by_level(reading.chances @ reading.partner),
            order_assumed=self.view.order_assumed,
            verdict=self.analysis.verdict,
            suspicions=self.analysis.suspicions,
            call_chance=self.analysis.tally.best_chance,
            facts=facts(self.analysis, advice.can_declare, advice.exact),
            playing_on=playing_on,
            forecast=forecast(playing_on) if playing_on else "",
        )

    def bare_advice(self, decision: str) -> Advice:
        """The options and who could declare, without the rest, which a review has no use for."""
        if decision not in get_args(Decision):
            fix = "Use show, guess, reveal or declare."
            raise UsageError(f"{quote(decision)} is not a decision", fix=fix)
        options = tuple(suggestion.option for suggestion in self.suggestions(Phase(decision)))
        if not options:
            raise UsageError(f"{self.view.name} has no card left to {decision}")
        now, missing = self._can_declare_now, self._unlogged_shows()
        exact = self.lookahead.worlds.exact and not missing
        return Advice(self.view.name, cast(Decision, decision), exact, missing, now, options)

    def suggestions(self, kind: Phase) -> list[Suggestion]:
        """The moves of this kind, the best first. The other choice to declaring is to wait."""
        ranked = self._declare_or_wait() if kind is Phase.DECLARE else self._card_moves(kind)
        best = max((option.win_chance for _, option in ranked), default=0)
        placed = []
        for place, (move, option) in enumerate(ranked):
            behind = best - option.win_chance
            standing = self._placing(option, place, behind)
            placed.append(Suggestion(move, replace(option, behind=behind, standing=standing)))
        return placed

    def would_declare(self) -> bool:
        return self.lookahead.would_declare()

    def _card_moves(self, kind: Phase) -> list[Suggestion]:
        prospects = self.lookahead.options_for_a_person(kind)
        reasons = reasons_for([each.move for each in prospects], self.analysis, self.lookahead)
        suggestions = list(map(self._suggestion, prospects, reasons))
        return _with_equals_marked(_told_apart(suggestions))

    def _placing(self, option: Option, place: int, behind: float) -> str:
        if self.analysis.solved:  # there is nothing left to weigh
            return "wins" if option.declaration is not None and self.analysis.safe else ""
        if option.equal_best:
            return "equal best"
        if place == 0:
            return "best" if behind <= EQUAL_WITHIN else "advised"
        return f"{points(behind)} behind" if behind else "ahead, but not by enough"

    def _playing_on(self, options: tuple[Option, ...]) -> WinRange | None:
        best = next((option for option in options if option.declaration is None), None)
        if best is None or self.analysis.solved:
            return None
        return range_of_playing_on(self.lookahead, best.win_chance)

    def _unlogged_shows(self) -> int:
        """How many times another player guessed with a show to them due, and not logged."""
        missing = 0
        for (table, _), event in zip(self.view.moments, self.view.events):
            if isinstance(event, Guess) and event.seat != self.seat:
                was_shown = (table.turn, table.phase) == (event.seat, Phase.GUESS)
                missing += not was_shown and bool(table.showable(partner(event.seat)))
        return missing

    def _suggestion(self, prospect: Prospect, reason: str) -> Suggestion:
        move, lookahead = prospect.move, self.lookahead
        learnt = (lookahead.effects.uncertainty - prospect.uncertainty) @ lookahead.worlds.chances
        learnt = np.maximum(learnt, 0).tolist()  # by seat
        friend, (left, right) = partner(self.seat), opponents(self.seat)
        success = None
        if isinstance(move, GuessCard):
            success = self.analysis.tally.odds(move.position)[move.rank]
        option = Option(
            move_in_words(move, self.view.setup),
            reason,
            prospect.win_chance,
            self._can_declare(prospect.uncertainty),
            team_learns=(learnt[self.seat] + learnt[friend]) / 2,
            opponents_learn=(learnt[left] + learnt[right]) / 2,
            success=success,
            i_learn=learnt[self.seat],
            partner_learns=learnt[friend],
        )
        return Suggestion(move, option)

    def _declare_or_wait(self) -> list[Suggestion]:
        declare = self._declaring()
        if self.view.table.must_declare(self.seat):
            return [declare]
        if self.analysis.solved:
            return [declare, self._waiting("It gives the opponents time.")]
        if self.would_declare():
            return [declare, self._waiting("The opponents may get there first.")]
        lead = declare.option.win_chance - self.lookahead.chance_by_waiting
        if lead > EQUAL_WITHIN:
            reason = (
                "The call's lead is too small to trust: if the opponents are slow to declare, "
                "you have time to be sure."
            )
        elif lead > -EQUAL_WITHIN:
            reason = "Playing on looks about as good as the best call."
        else:
            reason = "Playing on looks better than any call."
        return _with_equals_marked([self._waiting(reason), declare])

    def _declaring(self) -> Suggestion:
        view, (layout, chance, by_odds) = self.view, self.lookahead.gamble
        if self.analysis.safe:
            reason = "It is safe: only one layout is left"
        elif self.analysis.solved:
            reason = "Check the log before you call. If it is right, these are the cards"
        else:
            reason = f"A gamble: by the odds alone, this call has a chance of {long_odds(by_odds)}"
            if abs(chance - by_odds) >= _CLEARLY_OTHER:
                once_read = span(range_of_the_gamble(self.lookahead))
                reason += f"; the others' play suggests {once_read}"
            elif long_odds(by_odds) != long_odds(self.analysis.tally.best_chance):
                reason += "; it is the one that best fits the others' play"
        call = Call.of_layout(layout, view.table, self.seat)
        named = {view.setup.label(p): RANK_NAMES[layout[p]] for p in view.to_name}
        words, now = move_in_words(call, view.setup), self._can_declare_now
        option = Option(words, f"{reason}.", chance, now, success=by_odds, declaration=named)
        return Suggestion(call, option)

    def _waiting(self, reason: str) -> Suggestion:
        wait, chance = Wait(self.seat), self.lookahead.chance_by_waiting
        words = move_in_words(wait, self.view.setup)
        return Suggestion(wait, Option(words, reason, chance, self._can_declare_now))

    @cached_property
    def _can_declare_now(self) -> CanDeclare:
        return self._can_declare(self.lookahead.effects.uncertainty)

    def _can_declare(self, uncertainty: Floats) -> CanDeclare:
        safe, chances = uncertainty == 0, self.lookahead.worlds.chances
        left, right = opponents(self.seat)
        whose = np.array([safe[self.seat], safe[partner(self.seat)], safe[left] | safe[right]])
        return CanDeclare(*np.where(whose.all(axis=1), 1.0, whose @ chances).tolist())


def _told_apart(suggestions: list[Suggestion]) -> list[Suggestion]:
    """A move with the same reason as a better one also says what the others learn from it."""
    first_with: dict[str, Option] = {}
    told = []
    for move, option in suggestions:
        drawback = _drawback(option, first_with.setdefault(option.reason, option))
        told.append(
            Suggestion(
                move, replace(option, reason=option.reason + drawback) if drawback else option
            )
        )
    return told


def _drawback(option: Option, twin: Option) -> str:
    if twin.win_chance - option.win_chance <= EQUAL_WITHIN:
        return ""
    if option.opponents_learn - twin.opponents_learn > _CLEARLY_MORE:
        return f" It tells the opponents more than {twin.move} does."
    if twin.partner_learns - option.partner_learns > _CLEARLY_MORE:
        return f" It tells your partner less than {twin.move} does."
    return ""


def _with_equals_marked(suggestions: list[Suggestion]) -> list[Suggestion]:
    best = max((option.win_chance for _, option in suggestions), default=0)
    as_good = [option.win_chance >= best - EQUAL_WITHIN for _, option in suggestions]
    if sum(as_good) < 2:
        return suggestions
    return [
        Suggestion(move, replace(option, equal_best=True) if is_equal else option)
        for (move, option), is_equal in zip(suggestions, as_good)
    ]
