"""Small phrases and figures for messages."""

from collections.abc import Iterable, Sequence


def quote(word: str) -> str:
    """A user's word for a message, cut short if need be."""
    return f"'{word}'" if len(word) <= 40 else f"'{word[:37]}...'"


def listing(items: Iterable[str], last: str = "and") -> str:
    """`a, b and c`."""
    *most, final = items
    return f"{', '.join(most)} {last} {final}" if most else final


def plural(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def line_numbers(lines: Sequence[int]) -> str:
    """`line 3`, `lines 3, 5 and 8`."""
    return f"line{'s' * (len(lines) > 1)} {listing(map(str, lines))}"


def figure(chance: float, certain: bool = False) -> str:
    """A possible thing's chance in percent: never 0, and 100 only if it is certain."""
    if certain:
        return "100"
    whole = round(100 * chance)
    return "<1" if chance < 0.01 else ">99" if chance > 0.99 else str(whole)


def percent(chance: float, certain: bool = False) -> str:
    return f"{figure(chance, certain)}%"


def long_odds(chance: float) -> str:
    """A chance short of certain, with small ones as `1 in 266`."""
    return f"1 in {round(1 / chance):,}" if 1e-18 < chance < 0.01 else percent(chance)
