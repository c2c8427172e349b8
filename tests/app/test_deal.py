from random import Random

import pytest

from logic_solver.app.playing.bot_turns import played_on
from logic_solver.app.playing.deal import Deal, GrabSpoon, HandCard, LayOut
from logic_solver.app.playing.seating import check_name
from logic_solver.app.playing.views import view_of_deal
from logic_solver.common.errors import IllegalMove, UsageError
from logic_solver.common.messages import tag_of
from logic_solver.common.notation.spelling import JOKER
from logic_solver.logic.answers import parse_game
from logic_solver.logic.bots.bots import BOTS
from logic_solver.logic.bots.match import play_out
from logic_solver.logic.game.dealer import random_move
from logic_solver.logic.game.in_play import GameInPlay
from logic_solver.logic.game.moves import Call, GuessCard, ShowCard, Wait
from logic_solver.logic.game.record import Phase
from logic_solver.logic.game.rules import SEATS, Colour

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
    return Deal(GameInPlay.of_record(parse_game(DEAL)), laying_out=frozenset(laying_out))


def lay_out(cards):
    return LayOut(0, [HandCard(rank, colour.word) for rank, colour in cards])


def seen(deal, seat):
    return view_of_deal(deal, seat, with_odds=False)


def due(deal):
    return [seen(deal, seat).due for seat in SEATS]


def test_a_player_settles_their_tie_and_where_and_how_their_joker_lies():
    deal = dealt(0, 1).after(lay_out([(JOKER, BLACK), PLAIN[1], PLAIN[0], *PLAIN[2:]]))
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
        dealt(0).after(lay_out(cards))


def test_nothing_is_seen_or_done_until_all_have_laid_out():
    deal = dealt(1)
    assert due(deal) == [None, "lay_out", None, None]
    assert seen(deal, 0).board.cards == seen(deal, None).board.cards == ()
    for action in (ShowCard(2, 14), GrabSpoon(0), LayOut(0, deal.hand(0))):
        with pytest.raises(IllegalMove):
            deal.after(action)
    with pytest.raises(UsageError):
        deal.knowledge(0)


def test_a_shown_card_is_known_to_its_two_partners_alone():
    deal = dealt().after(ShowCard(2, 14))
    viewers = [*SEATS, None]
    answers = [seen(deal, seat).board.cards[14].answer for seat in viewers]
    assert answers == ["7", None, "7", None, None]
    assert [deal.events(seat)[0].rank for seat in viewers] == [7, None, None, None, None]
    assert [deal.knowledge(seat).view.told(14) for seat in SEATS] == [7, None, 7, None]


def test_the_spoon_stops_play_until_its_holder_has_called():
    call = Call.of_layout(dealt().play.layout, dealt().play.table, 1)
    deal = dealt().after(GrabSpoon(1)).after(GrabSpoon(1))
    assert due(deal) == [None, "call", None, None]
    for action in (ShowCard(2, 14), GrabSpoon(3), Call(3, call.ranks)):
        with pytest.raises(IllegalMove, match="Bob has the spoon"):
            deal.after(action)
    over = deal.after(call)
    assert (over.play.winners, over.spoon, due(over)) == ((1, 3), None, [None] * 4)
    with pytest.raises(IllegalMove, match="over"):
        over.after(GrabSpoon(0))


def test_each_legal_move_is_offered_until_someone_is_handed_the_spoon():
    deal, rng = dealt(), Random(0)
    while (table := deal.table).phase is not Phase.DECLARE:
        view, moves = seen(deal, table.actor), deal.play.legal_moves()
        assert (view.due, view.may_grab) == (tag_of(type(moves[0]).__name__), True)
        assert set(view.playable) == {move.position for move in moves}
        deal = deal.after(random_move(deal.play, rng, accuracy=1))
    assert (deal.spoon, seen(deal, table.turn).due) == (table.turn, "call")


@pytest.mark.parametrize("seed", range(3))
def test_four_bots_play_a_deal_as_they_would_in_the_arena(seed):
    bots = [BOTS["club"]] * 4
    deal = played_on(dealt(), None, dict(enumerate(bots)), Random(seed))
    assert deal.play.record == play_out(dealt().play.record, bots, Random(seed))


def test_bots_wait_while_a_person_is_asked_whether_they_declare():
    bots, rng = dict.fromkeys((1, 2, 3), BOTS["novice"]), Random(0)
    deal = played_on(dealt(), None, bots, rng)
    assert (len(deal.events(0)), 0 in deal.to_ask) == (1, False)
    with pytest.raises(IllegalMove, match="no chance"):
        deal.after(Wait(0))
    deal = played_on(deal, GuessCard(0, 7, 2), bots, rng)
    assert (len(deal.events(0)), 0 in deal.to_ask) == (2, True)
    assert len(played_on(deal, Wait(0), bots, rng).events(0)) > 2


def test_the_next_deal_waits_for_the_end_and_moves_one_seat_on_with_the_score():
    with pytest.raises(UsageError, match="not over"):
        dealt().next(Random(0))
    following = dealt().after(Call(0, (1,) * 21)).next(Random(0))
    assert (following.seat_of("Bob"), following.wins) == (0, {"Bob": 1, "Dan": 1})


@pytest.mark.parametrize("name", ["Zoë", "小明", "An", "O'Neil", "<b>x</b>", "x" * 16])
def test_a_name_that_is_taken_can_be_read_back_from_a_log(name):
    check_name(name, ["Bob", "Anna"])
    assert parse_game(DEAL.replace("Ann", name)).setup.players[0] == name


@pytest.mark.parametrize("name", ["", "BOB", "A B", "a#b", "table", "x" * 17, "a\nb", "a\u202eb"])
def test_other_names_are_refused(name):
    with pytest.raises(UsageError):
        check_name(name, ["Bob"])
