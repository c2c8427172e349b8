"""The program on a pseudo-terminal, with a screen to read."""

import os
import signal
import sys
from time import monotonic

import pytest

pytest.importorskip("termios", reason="needs a pseudo-terminal")
import pexpect
import pyte


class Terminal:
    def __init__(self, *arguments, columns=80, rows=24):
        self.screen = pyte.Screen(columns, rows)
        self.stream = pyte.Stream(self.screen)
        self.raw = ""
        env = {k: v for k, v in os.environ.items() if k not in ("COLUMNS", "LINES", "NO_COLOR")}
        self.process = pexpect.spawn(
            sys.executable,
            ["-m", "logic_solver", *map(str, arguments)],
            dimensions=(rows, columns),
            encoding="utf-8",
            env=env | {"TERM": "xterm-256color", "PYTHONUTF8": "1"},
            # Under nohup it would be deaf to a hang-up, and a test would wait for it for ever.
            preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),
        )
        self.process.delaybeforesend = None
        self.screen.write_process_input = self.process.send  # answers "where is the cursor?"

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display)

    def wait_for(self, ready):
        deadline = monotonic() + 60
        while not ready():
            assert monotonic() < deadline, self.text
            try:
                data = self.process.read_nonblocking(65536, 0.2)
            except pexpect.TIMEOUT:
                continue
            self.raw += data
            self.stream.feed(data)

    def wait_for_prompt(self, prompts_before=0):
        """Until a new prompt is up: each one switches bracketed paste on."""
        self.wait_for(lambda: self.prompts > prompts_before and "> " in self.line)

    @property
    def prompts(self):
        return self.raw.count("\x1b[?2004h")

    @property
    def line(self):
        return self.screen.display[self.screen.cursor.y]

    def enter(self, *lines):
        for line in lines:
            before = self.prompts
            self.process.send(f"{line}\r")
            self.wait_for_prompt(before)

    def leave(self):
        self.process.sendeof()
        self.process.expect(pexpect.EOF)
        self.process.close()
        return self.process.exitstatus
