"""A chain of inferences in a player's words."""

from dataclasses import dataclass

from logic_solver.common.explanation import Step
from logic_solver.common.notation.spelling import JOKER, RANK_NAMES
from logic_solver.common.notation.wording import line_numbers, listing
from logic_solver.logic.explain.deduction import Chain
from logic_solver.logic.explain.inferences import (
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
    impossible,
)
from logic_solver.logic.game.ranks import (
    JUST_JOKER,
    RankSet,
    highest,
    how_many,
    includes,
    is_single,
    just,
    lowest,
    ranks_in,
    without,
)
from logic_solver.logic.game.rules import card_name


def rank_words(ranks: RankSet, last: str = "or") -> str:
    """`A to 4, 6 or a joker`."""
    words = []
    for run in _runs(without(ranks, JUST_JOKER)):
        names = [RANK_NAMES[rank] for rank in run]
        if len(names) > 3:
            words.append(f"{names[0]} to {names[-1]}")
        else:
            words += names
    if includes(ranks, JOKER):
        words.append("a joker")
    return listing(words, last)


def _runs(ranks: RankSet) -> list[list[int]]:
    """The ranks from the lowest, cut at each gap."""
    runs: list[list[int]] = []
    for rank in ranks_in(ranks):
        if runs and runs[-1][-1] == rank - 1:
            runs[-1].append(rank)
        else:
            runs.append([rank])
    return runs


def narrate(board: Board, start: Candidates, chain: Chain) -> list[Step]:
    """The steps as sentences, each true of just what the earlier ones have shown."""
    sentences: list[_Sentence] = []
    candidates = list(start)
    for step in chain:
        after = follow(board, candidates, [step])
        if after == candidates:
            continue
        if sentences and sentences[-1].runs_on_to(step):
            sentences[-1].steps.append(step)
            sentences[-1].after = after
        else:
            sentences.append(_Sentence(board, candidates, after, [step]))
        candidates = after
        if impossible(candidates):
            break
    return [sentence.step() for sentence in sentences]


def _source_rank(step: RowOrder, candidates: Candidates) -> int:
    """The source's rank at its most generous to the target."""
    ranks = candidates[step.source]
    return highest(ranks) if step.lower else lowest(ranks)


def _limit(step: RowOrder, candidates: Candidates) -> int:
    """The furthest rank that the source leaves to the target. It may be outside the deck."""
    rank = _source_rank(step, candidates)
    if step.may_tie:
        return rank
    return rank - 1 if step.lower else rank + 1


