"""An explanation as its reader gets it, in any game."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from logic_solver.common.display import Block, Displayed
from logic_solver.common.results import JsonResult


@dataclass(frozen=True)
class Step(JsonResult):
    """One sentence. `leaves` is what it leaves possible, and `cards` are those that it speaks of.

    `steps` follow from a supposition. If it is `folded`, they are the detail that it sums up.
    """

    rule: str
    text: str
    leaves: dict[str, list[str]] = field(default_factory=dict)
    steps: tuple["Step", ...] = ()
    cards: tuple[str, ...] = ()
    folded: bool = False


@dataclass(frozen=True)
class Explanation(JsonResult, Displayed):
    """`lines` prove the conclusion by themselves. A `layout` shows that a case is possible.

    `steps` leave nothing out. The `outline` is the same proof with its routine steps folded, and
    `idea` is its key step. Those two are empty where there is nothing to add.
    """

    conclusion: str
    steps: tuple[Step, ...]
    lines: tuple[int, ...] = ()
    layout: dict[str, str] | None = None
    idea: str = ""
    outline: tuple[Step, ...] = ()

    def _blocks(self) -> Iterator[Block]:
        yield from filter(None, (self.conclusion, self.idea))
        for number, step in enumerate(self.outline or self.steps, 1):
            yield f"  {step.text}" if self.layout else f"{number:3}. {step.text}"
            yield from (f"     - {inner.text}" for inner in step.steps if not step.folded)
