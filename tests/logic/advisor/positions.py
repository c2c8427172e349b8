"""Seeded positions, and slow, plain ways to work out what a player knows in them."""

from dataclasses import replace
from functools import cache
from itertools import product
from math import log2
from random import Random

import numpy as np

from logic_solver.logic.advisor.by_eye import cards_left_open
from logic_solver.logic.advisor.company import STRANGERS
from logic_solver.logic.advisor.lookahead import Lookahead
from logic_solver.logic.bots.bots import BOTS
from logic_solver.logic.bots.match import play_out
from logic_solver.logic.engines.counter import count
from logic_solver.logic.game.dealer import deal, random_game
from logic_solver.logic.game.record import Guess, Phase, Reveal, Show
from logic_solver.logic.game.referee import replay
from logic_solver.logic.game.rules import Rules, partner
from logic_solver.logic.game.view import view_of
from tests.games import ROOT, numbered
from training.bots.second_family import SECOND_FAMILY
from training.bots.third_family import THIRD_FAMILY


def redealt(record, layout):
    events = [replace(e, rank=layout[e.position]) if type(e) is Show else e for e in record.events]
    return replace(record, ranks=layout, events=tuple(events))


def is_safe(record, seat):
    return count(view_of(record, seat)).layouts == 1


def doubt_once_shown(record, seat):
    """The least that any one show from the partner would leave, in bits."""
    all_up = [Reveal(p, record.ranks[p]) for p in replay(record).to_name(None)]
    truth = count(view_of(record.then(*all_up), seat)).total
    shows = [Show(p, record.ranks[p]) for p in replay(record).showable(partner(seat))]
    games = [record, *map(record.then, shows)]
    return min(log2(count(view_of(game, seat)).total / truth) for game in games)


def after_move(game, kind, move, forfeit):
    rank = game.ranks[move.position]
    if kind is not Phase.GUESS:
        return game.then((Show if kind is Phase.SHOW else Reveal)(move.position, rank))
    game = game.then(Guess(0, move.position, move.rank, move.rank == rank))
    return game if move.rank == rank else game.then(Reveal(forfeit, game.ranks[forfeit]))


def left_open(record, seat):
    """By look."""
    view = view_of(record, seat)
    return cards_left_open(view.setup, [np.array([view.allowed], np.uint16)])[0, :, 0]


@cache
def game_among(level, seed):
    rng = Random(f"reading {seed}")
    bot = (BOTS | SECOND_FAMILY | THIRD_FAMILY)[level]
    record = play_out(deal(Rules(), rng), [bot] * 4, rng)
    return replace(record, events=record.events[:-1])


def endgames(moves=(8,), seeds=40):
    """Full records with a small deck, in which a show is due and Ann has 2 to 12 layouts left."""
    for seed, length in product(range(seeds), moves):
        record = random_game(Rules(top=8), Random(seed), length)
        view = view_of(record, 0)
        if view.table.phase is Phase.SHOW and 2 <= count(view).layouts <= 12:
            yield numbered(record)


# Maya is to guess. Only Bob.3 and one card of Mark's are in doubt.
TWO_LAYOUTS = """\
players Bob Mark Dee Maya
me Maya
variant standard
order high-to-low
row Maya Qh Jh 10s 7s 5h 2s
row Bob b b r r r b
row Mark b r r b r b
row Dee b b r r b r
show Dee.4
guess Bob Mark.1 9 wrong
reveal Bob.6 A
show Maya.2
guess Mark Dee.1 10 wrong
guess Dee Maya.4 7 right
show Mark.2 7
guess Maya Bob.2 5 wrong
reveal Maya.6 2
guess Bob Mark.6 3 right
show Maya.3
guess Mark Bob.1 6 right
guess Dee Maya.5 6 wrong
reveal Dee.1 Q
show Mark.4 5
"""


# Maya has hundreds of layouts left, and has seen just two guesses.
TWO_GUESSES = """\
players Bob Mark Dee Maya
me Maya
variant standard
order high-to-low
row Maya Qh Jh 10s 7s 5h 2s
row Bob b b r r r b
row Mark b r r b r b
row Dee r b r r b b
show Dee.4
guess Bob Mark.1 9 wrong
reveal Bob.6 A
show Maya.2
guess Mark Dee.1 10 wrong
reveal Maya.4 7
show Dee.2 7
"""


def lookahead_of(game, seat=0, company=STRANGERS, trust=0):
    view = view_of(game, seat)
    return Lookahead(view, count(view, trust), trust, company)


# Ann has nothing left to guess, so she must declare. Cat has a 4 and a joker, either way round.
NOTHING_TO_GUESS = """\
variant jokers
ranks 5
players Ann Bob Cat Dan
me Ann
row Ann Ah 2s JKb
row Bob As 2h 3s
row Cat r r b
row Dan 3h 4s 5h
show Cat.3 5
"""


# A game among four equal bots. After line 28 Maya has two layouts left, and Cat is to guess.
EQUALS = (ROOT / "tests/logic/coaching/lost-from-99.logic").read_text(encoding="utf-8")
