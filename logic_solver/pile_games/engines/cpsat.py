"""The piles as a CP-SAT model with one solution for each layout."""

from collections import Counter
from collections.abc import Container

from ortools.sat.python import cp_model

from logic_solver.common.limits import Limits
from logic_solver.common.sat import Enumeration, finish
from logic_solver.pile_games.cards import Card
from logic_solver.pile_games.piles import Count, Holds, Piles

MOST_LAYOUTS = 500_000  # visiting every layout is for endgames


def _model(piles: Piles) -> tuple[cp_model.CpModel, dict[tuple[str, Card], cp_model.IntVar]]:
    """The model, and its variables: whether each holder has each card."""
    model = cp_model.CpModel()
    has = {(holder, card): model.new_bool_var("") for card in piles.cards for holder in piles.sizes}

    def held(holder: str, cards: Container[Card]) -> list[cp_model.IntVar]:
        return [has[holder, card] for card in piles.cards if card in cards]

    for card in piles.cards:
        model.add_exactly_one(has[holder, card] for holder in piles.sizes)
    for holder, size in piles.sizes.items():
        model.add(sum(held(holder, piles.cards)) == size)
        for batch in piles.batches:
            model.add(sum(held(holder, batch.cards)) == batch.share(holder))
    for fact in piles.facts:
        match fact.holds:
            case Holds.SOME:
                model.add_bool_or(held(fact.holder, fact.cards))
            case Holds.ALL:
                model.add_bool_and(held(fact.holder, fact.cards))
            case Holds.NONE:
                model.add_bool_and(~card for card in held(fact.holder, fact.cards))
    return model, has


def enumerate_piles(piles: Piles, limits: Limits | None = None) -> Count:
    """The same count as the counter's, made by visiting every layout."""
    model, has = _model(piles)
    # Reading a solution's variables is slow, so each pile is one number with a bit for each card.
    bits = {card: 1 << n for n, card in enumerate(piles.cards)}
    hands = []
    for holder in piles.sizes:
        hand = model.new_int_var(0, 1 << len(piles.cards), "")
        model.add(hand == sum(has[holder, card] * bit for card, bit in bits.items()))
        hands.append(hand)
    model.add_decision_strategy([*has.values()], cp_model.CHOOSE_FIRST, cp_model.SELECT_MAX_VALUE)

    seen = Counter[tuple[str, int]]()  # the layouts in which a holder has just these cards

    def visit(numbers: list[int]) -> None:
        seen.update(zip(piles.sizes, numbers))

    finish([Enumeration(model, hands, visit)], limits or Limits())

    by_card = {card: Counter[str]() for card in piles.cards}
    for (holder, number), layouts in seen.items():
        for card, bit in bits.items():
            if number & bit:
                by_card[card][holder] += layouts
    holding = {
        card: {holder: layouts[holder] for holder in piles.sizes if layouts[holder]}
        for card, layouts in by_card.items()
    }
    return Count(seen.total() // len(hands), holding)  # each layout was seen once for each pile
