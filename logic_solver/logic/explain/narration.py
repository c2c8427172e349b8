"""One claim in a player's words: what it says, and why."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from logic_solver.common.notation.spelling import JOKER
from logic_solver.common.notation.wording import line_numbers, listing
from logic_solver.logic.explain.claims import FEW_RANKS, Claim
from logic_solver.logic.explain.givens import Givens
from logic_solver.logic.explain.grounds import Grounds
from logic_solver.logic.explain.inferences import (
    ANYTHING,
    Group,
    OnlyPlace,
    RowOrder,
    Suppose,
    Taken,
)
from logic_solver.logic.explain.looks import Look
from logic_solver.logic.explain.rank_phrases import briefly, rank_words
from logic_solver.logic.game.ranks import (
    JUST_JOKER,
    RankSet,
    highest,
    how_many,
    is_single,
    just,
    lowest,
    without,
)
from logic_solver.logic.game.rules import Colour, card_name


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
        *most, last = Grounds(self._givens, claim, self._unsaid).clauses(subject)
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
