"""Why a card of a pile game is where it is."""

from collections.abc import Sequence

from logic_solver.common.errors import (
    EnginesDisagree,
    UsageError,
)
from logic_solver.common.explanation import Explanation, Step
from logic_solver.common.notation.lines import Line
from logic_solver.common.notation.spelling import RANK_NAMES, RANKS, fold
from logic_solver.common.notation.wording import listing
from logic_solver.common.notation.words import question
from logic_solver.pile_games.cards import Card, CardWords, of_rank
from logic_solver.pile_games.engines.counter import count
from logic_solver.pile_games.game import PileGame
from logic_solver.pile_games.piles import Holds, PileFact, Piles


def explain_card(game: PileGame, typed: Sequence[str]) -> Explanation:
    """Why a card is where it is, or is not with some holder, or how it could be."""
    from logic_solver.pile_games.engines.cpsat import PileModel, one_layout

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
    if asked and asked in possible and len(possible) > 1:
        layout = one_layout(piles.given(PileFact(0, asked, Holds.ALL, frozenset([card]))))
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
    steps = _quoted(_telling(cited, card))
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
    steps = _quoted(facts)
    holders = listing(dict.fromkeys(fact.holder for fact in facts))
    return Explanation(
        f"{holders} must have a {RANK_NAMES[rank]}.", steps, tuple(f.line for f in facts)
    )


def _quoted(facts: list[PileFact]) -> tuple[Step, ...]:
    return tuple(Step("log", f"Line {fact.line}: {fact.reason}.") for fact in facts)


def _telling(facts: list[PileFact], card: Card) -> list[PileFact]:
    """The facts, less those that merely share a line with one about this card."""
    about_it = {fact.line for fact in facts if card in fact.cards}
    return [fact for fact in facts if card in fact.cards or fact.line not in about_it]


def _room(piles: Piles) -> str:
    return (
        f"The piles hold {listing(f'{size} ({holder})' for holder, size in piles.sizes.items())}."
    )
