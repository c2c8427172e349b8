"""Ways to run a small size of a test in the core, and the whole of it with `--all`."""

import pytest
from hypothesis import given, settings

slow = pytest.mark.slow


def two_sizes(name, small, large):
    """The test is given `small` in the core, and `large` among the slow tests."""
    sizes = [pytest.param(small, id="small"), pytest.param(large, id="large", marks=slow)]
    return pytest.mark.parametrize(name, sizes)


def sampled(names, cases, core, **options):
    """As `parametrize`, but a case is slow unless it is in `core`."""
    assert all(case in cases for case in core)
    rows = []
    for case in cases:
        values = [case] if isinstance(names, str) else case
        rows.append(pytest.param(*values, marks=() if case in core else slow))
    return pytest.mark.parametrize(names, rows, **options)


def for_all(*strategies, examples):
    """As Hypothesis's `given`, with a small and a large number of examples."""

    def decorate(check):
        @two_sizes("most", *examples)
        def test(most):
            settings(max_examples=most)(given(*strategies)(check))()

        return test

    return decorate
