"""Lines that belong just above the prompt, but must not keep it waiting."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from rich.text import Text


class LastWords(ThreadPoolExecutor):
    """Works them out in the background, and calls `when_ready` once they are there."""

    def __init__(self, when_ready: Callable[[], None]) -> None:
        super().__init__(max_workers=1)
        self._when_ready = when_ready
        self._waiting: Callable[[], list[Text]] | None = None
        self._latest: Future[list[Text]] | None = None

    def expect(self, work: Callable[[], list[Text]] | None) -> None:
        """In place of the ones before."""
        if self._latest:
            self._latest.cancel()
        self._latest, self._waiting = None, work

    def start(self) -> None:
        """Call it once the prompt is drawn, since the work would slow the drawing."""
        if self._waiting:
            self._latest, self._waiting = self.submit(self._waiting), None
            self._latest.add_done_callback(lambda _: self._when_ready())

    @property
    def lines(self) -> list[Text]:
        """None yet if they are not ready. A failure to find them is no reason to stop the game."""
        if not (self._latest and self._latest.done()):
            return []
        if failure := self._latest.exception():
            return [Text(f"No advice, because of a fault: {type(failure).__name__}", "dim")]
        return self._latest.result()
