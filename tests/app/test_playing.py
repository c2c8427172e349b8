from dataclasses import replace
from random import Random

import pytest

from logic_solver import IllegalMove, parse
from logic_solver.app.activity import NextDeal, Redo, Undo
from logic_solver.app.playing import Playing
from logic_solver.logic.bots.bots import BOTS
from logic_solver.logic.engines.counter import weighed_graph
from logic_solver.logic.engines.sampling import draw_layouts
from logic_solver.logic.game.dealer import NAMES, deal, random_game
from logic_solver.logic.game.moves import Call, GuessCard, ShowCard, Wait
from logic_solver.logic.game.record import Show
from logic_solver.logic.game.rules import SEATS, Rules
from logic_solver.logic.game.view import view_of
from tests.app.stores import MemoryStore, actions_of


def new_game(people, seed=0, **options):
    rng = Random(seed)
    bots = dict.fromkeys(NAMES[people:], BOTS["random"])
    return Playing(deal(Rules(top=8), rng), bots, rng, **options)


def play_at_random(playing, rng, moves=1000):
    """Yields each state. Nobody declares until they must."""
    for _ in range(moves):
        if not (name := playing.state(None).to_move):
            return
        seat = playing.seat_of(name)
        state = playing.state(seat)
        offers = [offer for offer in state.offers if offer.action not in (Call, Undo, Redo)]
        call = Call(seat, (1,) * len(state.table.to_name(seat)))
        state = playing.act(rng.choice(actions_of(offers[0])) if offers else call)
        assert not state.refused
        yield state


@pytest.mark.parametrize("people", range(5))
def test_any_number_of_people_play_deal_after_deal(people):
    store = MemoryStore()
    playing = new_game(people, store=store)
    movers = {state.viewer for state in play_at_random(playing, Random(1))}
    assert movers == set(range(people))
    assert parse(store.text).events[-1].seat in SEATS
    assert not playing.act(NextDeal()).refused
    list(play_at_random(playing, Random(2)))
    assert parse(store.text).setup.players == (*NAMES[1:], NAMES[0]) and len(store.earlier) == 1
    wins = playing.state(None).wins
    assert wins["Ann"] == wins["Cat"] == 2 - wins["Bob"]


@pytest.mark.parametrize("deduces", [False, True])
@pytest.mark.parametrize("viewer", [0, 3, None])
def test_redealing_the_hidden_cards_changes_no_state(viewer, deduces):
    record = random_game(Rules(), Random(5), moves=9)
    drawn = draw_layouts(weighed_graph(view_of(record, viewer), 0), 24, samples=5)
    layout = next(layout for layout, _, _ in drawn if layout != record.ranks)
    events = [replace(e, rank=layout[e.position]) if type(e) is Show else e for e in record.events]
    redealt = replace(record, ranks=layout, events=tuple(events))
    first, second = (
        Playing(game, {}, Random(0), deduces=deduces).state(viewer) for game in (record, redealt)
    )
    assert first == second and first.to_dict() == second.to_dict()


def test_a_show_is_learnt_by_the_partner_alone():
    playing = new_game(people=4)
    playing.act(ShowCard(2, 8))
    statuses = [playing.state(seat).to_dict()["cards"][8]["status"] for seat in SEATS]
    assert statuses == ["shown", "unknown", "shown", "unknown"]
    rank = playing.state(1).known[4]
    state = playing.act(GuessCard(0, 4, rank))
    assert [card.name for card in state.learnt] == ["Bob.1"] and len(state.events) == 1


def test_nobody_moves_until_all_have_had_the_chance_to_declare():
    playing = new_game(people=4)
    playing.act(ShowCard(2, 8))
    playing.act(GuessCard(0, 4, playing.state(1).known[4]))
    for seat in SEATS:
        assert playing.act(ShowCard(3, 12)).refused
        assert not playing.act(Wait(seat)).refused and playing.act(Wait(seat)).refused
    assert not playing.act(ShowCard(3, 12)).refused


def test_a_bots_seat_is_refused_and_stays_hidden():
    state = new_game(people=1).act(ShowCard(1, 4))
    assert state.refused and state.known == {}


def test_deductions_are_given_only_if_asked_for():
    def deduced(deduces):
        states = play_at_random(new_game(4, deduces=deduces), Random(1), moves=30)
        return any(card.status.value == "deduced" for state in states for card in state.cards)

    assert deduced(True) and not deduced(False)


def test_the_next_deal_waits_for_the_end_of_this_one():
    assert "not over" in str(new_game(people=1).act(NextDeal()).error)


def test_a_deal_cannot_be_taken_back_after_its_showdown():
    playing = new_game(people=4)
    state = playing.act(Call(0, (1,) * 12))
    assert not state.offers_action(Undo) and playing.act(Undo()).refused


@pytest.mark.parametrize("seat", [-1, 4])
def test_there_is_no_state_for_a_seat_that_does_not_exist(seat):
    with pytest.raises(IllegalMove):
        new_game(people=4).state(seat)


def test_a_resumed_game_gives_everyone_the_chance_to_declare():
    record = random_game(Rules(), Random(1), moves=2, accuracy=1)
    assert all(Playing(record, {}, Random(0)).state(seat).offers_action(Wait) for seat in SEATS)
