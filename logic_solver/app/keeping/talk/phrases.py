"""The ways in which some words make a sentence about one card."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, product
from typing import Any, NamedTuple

from logic_solver.app.keeping.talk.vocabulary import Part, Sense, Verb

_MOST_READINGS = 2000  # far more than any sentence that a person would type

# These are patterns over the letters of `Part`.
_LEADS = (
    "",
    "I?(?P<subject>P)",  # Ann: b4 7
    "I",  # is Bob's 4th a 7?
    "(?P<subject>P)?(?P<verb>V)",  # Ann guesses
    "(?P<verb>V)(?P<subject>P)",  # guess Ann, as the log has it
    "(?P<subject>P)?(?P<verb>V)T?(?P<told>[PO])",  # Cat shows me
)
_CARDS = (
    "(?P<card>C)",  # b4
    "(?P<owner>[PO])(?P<place>[NL])",  # Bob's 4th
    "H?(?P<place>L)(?P<owner>[PO])",  # the 4th of Bob
    "(?P<the>H)?(?P<place>[NL])",  # 4
)
_RANK = "(?P<is>I)*(?P<denied>Z)?(?P<article>[AH])?(?P<colour>K)?(?P<rank>[NR])(?P<suit>K)?"
_ORDINAL_CARD = "(?P<owner>[PO])?H?(?P<place>L)"
_MIDDLES = (
    *(f"{card}(T(?P<to>P))?({_RANK})?" for card in _CARDS),  # b4 is a red 7
    *(f"{_RANK}F{card}" for card in _CARDS),  # a 7 for Bob's 4th
    f"{_RANK}I?{_ORDINAL_CARD}",  # a 7, her 4th
    f"(?P<owner>O)?{_RANK}",  # my queen
    f"(?P<owner>O)(?P<held>[NR]){_RANK}",  # my 10 is a 9
    f"{_RANK}F(?P<owner>O)(?P<held>[NR])",  # a 9 for my 10
)
_END = "(T(?P<last_to>P))?(P?[IV]?(?P<outcome>Y))?"  # to Cat; he said no
_SENTENCES = [
    re.compile(f"(?P<first_outcome>Y)?{lead}{middle}{_END}")
    for lead in _LEADS
    for middle in _MIDDLES
]


class Phrase(NamedTuple):
    """What a sentence says. Whatever it leaves unsaid is None."""

    subject: int | None
    verb: Verb | None
    shown_to: int | None
    owner: int | None
    place: int | None  # from 1
    held: str | None  # the card's own rank, where that stands for its place
    rank: str | None  # as the log's reader would take it
    right: bool | None
    abbreviations: int


def phrases(words: Sequence[Sequence[Sense]]) -> Iterator[Phrase]:
    """`words` has the possible senses of each word."""
    for senses in islice(product(*words), _MOST_READINGS):
        meaningful = [sense for sense in senses if sense.part is not Part.FILLER]
        letters = "".join(sense.part for sense in meaningful)
        for sentence in _SENTENCES:
            if match := sentence.fullmatch(letters):
                filled = [slot for slot, hit in match.groupdict().items() if hit]
                if phrase := _phrase({slot: meaningful[match.start(slot)] for slot in filled}):
                    yield phrase


def _phrase(slots: dict[str, Sense]) -> Phrase | None:
    def said(*names: str) -> Any:
        return next((slots[name].value for name in names if name in slots), None)

    owner, place = said("card") or (said("owner"), said("place"))
    rank = None if said("rank") is None else f"{said('rank')}{said('colour', 'suit') or ''}"
    outcomes = {slots[name].value for name in ("first_outcome", "outcome") if name in slots}
    if "denied" in slots:
        outcomes.add(False)
    held = rank if place is None and "held" not in slots else said("held")
    if len(outcomes) > 1 or _reads_badly(slots):
        return None
    return Phrase(
        subject=said("subject"),
        verb=said("verb"),
        shown_to=said("told", "to", "last_to"),
        owner=owner,
        place=place,
        held=None if held is None else str(held),
        rank=rank,
        right=outcomes.pop() if outcomes else None,
        abbreviations=sum(sense.abbreviated for sense in slots.values()),
    )


def _reads_badly(slots: dict[str, Sense]) -> bool:
    if "told" in slots and slots["told"].part is Part.OWNER:  # only "her" is both
        return slots["told"].value is not None
    if slots.keys().isdisjoint(["card", "place"]):  # a number by itself is always a place
        bare = slots.keys().isdisjoint(["owner", "is", "article", "colour", "suit"])
        return bare and slots["rank"].part is Part.NUMBER
    # Mid-sentence, "a 4" is a rank and not Ann's 4th card. But "a 4 7" is a short answer.
    owner = slots.get("owner")
    return bool(owner and owner.is_an_article and "rank" not in slots)
