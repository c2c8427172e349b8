"""Bare clues told as a legal game, whose other moves give away as little as they can."""

from random import Random

from logic_solver.common.notation.spelling import JOKER
from logic_solver.logic.explain.inferences import Candidates
from logic_solver.logic.game.dealer import notebook, true_layout
from logic_solver.logic.game.ranks import ranks_in
from logic_solver.logic.game.record import Clue, Event, Game, Guess, Reveal, Show
from logic_solver.logic.game.referee import Phase, opening
from logic_solver.logic.game.rules import Colour, partner

SOLVER = 0  # the seat of whoever solves the puzzle


class Storyteller:
    """`obvious` is what easy reasoning gets from the clues: saying that again does no harm."""

    def __init__(self, deal: Game, clues: list[Clue], obvious: Candidates, rng: Random) -> None:
        self.deal, self.obvious, self.rng = deal, obvious, rng
        self.rules, self.layout, self.table = deal.setup.rules, true_layout(deal), opening(deal)
        self.to_name = {clue.position for clue in clues if not clue.denied}
        self.to_deny = [(c.position, c.ranks.bit_length() - 1) for c in clues if c.denied]

    def tell(self, most_turns: int) -> Game | None:
        """The solver's notebook, or None if the clues do not come out in so few turns."""
        events: list[Event] = []
        while self.to_name or self.to_deny or self.table.phase is Phase.REVEAL:
            turns = sum(isinstance(event, Guess) for event in events)
            out_of_turns = turns == most_turns and self.table.phase is Phase.GUESS
            if out_of_turns or self.table.phase is Phase.DECLARE:
                return None
            events.append(self._guess() if self.table.phase is Phase.GUESS else self._card())
            self.table = self.table.after(events[-1])
        return notebook(self.deal.then(*events), SOLVER)

    def _card(self) -> Show | Reveal:
        table = self.table
        showing = table.phase is Phase.SHOW
        cards = table.showable(table.actor) if showing else table.face_down(table.actor)
        if showing and table.turn != SOLVER:
            return Show(self.rng.choice(cards))
        card = max(self.rng.sample(cards, len(cards)), key=self._worth_naming)
        self.to_name.discard(card)
        return Show(card) if showing else Reveal(card, self.layout[card])

    def _worth_naming(self, card: int) -> tuple[bool, bool, bool]:
        told = card in self.table.seen_by(SOLVER)
        return card in self.to_name, told, self.obvious[card].bit_count() == 1

    def _guess(self) -> Guess:
        seat, rng = self.table.turn, self.rng
        targets = rng.sample(cards := self.table.guessable(seat), len(cards))
        for card, rank in rng.sample(self.to_deny, len(self.to_deny)):
            if card in targets and rank in self._believable(card):
                self.to_deny.remove((card, rank))
                return Guess(seat, card, rank, right=False)
        wants_to_reveal = self.to_name & set(self.table.face_down(seat))
        card = max(targets, key=self._worth_naming)
        free_hit = self.rules.owner(card) == SOLVER and not wants_to_reveal
        if not (card in self.to_name or free_hit) or (wants_to_reveal and seat != partner(SOLVER)):
            for target in sorted(targets, key=lambda target: self.rules.owner(target) != SOLVER):
                if (near := self._near_miss(target)) is not None:
                    return Guess(seat, target, near, right=False)
        self.to_name.discard(card)
        return Guess(seat, card, self.layout[card], right=True)

    def _near_miss(self, card: int) -> int | None:
        """A rank that is close to the truth, and that the solver can rule out anyway."""
        truth = self.layout[card]
        ranks = [
            r for r in self._believable(card) if not self.obvious[card] >> r & 1 and r != JOKER
        ]
        near = [rank for rank in ranks if abs(rank - truth) <= 3 or truth == JOKER]
        return self.rng.choice(near) if near else None

    def _believable(self, card: int) -> list[int]:
        """The ranks that the guesser cannot rule out at a glance."""
        table, colours, rules = self.table, self.deal.setup.colours, self.rules
        visible = {
            p: (self.layout[p], colours[p]) for p in (*table.seen_by(table.turn), *table.face_up)
        }
        in_row = [p for p in rules.row(rules.owner(card)) if p in visible]

        def fits(named: tuple[int, Colour]) -> bool:
            pairs = ((visible[p], named) if p < card else (named, visible[p]) for p in in_row)
            return named not in visible.values() and all(rules.in_order(*pair) for pair in pairs)

        return [rank for rank in ranks_in(rules.deck) if fits((rank, colours[card]))]
