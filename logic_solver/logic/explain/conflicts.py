"""The lines behind a contradiction, the reason in a few sentences, and the likeliest repairs."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from logic_solver.common.errors import Contradiction
from logic_solver.common.explanation import Step
from logic_solver.logic.engines.fitting import any_layout_fits, conflicting_lines
from logic_solver.logic.explain.claims import A_CONTRADICTION, Aim
from logic_solver.logic.explain.givens import Givens
from logic_solver.logic.explain.narration import Narrator
from logic_solver.logic.explain.outline import Telling
from logic_solver.logic.explain.proofs import MOST_SUPPOSITIONS, Reasoning
from logic_solver.logic.explain.rank_phrases import briefly, rank_words
from logic_solver.logic.game.record import Game
from logic_solver.logic.game.view import Fact, View, whole_log
from logic_solver.logic.slips.repairs import likeliest_repairs

_MOST_LINES = 10  # of the reason, so that the repairs stay on the screen with it
_EASILY_READ = 240  # letters
_SUPPOSITIONS = MOST_SUPPOSITIONS // 2  # the repairs take time too


def contradiction(game: Game) -> Contradiction:
    """The error for a game that no layout fits."""
    view = whole_log(game)
    lines = conflicting_lines(view)
    assert lines is not None, "some layout fits"
    why = _against_the_last(view, lines) if lines else _against_the_rows(view.only(frozenset()))
    if not lines:  # the rows contradict themselves, with no other line
        cause = f"no deal fits these rows, sorted {view.rules.direction}"
        error = Contradiction(cause, game.row_lines, why)
    else:
        error = Contradiction.among(lines, why)
    error.remedies = likeliest_repairs(game, error.lines)
    return error


def _against_the_last(view: View, lines: Sequence[int]) -> str:
    """What earlier lines prove of the card that the last one names, and then that line."""
    before = view.only(frozenset(lines) - {max(lines)})
    *earlier, fact = [fact for fact in view.facts if fact.line == max(lines)]
    for card in earlier:  # a line of the showdown names a whole row
        with_it = replace(before, facts=(*before.facts, card))
        if not any_layout_fits(with_it):
            fact = card
            break
        before = with_it
    claimed = f"{view.setup.label(fact.position)} is {briefly(fact.ranks, view.rules.deck)}"
    reason = _disproof(before, fact)
    # A proof from just the conflicting lines can be far longer than one from all earlier lines.
    is_long = len(reason or "") > _EASILY_READ and not earlier
    if is_long and any_layout_fits(table := view.only(frozenset(range(fact.line)))):
        reason = min(filter(None, [reason, _disproof(table, fact)]), key=len)
    reason = reason or f"If {claimed}, some row is out of order, however the rest are dealt."
    return f"{reason} But line {fact.line} says that {claimed}."


def _disproof(view: View, fact: Fact) -> str | None:
    """None if the rules find none."""
    givens, position = Givens(view), fact.position
    if position in givens.seen:
        line, ranks = givens.seen_on.get(position), rank_words(givens.start[position])
        source = "Its row" if line is None else f"Line {line}"
        return f"{source} says that {view.setup.label(position)} is {ranks}."
    if not fact.ranks:
        return "Every card has a rank."
    if not fact.ranks & givens.start[position]:
        return Narrator(givens).no_more_jokers(view.setup.colours[position])
    aim, reasoning = {position: fact.ranks}, Reasoning(givens, _SUPPOSITIONS)
    return _in_prose(reasoning, aim) if reasoning.pursue(aim) else None


def _against_the_rows(view: View) -> str:
    reasoning = Reasoning(Givens(view), _SUPPOSITIONS)
    if not reasoning.pursue(A_CONTRADICTION):
        return "However the other cards are dealt, some row comes out of order."
    return _in_prose(reasoning, A_CONTRADICTION)


def _in_prose(reasoning: Reasoning, aim: Aim) -> str:
    telling = Telling(reasoning.givens, reasoning.proof(aim))
    return " ".join(_sentences(telling.outline_within(_MOST_LINES)))


def _sentences(steps: Sequence[Step]) -> Iterator[str]:
    for step in steps:
        if step.steps and not step.folded:
            yield f"{step.text.removesuffix(':')}."
            yield from _sentences(step.steps)
        else:
            yield step.text
