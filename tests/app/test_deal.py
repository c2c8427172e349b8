from dataclasses import replace
from random import Random

import pytest

from logic_solver.app.hosting import GrabSpoon, HostedDeal, LayOut, check_name
from logic_solver.common.errors import IllegalMove, UsageError
from logic_solver.common.notation.spelling import JOKER
from logic_solver.logic.answers import parse_game
from logic_solver.logic.game.dealer import random_move
from logic_solver.logic.game.in_play import GameInPlay
from logic_solver.logic.game.moves import Call, ShowCard
from logic_solver.logic.game.record import Phase
from logic_solver.logic.game.rules import SEATS, Colour
from tests.app.stores import actions_of

RED, BLACK = Colour
DEAL = """\
variant jokers
order low-to-high
players Ann Bob Cat Dan
row Ann Ah As 2h JKr 3h 4h 5h
row Bob 2s 3s 4s 5s 6h 6s JKb
row Cat 7h 7s 8h 8s 9h 9s 10h
row Dan 10s Jh Js Qh Qs Kh Ks
"""
PLAIN = [(1, RED), (1, BLACK), (2, RED), (3, RED), (4, RED), (5, RED)]  # Ann's, but for her joker


def dealt(*laying_out):
    return HostedDeal(GameInPlay.of_record(parse_game(DEAL)), frozenset(laying_out))


def test_a_player_settles_their_tie_and_where_and_how_their_joker_lies():
    deal = dealt(0, 1).after(LayOut(0, [(JOKER, BLACK), PLAIN[1], PLAIN[0], *PLAIN[2:]]))
    assert "row Ann JKb As Ah 2h 3h 4h 5h" in deal.log
    assert deal.laying_out == {1}
    assert parse_game("\n".join(deal.log)) == deal.play.record


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        (PLAIN, "not the cards"),
        ([*PLAIN, (6, RED)], "not the cards"),
        ([*PLAIN[:5], (5, BLACK), (JOKER, RED)], "not the cards"),
        ([*PLAIN, (JOKER, RED), (JOKER, RED)], "not the cards"),
        ([PLAIN[2], (JOKER, RED), *PLAIN[:2], *PLAIN[3:]], "out of order"),
    ],
)
def test_a_row_is_the_hand_that_was_dealt_and_is_in_order(cards, cause):
    with pytest.raises(IllegalMove, match=cause):
        dealt(0).after(LayOut(0, cards))


def test_nothing_is_seen_or_done_until_all_have_laid_out():
    deal = dealt(1)
    assert [len(deal.offers(seat)) for seat in SEATS] == [0, 1, 0, 0]
    assert deal.cards(0) == deal.cards(None) == ()
    for action in (ShowCard(2, 14), GrabSpoon(0), LayOut(0, deal.hand(0))):
        with pytest.raises(IllegalMove):
            deal.after(action)
    with pytest.raises(UsageError):
        deal.knowledge(0)


def test_a_shown_card_is_known_to_its_two_partners_alone():
    deal = dealt().after(ShowCard(2, 14))
    viewers = [*SEATS, None]
    assert [deal.cards(seat)[14].answer for seat in viewers] == ["7", None, "7", None, None]
    assert [deal.events(seat)[0].rank for seat in viewers] == [7, None, None, None, None]
    assert [deal.knowledge(seat).view.told(14) for seat in SEATS] == [7, None, 7, None]


def test_the_spoon_stops_play_until_its_holder_has_called():
    call = Call.of_layout(dealt().play.layout, dealt().play.table, 1)
    with pytest.raises(IllegalMove, match="grab the spoon first"):
        dealt().after(call)
    deal = dealt().after(GrabSpoon(1)).after(GrabSpoon(1))
    assert [len(deal.offers(seat)) for seat in SEATS] == [0, 1, 0, 0]
    for action in (ShowCard(2, 14), GrabSpoon(3), Call(3, call.ranks)):
        with pytest.raises(IllegalMove, match="Bob has the spoon"):
            deal.after(action)
    over = deal.after(call)
    assert (over.play.winners, over.spoon, over.offers(1)) == ((1, 3), None, [])
    with pytest.raises(IllegalMove, match="over"):
        over.after(GrabSpoon(0))


def test_each_legal_move_is_offered_until_someone_is_handed_the_spoon():
    deal, rng = dealt(), Random(0)
    while (table := deal.play.table).phase is not Phase.DECLARE:
        due, spoon = deal.offers(table.actor)
        due = replace(due, choices={"seat": [table.actor], **due.choices})
        assert (actions_of(due), spoon.action) == (deal.play.legal_moves(), GrabSpoon)
        deal = deal.after(random_move(deal.play, rng, accuracy=1))
    assert deal.spoon == table.turn
    assert [offer.action for offer in deal.offers(table.turn)] == [Call]


@pytest.mark.parametrize("name", ["Zoë", "小明", "An", "O'Neil", "<b>x</b>", "x" * 16])
def test_a_name_that_is_taken_can_be_read_back_from_a_log(name):
    check_name(name, ["Bob", "Anna"])
    assert parse_game(DEAL.replace("Ann", name)).setup.players[0] == name


@pytest.mark.parametrize("name", ["", "BOB", "A B", "a#b", "table", "x" * 17, "a\nb", "a\u202eb"])
def test_other_names_are_refused(name):
    with pytest.raises(UsageError):
        check_name(name, ["Bob"])
