"""The questions that can be asked of any game of piles."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from logic_solver.engines.limits import Limits
from logic_solver.errors import (
    Contradiction,
    EnginesDisagree,
    GaveUp,
    Repair,
    SolverError,
    UsageError,
)
from logic_solver.explain.steps import Explanation, Step
from logic_solver.notation.lines import Line
from logic_solver.notation.spelling import RANK_NAMES, RANKS, fold, listing
from logic_solver.notation.words import question, seats_called
from logic_solver.piles.base import PileGame, Section
from logic_solver.piles.cards import SUIT_NAMES, Card, CardWords, card_spelt, of_rank, rank, suit
from logic_solver.piles.counter import count
from logic_solver.piles.model import Fact, Holds, Piles
from logic_solver.piles.reader import SETUP, play_through, read_log, read_pile_game


@dataclass(frozen=True)
class Whereabouts:
    odds: dict[str, float]  # by possible holder


@dataclass(frozen=True)
class PileOdds:
    """Who holds each hidden card, and the answers to the game's own questions."""

    game: str
    viewer: str
    layouts: int
    cards: dict[Card, Whereabouts] = field(repr=False)
    sections: list[Section] = field(repr=False)

    def to_dict(self) -> dict[str, Any]:
        def plain(value: Fraction | str) -> float | str:
            return value if isinstance(value, str) else float(value)

        answers = {
            key: {
                row: {column: plain(v) for column, v in cells.items()}
                for row, cells in rows.items()
            }
            for key, _, rows in self.sections
        }
        cards = {card: {"odds": dict(where.odds)} for card, where in self.cards.items()}
        heading = {"game": self.game, "viewer": self.viewer, "layouts": self.layouts}
        return heading | {"cards": cards, "answers": answers}


def parse_piles(kind: type[PileGame], text: str, at: int | None = None) -> PileGame:
    """The game after line `at`, checked to be legal and consistent."""
    try:
        game = read_pile_game(kind, text, at)
        if not count(game.piles).layouts:
            raise _contradiction(game.piles)
    except Contradiction as error:
        lines = read_log(kind, text).up_to(at, keeping=SETUP)
        error.repairs = tuple(_repairs(kind, lines, error.lines))
        raise
    return game


def check_question(game: PileGame, viewer: str | None, trust: float) -> None:
    if trust:
        raise UsageError(f"trust makes no sense for {game.name.title()}")
    if viewer is not None and seats_called(viewer, game.players) != [game.me]:
        raise UsageError(f"a {game.name} log answers only for its owner, {game.players[game.me]}")


def pile_odds(game: PileGame, engine: str = "auto", limits: Limits | None = None) -> PileOdds:
    if engine == "cpsat":
        from logic_solver.piles.cpsat import MOST, enumerate_piles

        if (layouts := count(game.piles).layouts) > MOST:
            cause = f"{layouts:,} layouts are too many to visit: the limit is {MOST:,}"
            raise GaveUp(cause, fix="Use the default engine.")
        counted = enumerate_piles(game.piles, limits)
    else:
        counted = count(game.piles)
    if not any(game.held):  # between deals
        return PileOdds(game.name, game.players[game.me], 1, {}, [])
    cards = {
        card: Whereabouts({holder: n / counted.layouts for holder, n in holders.items()})
        for card, holders in counted.holding.items()
    }
    return PileOdds(
        game.name, game.players[game.me], counted.layouts, cards, game.sections(counted)
    )


