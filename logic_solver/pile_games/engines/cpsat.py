"""The piles as a CP-SAT model with one solution for each layout, and a switch for each line."""

from collections import Counter

from ortools.sat.python import cp_model

from logic_solver.common.errors import EnginesDisagree
from logic_solver.common.limits import Limits
from logic_solver.common.sat import Enumeration, SwitchedModel, finish, solve
from logic_solver.pile_games.cards import Card
from logic_solver.pile_games.piles import Count, Holds, PileFact, Piles, ShuffledBatch

MOST_LAYOUTS = 500_000  # visiting every layout is for endgames


class PileModel(SwitchedModel):
    def __init__(self, piles: Piles) -> None:
        super().__init__()
        self.piles = piles
        self.has = {
            (holder, card): self.model.new_bool_var("")
            for card in piles.cards
            for holder in piles.sizes
        }
        for card in piles.cards:
            self.model.add_exactly_one(self.has[holder, card] for holder in piles.sizes)
        for holder, size in piles.sizes.items():
            self.model.add(sum(self.has[holder, card] for card in piles.cards) == size)
        for fact in piles.facts:
            self._require_fact(fact)
        for batch in piles.batches:
            self._require_shares(batch)

    def _require_shares(self, batch: ShuffledBatch) -> None:
        cards = [card for card in self.piles.cards if card in batch.cards]
        for holder in self.piles.sizes:
            held = sum(self.has[holder, card] for card in cards)
            self.model.add(held == batch.share(holder)).only_enforce_if(self.switch(batch.line))

    def _require_fact(self, fact: PileFact) -> None:
        held = [self.has[fact.holder, card] for card in self.piles.cards if card in fact.cards]
        match fact.holds:
            case Holds.SOME:
                self.require(fact.line, held)
            case Holds.ALL:
                for has in held:
                    self.require(fact.line, [has])
            case Holds.NONE:
                for has in held:
                    self.require(fact.line, [~has])

    def switched_on(self) -> cp_model.CpModel:
        self.model.add_bool_and([self.switch(proof.line) for proof in self.piles.proofs])
        return self.model


def enumerate_piles(piles: Piles, limits: Limits | None = None) -> Count:
    """The same count as the counter's, made by visiting every layout."""
    pile_model = PileModel(piles)
    model, has = pile_model.switched_on(), pile_model.has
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


def one_layout(piles: Piles) -> dict[Card, str]:
    pile_model = PileModel(piles)
    solver = solve(pile_model.switched_on())
    if solver is None:
        raise EnginesDisagree("the counter finds a layout, and CP-SAT finds none")
    return {card: holder for (holder, card), has in pile_model.has.items() if solver.value(has)}
