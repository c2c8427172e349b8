"""The reasons for a look, in words."""

from collections.abc import Collection, Iterator

from logic_solver.common.notation.spelling import JOKER, RANK_NAMES
from logic_solver.common.notation.wording import line_numbers, listing
from logic_solver.logic.explain.claims import Claim, past_the_end
from logic_solver.logic.explain.givens import Givens
from logic_solver.logic.explain.inferences import (
    RowOrder,
    Taken,
    Told,
)
from logic_solver.logic.explain.rank_phrases import briefly, rank_words
from logic_solver.logic.game.ranks import (
    JUST_JOKER,
    NO_RANKS,
    RankSet,
    highest,
    is_single,
    just,
    lowest,
    rank_set,
    without,
)
from logic_solver.logic.game.rules import Colour

_PLACES_NAMED = 4  # of cards that are taken; a longer list is harder to read than the table


class Grounds:
    """The reasons for a claim, in words. In an outline they also cover the `unsaid` claims."""

    def __init__(self, givens: Givens, claim: Claim, unsaid: Collection[Claim] | None) -> None:
        self._givens, self._claim = givens, claim
        self._in_outline, self._unsaid = unsaid is not None, unsaid or ()
        self._setup, self._label = givens.setup, givens.setup.label
        self._colour = givens.setup.colours[claim.target].word
        self._was = claim.given[claim.target]

    def clauses(self, subject: str) -> list[str]:
        """The first calls the card `subject`, if it speaks of it."""
        claim, clauses = self._claim, []
        if claim.target in claim.needs and not is_single(self._was):
            clauses.append(f"{subject} was {briefly(self._was, self._givens.start[claim.target])}")
        bounds = " and ".join(map(self._bound, claim.bounds))
        if bounds and claim.left == JUST_JOKER and subject == "it" and not clauses:
            clauses.append(f"otherwise it would be {bounds}")
        elif bounds and self._was & JUST_JOKER:
            clauses.append(f"{'it' if clauses else subject} is {bounds}, unless it is a joker")
        elif bounds:
            verb = "is" if claim.left else "would have to be"
            clauses.append(f"{'it' if clauses else subject} {verb} {bounds}")
        return [*clauses, *self._taken(), *self._told()]

    def _bound(self, bound: RowOrder) -> str:
        """`above Dan.5 (7, also red)`."""
        claim, colours = self._claim, self._setup.colours
        if claim.rests_on.get(bound.source) in self._unsaid:
            return self._counting(bound)
        source, notes = claim.given[bound.source], []
        if is_single(source):
            notes.append(rank_words(source))
        elif bound.source in claim.rests_on:
            notes.append(self._limit(bound, source) or "not a joker")
        if bound.may_tie:
            relation = "no higher than" if bound.lower else "no lower than"
        else:
            relation = "below" if bound.lower else "above"
            is_alike = colours[bound.source] == colours[bound.target]
            notes.append(f"also {self._colour}" if is_alike else "by the rule for ties")
        aside = f" ({', '.join(notes)})" if notes else ""
        return f"{relation} {self._label(bound.source)}{aside}"

    def _limit(self, bound: RowOrder, ranks: RankSet) -> str:
        """`at least 9`, on the side that this bound is about. Nothing, if it would say nothing."""
        rules = self._setup.rules
        numbers = without(ranks & rules.deck, JUST_JOKER)
        if not numbers:
            return "below A" if bound.lower else f"above {RANK_NAMES[rules.top]}"
        if bound.lower:
            most = highest(numbers)
            return "" if most == rules.top else f"at most {RANK_NAMES[most]}"
        return "" if lowest(numbers) == 1 else f"at least {RANK_NAMES[lowest(numbers)]}"

    def _counting(self, bound: RowOrder) -> str:
        """`at least 10 (counting up from the 7 at Dan.5)`, where the cards between go unsaid."""
        claim = self._claim
        passed: list[Claim] = []
        anchor: RowOrder | None = bound
        while anchor and claim.rests_on.get(anchor.source) in self._unsaid:
            claim = claim.rests_on[anchor.source]
            passed.insert(0, claim)
            anchor = next((other for other in claim.bounds if other.lower == bound.lower), None)
        origin = self._label(anchor.source if anchor else claim.target)
        if anchor and is_single(known := claim.given[anchor.source]):
            origin = f"the {rank_words(known)} at {origin}"
        way = f"counting {'down' if bound.lower else 'up'} from {origin}"
        if skipped := self._skipped(passed, bound.lower):
            way += f", skipping {listing(skipped)}"
        return f"{self._limit(bound, bound.allows(self._givens.board, self._claim.given))} ({way})"

    def _skipped(self, passed: list[Claim], downward: bool) -> list[str]:
        """What else has pushed a bound on its way along the row."""
        taken, denied = dict.fromkeys(Colour, NO_RANKS), []
        for claim in passed:
            beyond = self._setup.rules.deck & past_the_end(claim.left, downward)
            for reason in claim.reasons:
                if isinstance(reason, Taken):
                    taken[self._setup.colours[claim.target]] |= just(reason.rank) & beyond
                elif isinstance(reason, Told) and (gone := without(beyond, reason.ranks)):
                    card = self._label(claim.target)
                    denied.append(
                        f"the {rank_words(gone, 'and')} that line {reason.line} denies {card}"
                    )
        cards = [f"the {c.word} {rank_words(ranks, 'and')}" for c, ranks in taken.items() if ranks]
        return cards + denied

    def _taken(self) -> Iterator[str]:
        claim = self._claim
        taken = [reason for reason in claim.reasons if isinstance(reason, Taken)]
        holders = [p for reason in taken for p in reason.holders(self._givens.board, claim.given)]
        names = ["joker" if t.rank == JOKER else RANK_NAMES[t.rank] for t in taken]
        if len(holders) > len(names):
            names[-1] = "jokers"
        if self._in_outline and len(taken) > _PLACES_NAMED:
            ranks = rank_words(rank_set(reason.rank for reason in taken), "and")
            yield f"the {self._colour} {ranks.replace('a joker', 'joker')} are elsewhere"
        elif holders:
            places = listing(map(self._label, holders))
            verb = "are" if len(holders) > 1 else "is"
            only = "only " if names == ["joker"] else ""  # the deck has two, so this needs saying
            yield f"the {only}{self._colour} {listing(names)} {verb} at {places}"

    def _told(self) -> Iterator[str]:
        claim, gone = self._claim, without(self._was, self._claim.left)
        for reason in claim.reasons:
            if not isinstance(reason, Told):
                gone &= reason.allows(self._givens.board, claim.given)
        if claim.lines:
            verb = "rule" if len(claim.lines) > 1 else "rules"
            yield f"{line_numbers(claim.lines)} {verb} out {rank_words(gone, 'and')}"
