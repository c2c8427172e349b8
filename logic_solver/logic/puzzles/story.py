"""Bare clues told as a legal game, whose other moves give away as little as they can."""

from random import Random

from logic_solver.common.notation.spelling import JOKER
from logic_solver.logic.explain.inferences import Candidates
from logic_solver.logic.game.in_play import GameInPlay
from logic_solver.logic.game.moves import CardMove, GuessCard, playable_cards
from logic_solver.logic.game.ranks import includes, is_single, ranks_in, single_rank
from logic_solver.logic.game.record import Clue, Game, Phase, notebook
from logic_solver.logic.game.rules import Colour, partner

SOLVER = 0  # the seat of whoever solves the puzzle


class Storyteller:
    """`obvious` is what easy reasoning gets from the clues: saying that again does no harm."""

    def __init__(self, deal: Game, clues: list[Clue], obvious: Candidates, rng: Random) -> None:
        self.play, self.obvious, self.rng = GameInPlay.of_record(deal), obvious, rng
        self.rules, self.layout = deal.setup.rules, self.play.layout
        self.to_name = {clue.position for clue in clues if not clue.denied}
        self.to_deny = [(clue.position, single_rank(clue.ranks)) for clue in clues if clue.denied]

    def tell(self, most_turns: int) -> Game | None:
        """The solver's notebook, or None if the clues do not come out in so few turns."""
        turns = 0
        while self.to_name or self.to_deny or self.play.table.phase is Phase.REVEAL:
            phase = self.play.table.phase
            if phase is Phase.GUESS:
                turns += 1
            if turns > most_turns or phase is Phase.DECLARE:
                return None
            move = self._guess() if phase is Phase.GUESS else self._show_or_turn_up()
            self.play = self.play.after(move)
        return notebook(self.play.record, SOLVER)

    def _show_or_turn_up(self) -> CardMove:
        table, moves = self.play.table, self.play.legal_moves()
        if table.phase is Phase.SHOW and table.turn != SOLVER:  # the solver learns nothing from it
            return self.rng.choice(moves)
        shuffled = self.rng.sample(moves, len(moves))
        move = max(shuffled, key=lambda move: self._worth_naming(move.position))
        self.to_name.discard(move.position)
        return move

    def _worth_naming(self, card: int) -> tuple[bool, bool, bool]:
        """Best is a card that a clue names, and next one that the solver knows anyway."""
        seen = card in self.play.table.seen_by(SOLVER)
        return card in self.to_name, seen, is_single(self.obvious[card])

    def _guess(self) -> GuessCard:
        table, rng = self.play.table, self.rng
        seat, cards = table.turn, playable_cards(table)
        targets = rng.sample(cards, len(cards))
        for card, rank in rng.sample(self.to_deny, len(self.to_deny)):
            if card in targets and rank in self._believable(card):
                self.to_deny.remove((card, rank))
                return GuessCard(seat, card, rank)
        card = max(targets, key=self._worth_naming)
        if self._a_miss_is_better(card):
            solvers_first = sorted(targets, key=lambda target: self.rules.owner(target) != SOLVER)
            for target in solvers_first:
                if (near := self._near_miss(target)) is not None:
                    return GuessCard(seat, target, near)
        self.to_name.discard(card)
        return GuessCard(seat, card, self.layout[card])

    def _a_miss_is_better(self, card: int) -> bool:
        """Whether a miss serves the story better than a hit. It turns up a guesser's own card."""
        seat = self.play.table.turn
        has_one_to_name = bool(self.to_name.intersection(self.play.table.face_down(seat)))
        if has_one_to_name and seat != partner(SOLVER):  # the partner can show it instead
            return True
        gives_nothing_away = self.rules.owner(card) == SOLVER and not has_one_to_name
        return not (card in self.to_name or gives_nothing_away)

    def _near_miss(self, card: int) -> int | None:
        """A rank that is close to the truth, and that the solver can rule out anyway."""
        truth = self.layout[card]
        ranks = [rank for rank in self._believable(card) if rank != JOKER]
        ruled_out = [rank for rank in ranks if not includes(self.obvious[card], rank)]
        near = [rank for rank in ruled_out if abs(rank - truth) <= 3 or truth == JOKER]
        return self.rng.choice(near) if near else None

    def _believable(self, card: int) -> list[int]:
        """The ranks that the guesser cannot rule out at a glance."""
        table, colours, rules = self.play.table, self.play.table.setup.colours, self.rules
        visible = {
            p: (self.layout[p], colours[p]) for p in (*table.seen_by(table.turn), *table.face_up)
        }
        in_row = [p for p in rules.row(rules.owner(card)) if p in visible]

        def fits(named: tuple[int, Colour]) -> bool:
            pairs = ((visible[p], named) if p < card else (named, visible[p]) for p in in_row)
            return named not in visible.values() and all(rules.in_order(*pair) for pair in pairs)

        return [rank for rank in ranks_in(rules.deck) if fits((rank, colours[card]))]
