"""One game counts once, whoever kept it, and two games count twice."""

from dataclasses import replace
from random import Random

import pytest

from logic_solver import parse
from logic_solver.logic.game.dealer import random_game
from logic_solver.logic.game.rearranging import with_row_mirrored
from logic_solver.logic.game.record import Declare, Guess, Missed, Play, notebook
from logic_solver.logic.game.rules import SEATS, Rules
from logic_solver.logic.log.writer import write_game
from logic_solver.logic.same_game import repeats_among
from logic_solver.logic.standings import standings_of
from tests.sizes import sampled, two_sizes

WON = Declare(0, True)


def played(rng, rules=None):
    game = random_game(rules or Rules.usual(rng.random() < 0.3), rng, rng.randint(12, 30))
    return replace(game, events=tuple(e for e in game.events if isinstance(e, Play)))


def from_the_other_end(game):
    for seat in SEATS:
        game = with_row_mirrored(game, seat)
    rules = game.setup.rules
    return game.with_rules(replace(rules, descending=not rules.descending))


def kept_by(seat, record, rng):
    """A careless notebook: it misses moves, and owns up to only some of them."""
    events = [e if rng.random() > 0.1 else rng.choice([None, Missed()]) for e in record.events]
    game = replace(record, events=tuple(filter(None, events)))
    return notebook(from_the_other_end(game) if rng.random() < 0.5 else game, seat)


@sampled("seed", range(40), core=range(8))
def test_every_keepers_log_of_one_game_counts_once(seed):
    rng = Random(seed)
    record = played(rng)
    left_early = replace(record, events=record.events[: rng.randint(0, 12)])
    logs = {
        "cat": kept_by(2, left_early, rng),
        "ann": kept_by(0, record, rng).then(WON),
        "bob": kept_by(1, record, rng).then(WON),
        "onlooker": kept_by(None, record, rng),
    }
    standings = standings_of({file: parse(write_game(game)) for file, game in logs.items()})
    assert (standings.games, standings.unfinished, len(standings.repeats)) == (1, [], 3)


def test_keepers_may_name_the_players_from_their_own_seat_and_make_a_slip():
    record = played(Random(1), Rules())
    number, guess = next(
        (n, e) for n, e in enumerate(record.events) if isinstance(e, Guess) and not e.right
    )
    events = list(record.events)
    events[number] = replace(guess, position=guess.position ^ 1)
    bobs = write_game(notebook(replace(record, events=tuple(events)), 1))
    bobs = bobs.replace("Ann Bob Cat Dan", "BOB Cat Dan Ann")
    assert repeats_among({"ann": notebook(record, 0), "bob": parse(bobs)}) == {"bob": "ann"}


@two_sizes("logs", 40, 200)
@pytest.mark.parametrize("top", [2, 4, 6, 12])
def test_different_games_never_merge(top, logs):
    rng = Random(top)
    games = {str(n): notebook(played(rng, Rules(top=top)).then(WON), n % 4) for n in range(logs)}
    assert repeats_among(games) == {}


def test_a_deal_that_is_played_again_is_another_game():
    record = played(Random(2), Rules())
    guess = next(e for e in reversed(record.events) if isinstance(e, Guess) and not e.right)
    start = replace(record, events=record.events[: record.events.index(guess)])
    truth = record.ranks[guess.position]
    again = start.then(replace(guess, rank=truth, right=True), WON)
    lost = record.then(Declare(0, False))
    assert repeats_among({"first": record.then(WON), "again": again, "lost": lost}) == {}
