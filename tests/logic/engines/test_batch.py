import numpy as np
import pytest

from benchmarks.speed import other_counters
from logic_solver import parse
from logic_solver.logic.engines import batch
from logic_solver.logic.engines.batch import Batch
from logic_solver.logic.engines.counter import count
from logic_solver.logic.game.view import view_of
from tests.games import case, records
from tests.sizes import for_all


@for_all(records(), examples=(8, 80))
def test_a_batch_equals_the_counter_on_each_view(record):
    views = [view_of(record, viewer) for viewer in (0, 1, 2, 3, None)]
    for common in (None, views[-1].allowed):
        counted = Batch(record.setup, common).odds([view.allowed for view in views])
        for tally, total, odds in zip(map(count, views), *counted):
            assert total == tally.total
            assert odds.tolist() == [[w / total for w in row] for row in tally.weights]


def test_many_views_none_and_an_impossible_one(monkeypatch):
    monkeypatch.setattr(batch, "_STEPS_AT_ONCE", 1)
    view = view_of(parse(case("midgame")), 0)
    counter = Batch(view.setup)
    totals, odds = counter.odds([view.allowed] * 600 + [[2] * 24])
    assert totals.tolist() == [count(view).total] * 600 + [0]
    assert not odds[-1].any()
    assert counter.odds(np.zeros((0, 24), int))[1].shape == (0, 24, 13)


def test_nothing_in_common():
    with pytest.raises(ValueError, match="no layout"):
        Batch(parse(case("midgame")).setup, [2] * 24)


@pytest.mark.parametrize("counter", [other_counters.plain_cpsat, other_counters.backtracking])
@pytest.mark.parametrize(("name", "layouts"), [("midgame", 108), ("jokers-midgame", 328)])
def test_the_other_counters_count_rightly(counter, name, layouts):
    assert counter(view_of(parse(case(name)), 0), 600) == layouts
