"""A chain of inferences in a player's words."""

from dataclasses import dataclass
from itertools import groupby

from logic_solver.common.explanation import Step
from logic_solver.common.notation.spelling import JOKER, RANK_NAMES
from logic_solver.common.notation.wording import line_numbers, listing
from logic_solver.logic.explain.deduction import Chain
from logic_solver.logic.explain.inferences import (
    JOKER_BIT,
    Board,
    Candidates,
    Group,
    Inference,
    OnlyPlace,
    RowOrder,
    Search,
    Suppose,
    Taken,
    Told,
    follow,
)
from logic_solver.logic.game.ranks import RankSet, ranks_in
from logic_solver.logic.game.rules import card_name


def rank_words(ranks: RankSet, last: str = "or") -> str:
    """`A to 4, 6 or a joker`."""
    words = []
    ranked = ranks_in(ranks & ~JOKER_BIT)
    for _, members in groupby(enumerate(ranked), lambda pair: pair[1] - pair[0]):
        run = [RANK_NAMES[rank] for _, rank in members]
        words += [f"{run[0]} to {run[-1]}"] if len(run) > 3 else run
    return listing(words + ["a joker"] * (ranks & JOKER_BIT), last)


def narrate(board: Board, start: Candidates, chain: Chain) -> list[Step]:
    """The steps as sentences, each true of just what the earlier ones have shown."""
    sentences: list[_Sentence] = []
    options = list(start)
    for step in chain:
        after = follow(board, options, [step])
        if after == options:
            continue
        if sentences and sentences[-1].runs_on_to(step):
            sentences[-1].steps.append(step)
            sentences[-1].after = after
        else:
            sentences.append(_Sentence(board, options, after, [step]))
        options = after
        if not all(options):
            break
    return [sentence.step() for sentence in sentences]


def _bound(step: RowOrder, options: Candidates) -> tuple[int, int]:
    """The source's rank at its most generous, and the limit that this puts on the target."""
    ranks = ranks_in(options[step.source])
    if step.lower:
        return ranks[-1], ranks[-1] - (not step.may_tie)
    return ranks[0], ranks[0] + (not step.may_tie)


