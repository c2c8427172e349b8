"""Hearts' legality and scoring, against OpenSpiel's."""

from random import Random

import pytest

from benchmarks.dealers import DECK, NAMES
from logic_solver import IllegalMove, parse

pyspiel = pytest.importorskip("pyspiel")


def spelt(state, action):
    name = state.action_to_string(action)
    return name[0].replace("T", "10") + name[1].lower()


def play_a_deal(seed, queen_breaks):
    """Yield the player's log and legal cards before each play; last, all logs and the points."""
    rng = Random(seed)
    state = pyspiel.load_game("hearts", {"qs_breaks_hearts": queen_breaks}).new_initial_state()
    step = seed % 4  # no pass, left, across, right
    state.apply_action(step)
    # Some deals are nearly sorted, to reach hands of only hearts and to shoot the moon.
    stacked, hands, passes = seed % 3 == 0, [[], [], [], []], [[], [], [], []]
    for dealt in range(52):
        actions = state.legal_actions()
        action = actions[0] if stacked and rng.random() > seed / 100 else rng.choice(actions)
        hands[dealt % 4].append(spelt(state, action))
        state.apply_action(action)
    cards_passed = 12 if step else 0
    for _ in range(cards_passed):
        action = rng.choice(state.legal_actions())
        passes[state.current_player()].append(spelt(state, action))
        state.apply_action(action)
    logs = []
    for seat in range(4):
        lines = ["game hearts", f"players {' '.join(NAMES[:4])}", f"me {NAMES[seat]}"]
        if queen_breaks:
            lines.append("rule queen-breaks-hearts")
        lines.append(f"hand {' '.join(hands[seat])}")
        if step:
            lines.append(f"pass {NAMES[(seat + step) % 4]} {' '.join(passes[seat])}")
            lines.append(f"receive {' '.join(passes[seat - step])}")
        logs.append("\n".join(lines) + "\n")
    while not state.is_terminal():
        seat, actions = state.current_player(), state.legal_actions()
        yield logs[seat] + f"play {NAMES[seat]} ", {spelt(state, action) for action in actions}
        action = rng.choice(actions)
        logs = [log + f"play {NAMES[seat]} {spelt(state, action)}\n" for log in logs]
        state.apply_action(action)
    yield logs, [26 - int(reward) for reward in state.returns()]


def accepted(log):
    try:
        return bool(parse(log))
    except IllegalMove:
        return False


@pytest.mark.parametrize("queen_breaks", [False, True])
def test_legal_cards_and_points_agree(queen_breaks):
    moons = 0
    for seed in range(13):
        *plays, (logs, points) = play_a_deal(seed, queen_breaks)
        for log, legal in plays[:32]:
            held = parse(log.rpartition("play")[0]).mine
            assert {card for card in (*held, DECK[seed]) if accepted(log + card)} == legal
        assert all(parse(log).scores == [points] for log in logs)
        if sum(points) == 3 * 26:
            moons += 1
    assert moons
