"""An explanation as its reader gets it, in any game."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Step:
    """One sentence. `leaves` is what it leaves possible; `steps` follow from a supposition."""

    rule: str
    text: str
    leaves: dict[str, list[str]] = field(default_factory=dict)
    steps: tuple["Step", ...] = ()

    def to_dict(self) -> dict[str, Any]:
        return vars(self) | {"steps": [step.to_dict() for step in self.steps]}


@dataclass(frozen=True)
class Explanation:
    """`lines` prove the conclusion by themselves. A `layout` shows that something can be."""

    conclusion: str
    steps: tuple[Step, ...]
    lines: tuple[int, ...] = ()
    layout: dict[str, str] | None = None

    def to_dict(self) -> dict[str, Any]:
        steps = [step.to_dict() for step in self.steps]
        return vars(self) | {"steps": steps, "lines": list(self.lines)}
