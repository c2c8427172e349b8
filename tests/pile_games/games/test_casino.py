"""The rules and the questions of Casino."""

import re
from copy import deepcopy
from itertools import combinations
from math import ceil

import pytest

from benchmarks.dealers import DECK, Casino, value
from logic_solver import (
    odds,
    parse,
)
from tests.pile_games.brute_force import endgames, share
from tests.pile_games.logs import (
    CASINO,
    assert_last_line_is_illegal,
)


@pytest.mark.parametrize(
    ("log", "says"),
    [
        (CASINO + "capture Ann 9s 3c 5c", "cannot capture"),
        (CASINO + "capture Ann 9s 3c 6d", "cannot be split"),
        (CASINO + "build Ann 7 4d 3c", "has no 7 left"),
        (CASINO + "trail Ann Kc\ntrail Bob 8s", "must capture or pair"),
        (
            CASINO + "trail Ann 4d\nbuild Bob 7 2s 5c Ah 6d\nbuild Ann 9 2h 2s 5c Ah 6d",
            "do not build",
        ),
        (CASINO + "hand 2c 2d 7h 8h", "still cards in hand"),
    ],
    ids=lambda text: text[-30:],
)
def test_impossible_moves(log, says):
    assert_last_line_is_illegal(log, says)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_casino_scores_as_the_cards_were_won(players):
    for seed in range(6):
        *_, dealer = Casino.seeded(players, seed)
        dealer.won[dealer.last] += [card for heap in dealer.table for card in heap[0]]
        worth = {"10d": 2, "2s": 1, "Ac": 1, "Ad": 1, "Ah": 1, "As": 1}
        points = [sum(worth.get(card, 0) for card in won) for won in dealer.won]
        for prize, suits in ((3, "cdhs"), (1, "s")):
            counts = [sum(1 for card in won if card[-1] in suits) for won in dealer.won]
            if counts.count(max(counts)) == 1:
                points[counts.index(max(counts))] += prize
        assert parse(dealer.text).scores == [points]


def test_casino_house_rule_and_the_end_at_21():
    *_, dealer = Casino.seeded(2, 0)
    game = parse(dealer.text)
    [usual] = game.scores
    [swapped] = parse(dealer.text + "\nrule ten-scores-three").scores
    expected = list(usual)
    for seat, won in enumerate(game.won):
        if "10d" in won:
            expected[seat] += 1
        if len(won) > len(DECK) / 2:
            expected[seat] -= 1
    assert swapped == expected

    deals = ceil(21 / max(usual))
    heading, moves = dealer.log[:3], dealer.log[3:]
    assert parse("\n".join(heading + moves * deals)).winners == [usual.index(max(usual))]


def test_raising_a_build_frees_its_builder():
    plays = odds(parse(CASINO)).to_dict()["answers"]["plays"]
    after = odds(parse(CASINO + "build Ann 9 2h Ah 6d")).to_dict()["answers"]["plays"]
    assert plays["build 9 2h Ah 6d"] == after["your 9"] != plays["build 9 4d 5c"]


@pytest.mark.parametrize("players", [2, 3])
def test_the_questions_of_casino_equal_brute_force(players):
    def can_be_taken(world, line):
        played = re.search(r" (\w+[cdhs])", line)[1]
        copy = deepcopy(world)
        target = int(line.split()[1]) if line.startswith("build") else 0
        copy.table = [h for h in copy.table if not set(h[0]) & set(line.split())]
        builders = (0,) if target else ()
        heap = ((played,), target or value(played), False, builders)
        others = list(copy.table)
        copy.table.append(heap)
        groups = [(heap, *more) for size in range(4) for more in combinations(others, size)]
        for copy.turn in range(1, players):
            if any(
                copy.allows(("capture", c, g, value(c)))
                for c in copy.hands[copy.turn]
                for g in groups
            ):
                return True
        return False

    for dealer, worlds in endgames(Casino, players, 12):
        answers = odds(parse(dealer.text)).to_dict()["answers"]
        if dealer.hands[1]:
            assert answers["ranks"]["Bob"]["7"] == share(
                worlds, lambda w: 7 in map(value, w.hands[1])
            )
        if dealer.turn != 0:
            continue
        every_other_play = list(answers["plays"].items())[::-2]
        for line, risk in every_other_play:
            assert risk["can be taken"] == share(worlds, lambda w, line=line: can_be_taken(w, line))
