"""Standard output and standard error, made safe for any library to write to.

Left to themselves, typer and rich exit with 1 on a broken pipe.
"""

import codecs
import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import TextIO

from logic_solver.common.errors import UsageError

# Each stand-in is one column wide, as the original is, so that tables stay aligned.
_STAND_INS = dict(zip("♥♠♦♣·│…─█", "hsdc.|~-#"))


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    missing = error.object[error.start : error.end]
    return "".join(_STAND_INS.get(char, "?") for char in missing), error.end


codecs.register_error("logic_solver.stand_in", _stand_in)


class _GuardedStream:
    """A stream that survives any encoding, and drops all text from its first failure on."""

    def __init__(self, stream: TextIO | None, is_the_answer: bool = False) -> None:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="logic_solver.stand_in")
        self.stream = stream or io.StringIO()
        self.encoding = self.stream.encoding or "utf-8"
        self.used = False
        self._is_the_answer = is_the_answer
        self._closed = stream is None
        self._broken = False

    def write(self, text: str) -> int:
        if not isinstance(text, str):  # this is how typer tells text streams from binary ones
            raise TypeError("only text can be written")
        if text and not self._broken:
            self.used = True
            try:
                if self._closed:
                    raise OSError(errno.EBADF, "standard output is closed")
                self.stream.write(text)
                self.stream.flush()
            except OSError as error:
                self._give_up(error)
        return len(text)

    def flush(self) -> None:
        """Each write is flushed already."""

    def isatty(self) -> bool:
        return self.stream.isatty()

    def fileno(self) -> int:
        return self.stream.fileno()

    def _give_up(self, error: OSError) -> None:
        self._broken = True
        with suppress(OSError):  # or Python would try the same text again as it exits
            os.dup2(os.open(os.devnull, os.O_WRONLY), self.fileno())
        # As with `| head`, the reader may just have had enough. Windows says so with EINVAL.
        if self._is_the_answer and error.errno not in (errno.EPIPE, errno.EINVAL):
            raise UsageError(f"cannot write the answer: {error.strerror}") from None


@contextmanager
def guarded_streams() -> Iterator[None]:
    answer, notes = _GuardedStream(sys.stdout, is_the_answer=True), _GuardedStream(sys.stderr)
    with redirect_stdout(answer), redirect_stderr(notes):
        yield


def answer_begun() -> bool:
    """Whether anything has gone to standard output, where JSON must be just one object."""
    stdout: object = sys.stdout
    return isinstance(stdout, _GuardedStream) and stdout.used


def answer_as_a_file() -> None:
    """Write standard output in UTF-8, with line endings as given, whatever the system's habit."""
    stdout: object = sys.stdout
    if isinstance(stdout, _GuardedStream) and isinstance(stdout.stream, io.TextIOWrapper):
        stdout.stream.reconfigure(encoding="utf-8", newline="")
