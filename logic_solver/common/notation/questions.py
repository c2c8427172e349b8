"""The grammar of a question. Each game says what the words between the keywords mean."""

import unicodedata
from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

import pyparsing as pp

from logic_solver.common.errors import UsageError
from logic_solver.common.formulas import Formula, claims_in, junction, negation, substituted
from logic_solver.common.notation.spelling import SUITS
from logic_solver.common.notation.wording import quote

MOST_PARTS = 8  # the work can double with each
MOST_CHARACTERS = 300
_MOST_NESTING = 16  # brackets and nots
_ARTICLES = ("a", "an", "the", "any", "some")
_SUIT_WORDS = {*SUITS, "r", "b", "clubs", "diamonds", "hearts", "spades"}
_SPACES = ' \t\r\n,;:?"“”\u200b'


class Word(NamedTuple):
    text: str
    column: int


Phrase = tuple[Word, ...]


class Part(NamedTuple):
    """`Bob.2 is 9 or 10`, `Dan has Qs` or `Bob.2 > Dan.3`."""

    subject: Phrase
    verb: Word
    objects: tuple[Phrase, ...]
    joined_by: str  # "and" or "or"


class Question(NamedTuple):
    """It asks `where` a card is, or else `whether` something is so. The claims are `Part`s."""

    text: str
    whether: Formula
    where: Phrase
    given: Formula


class Misread(Exception):
    """A game cannot make sense of this word."""

    def __init__(self, word: Word, cause: str, fix: str = "") -> None:
        self.word, self.cause, self.fix = word, cause, fix


def read_question(typed: str, example: str) -> Question:
    if len(typed) > MOST_CHARACTERS:
        raise UsageError(f"the question is too long: over {MOST_CHARACTERS} characters")
    text = " ".join(unicodedata.normalize("NFC", typed).split()).strip("'")
    if text.count("(") + text.lower().count("not") > _MOST_NESTING:
        raise UsageError(f"the question has over {_MOST_NESTING} brackets and nots")
    try:
        found = _grammar().parse_string(text, parse_all=True)
    except pp.ParseBaseException as error:
        word = text[error.loc :].lstrip(_SPACES).partition(" ")[0]
        cause = f"{quote(word)} makes no sense here" if word else "the question stops short"
        at = Word(word, text.index(word, error.loc) if word else len(text) + 1)
        raise pointing(text, Misread(at, cause, f"For example: {example}")) from None
    except Misread as misread:
        raise pointing(text, misread) from None
    whether, where, given = found
    parts = claims_in(whether, given)
    if sum(1 if part.verb.text == "is" else len(part.objects) for part in parts) > MOST_PARTS:
        raise UsageError(f"the question is too long: over {MOST_PARTS} parts")
    return Question(text, whether, where, given)


def meaning(
    question: Question, claim_for: Callable[[Phrase, Word, Phrase], Formula]
) -> tuple[Formula, Formula]:
    """Of `whether` and `given`. `claim_for` is a game's reading of a subject, verb and object."""
    # From left to right, so that the first bad word is the one to be blamed.
    parts = sorted(claims_in(question.whether, question.given), key=lambda part: part.verb.column)
    meant = {
        part: junction(
            part.joined_by == "and",
            [claim_for(part.subject, part.verb, each) for each in part.objects],
        )
        for part in parts
    }
    return substituted(question.whether, meant.get), substituted(question.given, meant.get)


def without_article(phrase: Phrase) -> Phrase:
    """`a` is an ace when it stands alone, or as in `A spades`."""
    first, *rest = (word.text.lower() for word in phrase)
    is_an_ace = not rest or (first == "a" and rest[0] in _SUIT_WORDS)
    return phrase[1:] if first in _ARTICLES and not is_an_ace else phrase


def pointing(text: str, misread: Misread) -> UsageError:
    error = UsageError(misread.cause, fix=misread.fix)
    error.point_at(text, misread.word.column, len(misread.word.text))
    return error


