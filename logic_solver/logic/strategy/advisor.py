"""The lookahead's findings, put as advice."""

from dataclasses import replace
from typing import NamedTuple, cast, get_args

from logic_solver.common.errors import UsageError
from logic_solver.common.notation.spelling import RANK_NAMES
from logic_solver.common.notation.wording import long_odds, quote
from logic_solver.logic.answers import Analysis
from logic_solver.logic.engines.batch import Floats
from logic_solver.logic.game.moves import Call, GuessCard, Move, Wait, move_in_words
from logic_solver.logic.game.record import Guess
from logic_solver.logic.game.referee import Phase
from logic_solver.logic.game.rules import opponents, partner
from logic_solver.logic.strategy.advice import EQUAL_WITHIN, Advice, CanDeclare, Decision, Option
from logic_solver.logic.strategy.company import STRANGERS, Company, by_level
from logic_solver.logic.strategy.lookahead import Lookahead, Prospect
from logic_solver.logic.strategy.reasons import reasons_for

_CLEARLY_MORE = 0.05  # bits


class Suggestion(NamedTuple):
    """A move, and what the advice says of it."""

    move: Move | Wait
    option: Option


class Advisor:
    def __init__(self, analysis: Analysis, trust: float = 0, company: Company = STRANGERS) -> None:
        view = analysis.view
        if view.viewer is None:
            raise UsageError("an onlooker has no decisions to make", fix="Name a player with --as.")
        if view.table.phase is Phase.OVER:
            raise UsageError("the game is over", fix="Use --at for an earlier line, or review.")
        self.analysis, self.view, self.seat = analysis, view, view.viewer
        self.lookahead = Lookahead(view, analysis.tally, trust, company)

    def advice(self, decision: str | None = None) -> Advice:
        """By default, on the viewer's move if one is due and declaring is not better."""
        table = self.view.table
        if decision is None:
            due = table.actor == self.seat and not self.would_declare()
            decision = table.phase.value if due else "declare"
        if decision not in get_args(Decision):
            fix = "Use show, guess, reveal or declare."
            raise UsageError(f"{quote(decision)} is not a decision", fix=fix)
        options = tuple(suggestion.option for suggestion in self.suggestions(Phase(decision)))
        if not options:
            raise UsageError(f"{self.view.name} has no card left to {decision}")
        now, missing = self._can_declare_now(), self._unlogged_shows()
        exact = self.lookahead.worlds.exact and not missing
        reading = self.lookahead.reader.at_the_offer
        return Advice(
            self.view.name,
            cast(Decision, decision),
            exact,
            missing,
            now,
            options,
            opponents=by_level(reading.chances @ reading.opponents),
            partner=by_level(reading.chances @ reading.partner),
            order_assumed=self.view.order_assumed,
        )

    def suggestions(self, kind: Phase) -> list[Suggestion]:
        """The moves of this kind, the best first. The other choice to declaring is to wait."""
        if kind is Phase.DECLARE:
            return self._declare_or_wait()
        prospects = self.lookahead.options_for_a_person(kind)
        reasons = reasons_for([each.move for each in prospects], self.analysis, self.lookahead)
        suggestions = list(map(self._suggestion, prospects, reasons))
        return _with_equals_marked(_told_apart(suggestions))

    def standing(self) -> float:
        """The chance that the viewer's side wins from here, if the viewer follows the advice."""
        return self._declare_or_wait()[0].option.win_chance

    def would_declare(self) -> bool:
        return self.lookahead.would_declare()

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
        learnt = learnt.clip(min=0)  # by seat
        friend, rivals = partner(self.seat), list(opponents(self.seat))
        success = None
        if isinstance(move, GuessCard):
            success = self.analysis.tally.odds(move.position)[move.rank]
        option = Option(
            move_in_words(move, self.view.setup),
            reason,
            prospect.win_chance,
            self._can_declare(prospect.uncertainty),
            team_learns=float(learnt[[self.seat, friend]].mean()),
            opponents_learn=float(learnt[rivals].mean()),
            success=success,
            i_learn=float(learnt[self.seat]),
            partner_learns=float(learnt[friend]),
        )
        return Suggestion(move, option)

    def _declare_or_wait(self) -> list[Suggestion]:
        declare = self._declaring()
        if self.view.table.must_declare(self.seat):
            return [declare]
        if self.analysis.safe:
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
            reason = "Playing on wins about as often as the best call."
        else:
            reason = "Playing on wins more often than any call."
        return _with_equals_marked([self._waiting(reason), declare])

    def _declaring(self) -> Suggestion:
        view, (layout, chance, by_odds) = self.view, self.lookahead.gamble
        if self.analysis.safe:
            reason = "It is safe: only one layout is left"
        else:
            reason = f"A gamble: by the odds alone, this call has a chance of {long_odds(by_odds)}"
            if long_odds(chance) != long_odds(by_odds):
                reason += f"; the others' play makes it about {long_odds(chance)}"
        call = Call.of_layout(layout, view.table, self.seat)
        named = {view.setup.label(p): RANK_NAMES[layout[p]] for p in view.to_name}
        words, now = move_in_words(call, view.setup), self._can_declare_now()
        option = Option(words, f"{reason}.", chance, now, success=by_odds, declaration=named)
        return Suggestion(call, option)

    def _waiting(self, reason: str) -> Suggestion:
        wait, chance = Wait(self.seat), self.lookahead.chance_by_waiting
        words = move_in_words(wait, self.view.setup)
        return Suggestion(wait, Option(words, reason, chance, self._can_declare_now()))

    def _can_declare_now(self) -> CanDeclare:
        return self._can_declare(self.lookahead.effects.uncertainty)

    def _can_declare(self, uncertainty: Floats) -> CanDeclare:
        safe, chances = uncertainty == 0, self.lookahead.worlds.chances
        left, right = opponents(self.seat)
        whose = (safe[self.seat], safe[partner(self.seat)], safe[left] | safe[right])
        return CanDeclare(*(1.0 if worlds.all() else float(chances @ worlds) for worlds in whose))


def _told_apart(suggestions: list[Suggestion]) -> list[Suggestion]:
    """A move with the same reason as a better one also says what the others learn from it."""
    first_with: dict[str, Option] = {}
    told = []
    for move, option in suggestions:
        reason = option.reason + _drawback(option, first_with.setdefault(option.reason, option))
        told.append(Suggestion(move, replace(option, reason=reason)))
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
        Suggestion(move, replace(option, equal_best=is_equal))
        for (move, option), is_equal in zip(suggestions, as_good)
    ]
