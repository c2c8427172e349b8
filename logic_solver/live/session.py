"""One sitting at the table: each typed line is checked, saved and answered, or changes nothing."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from rich.text import Text

from logic_solver.common.errors import Repair, SolverError, UnreadableLog, UsageError
from logic_solver.common.notation.lines import Line, words_of
from logic_solver.common.notation.spelling import closest, fold
from logic_solver.common.notation.words import asking
from logic_solver.live.scene import Question, Reply, Scene, Stuck
from logic_solver.storage.log_file import Journal, save_new
from logic_solver.terminal.screens.text import (
    REPAIRS_SHOWN,
    error_text,
    help_lines,
    numbered,
    plain,
    stack,
)

Lines = tuple[str, ...]

HELP = (
    ("undo, redo", "take back the last change, or put it back"),
    ("log", "list the lines, with their numbers"),
    ("fix 9", "edit line 9; or give the new text at once"),
    ("insert 9 LINE", "put a missed line before line 9"),
    ("drop 9", "remove line 9"),
    ("repair 1", "take the first suggested repair"),
    ("what if LINE", "try a line without saving it"),
    ("odds", "draw the screen again"),
    ("quit", "leave (or Ctrl-D); all is saved"),
)
_COMMANDS = (
    "undo",
    "redo",
    "log",
    "fix",
    "insert",
    "drop",
    "repair",
    "what",
    "odds",
    "next",
    "help",
    "quit",
)


class _State(NamedTuple):
    lines: Lines
    scene: Scene
    skips: int = 0  # moves missed since the last line


class _Unsound(Exception):
    """The whole log that a change would make, and what is wrong with it."""

    def __init__(self, lines: Lines, error: SolverError) -> None:
        self.lines, self.error = lines, error


class Session:
    def __init__(self, journal: Journal, open_scene: Callable[[str], Scene]) -> None:
        self.journal, self._open_scene = journal, open_scene
        self.width = 80
        self.done = False
        self.unsaved = False  # whether the last line to be accepted failed to reach the disk
        self._load()

    @property
    def question(self) -> Question:
        return self._now.scene.question

    @property
    def history(self) -> Lines:
        return self._now.lines

    @property
    def fault(self) -> SolverError | None:
        """What is wrong with the log as it stands on disk."""
        return self._now.scene.error if isinstance(self._now.scene, Stuck) else None

    def greet(self) -> Reply:
        verb = "Resuming" if self._now.lines else "Starting"
        hello = plain(f"{verb} {self.journal.path}. Type help for help.")
        return self._drawn([hello, *map(_note, self._now.scene.notes)], self._now.scene)

    def completions(self, words: Sequence[str]) -> Iterable[str]:
        scene, keys = self._now.scene, [fold(word) for word in words]
        if keys[:1] in (["what"], ["fix"]):
            return scene.completions(words[2:]) if words[1:] else ["if"] * (keys == ["what"])
        return [*scene.completions(words), *([] if words else (*scene.questions, *_COMMANDS))]

    def handle(self, typed: str) -> Reply:
        self._typed_at = self._now.lines  # the log up to the typed line, for quoting it
        try:
            if self.journal.changed_elsewhere():
                self._load()
                cause = "the file was changed by another program, and has been read again"
                raise UsageError(cause, fix="Enter your line again.")
            return self._obey(typed)
        except _Unsound as unsound:
            return self._refusal(unsound.error, unsound.lines, "Nothing changed.")
        except SolverError as error:
            message = error_text(error, log="\n".join(self._typed_at))
            return Reply(stack([message, Text("Nothing changed.", "dim")]), failed=True)

    def _obey(self, typed: str) -> Reply:
        words, comment = words_of(typed), _comment(typed).strip()
        match [fold(word) for word in words]:
            case [] if comment:
                return self._edit((*self._now.lines, comment), [plain("noted")])
            case []:
                return self._skip()
            case ["undo"]:
                return self._undo()
            case ["redo"]:
                return self._redo()
            case ["log"]:
                return Reply(numbered(self._now.lines))
            case ["fix", *_]:
                return self._fix(words[1:], comment)
            case ["insert", _, _, *_]:
                return self._insert(words[1:], comment)
            case ["drop", *_]:
                return self._drop(self._line_number("drop", words[1:]))
            case ["repair", *_]:
                return self._repair(words[1:] or ("1",))
            case ["what", "if", _, *_]:
                return self._what_if(words[2:])
            case ["odds"]:
                return self._drawn([], self._now.scene)
            case ["next"]:
                return self._next_deal()
            case ["help" | "?"]:
                return Reply(stack(help_lines([*self._now.scene.help, *HELP], self.width)))
            case ["quit" | "exit"]:
                self.done = True
                return Reply(Text())
        if (answer := self._now.scene.ask(Line(0, words), self.width)) is not None:
            return Reply(answer)
        try:
            return self._add(words, comment)
        except UnreadableLog:
            if command := closest(words[0], _COMMANDS, 0.75):
                fix = f"Did you mean {command}? Type help to see how it is used."
                raise UsageError("that is neither a move nor a command", fix=fix) from None
            raise

    def _add(self, words: tuple[str, ...], comment: str = "") -> Reply:
        lines = self._now.lines
        added = self._understood(words, comment, len(lines) + 1)
        return self._change(lines + added, _echo("saved", len(lines) + 1, added))

    def _understood(
        self, words: tuple[str, ...], comment: str, number: int, old: str = ""
    ) -> Lines:
        self._typed_at = (*self._now.lines[: number - 1], " ".join(words))
        scene, line = self._now.scene, Line(number, words)
        was = words_of(old)
        *most, last = scene.restate(Line(number, was), line) if was else scene.understand(line)
        return (*most, f"{last}  {comment}".rstrip())

    def _skip(self) -> Reply:
        skipped = self._now.scene.skipped()
        if isinstance(skipped, str):
            return self._add(words_of(skipped))
        echo = plain(f"skipped: {self.question.prompt}", "dim")
        return self._go(_State(self._now.lines, skipped, self._now.skips + 1), [echo])

    def _fix(self, words: tuple[str, ...], comment: str) -> Reply:
        number, lines = self._line_number("fix", words[:1]), self._now.lines
        if not words[1:]:
            return Reply(Text(), prefill=f"fix {number} {' '.join(words_of(lines[number - 1]))}")
        old = lines[number - 1]
        fixed = self._understood(words[1:], comment or _comment(old), number, old)
        return self._edit(
            lines[: number - 1] + fixed + lines[number:], _echo("fixed", number, fixed)
        )

    def _insert(self, words: tuple[str, ...], comment: str) -> Reply:
        number, lines = self._line_number("insert", words[:1]), self._now.lines
        added = self._understood(words[1:], comment, number)
        if fold(words[1]) != words_of(added[-1])[0]:  # a short answer fits only the prompt
            raise UsageError("insert takes a full statement", fix="Start it with its keyword.")
        lines = lines[: number - 1] + added + lines[number - 1 :]
        return self._edit(lines, _echo("inserted", number, added))

    def _drop(self, number: int) -> Reply:
        lines = self._now.lines
        return self._change(_without(lines, number), _echo("dropped", number, [lines[number - 1]]))

    def _repair(self, words: tuple[str, ...]) -> Reply:
        refused, repairs = self._offered
        with asking("repair", words, "repair 1") as typed:
            choice = typed.number("the repair's number")
        if not 1 <= choice <= len(repairs):
            raise UsageError(f"no repair {choice} is on offer")
        repair, lines = repairs[choice - 1], list(refused)
        if repair.line:
            lines[repair.line - 1] = f"{repair.text}  {_comment(lines[repair.line - 1])}".rstrip()
        else:
            lines.append(repair.text)
        before, after = Counter(self._now.lines), Counter(lines)
        echo = [plain(f"removed: {line}", "green") for line in before - after]
        echo += [
            plain(f"saved {lines.index(line) + 1}: {line}", "green") for line in after - before
        ]
        return self._change(tuple(lines), echo)

    def _what_if(self, words: tuple[str, ...]) -> Reply:
        try:
            added = self._understood(words, "", len(self._now.lines) + 1)
            scene = self._state(self._now.lines + added).scene
        except _Unsound as unsound:
            unsound.error.repairs = ()  # taking one would save a move that was never made
            raise
        caption = plain(f"That is only if: {added[-1]}. Nothing is saved.", "bold magenta")
        return Reply(stack([*scene.screen(self.width, supposed=True), caption]))

    def _undo(self) -> Reply:
        now = self._now
        if not self._undos:  # as after resuming: the log is the history
            numbers = [n for n, line in enumerate(now.lines, 1) if words_of(line)]
            if not numbers:
                raise UsageError("there is nothing to undo")
            self._undos.append(self._state(_without(now.lines, numbers[-1])))
        reply = self._switch(self._undos[-1], [_difference("undid", now, self._undos[-1])])
        self._undos.pop()
        self._redos.append(now)
        return reply

    def _redo(self) -> Reply:
        if not self._redos:
            raise UsageError("there is nothing to redo")
        now = self._now
        reply = self._switch(self._redos[-1], [_difference("redid", self._redos[-1], now)])
        self._redos.pop()
        self._undos.append(now)
        return reply

    def _next_deal(self) -> Reply:
        lines = self._now.scene.next_deal()
        journal = Journal(save_new(self.journal.path, lines))
        self.journal.close()
        self.journal = journal
        self._load()
        return self._drawn(
            [plain(f"Next deal, in {journal.path}:"), *_echo("saved", 1, lines)], None
        )

    def _load(self) -> None:
        self._now = self._state(self.journal.read(), even_stuck=True)
        self._undos: list[_State] = []
        self._redos: list[_State] = []
        self._offered: tuple[Lines, Sequence[Repair]] = (), ()

    def _state(self, lines: Lines, even_stuck: bool = False) -> _State:
        """The state of these lines. A log that is already stuck may be mended a fault at a time."""
        try:
            return _State(lines, self._open_scene("".join(f"{line}\n" for line in lines)))
        except SolverError as error:
            if even_stuck or self.fault:
                return _State(lines, Stuck(error))
            raise _Unsound(lines, error) from None

    def _change(self, lines: Lines, echo: list[Text]) -> Reply:
        return self._go(self._state(lines), echo)

    def _edit(self, lines: Lines, echo: list[Text]) -> Reply:
        """A change that is no new move, and so leaves the prompt where skips have taken it."""
        scene = self._state(lines).scene
        for _ in range(self._now.skips):
            if isinstance(skipped := scene.skipped(), Scene):
                scene = skipped
        return self._go(_State(lines, scene, self._now.skips), echo)

    def _go(self, state: _State, echo: list[Text]) -> Reply:
        before = self._now
        reply = self._switch(state, echo)
        self._undos.append(before)
        self._redos.clear()
        return reply

    def _switch(self, state: _State, echo: list[Text]) -> Reply:
        if state.lines != self._now.lines:
            self.unsaved = True
            self.journal.write(state.lines)
            self.unsaved = False
        before, self._now, self._offered = self._now.scene, state, ((), ())
        notes = [_note(note) for note in state.scene.notes if note not in before.notes]
        return self._drawn(echo + notes, before)

    def _drawn(self, echo: list[Text], before: Scene | None) -> Reply:
        if self.fault:
            refusal = self._refusal(self.fault, self._now.lines, "The log needs mending.")
            return refusal._replace(text=stack([*echo, refusal.text]))
        scene = self._now.scene
        lines = [*scene.screen(self.width), *echo, *scene.news(before or scene, self.width)]
        return Reply(stack(lines), bell=scene.rings(before or scene))

    def _refusal(self, error: SolverError, lines: Lines, outcome: str) -> Reply:
        self._offered = lines, error.repairs[:REPAIRS_SHOWN]
        if error.repairs:
            outcome += " Type repair 1 to take the first, or fix N to edit line N."
        message = error_text(error, log="\n".join(lines))
        return Reply(stack([message, Text(outcome, "dim")]), failed=True)

    def _line_number(self, command: str, words: tuple[str, ...]) -> int:
        with asking(command, words, f"{command} 9") as typed:
            number = typed.number("the line's number")
        if not 1 <= number <= len(self._now.lines):
            raise UsageError(f"there is no line {number}", fix="Type log to list the lines.")
        return number


def _comment(line: str) -> str:
    return line[line.index("#") :] if "#" in line else ""


def _without(lines: Lines, number: int) -> Lines:
    """The lines without one statement. Its comment stays."""
    line = lines[number - 1]
    kept = (_comment(line),) if words_of(line) and _comment(line) else ()
    return lines[: number - 1] + kept + lines[number:]


def _echo(verb: str, first: int, lines: Iterable[str]) -> list[Text]:
    return [plain(f"{verb} {number}: {line}", "green") for number, line in enumerate(lines, first)]


def _difference(verb: str, later: _State, earlier: _State) -> Text:
    added, dropped = Counter(later.lines), Counter(earlier.lines)
    what = "; ".join(added - dropped) or "; ".join(f"dropping {line}" for line in dropped - added)
    return plain(f"{verb}: {what or 'the skip'}", "green")


def _note(note: str) -> Text:
    return plain(f"note: {note}", "yellow")
