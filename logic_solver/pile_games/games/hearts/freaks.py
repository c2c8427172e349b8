"""Plays that only a freak hand allows. A typo or a house rule is far likelier."""

from fractions import Fraction

from logic_solver.common.notation.wording import long_odds
from logic_solver.pile_games.asking import SuspectedRule
from logic_solver.pile_games.engines.counter import chance_of_facts
from logic_solver.pile_games.games.hearts.rules import Hearts

_FREAK = Fraction(1, 100)


def suspected_rule(game: Hearts) -> SuspectedRule | None:
    """It lasts while the hand that the play claims is that unlikely; if unproved, for a trick."""
    for line, rule in game.rule_to_explain.items():
        claimed = [fact for fact in (*game.facts, *game.unproved) if fact.line == line]
        without = game.piles._replace(facts=tuple(f for f in game.facts if f.line != line))
        if claimed and (chance := chance_of_facts(without, *claimed)) < _FREAK:
            odds = long_odds(float(chance))
            return SuspectedRule(rule, f"Line {line}: {claimed[-1].reason}. That is {odds}.")
    return None
