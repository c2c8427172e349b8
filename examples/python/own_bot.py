"""A bot of your own. Run: logic-solver arena examples/python/own_bot.py:Bold club"""

import logic_solver


class Bold:
    """It makes the guess nearest to even odds, and declares at two to one."""

    def move(self, game, moves, rng):
        if not moves[0].startswith("guess"):
            return rng.choice(moves)
        cards = logic_solver.odds(game).cards

        def how_uneven(move):
            _, _, card, rank = move.split()
            return abs(cards[card].odds.get(rank, -1) - 0.5)

        return min(moves, key=how_uneven)

    def declare(self, game):
        best = next(logic_solver.layouts(game))
        return best.ranks if best.probability >= 2 / 3 else None
