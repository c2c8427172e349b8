"""Why a card of a pile game is where it is."""

from logic_solver import parse
from logic_solver.pile_games.engines.counter import count
from logic_solver.pile_games.why import explain_card
from tests.oracles.dealers import DECK, Hearts
from tests.oracles.pile_brute_force import endgames


def test_the_lines_that_why_cites_prove_it():
    for dealer, _ in endgames(Hearts, 4, 6):
        game = parse(dealer.text)
        for card, holders in count(game.piles).holding.items():
            lines = explain_card(game, [card]).lines
            cited = game.piles._replace(facts=tuple(f for f in game.facts if f.line in lines))
            assert count(cited).holding[card].keys() == holders.keys()


def test_a_turnover_of_no_cards_proves_no_rank():
    log = (
        f"game rummy\nplayers Ann Bob Cat\nme Ann\nhand {' '.join(DECK[:17])}\nupcard Ks\nturnover"
    )
    assert explain_card(parse(log), ["7"]).conclusion.startswith("No line says")
