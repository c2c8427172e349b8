"""Reading one line, word by word, with an error that says what was expected."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import TypeVar

from logic_solver.common.errors import IllegalMove, UnreadableLog, UsageError
from logic_solver.common.notation.lines import Line, unknown_statement
from logic_solver.common.notation.spelling import closest, fold
from logic_solver.common.notation.wording import listing, quote

T = TypeVar("T")
W = TypeVar("W", bound="Words")

ONLOOKER = "table"  # what a user calls someone who sees only the face-up cards
MAX_NAME = 100  # characters
_MOST_DIGITS = 5


def seats_called(word: str, players: Sequence[str]) -> list[int]:
    """The seat with this very name, or else all whose names start so."""
    key = fold(word)
    names = [fold(name) for name in players]
    if key in names:
        return [names.index(key)]
    return [seat for seat, name in enumerate(names) if key and name.startswith(key)]


class Words:
    """The words of a line after its keyword. `form` is an example to offer when one is amiss."""

    def __init__(self, line: Line, form: str) -> None:
        self.line = line
        self.left = list(line.words[1:])
        self._form = form

    def __bool__(self) -> bool:
        return bool(self.left)

    def error(self, cause: str, fix: str = "") -> UnreadableLog:
        return UnreadableLog(cause, [self.line.number], fix or f"For example: {self._form}")

    def take(self, what: str) -> str:
        if not self.left:
            raise self.error(f"{what} is missing")
        return self.left.pop(0)

    def take_all(self) -> list[str]:
        words, self.left = self.left, []
        return words

    def finish(self) -> None:
        if self.left:
            raise self.error(f"{quote(' '.join(self.left))} is left over at the end of the line")

    def choice(self, what: str, choices: Mapping[str, T]) -> T:
        return self._look_up(self.take(what), what, choices)

    def phrase(self, what: str, choices: Mapping[str, T]) -> T:
        """The rest of the line as one hyphenated choice, with or without its hyphens."""
        words = [self.take(what), *self.take_all()]
        return self._look_up("-".join(words).rstrip(".!"), what, choices)

    def number(self, what: str) -> int:
        word = self.take(what)
        if not word.isdecimal() or len(word) > _MOST_DIGITS:
            raise self.error(f"{quote(word)} is not a number")
        return int(word)

    def seat(self, players: Sequence[str]) -> int:
        return self.seat_called(self.take("a player's name"), players)

    def seat_called(self, word: str, players: Sequence[str]) -> int:
        seats = seats_called(word, players)
        if len(seats) == 1:
            return seats[0]
        if seats:
            names = listing((players[seat] for seat in seats), "or")
            raise self.error(f"{quote(word)} could be {names}", "Type more of the name.")
        likely = closest(word, players)
        fix = f"Did you mean {likely}?" if likely else f"The players are {listing(players)}."
        raise self.error(f"no player is called {quote(word)}", fix)

    def players(self, counts: range) -> tuple[str, ...]:
        names = self.take_all()
        if len(names) > counts[-1] and fold(names[-2]) in ("and", "&"):
            del names[-2]
        if len(names) not in counts:
            wanted = f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else counts[0]
            raise self.error(
                f"the game takes {wanted} players, and this line names {len(names)}",
                f"A name is one word. For example: {self._form}",
            )
        keys = [fold(name) for name in names]
        for name, key in zip(names, keys):
            if len(name) > MAX_NAME:
                cause = f"the name {quote(name)} is too long: over {MAX_NAME} characters"
                raise self.error(cause, "Shorten it.")
            if keys.count(key) > 1:
                raise self.error(f"two players are called {quote(name)}", "Add an initial.")
            if key == ONLOOKER:
                raise self.error(f"{quote(name)} is kept for the onlooker", "Pick another name.")
        return tuple(names)

    def _look_up(self, word: str, what: str, choices: Mapping[str, T]) -> T:
        if fold(word) in choices:
            return choices[fold(word)]
        if not choices:
            raise self.error(f"{quote(word)} is not {what}", "There is none to choose from.")
        likely = closest(word, choices)
        fix = f"Did you mean '{likely}'?" if likely else f"Use {listing(choices, 'or')}."
        raise self.error(f"{quote(word)} is not {what}", fix)


def single_statements(
    lines: Sequence[Line], forms: Mapping[str, str], once: Collection[str]
) -> dict[str, Words]:
    """The statements that a log may make only `once`, having checked every line's keyword."""
    said: dict[str, Words] = {}
    for line in lines:
        keyword = line.keyword
        if keyword not in forms:
            raise unknown_statement(line, forms)
        if keyword in once:
            words = Words(line, forms[keyword])
            if keyword in said:
                earlier = said[keyword].line.number
                cause = f"line {earlier} already has '{keyword}'"
                raise words.error(cause, f"Change line {earlier} instead.")
            said[keyword] = words
    return said


def asking(command: str, typed: Sequence[str], form: str) -> AbstractContextManager[Words]:
    return question(Words(Line(0, (command, *typed)), form))


@contextmanager
def question(words: W) -> Iterator[W]:
    """The words of a question. They are on no line of the log, so a fault in them is bad usage."""
    try:
        yield words
        words.finish()
    except (UnreadableLog, IllegalMove) as error:
        raise UsageError(error.cause, fix=error.fix) from None
