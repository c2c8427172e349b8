"""The answer to a question, in any game."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction

from logic_solver.common.display import Block, Displayed
from logic_solver.common.errors import UsageError
from logic_solver.common.notation.wording import plural
from logic_solver.common.results import JsonResult


@dataclass(frozen=True)
class Answer(JsonResult, Displayed):
    """It is so in `layouts` of the `out_of` that fit the log and any condition.

    Layouts differ in weight, so the `probability` is not their ratio. It is exactly `fraction`.
    The `example` and the `counterexample` give a rank for each position, or in the other games a
    holder for each hidden card. A question of where a card is has its `places`, in order.
    """

    question: str
    viewer: str
    probability: float
    fraction: str
    layouts: int
    out_of: int
    example: dict[str, str] | None = field(repr=False)
    counterexample: dict[str, str] | None = field(repr=False)
    places: dict[str, float] = field(default_factory=dict)

    def _blocks(self) -> Iterator[Block]:
        if self.places:
            yield f"{self.question}:"
            yield [["Place", "Chance"], *self.places.items()]
            return
        share = f"{self.layouts:,} of {plural(self.out_of, 'layout')}"
        yield f"{self.question}: {_in_words(Fraction(self.fraction))} ({share})"
        for lead, layout in (("If so", self.example), ("If not", self.counterexample)):
            for number, line in enumerate(_spelt(layout or {})):
                yield f"{'' if number else lead:<8}{line}"


def impossible_condition() -> UsageError:
    return UsageError("what is given cannot be so", fix="Ask about the condition by itself.")


def _in_words(chance: Fraction) -> str:
    if chance in (0, 1):
        return "100%, certain" if chance else "0%, impossible"
    if chance < 0.001:
        return f"1 in {round(1 / chance):,}"
    return "over 99.9%" if chance > 0.999 else f"{float(chance):.1%}"


def _spelt(layout: dict[str, str]) -> list[str]:
    """A line for each player: a row's ranks, or a holder's cards."""
    held: dict[str, list[str]] = {}
    for key, value in layout.items():
        name, is_a_position, _ = key.rpartition(".")
        held.setdefault(name if is_a_position else value, []).append(value if name else key)
    return [f"{name}: {' '.join(cards)}" for name, cards in held.items()]
