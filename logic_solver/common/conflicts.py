"""The few lines of a log that are to blame when its lines cannot all be true."""

from collections.abc import Callable, Sequence


def lines_to_blame(lines: Sequence[int], fit: Callable[[Sequence[int]], bool]) -> list[int] | None:
    """Lines that do not `fit` together, none of them spare; None if all the lines do fit.

    Where there is a choice, it blames those that come first in `lines`. Halving the suspects takes
    a few tries for each line to blame, however long the log is (Junker's QuickXplain).
    """

    def needed(kept: list[int], suspects: list[int], more_kept: bool) -> list[int]:
        """Those of the suspects that it takes to make a conflict with the `kept` lines."""
        if more_kept and not fit(kept):
            return []
        if len(suspects) <= 1:
            return suspects
        first, second = suspects[: len(suspects) // 2], suspects[len(suspects) // 2 :]
        of_second = needed(kept + first, second, more_kept=True)
        return needed(kept + of_second, first, more_kept=bool(of_second)) + of_second

    return None if fit(lines) else sorted(needed([], list(lines), more_kept=True))
