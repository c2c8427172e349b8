"""Ctrl-C, remembered as well as raised.

A library that is interrupted while it loads may raise ImportError, with no trace of the reason.
"""

# `signal` is this built-in module with enums added. They take milliseconds to load, in which Ctrl-C
# would not yet be caught.
import _signal as signal  # type: ignore[import-not-found]

_heard = False
_allowed = False


def listen() -> None:
    """From here on Ctrl-C is remembered, and raises KeyboardInterrupt only after `allow`."""
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:  # a background job ignores it
        signal.signal(signal.SIGINT, _on_ctrl_c)


def allow() -> None:
    global _allowed
    _allowed = True
    raise_if_heard()


def raise_if_heard() -> None:
    """Python drops a KeyboardInterrupt that falls in a finaliser, so long work must look again."""
    if _heard:
        raise KeyboardInterrupt


def hold() -> None:
    """Let the program say its last words, however often Ctrl-C is pressed."""
    global _allowed
    _allowed = False


def ignore() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def heard() -> bool:
    return _heard


def forget() -> None:
    """For a prompt, which goes on after Ctrl-C."""
    global _heard
    _heard = False


def _on_ctrl_c(_signal: int, _frame: object) -> None:
    global _heard
    _heard = True
    if _allowed:
        raise KeyboardInterrupt
