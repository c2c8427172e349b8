"""Layouts read off the counter's graph."""

from collections import Counter

import pytest
from hypothesis import assume

from logic_solver import parse
from logic_solver.logic.engines.counter import count, weighed_graph
from logic_solver.logic.engines.sampling import draw_layouts
from logic_solver.logic.game.view import view_of
from tests.games import case, records
from tests.oracles.backtracking import every_layout
from tests.sizes import for_all


@for_all(records(tops=range(5, 14), moves=(8, 30)), examples=(10, 60))
def test_every_layout_is_drawn_once_with_its_weight(record):
    view = view_of(record, 0)
    assume((tally := count(view)).layouts < 300)
    drawn = draw_layouts(weighed_graph(view, 0), view.rules.size, None)
    assert sorted(layout for layout, _, _ in drawn) == sorted(every_layout(view))
    assert sum(weight for _, weight, _ in drawn) == tally.total


def test_a_sample_follows_the_odds():
    view = view_of(parse(case("jokers-opening")), 2)
    drawn, tally = draw_layouts(weighed_graph(view, 0), 28, 4000), count(view)
    seen = Counter()
    for layout, _, times in drawn:
        seen.update(dict.fromkeys(enumerate(layout), times))
    for position in range(28):
        for rank, chance in tally.odds(position).items():
            assert seen[position, rank] / 4000 == pytest.approx(chance, abs=0.03)
