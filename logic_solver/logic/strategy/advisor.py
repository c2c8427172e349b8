"""The lookahead's findings, put as advice."""

from typing import cast, get_args

from logic_solver.common.errors import UsageError
from logic_solver.common.notation.spelling import RANK_NAMES
from logic_solver.common.notation.wording import long_odds, percent, quote
from logic_solver.logic.answers import Analysis
from logic_solver.logic.engines.batch import Floats
from logic_solver.logic.game.record import Guess
from logic_solver.logic.game.referee import Phase
from logic_solver.logic.game.rules import opponents, partner
from logic_solver.logic.strategy.advice import Advice, CanDeclare, Decision, Option
from logic_solver.logic.strategy.lookahead import Lookahead, Prospect


class Advisor:
    def __init__(self, analysis: Analysis, trust: float = 0) -> None:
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
            due = table.actor == self.seat and self._declare_or_wait()[0].move == "wait"
            decision = table.phase.value if due else "declare"
        if decision not in get_args(Decision):
            fix = "Use show, guess, reveal or declare."
            raise UsageError(f"{quote(decision)} is not a decision", fix=fix)
        if decision == "declare":
            options = self._declare_or_wait()
        else:
            options = [self._option(move) for move in self.lookahead.options(Phase(decision))]
        if not options:
            raise UsageError(f"{self.view.name} has no card left to {decision}")
        now, missing = self._can_declare(self.lookahead.uncertainty), self._unlogged_shows()
        exact = self.lookahead.worlds.exact and not missing
        return Advice(self.view.name, cast(Decision, decision), exact, missing, now, tuple(options))

    def _unlogged_shows(self) -> int:
        """How many times another player guessed while the show to them was still due."""
        return sum(
            isinstance(event, Guess) and table.phase is Phase.SHOW and event.seat != self.seat
            for (table, _), event in zip(self.view.moments, self.view.events)
        )

    def _option(self, prospect: Prospect) -> Option:
        move, seat = prospect.move, self.seat
        learnt = (self.lookahead.uncertainty - prospect.uncertainty) @ self.lookahead.worlds.chances
        ours, theirs = (max(0.0, float(learnt[s % 2 :: 2].mean())) for s in (seat, seat + 1))
        friend = self.view.setup.players[partner(seat)]
        success = None
        if move.kind is Phase.GUESS:
            odds = self.analysis.tally.odds(move.position)
            success = odds[move.rank]
            reason = (
                f"Right {percent(success, len(odds) == 1)} of the time. It tells your side "
                f"{_news(ours)} and theirs {_news(theirs)}."
            )
        elif move.kind is Phase.SHOW:
            reason = f"It tells {friend} {_news(learnt[partner(seat)])}."
        else:
            gift = _news(learnt[partner(seat)])
            reason = f"It tells the opponents {_news(theirs)} and {friend} {gift}."
        after = self._can_declare(prospect.uncertainty)
        text = move.text(self.view.setup, seat)
        return Option(text, reason, prospect.win_chance, after, ours, theirs, success)

    def _declare_or_wait(self) -> list[Option]:
        view, lookahead = self.view, self.lookahead
        layout, chance = lookahead.best_declaration()
        by_odds = lookahead.worlds.chance_of(layout) or self.analysis.tally.best_chance
        now = self._can_declare(lookahead.uncertainty)
        if self.analysis.safe:
            reason = "It is safe: only one layout is left."
        else:
            reason = f"A gamble: by the odds alone, this call has a chance of {long_odds(by_odds)}"
            read = f"; reading the others' play as if by rule makes it {long_odds(chance)}"
            reason += read * (long_odds(chance) != long_odds(by_odds)) + "."
        call = {view.setup.label(p): RANK_NAMES[layout[p]] for p in view.to_name}
        declare = Option(f"declare {view.name}", reason, chance, now, 0, 0, by_odds, call)
        if view.table.must_declare(self.seat):
            return [declare]
        waiting = lookahead.chance_by_waiting()
        if self.analysis.safe or chance > waiting:
            return [declare, Option("wait", "It gives the opponents time.", waiting, now)]
        return [Option("wait", "Playing on wins more often than any call.", waiting, now), declare]

    def _can_declare(self, uncertainty: Floats) -> CanDeclare:
        safe, chances = uncertainty == 0, self.lookahead.worlds.chances
        left, right = opponents(self.seat)
        whose = (safe[self.seat], safe[partner(self.seat)], safe[left] | safe[right])
        return CanDeclare(*(1.0 if worlds.all() else float(chances @ worlds) for worlds in whose))


def _news(bits: float) -> str:
    """An amount learnt. One bit halves the layouts."""
    if bits < 0.05:
        return "next to nothing"
    return (
        f"{'little' if bits < 0.5 else 'something' if bits < 1.25 else 'a lot'} ({bits:.1f} bits)"
    )
