"""The ways in which people write ranks, suits, colours and outcomes."""

import unicodedata
from collections.abc import Iterable

JOKER = 0
RANK_NAMES = ("JK", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")

RANKS = (
    {name.lower(): rank for rank, name in enumerate(RANK_NAMES)}
    | {str(rank): rank for rank in range(1, 14)}
    | {"t": 10, "ace": 1, "jack": 11, "queen": 12, "king": 13, "joker": JOKER, "*": JOKER}
)
_NUMBERS = "one two three four five six seven eight nine ten eleven twelve thirteen".split()
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh")
NUMBER_WORDS = {word: number for number, word in enumerate(_NUMBERS, 1)}
_SUIT_SPELLINGS = {"c": "c♣♧", "d": "d♦♢", "h": "h♥♡❤", "s": "s♠♤"}
SUITS = {spelling: suit for suit, spellings in _SUIT_SPELLINGS.items() for spelling in spellings}
OUTCOMES = {
    **dict.fromkeys(("right", "yes", "y", "correct", "hit"), True),
    **dict.fromkeys(("wrong", "no", "n", "miss"), False),
}

_LONGEST_COMPARED = 40  # letters, since comparing a huge word is slow
_LONGEST_FOLDED = 200  # letters at a time, since putting a huge run of accents in order is slow

# Emoji selectors are invisible, and word processors turn hyphens into dashes.
_PLAIN = str.maketrans("‐‑–—", "----", "\ufe0e\ufe0f")


def fold(word: str) -> str:
    """A word as it is compared: without case, composed, in ordinary characters."""
    if word.isascii():
        return word.lower()
    if len(word) > _LONGEST_FOLDED:
        starts = range(0, len(word), _LONGEST_FOLDED)
        return "".join(fold(word[start : start + _LONGEST_FOLDED]) for start in starts)
    return unicodedata.normalize("NFKC", word.casefold()).translate(_PLAIN)


def bare(word: str) -> str:
    """A word folded, and without the punctuation of the sentence around it."""
    return fold(word).replace("’", "'").lstrip('"“(').rstrip('.!?"”)')


def closest(word: str, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The choice that `word` is most likely a typo for."""
    from difflib import get_close_matches  # slow to import, and a clean log never needs it

    typed = fold(word)[:_LONGEST_COMPARED]
    by_key = {fold(choice): choice for choice in choices}
    same_letters = [key for key in by_key if sorted(key) == sorted(typed)]
    matches = same_letters or get_close_matches(typed, by_key, n=1, cutoff=cutoff)
    return by_key[matches[0]] if matches else None