@dataclass
class _Sentence:
    board: Board
    before: Candidates
    after: Candidates
    steps: Chain

    def runs_on_to(self, step: Inference) -> bool:
        """Whether the next step is more of the same, and can be told in this sentence."""
        match self.steps[-1], step:
            case Taken(target, rank), Taken(next_target, next_rank):
                if JOKER in (rank, next_rank):
                    return rank == next_rank and next_target in self.board.alike(target)
                return target == next_target
            case Group(_, members), Group(_, next_members):
                return members == next_members
            case RowOrder() as last, RowOrder():
                in_line = (step.source, step.lower) == (last.target, last.lower)
                no_joker = not (self.before[step.source] | self.before[step.target]) & JOKER_BIT
                return (
                    in_line
                    and no_joker
                    and _bound(step, self.after)[0] == _bound(last, self.after)[1]
                )
        return False

    def step(self) -> Step:
        first, label = self.steps[0], self.board.setup.label
        targets = [s.target for s in self.steps if self.after[s.target] != self.before[s.target]]
        rule, text = self._rule_and_reason(first)
        settled = self.before[first.target].bit_count() == 1
        if isinstance(first, Taken) and first.rank != JOKER and settled:
            card = card_name(first.rank, self.board.setup.colours[first.target])
            holder = label(first.holders(self.board, self.before)[0])
            text = f"The {card} would be at both {holder} and {label(first.target)}"
        elif not isinstance(first, Suppose | OnlyPlace):
            text += self._outcome(targets[-1])
        leaves = {label(p): [RANK_NAMES[rank] for rank in ranks_in(self.after[p])] for p in targets}
        inner = []
        if isinstance(first, Suppose):
            inner = narrate(self.board, first.premise(self.before), first.chain)
        return Step(rule, f"{text}.", leaves, tuple(inner))

    def _outcome(self, position: int) -> str:
        label, left = self.board.setup.label(position), self.after[position]
        if not left:
            return f", but {label} must be {rank_words(self.before[position])}"
        said_already = isinstance(step := self.steps[0], Told | Search) and step.ranks == left
        if said_already or left.bit_count() > 3:
            return ""
        whose = f" for {label}" * (step.target != position)
        return f"; that leaves {rank_words(left)}{whose}"

    def _rule_and_reason(self, step: Inference) -> tuple[str, str]:
        setup = self.board.setup
        label, colour = setup.label(step.target), setup.colours[step.target]
        match step:
            case Told(_, ranks, line):
                return "log", f"Line {line} says that {label} is {self._one_of(ranks)}"
            case RowOrder():
                return "order", self._order()
            case Taken(_, rank) if rank == JOKER:
                holders = [setup.label(p) for p in step.holders(self.board, self.before)]
                if not self.board.jokers[colour]:
                    count = len(self.board.lying[colour])
                    why = f"Only {count} cards lie as {colour.word}, and the suit needs them all"
                else:
                    why = f"By the colours, the only {colour.word} joker"
                    why += f"s are {listing(holders)}" if holders[1:] else f" is {holders[0]}"
                others = listing((setup.label(other.target) for other in self.steps), "or")
                return "jokers", f"{why}, so no joker is at {others}"
            case Taken():
                return "taken", self._taken()
            case OnlyPlace(_, rank):
                return "jokers" if rank == JOKER else "only place", self._only_place(step)
            case Group(_, members):
                shared = rank_words(step.shared(self.before), "and")
                others = listing(setup.label(other.target) for other in self.steps)
                return "group", (
                    f"{listing(map(setup.label, members))} use up the {colour.word} {shared}, "
                    f"so {others} can be none of those"
                )
            case Suppose(_, rank):
                left = self.after[step.target]
                rest = f"that leaves {rank_words(left) if left else 'it no rank'}"
                claim = f"Suppose {label} is {rank_words(1 << rank)}: the steps below refute it"
                return "suppose", f"{claim}, and {rest}"
            case Search(_, ranks, lines):
                basis = "the rows" + (f" and {line_numbers(lines)}" if lines else "")
                claim = f"{label} is {self._one_of(ranks)}"
                return "search", f"CP-SAT has tried every layout that fits {basis}: {claim}"
        raise AssertionError(step)

    def _one_of(self, ranks: RankSet) -> str:
        others = self.board.setup.rules.deck & ~ranks
        if not ranks or 0 < others.bit_count() < ranks.bit_count():
            return f"not {rank_words(others)}"
        return rank_words(ranks)

    def _order(self) -> str:
        setup, steps = self.board.setup, [step for step in self.steps if isinstance(step, RowOrder)]
        first, limit = steps[0], "at most" if steps[0].lower else "at least"
        claims = []
        for step in steps:
            source, bound = _bound(step, self.after)
            claim = f"{limit} {RANK_NAMES[bound]}" if bound in setup.rules.sequence else ""
            claim = claim or f"{'below' if step.lower else 'above'} {RANK_NAMES[source]}"
            joker = "a joker or " * (self.before[step.target] & JOKER_BIT)
            claims.append(f"{setup.label(step.target)} {'is ' * (step is first)}{joker}{claim}")
        known = f"{limit} " * (self.before[first.source].bit_count() > 1)
        known += RANK_NAMES[_bound(first, self.before)[0]]
        strict = {
            "only unlike colours can tie"
            if setup.colours[step.source] == setup.colours[step.target]
            else "by the rule for ties"
            for step in steps
            if not step.may_tie
        }
        why = f" ({'; '.join(sorted(strict))})" * bool(strict)
        return f"{setup.label(first.source)} is {known}, so {listing(claims)}{why}"

    def _taken(self) -> str:
        setup, target = self.board.setup, self.steps[0].target
        gone = sorted(
            (step for step in self.steps if isinstance(step, Taken)), key=lambda s: s.rank
        )
        places = [setup.label(step.holders(self.board, self.before)[0]) for step in gone]
        ranks = [RANK_NAMES[step.rank] for step in gone]
        return (
            f"The {setup.colours[target].word} {listing(ranks)} {'are' if gone[1:] else 'is'} at "
            f"{listing(places)}, so {setup.label(target)} is not {listing(ranks, 'or')}"
        )

    def _only_place(self, step: OnlyPlace) -> str:
        setup = self.board.setup
        card = card_name(step.rank, setup.colours[step.target])
        if self.board.copies(step.target, 1 << step.rank) > 1:
            card = f"second {card}"
        if not self.after[step.target]:
            return f"The {card} has no place left"
        return f"The {card} can be nowhere but {setup.label(step.target)}"
