"""Reading the logs of pile games."""

from dataclasses import replace
from functools import partial

import pytest
from hypothesis import strategies as st

from logic_solver import SolverError, UnreadableLog, odds, parse
from logic_solver.pile_games.answers import parse_piles
from logic_solver.pile_games.game import PileGame
from logic_solver.pile_games.games import kind_called
from logic_solver.pile_games.why import explain_card
from tests.oracles.dealers import DECK, TABLES
from tests.sizes import for_all


@for_all(
    st.sampled_from(TABLES),
    st.integers(0, 99),
    st.randoms(use_true_random=False),
    examples=(30, 150),
)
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


class Solitaire(PileGame):
    """The least that a game can be: no house rules, no opponents and nothing to choose."""

    name = "patience"
    player_counts = range(1, 2)
    usual_players = 1


def read_move(game, words):
    if words.line.keyword == "choose":
        words.choice("an option", {})
    return partial(game.deal_round, words.cards())


Patience = replace(
    kind_called("hearts"),
    rules=Solitaire,
    forms={"hand": "hand Ac 2c", "choose": "choose this"},
    read_move=read_move,
)
PATIENCE = "game patience\nplayers Ann\nme Ann\n"


def test_a_game_needs_no_house_rules():
    assert parse_piles(Patience, PATIENCE + "hand Ac 2c").mine == ["Ac", "2c"]


@pytest.mark.parametrize("line", ["rule ace-high", "rule"])
def test_a_rule_line_is_refused_where_there_are_no_house_rules(line):
    with pytest.raises(UnreadableLog, match="Patience has no house rules") as caught:
        parse_piles(Patience, PATIENCE + line)
    assert caught.value.lines == (4,)


def test_a_choice_among_nothing_is_a_clear_error():
    with pytest.raises(UnreadableLog, match="'this' is not an option"):
        parse_piles(Patience, PATIENCE + "choose this")


def test_why_needs_no_hidden_pile():
    game = parse_piles(Patience, PATIENCE + f"hand {' '.join(DECK)}")
    assert explain_card(game, ["Qs"]).conclusion == "Qs is in your hand."
