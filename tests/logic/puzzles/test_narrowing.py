"""The search's quick tools, each against the slow one that it stands for."""

from random import Random

from hypothesis import given
from hypothesis import strategies as st

from logic_solver.logic.engines.graph import build_graph
from logic_solver.logic.engines.sampling import draw_layouts
from logic_solver.logic.explain.deduction import DIRECT, EASY, MEDIUM, deduce
from logic_solver.logic.explain.inferences import Board, impossible
from logic_solver.logic.game.ranks import just, ranks_in, without
from logic_solver.logic.game.view import view_of
from logic_solver.logic.puzzles.narrowing import Narrower
from logic_solver.logic.puzzles.sieve import RankClue, Sieve
from tests.games import records
from tests.sizes import for_all


@for_all(
    records(moves=(0, 12)), st.sampled_from([0, 3, None]), st.integers(0, 2**32), examples=(20, 150)
)
def test_narrowing_stalls_and_fails_just_where_the_steps_do(record, viewer, seed):
    """Ranks are struck out at random, true or not, until there is a contradiction."""
    board, narrower, rng = Board(record.setup), Narrower(record.setup), Random(seed)
    for techniques in (EASY, MEDIUM, DIRECT):
        candidates = list(view_of(record, viewer).allowed)
        while not impossible(candidates):
            start = list(candidates)
            deduce(board, candidates, techniques, impossible)
            assert narrower.refutes(start, techniques) == impossible(candidates)
            if not impossible(candidates):
                assert narrower.narrowed(start, techniques) == candidates
            loose = [p for p, ranks in enumerate(candidates) if len(ranks_in(ranks)) > 1]
            if not loose:
                break
            for p in rng.sample(loose, min(len(loose), 4)):
                candidates[p] = without(candidates[p], just(rng.choice(ranks_in(candidates[p]))))


@given(records(tops=range(1, 10), moves=(0, 8)), st.integers(0, 2**32))
def test_the_sieve_keeps_the_layouts_that_a_list_of_them_would(record, seed):
    rng, size = Random(seed), record.setup.rules.size
    graph = build_graph(record.setup, view_of(record, 0).allowed)
    sieve, layouts = (
        Sieve(graph, size),
        [layout for layout, _, _ in draw_layouts(graph, size, None)],
    )
    clues = []
    while layouts:
        fitting = sieve.fitting(clues)
        assert fitting.bit_count() == len(layouts)
        assert sieve.cards(fitting) == sorted({card for one in layouts for card in enumerate(one)})
        position, denied = rng.randrange(size), rng.random() < 0.5
        rank = rng.choice(layouts)[position]
        clues.append(RankClue(position, rank, denied))
        layouts = [layout for layout in layouts if (layout[position] == rank) != denied]
    assert sieve.fitting(clues) == 0
