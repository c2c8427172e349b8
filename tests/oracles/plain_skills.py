"""The course's first six ideas, written again with sets, so that each can be left out."""

from itertools import pairwise

from logic_solver.logic.game.ranks import ranks_in
from logic_solver.logic.game.rules import SEATS

FIRST_SIX = ("order", "taken", "ties", "counting", "guesses", "chains")


def options_left(puzzle, ideas):
    """By position, in a deck with no jokers."""
    game, colours = puzzle.game, puzzle.game.setup.colours
    rules, seen = game.setup.rules, [rank is not None for rank in game.ranks]
    options = [{rank} if rank else set(ranks_in(rules.deck)) for rank in game.ranks]
    for guess in game.events if "guesses" in ideas else ():
        options[guess.position].discard(guess.rank)

    def may_look_at(neighbour, gap):
        return ("counting" if not seen[neighbour] else "order" if gap else "ties") in ideas

    before = None
    while before != (before := [set(ranks) for ranks in options]):
        for left, right in (pair for seat in SEATS for pair in pairwise(rules.row(seat))):
            gap = int(colours[left] == colours[right])
            if may_look_at(left, gap):
                options[right] = {r for r in options[right] if r <= max(options[left]) - gap}
            if may_look_at(right, gap):
                options[left] = {r for r in options[left] if r >= min(options[right]) + gap}
        for holder, ranks in enumerate(options):
            if len(ranks) == 1 and ("taken" if seen[holder] else "chains") in ideas:
                for other, colour in enumerate(colours):
                    if other != holder and colour == colours[holder]:
                        options[other] -= ranks
    return options
