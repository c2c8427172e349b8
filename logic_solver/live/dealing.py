"""The questions that start a game of Logic."""

from collections.abc import Iterable, Sequence

from logic_solver.common.errors import UnreadableLog, UsageError
from logic_solver.common.notation.lines import Line
from logic_solver.common.notation.spelling import OUTCOMES, fold
from logic_solver.live.scene import Question, Scene
from logic_solver.logic.game.rules import Colour
from logic_solver.logic.log.reader import ORDERS, TIES, VARIANTS, Draft, read_draft
from logic_solver.logic.log.statements import EVENT_FORMS, FORMS, SETUP_FORMS
from logic_solver.logic.log.writer import write_card, write_row

_CHOICES: dict[str, Iterable[str]] = {
    "variant": VARIANTS,
    "order": ORDERS,
    "ties": TIES,
    "game": ["logic"],
}


def canonical_setup(line: Line, draft: Draft) -> str:
    """A set-up statement in canonical spelling, checked as far as it can be by itself."""
    keyword = line.keyword
    if keyword in ("row", "me") and not draft.players:
        if keyword == "me":  # checked when the players are named
            return " ".join([keyword, *line.words[1:]])
        raise UnreadableLog("the players must be named first", [line.number], FORMS["players"])
    said = [line, *(other for other in draft.lines if other.keyword not in (keyword, "row"))]
    read = read_draft(tuple(said))
    if keyword == "row":
        return write_row(read.game(), *read.rows)
    if keyword == "players":
        return " ".join([keyword, *read.players])
    if keyword == "me":
        return f"me {read.players[read.me or 0]}"
    return f"{keyword} {read.rules.top if keyword == 'ranks' else fold('-'.join(line.words[1:]))}"


def restated_setup(old: Line, new: Line, draft: Draft) -> list[str]:
    """A set-up line corrected by a full statement, or by just its values."""
    lead = () if new.keyword in SETUP_FORMS else old.words[: 1 + (old.keyword == "row")]
    return [canonical_setup(Line(new.number, lead + new.words), draft)]


def setup_completions(keyword: str, place: int, draft: Draft) -> Iterable[str]:
    if place > 1:
        return ()
    return draft.players if keyword in ("me", "row") else _CHOICES.get(keyword, ())


class Dealing(Scene):
    """A log whose set-up is not complete."""

    help = (("a statement", "any set-up line, like: ties red-first"),)

    def __init__(self, draft: Draft, notes: Sequence[str] = ()) -> None:
        self.draft, self.notes = draft, notes
        first = draft.me or 0
        missing = [seat % 4 for seat in range(first, first + 4) if seat % 4 not in draft.rows]
        self.seat = missing[0]
        unsaid = [keyword for keyword in ("players", "me", "variant") if keyword not in draft.said]
        # Once there is a row, a log without `me` is a full record, and the variant is settled.
        self.asks = unsaid[0] if unsaid and not draft.rows else "row"

    @property
    def question(self) -> Question:
        draft, hand = self.draft, self.draft.rules.hand
        if self.asks == "players":
            intro = "Who is playing? Name all four in turn order, from the first to play."
            return Question("players", "Ann Bob Cat Dan", intro)
        if self.asks == "me":
            return Question("which are you", draft.players[0])
        if self.asks == "variant":
            return Question("with jokers", "y, or Enter for no")
        rules, name = draft.game().setup.rules, draft.players[self.seat]
        end = "HIGHEST" if rules.descending else "LOWEST"
        if self.seat == draft.me:
            start = f"from the {end}" if "order" in draft.said else "from your left"
            ranks = rules.sequence[:: rules.top // hand or 1][:hand]
            example = " ".join(write_card(rank, Colour(n % 2)) for n, rank in enumerate(ranks))
            joker = " A joker is JKr or JKb, as it lies." * rules.jokers
            return Question("your cards", example, f"Your {hand} cards, {start}.{joker}")
        intro = (
            f"{name}'s colours, from the {end} card (position 1); sideways is red. "
            f"The row faces {name}: if {name} sorts as you do, start at {name}'s left, not yours."
        )
        return Question(f"{name}'s colours", "brrbrbr"[:hand], intro)

    def understand(self, line: Line) -> list[str]:
        a_player_called_me = self.asks == "players" and line.keyword == "me" and line.words[2:]
        if line.keyword in SETUP_FORMS and not a_player_called_me:
            return [canonical_setup(line, self.draft)]
        if line.keyword in EVENT_FORMS:
            fix = f"First give {self.question.prompt}."
            raise UnreadableLog("the set-up is not finished", [line.number], fix)
        lead = ("row", self.draft.players[self.seat]) if self.asks == "row" else (self.asks,)
        full = Line(line.number, (*lead, *line.words))
        if self.asks == "variant":
            answer = fold(" ".join(line.words))
            if (jokers := (VARIANTS | OUTCOMES).get(answer)) is None:
                raise UnreadableLog("the answer is y or n", [line.number])
            return [f"variant {'jokers' if jokers else 'standard'}"]
        statement = canonical_setup(full, self.draft)
        if self.asks != "row" or "order" in self.draft.said:
            return [statement]
        rules = read_draft((*self.draft.lines, full)).game().setup.rules
        return [f"order {rules.direction}", statement]

    def restate(self, old: Line, new: Line) -> list[str]:
        return restated_setup(old, new, self.draft)

    def skipped(self) -> Scene | str:
        return "n" if self.asks == "variant" else super().skipped()

    def ask(self, line: Line, width: int) -> None:
        if line.keyword in ("why", "advise") and self.asks != "players":
            raise UsageError(
                "the set-up is not finished", fix=f"First give {self.question.prompt}."
            )

    def completions(self, words: Sequence[str]) -> Iterable[str]:
        if words:
            return setup_completions(fold(words[0]), len(words), self.draft)
        return self.draft.players if self.asks == "me" else SETUP_FORMS
