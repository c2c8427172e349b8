"""What a move does, in a player's words. All that is said here follows from the odds alone."""

from collections.abc import Sequence
from itertools import compress

import numpy as np

from logic_solver.common.notation.spelling import RANK_NAMES
from logic_solver.common.notation.wording import listing, percent, plural
from logic_solver.logic.advisor.lookahead import Lookahead
from logic_solver.logic.advisor.worlds import counts_for
from logic_solver.logic.answers import Analysis
from logic_solver.logic.game.moves import CardMove, GuessCard, ShowCard
from logic_solver.logic.game.ranks import just, without
from logic_solver.logic.game.rules import SEATS, Setup, opponents, partner
from logic_solver.logic.slips.questions import a_rank

_MOST_NAMED = 4  # cards in one phrase
_FOR_A_SURE_GUESS = "It is sure to be right, so you learn nothing from it, and turn up no card."
_SURE = 1 - 1e-9  # but for rounding


def reasons_for(moves: Sequence[CardMove], analysis: Analysis, lookahead: Lookahead) -> list[str]:
    """For each of these moves, which are all of one kind."""
    guesses = [move for move in moves if isinstance(move, GuessCard)]
    if guesses:
        return _for_guesses(guesses, analysis)
    return [_for_own_card(move, lookahead) for move in moves]


def _for_guesses(guesses: list[GuessCard], analysis: Analysis) -> list[str]:
    view, in_doubt = analysis.view, analysis.in_doubt
    reasons = dict.fromkeys(guesses, _FOR_A_SURE_GUESS)
    if unsure := [guess for guess in guesses if guess.position in in_doubt]:
        outcomes = np.tile(np.array(view.allowed, np.uint16), (len(unsure), 2, 1))
        for (right, wrong), guess in zip(outcomes, unsure):
            right[guess.position] = just(guess.rank)
            wrong[guess.position] = without(view.allowed[guess.position], just(guess.rank))
        _, odds, which = counts_for(view.setup).of(outcomes.reshape(-1, view.rules.size))
        certain = (odds[which[:, None], in_doubt].max(axis=2) > _SURE).tolist()
        settled = [list(compress(in_doubt, cards)) for cards in certain]
        for guess, if_right, if_wrong in zip(unsure, settled[::2], settled[1::2]):
            reasons[guess] = _for_guess(guess, if_right, if_wrong, in_doubt, analysis)
    return list(reasons.values())


def _for_guess(
    guess: GuessCard,
    if_right: list[int],
    if_wrong: list[int],
    in_doubt: list[int],
    analysis: Analysis,
) -> str:
    """Given the cards that each outcome would make certain."""
    odds, setup = analysis.tally.odds(guess.position), analysis.view.setup
    chance = f"Right {percent(odds[guess.rank])} of the time."
    right = _knowing(if_right, in_doubt, setup)
    if if_right == if_wrong:
        return f"{chance} Right or wrong, you will know {right}."
    if if_wrong:
        wrong = f"you still learn {_knowing(if_wrong, in_doubt, setup)}"
    else:
        others = listing((RANK_NAMES[rank] for rank in odds if rank != guess.rank), "or")
        wrong = f"{setup.label(guess.position)} is {others}"
    return f"{chance} If it is right you will know {right}; if not, {wrong}."


def _knowing(settled: list[int], in_doubt: list[int], setup: Setup) -> str:
    """`all of Bob's row and Dan.2`."""
    if settled == in_doubt:
        return "every card"
    rows: list[str] = []
    cards: list[str] = []
    for seat in SEATS:
        row = setup.rules.row(seat)
        learnt = [position for position in settled if position in row]
        if len(learnt) > 1 and learnt == [position for position in in_doubt if position in row]:
            rows.append(f"all of {setup.players[seat]}'s row")
        else:
            cards += map(setup.label, learnt)
    if len(cards) > _MOST_NAMED:
        cards[_MOST_NAMED - 1 :] = [plural(len(cards) - _MOST_NAMED + 1, "more card")]
    return listing(rows + cards)


def _for_own_card(move: CardMove, lookahead: Lookahead) -> str:
    """How likely the others find the card's true rank now. The less, the more it tells them."""
    worlds, table = lookahead.worlds, lookahead.view.table
    cards = np.array([move.position])

    def expected_by(*seats: int) -> float:
        chances = lookahead.effects.knowledge.of(list(seats)).chance(
            cards, worlds.layouts[:, cards]
        )
        return float(worlds.chances @ chances.mean(axis=0)[:, 0])

    friend, rank = table.setup.players[partner(move.seat)], worlds.layout(0)[move.position]

    def tells(whom: str, them: str, expected: float) -> str:
        if worlds.exact and expected > _SURE:
            return f"It tells {whom} nothing: to {them} it must already be {a_rank(rank)}."
        return f"It tells {whom} {_amount(expected)}: to {them} {_seems(rank, expected)}."

    to_friend = expected_by(partner(move.seat))
    if isinstance(move, ShowCard):
        return tells(friend, friend, to_friend)
    to_opponents = tells("the opponents", "them", expected_by(*opponents(move.seat)))
    if move.position in table.shown:
        return f"{to_opponents} {friend} has seen it."
    return f"{to_opponents} It tells {friend} {_amount(to_friend)}."


def _amount(expected: float) -> str:
    if expected > 0.97:
        return "next to nothing"
    if expected > 0.7:
        return "little"
    return "something" if expected > 0.4 else "a lot"


def _seems(rank: int, expected: float) -> str:
    return f"it is {percent(expected)} likely to be {a_rank(rank)}"