@dataclass
class _Sentence:
    """Steps of one kind that are told together, with the candidates before and after them."""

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
                if step.source != last.target or step.lower != last.lower:
                    return False
                if includes(self.before[step.source] | self.before[step.target], JOKER):
                    return False
                return _source_rank(step, self.after) == _limit(last, self.after)
        return False

    def step(self) -> Step:
        first, label = self.steps[0], self.board.setup.label
        targets = [s.target for s in self.steps if self.after[s.target] != self.before[s.target]]
        rule, text = self._rule_and_reason(first)
        was_settled = is_single(self.before[first.target])
        if isinstance(first, Taken) and first.rank != JOKER and was_settled:
            text = self._in_two_places(first)
        elif not isinstance(first, Suppose | OnlyPlace):  # these two give their own outcome
            text += self._outcome(targets[-1])
        leaves = {label(p): [RANK_NAMES[rank] for rank in ranks_in(self.after[p])] for p in targets}
        inner = []
        if isinstance(first, Suppose):
            inner = narrate(self.board, first.premise(self.before), first.chain)
        return Step(rule, f"{text}.", leaves, tuple(inner))

    def _in_two_places(self, step: Taken) -> str:
        setup = self.board.setup
        card = card_name(step.rank, setup.colours[step.target])
        holder = step.holders(self.board, self.before)[0]
        return f"The {card} would be at both {setup.label(holder)} and {setup.label(step.target)}"

    def _outcome(self, position: int) -> str:
        """The end of the sentence: what is left at this position, if that is worth saying."""
        first, label, left = self.steps[0], self.board.setup.label(position), self.after[position]
        if not left:
            return f", but {label} must be {rank_words(self.before[position])}"
        said_already = isinstance(first, Told | Search) and first.ranks == left
        if said_already or how_many(left) > 3:
            return ""
        if position == first.target:
            return f"; that leaves {rank_words(left)}"
        return f"; that leaves {rank_words(left)} for {label}"

    def _rule_and_reason(self, step: Inference) -> tuple[str, str]:
        setup = self.board.setup
        label, colour = setup.label(step.target), setup.colours[step.target]
        match step:
            case Told(_, ranks, line):
                return "log", f"Line {line} says that {label} is {self._one_of(ranks)}"
            case RowOrder():
                return "order", self._order()
            case Taken(_, rank) if rank == JOKER:
                return "jokers", self._jokers_taken(step)
            case Taken():
                return "taken", self._taken()
            case OnlyPlace(_, rank):
                rule = "jokers" if rank == JOKER else "only place"
                return rule, self._only_place(step)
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
                claim = f"Suppose {label} is {rank_words(just(rank))}: the steps below refute it"
                return "suppose", f"{claim}, and {rest}"
            case Search(_, ranks, lines):
                basis = f"the rows and {line_numbers(lines)}" if lines else "the rows"
                claim = f"{label} is {self._one_of(ranks)}"
                return "search", f"The solver has tried every layout that fits {basis}: {claim}"
        raise AssertionError(step)

    def _one_of(self, ranks: RankSet) -> str:
        """These ranks, or `not` the others if those are fewer."""
        others = without(self.board.setup.rules.deck, ranks)
        if not ranks or 0 < how_many(others) < how_many(ranks):
            return f"not {rank_words(others)}"
        return rank_words(ranks)

    def _order(self) -> str:
        """`Bob.1 is at most 9, so Bob.2 is at most 8 and Bob.3 at most 7`, and why not a tie."""
        label = self.board.setup.label
        steps = [step for step in self.steps if isinstance(step, RowOrder)]
        first = steps[0]

        known = RANK_NAMES[_source_rank(first, self.before)]
        if how_many(self.before[first.source]) > 1:
            known = f"at most {known}" if first.lower else f"at least {known}"
        claims = [f"{label(first.target)} is {self._bound(first)}"]
        claims += [f"{label(step.target)} {self._bound(step)}" for step in steps[1:]]
        text = f"{label(first.source)} is {known}, so {listing(claims)}"

        reasons = {self._why_no_tie(step) for step in steps if not step.may_tie}
        if reasons:
            text += f" ({'; '.join(sorted(reasons))})"
        return text

    def _bound(self, step: RowOrder) -> str:
        """`at most 8`, `a joker or at least 3`, or `below A` where no rank is left."""
        limit = _limit(step, self.after)
        if limit in self.board.setup.rules.sequence:
            relation = "at most" if step.lower else "at least"
            bound = f"{relation} {RANK_NAMES[limit]}"
        else:
            relation = "below" if step.lower else "above"
            bound = f"{relation} {RANK_NAMES[_source_rank(step, self.after)]}"
        if includes(self.before[step.target], JOKER):
            return f"a joker or {bound}"
        return bound

    def _why_no_tie(self, step: RowOrder) -> str:
        colours = self.board.setup.colours
        if colours[step.source] == colours[step.target]:
            return "only unlike colours can tie"
        return "by the rule for ties"

    def _jokers_taken(self, step: Taken) -> str:
        setup = self.board.setup
        colour = setup.colours[step.target]
        holders = [setup.label(p) for p in step.holders(self.board, self.before)]
        if not self.board.jokers[colour]:
            count = len(self.board.lying[colour])
            why = f"Only {count} cards lie as {colour.word}, and the suit needs them all"
        elif len(holders) > 1:
            why = f"By the colours, the only {colour.word} jokers are {listing(holders)}"
        else:
            why = f"By the colours, the only {colour.word} joker is {holders[0]}"
        others = listing((setup.label(other.target) for other in self.steps), "or")
        return f"{why}, so no joker is at {others}"

    def _taken(self) -> str:
        setup, target = self.board.setup, self.steps[0].target
        steps = [step for step in self.steps if isinstance(step, Taken)]
        steps.sort(key=lambda step: step.rank)
        places = [setup.label(step.holders(self.board, self.before)[0]) for step in steps]
        ranks = [RANK_NAMES[step.rank] for step in steps]
        verb = "are" if len(steps) > 1 else "is"
        return (
            f"The {setup.colours[target].word} {listing(ranks)} {verb} at {listing(places)}, "
            f"so {setup.label(target)} is not {listing(ranks, 'or')}"
        )

    def _only_place(self, step: OnlyPlace) -> str:
        setup = self.board.setup
        card = card_name(step.rank, setup.colours[step.target])
        if self.board.copies(step.target, just(step.rank)) > 1:
            card = f"second {card}"
        if not self.after[step.target]:
            return f"The {card} has no place left"
        return f"The {card} can be nowhere but {setup.label(step.target)}"
