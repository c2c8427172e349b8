"""One claim in a player's words: what it says, and why."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from logic_solver.common.notation.spelling import JOKER, RANK_NAMES
from logic_solver.common.notation.wording import line_numbers, listing
from logic_solver.logic.explain.claims import FEW_RANKS, Claim, past_the_end
from logic_solver.logic.explain.givens import Givens
from logic_solver.logic.explain.inferences import (
    ANYTHING,
    Group,
    Look,
    OnlyPlace,
    RowOrder,
    Suppose,
    Taken,
    Told,
)
from logic_solver.logic.explain.rank_phrases import briefly, rank_words
from logic_solver.logic.game.ranks import (
    JUST_JOKER,
    NO_RANKS,
    RankSet,
    highest,
    how_many,
    is_single,
    just,
    lowest,
    rank_set,
    without,
)
from logic_solver.logic.game.rules import Colour, card_name

_PLACES_NAMED = 4  # of cards that are taken; a longer list is harder to read than the table


def rule_of(claim: Claim) -> str:
    kinds = {type(reason) for reason in claim.reasons}
    match claim.step:
        case Look():
            return "order" if RowOrder in kinds else "taken" if Taken in kinds else "log"
        case OnlyPlace(_, rank):
            return "jokers" if rank == JOKER else "only place"
        case Group():
            return "group"
        case Suppose():
            return "suppose"
        case _:
            return "search"


class Narrator:
    """For an outline, `unsaid` are the routine claims that the reader is not told."""

    def __init__(self, givens: Givens, unsaid: Collection[Claim] | None = None) -> None:
        self._givens, self._unsaid = givens, unsaid
        self._setup, self._label = givens.setup, givens.setup.label

    def sentence(self, claim: Claim) -> str:
        step = claim.step
        if rule_of(claim) == "log" and claim.left and not claim.needs:
            says = "say" if len(claim.lines) > 1 else "says"
            return f"{line_numbers(claim.lines).capitalize()} {says} that {self.fact(claim)}."
        if isinstance(step, Look):
            fact, grounds = self.fact(claim), self._grounds(claim, "it")
            # Counting along a row may give the very bound that is claimed.
            echo = f"it {fact.removeprefix(f'{self._label(claim.target)} ')} ("
            if grounds.startswith(echo) and grounds.index(")") == len(grounds) - 1:
                return f"{fact}, {grounds[len(echo) : -1]}."
            return f"{fact}: {grounds}."
        if isinstance(step, OnlyPlace):
            return f"{_capital(self.gist(claim))}: {self._other_places(claim, step)}."
        if isinstance(step, Suppose):
            return f"{self._ruling_out(claim, just(step.rank))}. Suppose that it were:"
        if isinstance(step, Group):
            return f"{self.gist(claim)}, so {self._ruling_out(claim, step.shared(claim.given))}."
        basis = f"the rows and {line_numbers(claim.lines)}" if claim.lines else "the table"
        return f"The solver has tried every layout that fits {basis}: {self.fact(claim)}."

    def short_sentence(self, claim: Claim) -> str:
        """With routine reasons left to the reader."""
        if isinstance(claim.step, OnlyPlace):
            return f"{_capital(self.gist(claim))}."
        return self.sentence(claim)

    def from_neighbours(self, looks: Sequence[Claim]) -> str:
        facts = [self.fact(look) for look in looks]
        if len(facts) == 1:
            return f"{facts[0]}, from its neighbours."
        has_commas = any("," in fact for fact in facts)
        return f"From their neighbours, {'; '.join(facts) if has_commas else listing(facts)}."

    def likewise(self, claim: Claim) -> str:
        """For a second use of the group in the sentence before."""
        assert isinstance(claim.step, Group)
        return f"Likewise {self._ruling_out(claim, claim.step.shared(claim.given))}."

    def refutation(self, claims: Sequence[Claim]) -> str:
        """Suppositions about one card, with only what each comes to."""
        by_outcome: dict[str, RankSet] = defaultdict(int)
        for claim in claims:
            by_outcome[self._outcome(claim)] |= without(ANYTHING, claim.ranks)
        first, *others = [
            f"not {rank_words(ranks)}, or {outcome}" for outcome, ranks in by_outcome.items()
        ]
        last = claims[-1]
        text = f"{self._label(last.target)} is {'; and '.join([first, *others])}."
        if how_many(last.left) <= FEW_RANKS:
            text += f" That leaves {rank_words(last.left) if last.left else 'nothing'}."
        return text

    def question(self, claim: Claim) -> str:
        """The sentence without its conclusion."""
        label, step = self._label(claim.target), claim.step
        if isinstance(step, Look):
            grounds = self._grounds(claim, label)
            starts_with_a_name = grounds.startswith(f"{label} ")
            return f"{grounds if starts_with_a_name else _capital(grounds)}. What is {label}?"
        if isinstance(step, OnlyPlace):
            card, others = self._card(claim, step.rank), self._other_places(claim, step)
            return f"The {card} must be somewhere, but {others}. Where is it?"
        if isinstance(step, Group):
            return f"{self.gist(claim)}. What is {label}?"
        if isinstance(step, Suppose):
            return f"Suppose that {label} is {rank_words(just(step.rank))}:"
        return f"No short reason settles {label}: try each of its ranks to the end."

    def fact(self, claim: Claim) -> str:
        """`Dan.2 is 9 or 10`."""
        label, was = self._label(claim.target), claim.given[claim.target]
        gone = without(self._givens.start[claim.target], claim.left)
        if not claim.bounds and is_single(gone) and how_many(claim.left) > FEW_RANKS:
            return f"{label} is not {rank_words(gone)}"
        if claim.left:
            return f"{label} is {briefly(claim.left, self._givens.start[claim.target])}"
        return f"{label} cannot be {rank_words(was)}" if is_single(was) else f"Nothing fits {label}"

    def gist(self, claim: Claim) -> str:
        """The idea of a step, as a clause."""
        label, step = self._label(claim.target), claim.step
        match step:
            case OnlyPlace(_, rank) if claim.left:
                return f"the {self._card(claim, rank)} can be nowhere but {label}"
            case OnlyPlace(_, rank):
                return f"the {self._card(claim, rank)} has no place left"
            case Group(_, members):
                shared = rank_words(step.shared(claim.given), "and").replace("a joker", "joker")
                colour = self._setup.colours[claim.target].word
                return f"{listing(map(self._label, members))} use up the {colour} {shared}"
            case Suppose(_, rank):
                return f"if {label} were {rank_words(just(rank))}, {self._outcome(claim)}"
        return self.fact(claim)

    def no_more_jokers(self, colour: Colour) -> str:
        holders = [self._label(position) for position in self._givens.out_of_jokers[colour]]
        top, word = self._setup.rules.top, colour.word
        count = f"{top + len(holders)} cards are {word}, and the suit has {top}"
        if not holders:
            return f"No {word} card is a joker: {count}."
        return f"No {word} card but {listing(holders)} is a joker: {count}."

    def _card(self, claim: Claim, rank: int) -> str:
        card = card_name(rank, self._setup.colours[claim.target])
        return f"second {card}" if self._givens.board.copies(claim.target, just(rank)) > 1 else card

    def _outcome(self, supposition: Claim) -> str:
        end = supposition.inner[-1]
        if isinstance(end.step, OnlyPlace):
            return f"the {self._card(end, end.step.rank)} would have no place"
        return f"nothing would fit {self._label(end.target)}"

    def _ruling_out(self, claim: Claim, ranks: RankSet) -> str:
        """`Bob.2 is not 8`, and what that leaves if it is little."""
        text = f"{self._label(claim.target)} is not {rank_words(ranks & claim.given[claim.target])}"
        if how_many(claim.left) > FEW_RANKS:
            return text
        return f"{text}, which leaves {rank_words(claim.left) if claim.left else 'nothing'}"

    def _grounds(self, claim: Claim, subject: str) -> str:
        *most, last = _Grounds(self._givens, claim, self._unsaid).clauses(subject)
        comma = "; " if len(most) > 1 else ", "
        return comma.join([*most, f"and {last}"]) if most else last

    def _other_places(self, claim: Claim, step: OnlyPlace) -> str:
        """`Bob.1 is too high, and Dan.4 is too low`, of the cards that have not been seen."""
        by_excuse: dict[str, list[str]] = {}
        for position in sorted(set(claim.needs) - self._givens.seen):
            ranks = claim.given[position]
            numbers, earlier = without(ranks, JUST_JOKER), claim.rests_on.get(position)
            is_unsaid = earlier in (self._unsaid or ())
            if earlier and rule_of(earlier) == "log":
                excuse = f"ruled out by {line_numbers(earlier.lines)}"
            elif is_single(ranks) and (not is_unsaid or JOKER in (step.rank, lowest(ranks))):
                excuse = rank_words(ranks)
            elif earlier and is_unsaid and (lines := earlier.denials(step.rank)):
                excuse = f"ruled out by {line_numbers(lines)}"
            elif step.rank == JOKER or lowest(numbers) < step.rank < highest(numbers):
                excuse = f"not {rank_words(just(step.rank))}"
            else:
                excuse = "too high" if step.rank < lowest(numbers) else "too low"
            by_excuse.setdefault(excuse, []).append(self._label(position))
        clauses = [
            f"{listing(labels)} {'are' if len(labels) > 1 else 'is'} {excuse}"
            for excuse, labels in by_excuse.items()
        ]
        colour = self._setup.colours[claim.target].word
        return "; ".join(clauses) or f"the other {colour} cards are known"


def _capital(clause: str) -> str:
    """For a clause that does not start with a name, since a name keeps the case it was given."""
    return clause[0].upper() + clause[1:]


class _Grounds:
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
                    card, ranks = self._label(claim.target), rank_words(gone, "and")
                    denied.append(f"the {ranks} that line {reason.line} denies {card}")
        cards = [f"the {c.word} {rank_words(gone, 'and')}" for c, gone in taken.items() if gone]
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
