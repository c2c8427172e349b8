"""Small phrases and figures for messages."""

from collections.abc import Iterable, Sequence

_LONGEST_QUOTE = 40
_ONE_PERCENT = 0.01
_LONGEST_ODDS = 1e-18  # below this, `1 in N` has too many digits to read


def quote(word: str) -> str:
    """A user's word for a message, cut short if need be."""
    if len(word) > _LONGEST_QUOTE:
        word = word[: _LONGEST_QUOTE - len("...")] + "..."
    return f"'{word}'"


def listing(items: Iterable[str], last: str = "and") -> str:
    """`a, b and c`. There must be at least one item."""
    *most, final = items
    return f"{', '.join(most)} {last} {final}" if most else final


def plural(number: int, noun: str) -> str:
    ending = "" if number == 1 else "s"
    return f"{number:,} {noun}{ending}"


def line_numbers(lines: Sequence[int]) -> str:
    """`line 3`, `lines 3, 5 and 8`."""
    noun = "lines" if len(lines) > 1 else "line"
    return f"{noun} {listing(map(str, lines))}"


def figure(chance: float, certain: bool = False) -> str:
    """A possible thing's chance in percent: never 0, and 100 only if it is certain."""
    if certain:
        return "100"
    if chance < _ONE_PERCENT:
        return "<1"
    if chance > 1 - _ONE_PERCENT:
        return ">99"
    return str(round(100 * chance))


def percent(chance: float, certain: bool = False) -> str:
    return f"{figure(chance, certain)}%"


def long_odds(chance: float) -> str:
    """A chance short of certain, with small ones as `1 in 266`."""
    if _LONGEST_ODDS < chance < _ONE_PERCENT:
        return f"1 in {round(1 / chance):,}"
    return percent(chance)
