"""The lookahead's findings, put as advice."""

from typing import NamedTuple, cast, get_args

from logic_solver.common.errors import UsageError
from logic_solver.common.notation.spelling import RANK_NAMES
from logic_solver.common.notation.wording import long_odds, percent, quote
from logic_solver.logic.answers import Analysis
from logic_solver.logic.engines.batch import Floats
from logic_solver.logic.game.moves import Call, GuessCard, Move, ShowCard, Wait, move_in_words
from logic_solver.logic.game.record import Guess
from logic_solver.logic.game.referee import Phase
from logic_solver.logic.game.rules import opponents, partner
from logic_solver.logic.strategy.advice import Advice, CanDeclare, Decision, Option
from logic_solver.logic.strategy.company import STRANGERS, Company
from logic_solver.logic.strategy.lookahead import Lookahead, Prospect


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
        self.lookahead = Lookahead(view, analysis.tally, trust)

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
        now, missing = self._can_declare(self.lookahead.uncertainty), self._unlogged_shows()
        exact = self.lookahead.worlds.exact and not missing
        return Advice(self.view.name, cast(Decision, decision), exact, missing, now, options)

    def suggestions(self, kind: Phase) -> list[Suggestion]:
        """The moves of this kind, the best first. The other choice to declaring is to wait."""
        if kind is Phase.DECLARE:
            return self._declare_or_wait()
        return [self._suggestion(prospect) for prospect in self.lookahead.options(kind)]

    def standing(self) -> float:
        """The chance that the viewer's side wins from here, if the viewer follows the advice."""
        return self._declare_or_wait()[0].option.win_chance

    def would_declare(self) -> bool:
        return isinstance(self._declare_or_wait()[0].move, Call)

    def _unlogged_shows(self) -> int:
        """How many times another player guessed while the show to them was still due."""
        return sum(
            isinstance(event, Guess) and table.phase is Phase.SHOW and event.seat != self.seat
            for (table, _), event in zip(self.view.moments, self.view.events)
        )

    def _suggestion(self, prospect: Prospect) -> Suggestion:
        move, friend = prospect.move, partner(self.seat)
        learnt = (self.lookahead.uncertainty - prospect.uncertainty) @ self.lookahead.worlds.chances
        ours = max(0.0, float(learnt[[self.seat, friend]].mean()))
        theirs = max(0.0, float(learnt[list(opponents(self.seat))].mean()))
        for_friend = f"{self.view.setup.players[friend]} {_news(learnt[friend])}"
        success = None
        if isinstance(move, GuessCard):
            odds = self.analysis.tally.odds(move.position)
            success = odds[move.rank]
            reason = (
                f"Right {percent(success, len(odds) == 1)} of the time. It tells your side "
                f"{_news(ours)} and theirs {_news(theirs)}."
            )
        elif isinstance(move, ShowCard):
            reason = f"It tells {for_friend}."
        else:
            reason = f"It tells the opponents {_news(theirs)} and {for_friend}."
        words, after = move_in_words(move, self.view.setup), self._can_declare(prospect.uncertainty)
        option = Option(words, reason, prospect.win_chance, after, ours, theirs, success)
        return Suggestion(move, option)

    def _declare_or_wait(self) -> list[Suggestion]:
        declare = self._declaring()
        if self.view.table.must_declare(self.seat):
            return [declare]
        waiting = self.lookahead.chance_by_waiting()
        if self.analysis.safe or declare.option.win_chance > waiting:
            return [declare, self._waiting("It gives the opponents time.", waiting)]
        return [self._waiting("Playing on wins more often than any call.", waiting), declare]

    def _declaring(self) -> Suggestion:
        view, lookahead = self.view, self.lookahead
        layout, chance = lookahead.best_declaration()
        by_odds = lookahead.worlds.chance_of(layout) or self.analysis.tally.best_chance
        if self.analysis.safe:
            reason = "It is safe: only one layout is left"
        else:
            reason = f"A gamble: by the odds alone, this call has a chance of {long_odds(by_odds)}"
            if long_odds(chance) != long_odds(by_odds):
                reason += f"; reading the others' play as if by rule makes it {long_odds(chance)}"
        call = Call.of_layout(layout, view.table, self.seat)
        named = {view.setup.label(p): RANK_NAMES[layout[p]] for p in view.to_name}
        words, now = move_in_words(call, view.setup), self._can_declare(lookahead.uncertainty)
        option = Option(words, f"{reason}.", chance, now, success=by_odds, declaration=named)
        return Suggestion(call, option)

    def _waiting(self, reason: str, chance: float) -> Suggestion:
        wait, now = Wait(self.seat), self._can_declare(self.lookahead.uncertainty)
        return Suggestion(wait, Option(move_in_words(wait, self.view.setup), reason, chance, now))

    def _can_declare(self, uncertainty: Floats) -> CanDeclare:
        safe, chances = uncertainty == 0, self.lookahead.worlds.chances
        left, right = opponents(self.seat)
        whose = (safe[self.seat], safe[partner(self.seat)], safe[left] | safe[right])
        return CanDeclare(*(1.0 if worlds.all() else float(chances @ worlds) for worlds in whose))


def _news(bits: float) -> str:
    """An amount learnt. One bit halves the layouts."""
    if bits < 0.05:
        return "next to nothing"
    if bits < 0.5:
        return f"little ({bits:.1f} bits)"
    if bits < 1.25:
        return f"something ({bits:.1f} bits)"
    return f"a lot ({bits:.1f} bits)"
