"""A log as numbered lines of words, without its comments, blank lines and title."""

import re
import unicodedata
from collections.abc import Collection
from typing import NamedTuple

from logic_solver.common.errors import UnreadableLog, UsageError
from logic_solver.common.notation.spelling import closest, fold
from logic_solver.common.notation.text import split_text
from logic_solver.common.notation.wording import quote

_WORD = re.compile(r"[^\s,;:，；：、\u200b\ufeff]+")
# No title has a direction or a tie rule in it, and skipping one could change an answer.
_HOUSE_RULE = re.compile(r"(high|low)\W+to\W+(high|low)|(red|black)\W+first|[ae]scending|\w=\w")


class Line(NamedTuple):
    number: int
    words: tuple[str, ...]

    @property
    def keyword(self) -> str:
        return fold(self.words[0])


class Log(NamedTuple):
    """The statements of a log, and notes on whatever else was in it."""

    lines: tuple[Line, ...]
    length: int
    notes: tuple[str, ...] = ()

    def up_to(self, last: int | None, keeping: Collection[str] = ()) -> tuple[Line, ...]:
        """The statements up to line `last`, and any later ones with a keyword in `keeping`."""
        if last is None:
            return self.lines
        if not 1 <= last <= self.length:
            raise UsageError(f"there is no line {last}: the log has lines 1 to {self.length}")
        return tuple(line for line in self.lines if line.number <= last or line.keyword in keeping)


def words_of(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(unicodedata.normalize("NFC", text.partition("#")[0])))


def statements(text: str) -> list[Line]:
    return _numbered(split_text(text))


def _numbered(raw: list[str]) -> list[Line]:
    return [Line(n, words) for n, line in enumerate(raw, 1) if (words := words_of(line))]


def read_lines(text: str, keywords: Collection[str]) -> Log:
    """Split a log whose statements start with `keywords`."""
    raw = split_text(text)
    lines = _numbered(raw)
    if not lines:
        raise UnreadableLog("the log is empty", fix="Start with: players Ann Bob Cat Dan")
    if len(lines) > 1 and _is_title(lines[0], lines[1:], keywords):
        number = lines[0].number
        note = f"line {number}: skipped {quote(raw[number - 1].strip())} as a title"
        return Log(tuple(lines[1:]), len(raw), (note,))
    return Log(tuple(lines), len(raw))


def unknown_statement(line: Line, keywords: Collection[str]) -> UnreadableLog:
    likely = closest(line.words[0], keywords)
    fix = f"Did you mean '{likely}'?" if likely else f"Use one of: {', '.join(keywords)}."
    return UnreadableLog(
        f"no statement starts with {quote(line.words[0])}",
        [line.number],
        f"{fix} A remark starts with #.",
    )


def is_game_title(line: Line) -> bool:
    """`Game 3` and `Game night at Bob's` are titles, and `game poker` is not."""
    named = len(line.words) == 2 and line.words[1].isalpha()
    return not named or fold(line.words[1]) in ("night", "log", "notes", "record", "one", "two")


def _is_title(line: Line, later: list[Line], keywords: Collection[str]) -> bool:
    """Whether the first line is surely no statement, not even a mistyped one."""
    if line.keyword == "game":
        return is_game_title(line)
    if line.keyword in keywords:
        return line.keyword == "me" and len(line.words) > 2 and _has(later, "me")
    text = fold(" ".join(line.words))
    players = [
        fold(name) for other in later if other.keyword == "players" for name in other.words[1:]
    ]
    name = "|".join(map(re.escape, players))
    # A position, or a name after little else, as in "mw Ann" and "I am Ann".
    if not players or re.search(rf"\b({name})\.?\d\b|^.{{1,5}}({name})$", text):
        return False
    dated = len(line.words) > 2 and any(word.isdecimal() for word in line.words)  # "Tues 3 Oct"
    return not _HOUSE_RULE.search(text) and (dated or not closest(line.keyword, keywords, 0.75))


def _has(lines: list[Line], keyword: str) -> bool:
    return any(line.keyword == keyword for line in lines)
