"""Lines that belong just above the prompt, but must not keep it waiting."""

from collections.abc import Callable
from threading import Thread

from rich.text import Text

_WAIT_SECONDS = 0.02  # most are ready by then, and so never appear late


class LastWords:
    """Works them out in the background, and calls `when_ready` if they come too late to print."""

    def __init__(self, work: Callable[[], list[Text]], when_ready: Callable[[], None]) -> None:
        self.lines: list[Text] = []
        self._work, self._when_ready = work, when_ready
        self._thread = Thread(target=self._run, daemon=True)
        self._thread.start()
        self._thread.join(_WAIT_SECONDS)

    def finish(self) -> None:
        self._thread.join()

    def _run(self) -> None:
        self.lines = self._work()
        self._when_ready()