@cache
def _grammar() -> pp.ParserElement:
    """`a - b` is `a + b`, but for blaming what follows `a` if `b` is not there."""
    letter, keywords = rf"[^{_SPACES}()<>=!]", "and|or|not|is|isn't|isn’t|has|have|no|given"

    def token(pattern: str) -> pp.ParserElement:
        return pp.Regex(f"(?i){pattern}").set_whitespace_chars(_SPACES)

    def keyword(words: str) -> pp.ParserElement:
        return token(f"(?:{words})(?!{letter})")

    def as_word(name: str = "") -> Callable[[str, int, pp.ParseResults], list[Word]]:
        return lambda _, column, found: [Word(name or found[0], column)]

    word = token(f"(?!(?:{keywords})(?!{letter})){letter}+").add_parse_action(as_word())
    lead = keyword("|".join([*_ARTICLES, "red", "black"])).add_parse_action(as_word())
    number = keyword(r"\d+").add_parse_action(as_word())
    phrase = (lead + pp.FollowedBy(word))[0, 2] + word + pp.Opt(number)
    phrase.add_parse_action(lambda found: [tuple(found)])
    no, joiner = keyword("not|no"), keyword("and|or").add_parse_action(as_word())
    is_, has = keyword("is").add_parse_action(as_word("is")), keyword("has|have")
    isnt = (keyword("isn't|isn’t") | token("!=")).add_parse_action(as_word("is"))
    sign = token("<=|>=|==?|<|>").add_parse_action(as_word())
    verb = is_ | has.add_parse_action(as_word("has")) | sign
    # In `is 9 or 10` the `or` goes on with the list, since no verb follows.
    objects = pp.Group(phrase + (joiner + phrase + ~(verb | isnt))[...])
    denied = pp.Empty().add_parse_action(lambda: [True])
    part = phrase - (
        isnt + denied | verb + pp.Opt(no.copy().add_parse_action(lambda: [True]), False)
    )
    part = (part - objects).add_parse_action(lambda found: [_part(*found)])

    anything, negated = pp.Forward(), pp.Forward()
    bracketed = token(r"\(").suppress() - anything - token(r"\)").suppress()
    denial = (keyword("not").suppress() - negated).add_parse_action(lambda f: [negation(f[0])])
    negated <<= denial | bracketed | part
    both = negated + (keyword("and").suppress() - negated)[...]
    both.add_parse_action(lambda found: [junction(True, found)])
    either = both + (keyword("or").suppress() - both)[...]
    anything <<= either.add_parse_action(lambda found: [junction(False, found)])

    where = (keyword("where") + keyword("is|are") | keyword("where's|where’s")).suppress() - phrase
    asked = where.add_parse_action(lambda f: [True, f[0]])
    asked |= anything.copy().add_parse_action(lambda found: [found[0], ()])
    end = pp.StringEnd().set_whitespace_chars(_SPACES)
    whole: pp.ParserElement = asked + pp.Opt(keyword("given").suppress() - anything, True) - end
    return whole


def _part(subject: Phrase, verb: Word, is_denied: bool, listed: Sequence[Phrase]) -> Formula:
    """`is not 9 or 10` denies both. `has no clubs and the Qs` could mean two things."""
    joiners: list[Word] = listed[1::2]  # type: ignore[assignment]
    if odd := [word for word in joiners if word.text.lower() != joiners[0].text.lower()]:
        raise Misread(odd[0], "one list has both 'and' and 'or'", "Say each part in full.")
    joined_by = joiners[0].text.lower() if joiners else "or"
    if is_denied and joined_by == "and":
        fix = "Say each part in full, or use 'or' to deny both."
        raise Misread(joiners[0], "it is not clear whether this is denied too", fix)
    part = Part(subject, verb, tuple(listed[::2]), joined_by)
    return negation(part) if is_denied else part
