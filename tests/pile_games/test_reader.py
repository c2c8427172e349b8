"""Reading the logs of pile games."""

from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.dealers import DECK, TABLES
from logic_solver import SolverError, odds, parse


@settings(max_examples=150)
@given(st.sampled_from(TABLES), st.integers(0, 99), st.randoms(use_true_random=False))
def test_mangled_logs_get_an_answer_or_a_clear_error(seating, moves, rng):
    game, players = seating
    *_, dealer = game.seeded(players, moves, moves)
    lines = list(dealer.log)
    at = rng.randrange(len(lines))
    words = lines[at].split()
    words[rng.randrange(len(words))] = rng.choice(["", "Bob", "turnover", "7", *DECK[::5]])
    lines[at : at + 1] = rng.choice([[], [" ".join(words)], [rng.choice(lines)]])
    try:
        assert odds(parse("\n".join(lines[: at + rng.randint(1, 30)]))).layouts
    except SolverError as error:
        assert error.exit_code in (2, 3)
