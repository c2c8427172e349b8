"""Counts side by side in one long integer, a row, so that one sum or product does for them all.

A row has a slot for each set of watches that may be met. With two watches, slot 0b10 counts the
ways in which only the second is met.
"""


class Slots:
    def __init__(self, watches: int, largest_count: int) -> None:
        self._width, self._slots = largest_count.bit_length(), range(1 << watches)
        self._unmet: list[int] = []  # by watch: the bits of the slots in which it is not met
        for n in range(watches):
            half = self._width << n
            self._unmet = [*(bits | bits << half for bits in self._unmet), (1 << half) - 1]

    def after_meeting(self, watches: int, rows: dict[int, int]) -> dict[int, int]:
        """Each count is added to the slot in which these watches are met too."""
        for n, unmet in enumerate(self._unmet):
            if watches >> n & 1:
                up = self._width << n
                met = unmet << up
                rows = {key: (row & met) + ((row & unmet) << up) for key, row in rows.items()}
        return rows

    def counts_in(self, row: int) -> dict[int, int]:
        """By slot, for those that are not empty."""
        full = (1 << self._width) - 1
        return {slot: count for slot in self._slots if (count := row >> slot * self._width & full)}