def explain_card(game: PileGame, typed: Sequence[str]) -> Explanation:
    """Why a card is where it is, or is not with some holder, or how it could be."""
    from logic_solver.piles.cpsat import PileModel, one_layout

    piles = game.piles
    if not any(game.held):
        raise UsageError("no deal is under way")
    if len(typed) == 1 and RANKS.get(fold(typed[0])):
        return _explain_rank(piles, RANKS[fold(typed[0])])
    holders = [*piles.sizes, game.players[game.me]]
    with question(
        CardWords(Line(0, ("why", *typed)), f"why Qs {next(iter(piles.sizes))}")
    ) as words:
        card = words.card()
        asked = holders[words.seat(holders)] if words else None
    if card not in piles.cards:
        where = "in your hand" if card in game.mine else "out in the open"
        return Explanation(f"{card} is {where}.", (Step("log", "You have seen it."),))
    if asked and asked not in piles.sizes:
        return Explanation(
            f"{card} is not in your hand.", (Step("log", "You know your own cards."),)
        )
    possible = list(count(piles).holding[card])
    if asked in possible and asked and len(possible) > 1:
        layout = one_layout(piles.given(Fact(0, asked, Holds.ALL, frozenset([card]))))
        hands = [" ".join([f"{h}:", *(c for c in layout if layout[c] == h)]) for h in piles.sizes]
        steps = tuple(Step("layout", hand) for hand in hands)
        return Explanation(f"{card} can be with {asked}: this fits every line.", steps, (), layout)

    excluded = (
        [asked]
        if asked and asked not in possible
        else [h for h in piles.sizes if h not in possible]
    )
    board = PileModel(piles)
    board.model.add_bool_or(board.has[holder, card] for holder in excluded)
    lines = board.conflict()
    if lines is None:
        raise EnginesDisagree(f"they differ on where {card} can be")
    cited = [fact for fact in piles.facts if fact.line in lines]
    steps = tuple(
        Step("log", f"Line {fact.line}: {fact.reason}.") for fact in _telling(cited, card)
    )
    if rest := [h for h in excluded if not any(fact.rules_out(card, h) for fact in cited)]:
        steps += (
            Step(
                "count",
                f"{_room(piles)} With {card} at {listing(rest, 'or')}, the rest would not fit.",
            ),
        )
    if excluded == [asked]:
        conclusion = f"{card} cannot be with {asked}."
    else:
        conclusion = f"{card} {'can be' if possible[1:] else 'is'} with {listing(possible, 'or')}."
    return Explanation(
        conclusion, steps or (Step("count", "Nothing rules out any holder."),), tuple(lines)
    )


def _explain_rank(piles: Piles, rank: int) -> Explanation:
    """The lines that put some card of this rank in a hand."""
    facts = [f for f in piles.facts if f.holds is not Holds.NONE and f.cards <= of_rank(rank)]
    if not facts:
        return Explanation(f"No line says who has a {RANK_NAMES[rank]}.", ())
    steps = tuple(Step("log", f"Line {fact.line}: {fact.reason}.") for fact in facts)
    holders = listing(dict.fromkeys(fact.holder for fact in facts))
    return Explanation(
        f"{holders} must have a {RANK_NAMES[rank]}.", steps, tuple(f.line for f in facts)
    )


def _telling(facts: list[Fact], card: Card | None = None) -> list[Fact]:
    """The facts, less those that merely share a line with one about this card."""
    about_it = {fact.line for fact in facts if card in fact.cards}
    return [fact for fact in facts if card in fact.cards or fact.line not in about_it]


def _room(piles: Piles) -> str:
    return (
        f"The piles hold {listing(f'{size} ({holder})' for holder, size in piles.sizes.items())}."
    )


def _contradiction(piles: Piles) -> Contradiction:
    from logic_solver.piles.cpsat import PileModel

    lines = PileModel(piles).conflict()
    if lines is None:
        raise EnginesDisagree("the counter finds no layout, and CP-SAT finds one")
    reasons = " ".join(f"{fact.reason}." for fact in piles.facts if fact.line in lines)
    cause = f"{'these lines cannot all' if lines[1:] else 'this line cannot'} be true"
    return Contradiction(cause, lines, f"{reasons} The unseen cards cannot be dealt that way.")


def _repairs(
    kind: type[PileGame], lines: Sequence[Line], blamed: Sequence[int]
) -> Iterator[Repair]:
    """Each change of one card on a blamed line that mends the log, the latest line first."""
    for at, line in reversed(list(enumerate(lines))):
        for place, word in enumerate(line.words if line.number in blamed else ()):
            for slip, meant in _near(card) if (card := card_spelt(word)) else ():
                changed = line._replace(
                    words=(*line.words[:place], meant, *line.words[place + 1 :])
                )
                try:
                    game = play_through(kind, [*lines[:at], changed, *lines[at + 1 :]])
                except SolverError:
                    continue
                if count(game.piles).layouts:
                    yield Repair(line.number, game.canonical[line.number], slip)


def _near(card: Card) -> list[tuple[str, Card]]:
    ranks = [RANK_NAMES[(rank(card) + step - 1) % 13 + 1] for step in (-1, 1)]
    suits = [("the wrong suit", card[:-1] + other) for other in SUIT_NAMES if other != suit(card)]
    return suits + [("the rank is off by one", name + suit(card)) for name in ranks]
