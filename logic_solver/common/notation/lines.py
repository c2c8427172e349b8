"""A log as numbered lines of words, without its comments, blank lines and title."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from typing import NamedTuple

from logic_solver.common.errors import UnreadableLog, UsageError
from logic_solver.common.notation.spelling import NUMBER_WORDS, bare, closest, fold
from logic_solver.common.notation.text import split_text
from logic_solver.common.notation.wording import quote

MAX_STATEMENT = 1_000  # characters on a line, not counting its comment

# Spaces and punctuation part words, as do their full-width forms and two invisible spaces.
_WORD = re.compile(r"[^\s,;:，；：、\u200b\ufeff]+")

# No title has a direction or a tie rule in it, and skipping one could change an answer.
_HOUSE_RULE = re.compile(
    r"(high|low)\W+to\W+(high|low)"  # high-to-low
    r"|(red|black)\W+first"  # red first
    r"|[ae]scending"  # ascending, descending
    r"|\w=\w"  # any setting, like order=up
)
_DAYS = "monday tuesday wednesday thursday friday saturday sunday tues thur thurs".split()
_MONTHS = (
    "january february march april may june july august september october november december sept"
).split()
_CALENDAR = {spelling for name in _DAYS + _MONTHS for spelling in (name, name[:3])}
_DATE_IN_FIGURES = re.compile(r"\d[-/.]\d")
_OCCASIONS = {*"club night evening day today tonight log notes record".split(), *_CALENDAR}
_LINKS = {*"at in on with against vs for from the no number".split(), *NUMBER_WORDS}
_KEYWORD_LIKENESS = 0.75  # a word this much like a keyword is a typo, and starts no title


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
    title_line: int = 0

    def up_to(self, last: int | None, keeping: Collection[str] = ()) -> tuple[Line, ...]:
        """The statements up to line `last`, and any later ones with a keyword in `keeping`."""
        if last is None:
            return self.lines
        if not 1 <= last <= self.length:
            raise UsageError(f"there is no line {last}: the log has lines 1 to {self.length}")
        return tuple(line for line in self.lines if line.number <= last or line.keyword in keeping)


def words_of(text: str, number: int | None = None) -> tuple[str, ...]:
    """The words before any comment. `number` is the line's, if it is in a log."""
    statement = text.partition("#")[0].strip()
    if len(statement) > MAX_STATEMENT:
        raise UnreadableLog(
            f"the line is too long: over {MAX_STATEMENT:,} characters",
            [number] if number else [],
            "Put one statement on each line. A remark starts with #, and may be longer.",
        )
    return tuple(_WORD.findall(unicodedata.normalize("NFC", statement)))


def statements(text: str) -> list[Line]:
    return _numbered(split_text(text))


def _numbered(raw: list[str]) -> list[Line]:
    return [Line(n, words) for n, text in enumerate(raw, 1) if (words := words_of(text, n))]


def read_lines(text: str, keywords: Collection[str]) -> Log:
    """Split a log whose statements start with `keywords`."""
    raw = split_text(text)
    lines = _numbered(raw)
    if not lines:
        raise UnreadableLog("the log is empty", fix="Start with: players Ann Bob Cat Dan")
    heading = _heading(lines, keywords)
    notes = [f"line {n}: skipped {quote(raw[n - 1].strip())} as a title" for n, _ in heading]
    title_line = heading[0].number if heading else 0
    return Log(tuple(lines[len(heading) :]), len(raw), tuple(notes), title_line)


def unknown_statement(line: Line, keywords: Collection[str]) -> UnreadableLog:
    likely = closest(line.words[0], keywords)
    fix = f"Did you mean '{likely}'?" if likely else f"Use one of: {', '.join(keywords)}."
    cause = f"no statement starts with {quote(line.words[0])}"
    return UnreadableLog(cause, [line.number], f"{fix} A remark starts with #.")


def is_title_word(word: str) -> bool:
    """Whether a word after `Game` says when, where or which, and so names no game."""
    word = bare(word)
    return word in _OCCASIONS or word in _LINKS or word.endswith("'s") or word[:1].isdecimal()


def names_an_occasion(words: Iterable[str]) -> bool:
    """Like `Club night`, `Friday` or `3/10/26`."""
    return any(bare(word) in _OCCASIONS or _DATE_IN_FIGURES.search(word) for word in words)


def is_game_statement(line: Line) -> bool:
    """`game hearts` is, and `Game 3` is not. A longer line is for `games.py` to refuse."""
    return line.keyword == "game" and len(line.words) == 2 and not is_title_word(line.words[1])


def _heading(lines: list[Line], keywords: Collection[str]) -> list[Line]:
    """The title, if there is one, with any date under it."""
    if len(lines) < 2 or not _is_title(lines[0], lines[1:], keywords):
        return []
    dated = lines[1].keyword == "game" or names_an_occasion(lines[1].words)
    return lines[: 2 if dated and lines[2:] and _is_title(lines[1], lines[2:], keywords) else 1]


def _is_title(line: Line, later: list[Line], keywords: Collection[str]) -> bool:
    """Whether a line at the top is surely no statement, not even a mistyped one."""
    if line.keyword == "game":
        return not is_game_statement(line)
    if line.keyword in keywords:
        # "Me and the cousins" is a title, if the real `me` line comes later.
        starts_with_me = line.keyword == "me" and len(line.words) > 2
        return starts_with_me and any(other.keyword == "me" for other in later)
    text = fold(" ".join(line.words))
    players = _players_in(later)
    if not players or _is_about_a_player(text, players) or _HOUSE_RULE.search(text):
        return False
    dated = len(line.words) > 2 and any(word.isdecimal() for word in line.words)  # "Tues 3 Oct"
    like_a_keyword = closest(line.keyword, keywords, _KEYWORD_LIKENESS)  # as "Club" is like "clue"
    return dated or names_an_occasion(line.words) or not like_a_keyword


def _players_in(lines: list[Line]) -> list[str]:
    """The names on the first `players` line. A second such line is an error in any case."""
    names = next((line.words[1:] for line in lines if line.keyword == "players"), ())
    return [fold(name) for name in names]


def _is_about_a_player(text: str, players: list[str]) -> bool:
    """Whether the text uses a player's name as a statement would."""
    name = "|".join(map(re.escape, players))
    position = rf"\b({name})\.?\d\b"  # "Bob.4", "Bob4"
    name_after_a_few_letters = rf"^.{{1,5}}({name})$"  # "mw Ann", "I am Ann"
    return bool(re.search(position, text) or re.search(name_after_a_few_letters, text))
