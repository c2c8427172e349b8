"""The piles as a CP-SAT model with one solution for each layout, and a switch for each line."""

from collections import Counter

from ortools.sat.python import cp_model

from logic_solver.common.errors import EnginesDisagree, GaveUp
from logic_solver.common.limits import Limits
from logic_solver.common.sat import SwitchedModel, each_solution, solve
from logic_solver.pile_games.cards import Card
from logic_solver.pile_games.piles import Count, Holds, Piles

MOST = 500_000  # layouts: enumeration is for endgames


class PileModel(SwitchedModel):
    def __init__(self, piles: Piles) -> None:
        super().__init__()
        self.piles = piles
        self.has = {(h, c): self.model.new_bool_var("") for c in piles.cards for h in piles.sizes}
        for card in piles.cards:
            self.model.add_exactly_one(self.has[holder, card] for holder in piles.sizes)
        for holder, size in piles.sizes.items():
            self.model.add(sum(self.has[holder, card] for card in piles.cards) == size)
        for fact in piles.facts:
            cards = [self.has[fact.holder, card] for card in piles.cards if card in fact.cards]
            if fact.holds is Holds.SOME:
                self.require(fact.line, cards)
                continue
            for has in cards:
                self.require(fact.line, [has if fact.holds is Holds.ALL else ~has])

    def switched_on(self) -> cp_model.CpModel:
        self.model.add_bool_and([self.switch(fact.line) for fact in self.piles.facts])
        return self.model


def enumerate_piles(piles: Piles, limits: Limits | None = None) -> Count:
    board = PileModel(piles)
    model, hands = board.switched_on(), []
    for holder in piles.sizes:  # each is read as one number, with a bit a card
        hands.append(model.new_int_var(0, 1 << len(piles.cards), ""))
        model.add(hands[-1] == sum(board.has[holder, c] * 2**n for n, c in enumerate(piles.cards)))
    model.add_decision_strategy(
        [*board.has.values()], cp_model.CHOOSE_FIRST, cp_model.SELECT_MAX_VALUE
    )
    seen = Counter[tuple[str, int]]()
    if not each_solution(
        model, hands, lambda bits: seen.update(zip(piles.sizes, bits)), MOST, limits or Limits()
    ):
        raise GaveUp(f"there are over {MOST:,} layouts to visit", fix="Use the default engine.")
    holding = {card: Counter[str]() for card in piles.cards}
    for (holder, bits), layouts in seen.items():
        for n, card in enumerate(piles.cards):
            holding[card][holder] += layouts * (bits >> n & 1)
    by_card = {card: {h: got[h] for h in piles.sizes if got[h]} for card, got in holding.items()}
    return Count(seen.total() // len(hands), by_card)


def one_layout(piles: Piles) -> dict[Card, str]:
    board = PileModel(piles)
    if not (solver := solve(board.switched_on())):
        raise EnginesDisagree("the counter finds a layout, and CP-SAT finds none")
    return {card: holder for (holder, card), has in board.has.items() if solver.value(has)}
