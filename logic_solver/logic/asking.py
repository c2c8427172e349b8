"""Any question about the cards of Logic: what its words mean, and its exact answer."""

from fractions import Fraction
from functools import reduce

from logic_solver.common.answer import Answer, impossible_condition
from logic_solver.common.errors import SolverError
from logic_solver.common.formulas import Formula, junction
from logic_solver.common.notation.lines import Line
from logic_solver.common.notation.questions import (
    Misread,
    Phrase,
    Word,
    meaning,
    pointing,
    read_question,
    without_article,
)
from logic_solver.common.notation.spelling import NUMBER_WORDS, RANKS, fold
from logic_solver.common.notation.wording import quote
from logic_solver.common.notation.words import Words
from logic_solver.logic.engines.outcomes import Compared, Is, Share, outcomes, ranks_that_are
from logic_solver.logic.engines.paths import Paths
from logic_solver.logic.game.ranks import just
from logic_solver.logic.game.rules import Colour
from logic_solver.logic.game.view import View
from logic_solver.logic.layouts import labels_in, spelt
from logic_solver.logic.log.statements import COLOURS, card_spelt_as, read_position

_RANKS = RANKS | NUMBER_WORDS


def answer(paths: Paths, typed: str) -> Answer:
    view, labels = paths.view, labels_in(paths.view.setup)
    example = f"{labels[-1]} is 3 and {labels[0]} > {labels[view.rules.hand]}"
    question, reader = read_question(typed, example), _Reader(view)
    try:
        whether, given = meaning(question, reader.claim)
        places = reader.places(question.where, range(paths.size)) if question.where else {}
    except Misread as misread:
        raise pointing(question.text, misread) from None
    if question.where:
        whether = junction(False, places.values())

    found = outcomes(paths, (given, whether, *places.values()))

    def share(formula: int, truth: bool = True) -> Share:
        shares = (each for truths, each in found.items() if truths[0] and truths[formula] is truth)
        return reduce(Share.plus, shares, Share())

    everything, yes, no = share(0), share(1), share(1, truth=False)
    if not everything.layouts:
        raise impossible_condition()
    weights = {labels[position]: share(n).weight for n, position in enumerate(places, 2)}
    likeliest = sorted(filter(weights.__getitem__, weights), key=lambda place: -weights[place])
    return Answer(
        question=question.text,
        viewer=view.name,
        probability=yes.weight / everything.weight,
        fraction=str(Fraction(yes.weight, everything.weight)),
        layouts=yes.layouts,
        out_of=everything.layouts,
        example=spelt(yes.best[1], labels) if yes.layouts else None,
        counterexample=spelt(no.best[1], labels) if no.layouts else None,
        places={place: weights[place] / everything.weight for place in likeliest},
    )


class _Reader:
    def __init__(self, view: View) -> None:
        self._view, self._setup = view, view.setup

    def claim(self, subject: Phrase, verb: Word, thing: Phrase) -> Formula:
        if verb.text == "has":
            row = self._setup.rules.row(self._seat(subject))
            return junction(False, self.places(thing, row).values())
        position, sign = self._position(subject), "=" if verb.text in ("is", "==") else verb.text
        card = without_article(thing) if verb.text == "is" else thing
        if not _is_a_card(card[0]) or (verb.text != "is" and card[1:]):
            return self._compared(position, sign, thing)
        if sign == "=":
            return self.places(card, range(position, position + 1)).get(position, False)
        rank, colour = _card(card)
        if rank is None or colour is not None:
            raise Misread(card[0], "only ranks can be compared")
        return Is(position, ranks_that_are(sign, rank))

    def places(self, card: Phrase, positions: range) -> dict[int, Formula]:
        """By position, the claim that the card lies there."""
        rank, colour = _card(without_article(card))
        fitting = [p for p in positions if colour in (None, self._setup.colours[p])]
        return {p: True if rank is None else Is(p, just(rank)) for p in fitting}

    def _compared(self, position: int, sign: str, other: Phrase) -> Formula:
        word = without_article(other)[0]
        has_a_number = any(letter.isdecimal() for each in other for letter in each.text)
        if not has_a_number or self._is_no_name(word):
            raise Misread(word, f"{quote(word.text)} is not a rank", "Write it like 9, 10h or Q.")
        return Compared(position, sign, self._position(other))

    def _is_no_name(self, word: Word) -> bool:
        return word.text[0].isdecimal() and all(p[0] != word.text[0] for p in self._setup.players)

    def _position(self, phrase: Phrase) -> int:
        if self._is_no_name(phrase[0]):
            fix = f"Put the position first, as in {self._setup.label(0)} > 7."
            raise Misread(phrase[0], f"{quote(phrase[0].text)} is not a position", fix)
        words = Words(Line(0, ("", *(word.text for word in phrase))), self._setup.label(0))
        try:
            position = read_position(words, self._setup)
        except SolverError as error:
            raise Misread(phrase[-1 - len(words.left)], error.cause, error.fix) from None
        _check_ends_with(phrase, len(phrase) - len(words.left))
        return position

    def _seat(self, phrase: Phrase) -> int:
        _check_ends_with(phrase, 1)
        name, players = phrase[0].text, self._setup.players
        is_me = fold(name) in ("i", "me") and fold(name) not in map(fold, players)
        if is_me and self._view.viewer is not None:
            return self._view.viewer
        try:
            return Words(Line(0, ("", name)), "").seat(players)
        except SolverError as error:
            raise Misread(phrase[0], error.cause, error.fix) from None


def _is_a_card(word: Word) -> bool:
    key = fold(word.text)
    return key in _RANKS or key in COLOURS or card_spelt_as(key) is not None


def _card(phrase: Phrase) -> tuple[int | None, Colour | None]:
    """`9h`, `9`, `red` or `red 9`."""
    key = fold(phrase[0].text)
    if key in ("red", "black") and phrase[1:]:
        rank, _ = _card(phrase[1:])
        return rank, COLOURS[key]
    _check_ends_with(phrase, 1)
    if key in _RANKS or key in COLOURS:
        return _RANKS.get(key), COLOURS.get(key)
    if card := card_spelt_as(key):
        return card
    raise Misread(phrase[0], f"{quote(phrase[0].text)} is not a card", "Write it like 9h or Q.")


def _check_ends_with(phrase: Phrase, words: int) -> None:
    if extra := phrase[words:]:
        fix = "Put 'and' or 'or' between the parts."
        raise Misread(extra[0], f"{quote(extra[0].text)} makes no sense here", fix)
