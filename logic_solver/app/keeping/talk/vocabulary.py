"""The senses that a word may have. `a` could be Ann, an ace or an article, and gets all three."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, StrEnum, auto
from typing import Any, NamedTuple

from logic_solver.common.notation.spelling import (
    NUMBER_WORDS,
    ORDINALS,
    OUTCOMES,
    RANKS,
    bare,
    fold,
)
from logic_solver.common.notation.words import seats_called
from logic_solver.logic.game.rules import Setup, partner
from logic_solver.logic.log.statements import card_spelt_as


class Part(StrEnum):
    """The part that a word plays. Each is a letter, so that a sentence is a string to match."""

    PLAYER = "P"  # Bob, I
    OWNER = "O"  # Bob's, my, her
    VERB = "V"
    CARD = "C"  # b4
    NUMBER = "N"  # 4, four: a place or a rank
    PLACE = "L"  # fourth
    RANK = "R"  # queen
    COLOUR = "K"
    OUTCOME = "Y"
    IS = "I"
    ARTICLE = "A"  # a 7: it comes before a rank
    THE = "H"  # the 3: a place, or the card of that rank
    IS_NOT = "Z"
    FOR = "F"  # a 7 for Bob's fourth
    TO = "T"  # a 7 to Ann
    FILLER = ""


class Verb(Enum):
    GUESS = auto()
    PASS = auto()  # the private show
    SHOW = auto()  # the private show, or at some tables the forfeit
    TURN_UP = auto()
    DECLARE = auto()


class Sense(NamedTuple):
    part: Part
    value: Any = None
    abbreviated: bool = False  # a whole word or name is the likelier reading
    is_an_article: bool = False  # as well as an initial


def _each(words: str, sense: Sense) -> dict[str, Sense]:
    return dict.fromkeys(words.split(), sense)


def _verb(words: str, verb: Verb) -> dict[str, Sense]:
    return _each(words, Sense(Part.VERB, verb))


_SHORT_ORDINAL = re.compile(r"(\d)(st|nd|rd|th)")
_CARD = re.compile(r"(?P<name>.*?)('s)?[.-]?(?P<place>\d\d?)")

# Whether each word means the high end of a row.
_ENDS = {"highest": True, "top": True, "lowest": False, "bottom": False}
_AN_ORDINAL = "|".join([*ORDINALS, "last", *_ENDS, r"\d(?:st|nd|rd|th)"])
_RUNS = [
    (re.compile(pattern, re.IGNORECASE), word)
    for pattern, word in (
        (r"\b(second|2nd|next)( to)? last\b", "LAST_BUT_ONE"),
        (rf"\b({_AN_ORDINAL}) one\b", r"\1"),  # "the third one" is no ace
        (r"\b(not|isn['’]t|wasn['’]t) (right|correct)\b", "wrong"),
        # A question is no outcome.
        (r"\b(right|correct|true|yes|got it|hit|wrong|no|miss|missed)\?+", ""),
        (r"\bgot it\b", "right"),
        (r"\b(is|was|it['’]s) over\b", r"\1 above"),  # a comparison, which is not understood
        (r"\bg[ai]ves? up\b", "flip"),
        (r"\bmy partner", "partner"),
        (r"(?<=^\d)-|=", " = "),
    )
]

YES_AND_NO = (
    OUTCOMES
    | dict.fromkeys("yep yup yeah yea aye true hits gotcha bingo".split(), True)
    | dict.fromkeys("nope nah nay false missed misses incorrect x".split(), False)
)
RESULTS = {"won": True, "win": True, "wins": True, "lost": False, "lose": False, "loses": False}
MYSELF = frozenset("i me you i'm i'll i've".split())
MINE = frozenset("my mine your".split())

_WORDS = {
    **_verb("guess guesses guessed guessing say says said think thinks thought", Verb.GUESS),
    **_verb("try tries tried ask asks asked call calls called", Verb.GUESS),
    **_verb("pass passes passed passing give gives gave", Verb.PASS),
    **_verb("show shows showed shown showing", Verb.SHOW),
    **_verb("reveal reveals revealed flip flips flipped turn turns turned", Verb.TURN_UP),
    **_verb("forfeit forfeits forfeited open opens opened expose exposes exposed", Verb.TURN_UP),
    **_verb("declare declares declared claim claims claimed", Verb.DECLARE),
    **_each("his her their own", Sense(Part.OWNER)),
    **_each("is was it's its that's has had be as = -", Sense(Part.IS)),
    **_each("a an", Sense(Part.ARTICLE)),
    **_each("the", Sense(Part.THE)),
    **_each("deuce", Sense(Part.RANK, "2")),
    **_each("not isn't isnt wasn't wasnt", Sense(Part.IS_NOT)),
    **_each("for on at in", Sense(Part.FOR)),
    **_each("to", Sense(Part.TO)),
    **_each("red heart hearts diamond diamonds", Sense(Part.COLOUR, "r")),
    **_each("black spade spades club clubs", Sense(Part.COLOUR, "b")),
    **{word: Sense(Part.NUMBER, number) for word, number in NUMBER_WORDS.items()},
    **{word: Sense(Part.PLACE, number) for number, word in enumerate(ORDINALS, 1)},
    **{word: Sense(Part.OUTCOME, right) for word, right in YES_AND_NO.items()},
}
_FILLERS = frozenset(
    "card number position of that it which and but so then just now ok okay um up over got "
    "am will must he she on at in for own -- if please luck".split()
)


def senses(word: str, setup: Setup, me: int | None) -> list[Sense]:
    key = bare(word)
    found = [*_as_a_player(word, setup.players, me), *_as_a_card(key, setup.players, me)]
    if key in _WORDS:
        found.append(_WORDS[key])
    if key in _FILLERS or not key:
        found.append(Sense(Part.FILLER))
    if key.isdecimal() and len(key) < 4:
        found.append(Sense(Part.NUMBER, int(key)))
    elif key in RANKS or card_spelt_as(key):
        found.append(Sense(Part.RANK, key))
    if ordinal := _SHORT_ORDINAL.fullmatch(key):
        found.append(Sense(Part.PLACE, int(ordinal[1])))
    if key == "last":
        found.append(Sense(Part.PLACE, setup.rules.hand))
    elif key in _ENDS and not setup.rules.jokers:  # a joker at the end would be neither
        first = _ENDS[key] == setup.rules.descending
        found.append(Sense(Part.PLACE, 1 if first else setup.rules.hand))
    return found


def plain_words(words: Sequence[str], hand: int) -> list[str]:
    """With each run of words that means one thing put as one word."""
    text = " ".join(words)
    for pattern, word in _RUNS:
        text = pattern.sub(word.replace("LAST_BUT_ONE", f"{hand - 1}th"), text)
    return text.split()


def _as_a_player(word: str, players: Sequence[str], me: int | None) -> Iterator[Sense]:
    key, names = bare(word), [fold(name) for name in players]
    if fold(word) in names:  # a name may end in a full stop, or be "Me"
        yield Sense(Part.PLAYER, names.index(fold(word)))
        return
    yield from _called(key, Part.PLAYER, players, me)
    if key.endswith(("'s", "'")):
        yield from _called(key.removesuffix("s").removesuffix("'"), Part.OWNER, players, me)
    elif key.removesuffix("s") in names and key not in names:
        yield Sense(Part.OWNER, names.index(key.removesuffix("s")))
    elif key in MINE and me is not None:
        yield Sense(Part.OWNER, me)


def _called(key: str, part: Part, players: Sequence[str], me: int | None) -> Iterator[Sense]:
    for seat in seats_called(key, players):
        abbreviated = fold(players[seat]) != key
        yield Sense(part, seat, abbreviated, is_an_article=abbreviated and key in ("a", "an"))
    if key in map(fold, players):  # someone is called Me
        return
    if me is not None and key in MYSELF:
        yield Sense(part, me)
    if me is not None and key == "partner":
        yield Sense(part, partner(me))


def _as_a_card(key: str, players: Sequence[str], me: int | None) -> Iterator[Sense]:
    """Its value is the owner and the place."""
    cuts = {(key[:-1].removesuffix("."), key[-1:])}  # a name may itself end in a digit
    if card := _CARD.fullmatch(key):
        cuts.add((card["name"], card["place"]))
    for name, place in sorted(cuts):
        if not place.isdecimal():
            continue
        if key == f".{place}":
            yield Sense(Part.PLACE, int(place))
        if name in MINE and me is not None:
            yield Sense(Part.CARD, (me, int(place)))
        for owner in _called(name, Part.OWNER, players, me):
            yield Sense(Part.CARD, (owner.value, int(place)), owner.abbreviated)
