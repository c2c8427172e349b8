"""Hearts' legality and scoring, against OpenSpiel's."""

from itertools import islice
from random import Random

import pytest

from logic_solver import IllegalMove, parse
from tests.oracles.dealers import NAMES, Hearts
from tests.sizes import sampled, slow, two_sizes

pyspiel = pytest.importorskip("pyspiel")

# Our defaults, in OpenSpiel's terms. Turning an option the other way is one of our house rules.
DEFAULTS = {
    "qs_breaks_hearts": False,
    "jd_bonus": False,
    "no_pts_on_first_trick": True,
    "must_break_hearts": True,
    "can_lead_hearts_instead_of_qs": False,
    "pass_cards": True,
}
HOUSE_RULES = {
    "qs_breaks_hearts": "queen-breaks-hearts",
    "jd_bonus": "jack-of-diamonds",
    "no_pts_on_first_trick": "points-on-first-trick",
    "must_break_hearts": "lead-hearts-any-time",
    "can_lead_hearts_instead_of_qs": "hearts-before-queen",
    "pass_cards": "pass-any-way",  # which lets every deal go without a pass
}


def spelt(state, action):
    name = state.action_to_string(action)
    return name[0].replace("T", "10") + name[1].lower()


def act(state, card):
    state.apply_action(next(a for a in state.legal_actions() if spelt(state, a) == card))


def play_a_deal(seed, turned):
    """Each play's log, hand and legal cards; then every seat's whole log, and the points."""
    rng = Random(seed)
    options = {option: usual != (option in turned) for option, usual in DEFAULTS.items()}
    state = pyspiel.load_game("hearts", options).new_initial_state()
    step = seed % 4 if options["pass_cards"] else 0  # no pass, left, across, right
    state.apply_action(step)
    # Our dealer's stacked hands, as they are after the pass, reach the rare rules and the moon.
    hands = Hearts(4, seed).hands
    passes = [hands[(seat + step) % 4][:3] for seat in range(4)]
    dealt = [passes[seat] + hands[seat][3:] for seat in range(4)]
    for number in range(52):
        act(state, dealt[number % 4][number // 4])
    logs = []
    for seat in range(4):
        lines = ["game hearts", f"players {' '.join(NAMES[:4])}", f"me {NAMES[seat]}"]
        lines += [f"rule {HOUSE_RULES[option]}" for option in turned]
        lines.append(f"hand {' '.join(dealt[seat])}")
        if step:
            lines.append(f"pass {NAMES[(seat + step) % 4]} {' '.join(passes[seat])}")
            lines.append(f"receive {' '.join(passes[seat - step])}")
            for card in passes[seat]:
                act(state, card)
        logs.append("\n".join(lines) + "\n")
    plays = []
    while not state.is_terminal():
        seat = state.current_player()
        legal = sorted(spelt(state, action) for action in state.legal_actions())
        plays.append((logs[seat] + f"play {NAMES[seat]} ", list(hands[seat]), legal))
        card = rng.choice(legal)
        logs = [log + f"play {NAMES[seat]} {card}\n" for log in logs]
        hands[seat].remove(card)
        act(state, card)
    return plays, logs, [26 - int(reward) for reward in state.returns()]


def accepted(log):
    try:
        return bool(parse(log))
    except IllegalMove:
        return False


def one_of_each_kind(cards):
    """Legality turns only on the suit, the queen and the first lead."""
    return {card if card in ("Qs", "2c") else card[-1]: card for card in cards}.values()


def assert_a_deal_agrees(seed, turned):
    plays, logs, points = play_a_deal(seed, turned)
    # The options bear on the first trick and on leads. A few other plays stand for the rest.
    for number, (log, hand, legal) in enumerate(plays):
        if number < 4 or (number % 4 == 0 and number < 24) or number % 26 == seed % 26:
            for card in one_of_each_kind(hand):
                assert accepted(log + card) == (card in legal), log + card
    for log in logs:
        assert parse(log).scores == [points], log


def seeds_where(is_wanted):
    return islice(filter(is_wanted, range(1000)), 2)


def early_legal_cards_and_points(seed, turned):
    plays, _, points = play_a_deal(seed, turned)
    return [legal for _, _, legal in plays[:24]], points


@sampled("option", DEFAULTS, core=["qs_breaks_hearts"])
def test_each_option_agrees_in_deals_where_it_matters(option):
    def matters(seed):
        if option == "pass_cards":
            return seed % 4 != 0
        usual = early_legal_cards_and_points(seed, [])
        return early_legal_cards_and_points(seed, [option]) != usual

    first, second = seeds_where(matters)
    for seed in (first, second):
        assert_a_deal_agrees(seed, [option])
    assert_a_deal_agrees(first, [])


@slow
@pytest.mark.parametrize("turned", [[], ["jd_bonus"]])
def test_moons_agree(turned):
    first, second = seeds_where(lambda seed: sum(play_a_deal(seed, [])[2]) == 3 * 26)
    for seed in (first, second):
        assert_a_deal_agrees(seed, turned)


@two_sizes("deals", 3, 10)
def test_mixes_of_options_agree(deals):
    rng = Random(0)
    for seed in range(deals):
        assert_a_deal_agrees(seed, rng.sample(sorted(DEFAULTS), rng.randint(2, 6)))
