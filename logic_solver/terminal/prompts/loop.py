"""The loop of every prompt, on a terminal or from a pipe."""

import asyncio
import codecs
import gc
import importlib
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from threading import Thread

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.formatted_text import ANSI, AnyFormattedText, merge_formatted_text
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.shortcuts import CompleteStyle
from rich.control import Control
from rich.text import Text

from logic_solver.common.errors import SolverError, UnreadableLog
from logic_solver.common.notation.lines import words_of
from logic_solver.common.notation.spelling import fold
from logic_solver.common.notation.text import MAX_BYTES, decode, notes_on, split_text
from logic_solver.common.printable import printable
from logic_solver.terminal.console import open_console, rendered
from logic_solver.terminal.output import say, show_notes, write
from logic_solver.terminal.prompts.conversation import Conversation, Reply
from logic_solver.terminal.screens.text import plain

_SECONDS_BETWEEN_LOOKS = 0.3  # for changes made elsewhere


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


class _News(Exception):
    def __init__(self, reply: Reply) -> None:
        self.reply = reply


def converse(conversation: Conversation) -> None:
    _measure(conversation)
    if not _is_interactive():
        _from_pipe(conversation)
        return
    greeting = conversation.greet()._replace(fresh_screen=False)  # leave any notes in sight
    _print(greeting)
    # Load the solver while the user types, so that the first SAFE does not wait for it.
    loader = Thread(target=_load_solver)
    loader.start()
    try:
        _at_terminal(conversation, greeting)
    finally:
        loader.join()


def _load_solver() -> None:
    with suppress(Exception):  # it will fail again, and be reported, if the solver is needed
        importlib.import_module("logic_solver.logic.engines.cpsat")
    gc.freeze()  # or each search for garbage would go through all its objects, and stall a line


def _is_interactive() -> bool:
    return bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())


def _measure(conversation: Conversation) -> None:
    conversation.width, height = open_console().size
    conversation.height = height if _is_interactive() else None


def _from_pipe(conversation: Conversation) -> None:
    _print_in_full(conversation.greet())
    lines = _piped_lines()
    while not conversation.done:
        write(f"{printable(conversation.question.prompt)}> ")  # first, in case a person is typing
        line = next(lines, None)
        write(f"{printable(line or '')}\n")
        if line is None:
            return
        _print_in_full(conversation.handle(line))


def _at_terminal(conversation: Conversation, reply: Reply) -> None:
    prompt: PromptSession[str] = PromptSession(
        history=InMemoryHistory([printable(line) for line in conversation.history]),
        key_bindings=_hot_keys(conversation),
        completer=_Completer(conversation),
        complete_style=CompleteStyle.READLINE_LIKE,  # a menu would push the odds off the screen
    )
    with LastWords(when_ready=prompt.app.invalidate) as last_words:
        prompt.app.after_render += lambda _: last_words.start()
        typed = ""
        while not conversation.done:
            was_a_hot_key = typed in conversation.hot_keys
            last_words.expect(reply.last_words)
            try:
                typed = _ask(prompt, conversation, reply.prefill, last_words)
            except _News as news:
                _print(reply := news.reply)
                continue
            except KeyboardInterrupt:
                reply = reply._replace(prefill="")
                continue
            except EOFError:
                return
            # An Enter out of habit, after a key that needs none, must not skip a move.
            if typed or not was_a_hot_key:
                reply = _handle_lines(conversation, split_text(typed) or [""])


def _ask(
    prompt: PromptSession[str], conversation: Conversation, prefill: str, above: LastWords
) -> str:
    async def follow() -> None:
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
            with suppress(SolverError):  # the next line will report it
                if not prompt.default_buffer.text and (reply := conversation.news()):
                    return prompt.app.exit(exception=_News(reply))

    def start_following() -> None:
        prompt.app.create_background_task(follow())

    def message() -> AnyFormattedText:
        lines = "".join(rendered(line, open_console()) for line in above.lines)
        return merge_formatted_text([ANSI(lines), [("bold", f"{printable(question.prompt)}> ")]])

    question = conversation.question
    for intro in question.intro.splitlines():
        say(plain(intro))
    example: AnyFormattedText = [("ansibrightblack", printable(f"({question.example})"))]
    return prompt.prompt(
        message, default=printable(prefill), placeholder=example, pre_run=start_following
    )


def _handle_lines(conversation: Conversation, pasted: list[str]) -> Reply:
    """One line, or several that were pasted. It stops at the first that fails."""
    for done, line in enumerate(pasted, 1):
        _measure(conversation)
        reply = conversation.handle(line)
        _print(reply)
        if reply.failed and pasted[done:]:
            say(plain(f"Not entered: {' / '.join(pasted[done:])}"), stderr=True)
            break
    return reply


def _hot_keys(conversation: Conversation) -> KeyBindings:
    bindings = KeyBindings()

    @bindings.add(Keys.Any)
    def type_or_send(event: KeyPressEvent) -> None:
        line = event.current_buffer
        is_hot = not line.text and event.data in conversation.hot_keys
        line.insert_text(event.data)
        if is_hot:
            line.validate_and_handle()

    return bindings


def _piped_lines() -> Iterator[str]:
    """Each line as soon as it arrives, however it was saved."""
    noted = set()
    while sys.stdin and (data := sys.stdin.buffer.readline(MAX_BYTES + 1)):
        if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            data += sys.stdin.buffer.read(MAX_BYTES + 1)
        text, encoding = decode(data)
        if encoding not in noted:
            noted.add(encoding)
            show_notes(notes_on(encoding))
        yield from split_text(text)


def _print(reply: Reply) -> None:
    if reply.fresh_screen:
        _scroll_away()
    if reply.text:
        say(reply.text, stderr=reply.failed)
    if reply.bell:
        open_console().bell()


def _scroll_away() -> None:
    """Clearing the screen would lose what is on it. This keeps it in the scrollback."""
    console = open_console()
    if not console.is_dumb_terminal:
        console.line(console.height - 1)
        console.control(Control.home())


def _print_in_full(reply: Reply) -> None:
    _print(reply)
    if reply.last_words:
        for line in reply.last_words():
            say(line)


class _Completer(Completer):
    def __init__(self, conversation: Conversation) -> None:
        self.conversation = conversation

    def get_completions(self, document: Document, _: CompleteEvent) -> Iterator[Completion]:
        before, _space, partial = document.text_before_cursor.rpartition(" ")
        try:
            words = words_of(before)
        except UnreadableLog:  # it is too long
            return
        for word in dict.fromkeys(self.conversation.completions(words)):
            if fold(word).startswith(fold(partial)):
                yield Completion(f"{word} ", -len(partial), display=printable(word))
