"""The race to declare, and the look past the next show."""

from itertools import islice, permutations

import numpy as np
import pytest

from logic_solver import parse
from logic_solver.logic.advisor import futures
from logic_solver.logic.advisor.company import Company
from logic_solver.logic.advisor.futures import Judge
from logic_solver.logic.advisor.weights import shipped_weights
from logic_solver.logic.game.record import Show
from logic_solver.logic.game.rules import SEATS
from tests.games import case
from tests.logic.advisor.positions import (
    doubt_once_shown,
    endgames,
    is_safe,
    left_open,
    lookahead_of,
    redealt,
)
from tests.sizes import two_sizes


def test_the_race_is_that_of_asking_the_seats_in_every_order():
    lookahead = lookahead_of(parse(case("midgame")), company=Company("club", "expert"))
    now = lookahead.present
    all_safe = now._replace(
        uncertainty=0 * now.uncertainty, left_open=0 * now.left_open, let_pass=0 * now.let_pass
    )
    reading, at_once = lookahead.reader.at_the_offer, shipped_weights().policy.declare_rate[0, 0]
    club, expert = reading.opponents[0] @ at_once, reading.partner[0] @ at_once
    declares = [0, club, expert, club]
    expected = np.zeros(4)
    for order in permutations(range(4)):
        silent = np.cumprod([1, *(1 - declares[seat] for seat in order)])
        partner_first = silent[order.index(2)] * expert
        before_me = order.index(2) < order.index(0)
        expected += [partner_first * before_me, silent[order.index(0)], partner_first, silent[-1]]
    race = lookahead.at_the_offer.race(all_safe)
    assert [chances[0] for chances in race] == pytest.approx(expected / 24)


def test_a_novice_is_expected_to_declare_sooner_if_one_look_is_enough():
    lookahead = lookahead_of(parse(case("midgame")), company=Company("novice", "novice"))
    now = lookahead.present
    all_safe = now._replace(uncertainty=0 * now.uncertainty, let_pass=0 * now.let_pass)
    plain, hard = (
        lookahead.at_the_offer.race(all_safe._replace(left_open=np.full_like(now.left_open, cards)))
        for cards in (0, 2)
    )
    assert (plain.partner_first > 1.5 * hard.partner_first).all()
    assert (plain.nobody < hard.nobody).all()


@two_sizes("games", 3, None)
def test_the_next_show_is_played_out_as_it_would_go(monkeypatch, games):
    seen, worth, checked = [], Judge.worth, 0
    monkeypatch.setattr(Judge, "worth", lambda self, f: seen.append(f) or worth(self, f))
    for record in islice(endgames(), games):
        lookahead = lookahead_of(record)
        table = lookahead.view.table
        if table.actor == 0:
            continue
        assert 0 <= lookahead.chance_by_waiting <= 1
        now, shown = seen[-2:]
        cards = table.showable(table.actor)
        assert shown.chance.sum() == pytest.approx(
            now.chance @ lookahead.at_the_offer.race(now).nobody
        )
        for future, world in enumerate(shown.world):
            layout, card = lookahead.worlds.layout(world), cards[future % len(cards)]
            game = redealt(record, layout).then(Show(card, layout[card]))
            assert (shown.uncertainty[table.turn, future] == 0) == is_safe(game, table.turn)
            left = doubt_once_shown(game, table.turn)
            assert shown.once_shown[table.turn, future] == pytest.approx(left, abs=1e-9)
            for seat in SEATS:
                assert (shown.left_open[seat, :, future] == left_open(game, seat)).all()
            checked += 1
    assert checked > (5 if games else 20)


def test_a_later_gamble_counts_only_if_it_would_be_advised():
    worth = futures.Worth(
        won_first=np.full(2, 0.1),
        asked=np.full(2, 0.9),
        by_declaring=np.full(2, 0.6),
        by_waiting=np.full(2, 0.5),
        lead_wanted=np.array([0.05, 0.15]),
    )
    assert worth.as_advised == pytest.approx([0.7, 0.6])


def test_a_safe_call_needs_no_lead():
    lookahead = lookahead_of(parse(case("midgame")))
    judge, now = lookahead.at_the_offer, lookahead.present
    assert judge.worth(now).lead_wanted[0] > 0.01
    assert judge.worth(now._replace(uncertainty=0 * now.uncertainty)).lead_wanted[0] == 0


def test_trust_counts_in_a_gamble():
    game = parse(case("two-unequal-layouts"))
    plain, trusting = (lookahead_of(game, trust=trust).gamble for trust in (0, 0.9))
    assert plain.layout == trusting.layout
    assert plain.by_the_odds < trusting.by_the_odds and plain.chance < trusting.chance


def test_the_viewers_belief_is_the_same_in_every_world_that_it_cannot_tell_apart(monkeypatch):
    seen, uneven = [], 0
    monkeypatch.setattr(futures, "inputs_for", lambda *given: seen.append(given[2:4]))
    for record in endgames():
        lookahead = lookahead_of(record)
        lookahead.at_the_offer.inputs(lookahead.present)
        (nearness, belief), chances = seen[-1], lookahead.present.chance
        _, left, friend, right = nearness.declares_next
        danger = 1 - (1 - left) * (1 - right)
        assert belief.best_call == pytest.approx(chances.max())
        assert belief.danger == pytest.approx(chances @ danger)
        assert belief.rescue == pytest.approx(chances @ friend)
        uneven += np.ptp(danger) > 0
    assert uneven
