"""Correcting a card that more than one line has wrong."""

import pytest

from logic_solver.app.keeping.actions import Enter, Fix, TakeRepair
from tests.pile_games.logs import keeping

FIVE_OF_CLUBS_FOR_SPADES = """\
game casino
players Ann Bob
me Ann
hand 8s 2d Qc 3h
table 6d 3c Qh 10c
capture Ann Qc Qh
trail Bob 5c  # a guess
capture Ann 8s 5c 3c
"""


@pytest.mark.parametrize("fix", [Fix(7, "5s"), Fix(8, "capture Ann 8s 5s 3c")])
def test_either_line_leads_to_the_other(fix):
    table = keeping(FIVE_OF_CLUBS_FOR_SPADES)
    assert table.act(Enter("5c")).refused
    refused = table.act(fix)
    assert refused.refused and refused.lines == tuple(FIVE_OF_CLUBS_FOR_SPADES.splitlines())
    assert "5c and 5s were mixed up" in str(refused.error.remedies[0])
    mended = table.act(TakeRepair(1))
    assert mended.lines == tuple(FIVE_OF_CLUBS_FOR_SPADES.replace("5c", "5s").splitlines())
    assert not table.act(Enter("5c")).refused


def test_two_cards_that_changed_places():
    table = keeping(FIVE_OF_CLUBS_FOR_SPADES + "trail Bob 5s\n")
    table.act(Fix(7, "5s"))
    assert table.act(TakeRepair(1)).lines[7:] == ("capture Ann 8s 5s 3c", "trail Bob 5c")


def test_nothing_is_offered_if_the_other_card_would_not_add_up():
    assert not keeping(FIVE_OF_CLUBS_FOR_SPADES).act(Fix(7, "9s")).error.remedies


def test_other_deals_are_left_alone():
    heading = "game rummy\nplayers Ann Bob\nme Ann\n"
    deal = "hand 5c 2d 9h Kc 7s Js Qd\nupcard 8h\ndraw Ann discard\ndiscard Ann 5c\n"
    table = keeping(heading + 3 * deal)
    assert table.act(Fix(11, "discard Ann 5s")).refused
    mended = heading + deal + deal.replace("5c", "5s") + deal
    assert table.act(TakeRepair(1)).lines == tuple(mended.splitlines())
