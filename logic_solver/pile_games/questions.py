"""Any question about who holds what: what its words mean, and its exact answer."""

from fractions import Fraction

from logic_solver.common.answer import Answer, impossible_condition
from logic_solver.common.errors import SolverError, UsageError
from logic_solver.common.formulas import Formula, claims_in, junction, substituted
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
from logic_solver.common.notation.spelling import NUMBER_WORDS, RANKS, SUITS, fold
from logic_solver.common.notation.wording import quote
from logic_solver.common.notation.words import Words
from logic_solver.pile_games.cards import SUIT_NAMES, Card, card_spelt, of_rank, of_suit
from logic_solver.pile_games.engines.counter import Chances, Watch, layouts_in, one_layout
from logic_solver.pile_games.game import PileGame
from logic_solver.pile_games.piles import STOCK, Holds, PileFact

_IN_THE_OPEN = "in no hand"
_SUITS = SUITS | {name: suit for suit, name in SUIT_NAMES.items()}


def answer(game: PileGame, typed: str) -> Answer:
    if not game.dealt:
        raise UsageError("no deal is under way")
    piles, me, other = game.piles, game.players[game.me], game.players[game.others[0]]
    question = read_question(typed, f"{other} has Qs and {other} has no clubs")

    def has(holder: str, cards: frozenset[Card]) -> Formula:
        if holder == me:
            return not cards.isdisjoint(game.mine)
        hidden = cards.intersection(piles.cards)
        return bool(hidden and holder in piles.sizes) and (holder, hidden)

    def claim(subject: Phrase, verb: Word, thing: Phrase) -> Formula:
        if verb.text != "has":
            raise Misread(verb, f"{quote(verb.text)} is for Logic", f"Ask like: {other} has Qs")
        return has(_holder(subject, game), _cards(thing))

    try:
        whether, given = meaning(question, claim)
        sought = _cards(question.where) if question.where else frozenset()
    except Misread as misread:
        raise pointing(question.text, misread) from None
    places = {holder: has(holder, sought) for holder in (me, *piles.sizes) if sought}
    if sought:
        whether = junction(False, places.values())
        places[_IN_THE_OPEN] = bool(sought.difference(piles.cards, game.mine))

    claims = set(claims_in(given, whether, *places.values()))
    watches = sorted(claims, key=lambda watch: (watch[0], sorted(watch[1])))
    chances = Chances(piles, watches)

    def is_so(formula: Formula, met: set[Watch]) -> bool:
        return bool(substituted(given, met.__contains__) and substituted(formula, met.__contains__))

    def chance_of(formula: Formula) -> Fraction:
        return chances.of(lambda met: is_so(formula, met))

    def layout_where(truth: bool) -> dict[str, str] | None:
        for met, _ in chances.outcomes:
            if is_so(True, met) and is_so(whether, met) is truth:
                facts = [
                    PileFact(0, holder, Holds.SOME if (holder, cards) in met else Holds.NONE, cards)
                    for holder, cards in watches
                ]
                return one_layout(piles.given(*facts))
        return None

    if not (condition := chance_of(True)):
        raise impossible_condition()
    layouts, chance = layouts_in(piles), chance_of(whether) / condition
    by_place = {place: float(chance_of(formula) / condition) for place, formula in places.items()}
    likeliest = sorted(filter(by_place.__getitem__, by_place), key=lambda place: -by_place[place])
    return Answer(
        question=question.text,
        viewer=me,
        probability=float(chance),
        fraction=str(chance),
        layouts=int(layouts * condition * chance),
        out_of=int(layouts * condition),
        example=layout_where(True),
        counterexample=layout_where(False),
        places={place: by_place[place] for place in likeliest},
    )


def _holder(phrase: Phrase, game: PileGame) -> str:
    word, *extra = without_article(phrase)
    if extra:
        raise Misread(extra[0], f"{quote(extra[0].text)} makes no sense here")
    if fold(word.text) not in map(fold, game.players):
        if fold(word.text) in ("i", "me"):
            return game.players[game.me]
        if fold(word.text) == STOCK:
            return STOCK
    try:
        return game.players[Words(Line(0, ("", word.text)), "").seat(game.players)]
    except SolverError as error:
        raise Misread(word, error.cause, error.fix) from None


def _cards(phrase: Phrase) -> frozenset[Card]:
    """`Qs`, `a queen`, `queens` or `clubs`."""
    word, *extra = without_article(phrase)
    key, ranks = fold(word.text), RANKS | NUMBER_WORDS
    is_a_plural = key.endswith("s") and len(key) > 3  # but not Qs or 10s
    rank = ranks.get(key.removesuffix("s") if is_a_plural else key)
    if extra:
        fix = "Ask about a card, a rank or a suit, like Qs, a queen or clubs."
        raise Misread(extra[0], f"{quote(extra[0].text)} makes no sense here", fix)
    if rank:
        return of_rank(rank)
    if card := card_spelt(key):
        return frozenset([card])
    if suit := _SUITS.get(key) or _SUITS.get(f"{key}s"):
        return of_suit(suit)
    raise Misread(word, f"{quote(word.text)} is not a card", "Write it like Qs, a queen or clubs.")
