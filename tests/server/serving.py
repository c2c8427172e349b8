"""A real `logic-solver serve` process on a free port of this machine."""

import os
import re
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile

_ROOT = Path(__file__).parents[2]
_PATIENCE = 60  # seconds, which only a fault would use up
_LINK = re.compile(r"(http://127\.0\.0\.1:(\d+))/#host/(\S+)")


class ServerProcess:
    """Use it in a `with`. It has a `url`, the host's `key`, and the `link` that holds both."""

    def __init__(self, folder):
        self.folder, self.port, self.process = folder, 0, None
        self._errors = TemporaryFile("a+")  # noqa: SIM115 (it is closed on the way out)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
        self._errors.close()

    def start(self):
        """After the first time it takes the same port, so that old links work."""
        command = [sys.executable, "-m", "logic_solver", "serve", self.folder]
        self.process = subprocess.Popen(
            [*command, "--port", str(self.port)],
            cwd=_ROOT,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=self._errors,
            text=True,
            start_new_session=True,  # so that it has a process group, as in a terminal
        )
        for line in self.process.stdout:
            if found := _LINK.search(line):
                self.link, self.url, self.key = found[0], found[1], found[3]
                self.port = int(found[2])
                return self
        raise AssertionError(f"the server did not start: {self.errors}")

    def kill(self):
        """As `kill -9` does: the server alone, and with no warning."""
        self.process.kill()
        self.process.wait(_PATIENCE)
        self.process.stdout.close()

    def restart(self):
        self.kill()
        return self.start()

    def ctrl_c(self):
        """Its exit code. A terminal sends this to the workers too."""
        os.killpg(self.process.pid, signal.SIGINT)
        return self.process.wait(_PATIENCE)

    @property
    def errors(self):
        """All that it has written to standard error, through every restart."""
        self._errors.seek(0)
        return self._errors.read()

    def children(self):
        """The ids of its worker processes. It works on Linux only."""
        found = []
        for thread in Path(f"/proc/{self.process.pid}/task").iterdir():
            with suppress(OSError):  # the thread has just ended
                found += map(int, (thread / "children").read_text().split())
        return found
