from hypothesis import given
from hypothesis import strategies as st

from logic_solver.common.conflicts import lines_to_blame


@given(st.lists(st.frozensets(st.integers(1, 12), max_size=4), max_size=4))
def test_the_lines_blamed_are_a_conflict_with_none_spare(conflicts):
    def fit(lines):
        return not any(conflict <= set(lines) for conflict in conflicts)

    blamed = lines_to_blame(range(1, 13), fit)
    if not conflicts:
        assert blamed is None
    else:
        assert not fit(blamed) and all(fit(set(blamed) - {line}) for line in blamed)


def test_a_long_log_takes_few_tries():
    tries = []
    assert lines_to_blame(
        range(10_000), lambda lines: tries.append(1) or not {7, 9001} <= set(lines)
    ) == [7, 9001]
    assert len(tries) < 60
