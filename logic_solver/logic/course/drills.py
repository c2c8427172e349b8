"""Small puzzles that need just one lesson's skill.

The solver's techniques are coarser than a beginner's: it has one for a row's order, where the
course has three. So each of its steps is put down to the skill that it takes.

Deals are cheap, so the search tries them until one has a card that is a fair test: the skills so
far settle it in a few steps, the new one is used on that very card, and it cannot be done without.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum, auto
from functools import cached_property
from random import Random

from logic_solver.common.errors import GaveUp
from logic_solver.common.notation.spelling import JOKER
from logic_solver.logic.explain.deduction import Chain, Goal, deduce, group, only_place, taken
from logic_solver.logic.explain.inferences import (
    ANYTHING,
    Board,
    Candidates,
    Group,
    Inference,
    OnlyPlace,
    RowOrder,
    Suppose,
    Taken,
    Told,
    follow,
    impossible,
)
from logic_solver.logic.game.dealer import deal
from logic_solver.logic.game.in_play import true_layout
from logic_solver.logic.game.ranks import how_many, is_single, just, ranks_in, without
from logic_solver.logic.game.record import Game, Guess
from logic_solver.logic.game.rules import Colour, Layout, Rules, opponents

_LEARNER = 0  # their seat
_DEALS = 20_000  # before giving up
_TRIES_AT_A_DEAL = 4


class Skill(IntEnum):
    """In the order in which they are taught."""

    ORDER = auto()  # a bound from the next card, which is in sight and of the same colour
    TAKEN = auto()  # a card in sight is nowhere else
    TIES = auto()  # a bound from the next card, which is in sight and of the other colour
    COUNTING = auto()  # a bound that passes through a face-down card
    GUESSES = auto()
    CHAINS = auto()  # a card that has been worked out is nowhere else
    ONLY_PLACE = auto()
    GROUPS = auto()
    SUPPOSING = auto()
    JOKERS = auto()


BASIC = frozenset(skill for skill in Skill if skill <= Skill.CHAINS)


class Exercise:
    """A deal with some cards `hidden` from the learner, and the rest in sight."""

    def __init__(self, board: Board, layout: Layout, hidden: Sequence[int]) -> None:
        self.board, self.layout, self.hidden = board, layout, hidden
        self.wrong_guesses: list[tuple[int, int]] = []  # each a position and a rank
        deck = board.setup.rules.deck
        self.start = [deck if p in hidden else just(rank) for p, rank in enumerate(layout)]
        # From the nearest card first, since that is where a person looks.
        orders = [step for step in board.orders if step.target in hidden]
        self._orders = sorted(orders, key=lambda step: abs(step.source - step.target))

    def skill_for(self, step: Inference) -> Skill:
        match step:
            case RowOrder(target, source) if source in self.hidden or abs(target - source) > 1:
                return Skill.COUNTING
            case RowOrder(may_tie=may_tie):
                return Skill.TIES if may_tie else Skill.ORDER
            case Taken(_, rank) if rank == JOKER:
                return Skill.JOKERS
            case Taken(target, rank):
                in_sight = any(self.start[p] == just(rank) for p in self.board.alike(target))
                return Skill.TAKEN if in_sight else Skill.CHAINS
            case Told():
                return Skill.GUESSES
            case OnlyPlace():
                return Skill.ONLY_PLACE
            case Group():
                return Skill.GROUPS
        return Skill.SUPPOSING

    def left_by(self, skills: Collection[Skill]) -> Candidates:
        """What the skills leave possible, with no supposing."""
        candidates = list(self.start)
        self._deduce(candidates, skills)
        return candidates

    def proof(self, asked: int, skills: Collection[Skill]) -> Chain | None:
        """Steps that settle the card, with none to spare. It may be supposed one of two ranks."""

        def settled(candidates: Candidates) -> bool:
            return is_single(candidates[asked])

        candidates = list(self.start)
        chain = self._deduce(candidates, skills)
        if Skill.SUPPOSING in skills and how_many(candidates[asked]) == 2:
            (false_rank,) = ranks_in(without(candidates[asked], just(self.layout[asked])))
            step = Suppose(asked, false_rank, [])
            premise = step.premise(candidates)
            step.chain = self._pruned(premise, self._deduce(list(premise), skills), impossible)
            chain.append(step)
        if not settled(follow(self.board, self.start, chain)):
            return None
        return self._pruned(self.start, chain, settled)

    def _deduce(self, candidates: Candidates, skills: Collection[Skill]) -> Chain:
        told = [Told(p, without(ANYTHING, just(rank)), line=0) for p, rank in self.wrong_guesses]
        clues = [s for s in (*self._orders, *told) if self.skill_for(s) in skills]

        def basics(board: Board, candidates: Candidates) -> Iterator[Inference]:
            yield from clues
            yield from (s for s in taken(board, candidates) if self.skill_for(s) in skills)

        further = {Skill.ONLY_PLACE: only_place, Skill.GROUPS: group}
        techniques = [basics, *(further[skill] for skill in further if skill in skills)]
        return deduce(self.board, candidates, techniques, impossible)

    def _pruned(self, start: Candidates, chain: Chain, goal: Goal) -> Chain:
        for spare in reversed(range(len(chain))):
            rest = chain[:spare] + chain[spare + 1 :]
            if goal(follow(self.board, start, rest)):
                chain = rest
        return chain


@dataclass(frozen=True)
class DrillPlan:
    skill: Skill
    hidden: tuple[int, int]  # how many cards of the asked colour, and of the other
    most_steps: int

    @cached_property
    def rules(self) -> Rules:
        """Rows of four."""
        return Rules(jokers=True, top=7) if self.skill is Skill.JOKERS else Rules(top=8)

    @cached_property
    def has_a_guess(self) -> bool:
        return self.skill in (Skill.GUESSES, Skill.SUPPOSING)

    @cached_property
    def allowed(self) -> frozenset[Skill]:
        """The skills that a proof may use. One hard thing at a time is enough."""
        return frozenset({self.skill, *(skill for skill in BASIC if skill < self.skill)})

    @cached_property
    def not_enough(self) -> frozenset[Skill]:
        """The skills that must fail: the earlier ones, and all that a hint would try first."""
        return (BASIC | {skill for skill in Skill if skill < self.skill}) - {self.skill}

    def search(self, seed: str) -> tuple[Game, int]:
        """The learner's notebook, and the card to ask for."""
        rng = Random(f"{seed} {self.skill.name}")
        # Chosen once, or the kind that is easier to find would crowd the other out.
        twist = rng.random() < 0.6
        for _ in range(_DEALS):
            record = deal(self.rules, rng)
            for exercise in self._exercises(record, rng):
                for asked in self._needing_the_skill(exercise, twist):
                    proof = exercise.proof(asked, self.allowed)
                    if proof and self._is_neat(exercise, asked, proof):
                        return _notebook(record, exercise), asked
        raise GaveUp(f"found no drill in {_DEALS:,} deals", fix="Try another seed.")

    def _exercises(self, record: Game, rng: Random) -> Iterator[Exercise]:
        """A few ways to turn cards of this deal face down."""
        board, layout = Board(record.setup), true_layout(record)
        for _ in range(_TRIES_AT_A_DEAL):
            colour = rng.choice(list(Colour))
            hidden = self._some(board.lying[colour], self.hidden[0], rng)
            hidden += self._some(board.lying[colour.other], self.hidden[1], rng)
            if len(hidden) == sum(self.hidden) and self._is_promising(hidden, layout):
                exercise = Exercise(board, layout, hidden)
                if self.has_a_guess and (ranks := self._worth_guessing(exercise)):
                    exercise.wrong_guesses.append(rng.choice(ranks))
                if exercise.wrong_guesses or not self.has_a_guess:
                    yield exercise

    def _some(self, positions: list[int], number: int, rng: Random) -> list[int]:
        others = [p for p in positions if self.rules.owner(p) != _LEARNER]
        return rng.sample(others, min(number, len(others)))

    def _is_promising(self, hidden: list[int], layout: Layout) -> bool:
        owner = self.rules.owner
        side_by_side = any(p + 1 in hidden and owner(p) == owner(p + 1) for p in hidden)
        match self.skill:
            case Skill.GROUPS:  # each card's list can then be read off its neighbours
                return not side_by_side
            case Skill.SUPPOSING:  # what is supposed must squeeze a neighbour
                return side_by_side
            case Skill.JOKERS:
                return any(layout[p] == JOKER for p in hidden)
        return True

    def _worth_guessing(self, exercise: Exercise) -> list[tuple[int, int]]:
        """Positions, each with a false rank that nothing else rules out at once."""
        left, guesses = exercise.left_by(self.allowed & BASIC), []
        for position in exercise.hidden:
            ranks = ranks_in(left[position])
            if self.skill is Skill.SUPPOSING:
                # Only a denial of the middle one of three ranks stalls the easier rules.
                ranks = ranks[1:2] if len(ranks) == 3 else ()
            guesses += [(position, rank) for rank in ranks if rank != exercise.layout[position]]
        return guesses

    def _needing_the_skill(self, exercise: Exercise, twist: bool) -> list[int]:
        cards = [p for p in exercise.hidden[: self.hidden[0]] if self._suits(exercise, p, twist)]
        if not cards:
            return []
        left = exercise.left_by(self.not_enough)
        # Someone who has never heard of a joker cannot name one, even if nothing else is left.
        return [p for p in cards if not is_single(left[p]) or left[p] == just(JOKER)]

    def _suits(self, exercise: Exercise, asked: int, twist: bool) -> bool:
        """Some lessons have two kinds of answer. With just one, nobody would need to think."""
        layout = exercise.layout
        if self.skill is Skill.ORDER:
            return twist == (1 < layout[asked] < self.rules.top)
        if self.skill is Skill.TAKEN:  # a neighbour of the other colour would bring up ties
            beside = {asked - 1, asked + 1}.intersection(self.rules.row(self.rules.owner(asked)))
            return beside <= set(exercise.board.alike(asked))
        if self.skill is Skill.TIES:
            row = [layout[p] for p in self.rules.row(self.rules.owner(asked))]
            return twist == (row.count(layout[asked]) == 2)
        if self.skill is Skill.JOKERS:
            return twist == (layout[asked] == JOKER)
        return True

    def _is_neat(self, exercise: Exercise, asked: int, proof: Chain) -> bool:
        inner = [inner for step in proof if isinstance(step, Suppose) for inner in step.chain]
        if len(proof) + len(inner) > self.most_steps:
            return False
        if exercise.layout[asked] == JOKER:
            return True
        return any(s.target == asked and exercise.skill_for(s) is self.skill for s in proof)


def _notebook(record: Game, exercise: Exercise) -> Game:
    rules, layout = record.setup.rules, exercise.layout
    guesses = []
    for position, rank in exercise.wrong_guesses:
        holders = [rules.owner(p) for p in exercise.board.alike(position) if layout[p] == rank]
        # Nobody guesses a card that is in their own row.
        seat = next(seat for seat in opponents(rules.owner(position)) if seat not in holders)
        guesses.append(Guess(seat, position, rank, right=False))
    ranks = tuple(None if p in exercise.hidden else rank for p, rank in enumerate(layout))
    return replace(record, ranks=ranks, me=_LEARNER, events=tuple(guesses))
