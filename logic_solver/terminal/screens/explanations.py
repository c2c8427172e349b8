"""An explanation as numbered steps."""

from collections.abc import Callable, Iterator, Sequence

from rich.text import Text

from logic_solver.common.explanation import Explanation, Step
from logic_solver.common.notation.spelling import fold
from logic_solver.common.notation.wording import line_numbers
from logic_solver.terminal.screens.text import hanging, plain, stack


def explanation_screen(explanation: Explanation, width: int = 80, full: bool | None = None) -> Text:
    """The outline, or every step if `full`. With None, it does not mention `--full`."""
    lines = hanging("", plain(explanation.conclusion, "bold"), width)
    if explanation.idea:
        lines += hanging("", plain(explanation.idea), width)
    steps = explanation.steps if full else explanation.outline or explanation.steps
    if explanation.layout:
        lines += [plain(f"  {step.text}") for step in steps]
    else:
        lines += step_lines(steps, width)
    if explanation.lines:
        lines += hanging("", Text(f"This uses {line_numbers(explanation.lines)}.", "dim"), width)
    if full is False and _any_folded(steps):
        lines.append(Text("Add --full for every step.", "dim"))
    return stack(lines)


def why_screen(
    explain: Callable[[Sequence[str]], Explanation], words: Sequence[str], width: int
) -> Text:
    """For a prompt, where `--full` is one of the words that follow `why`."""
    question = [word for word in words if fold(word).lstrip("-–—") != "full"]
    return explanation_screen(explain(question), width, full=len(question) < len(words))


def step_lines(steps: Sequence[Step], width: int) -> Iterator[Text]:
    for number, step in enumerate(steps, 1):
        yield from hanging(f"{number:3}. ", plain(step.text), width)
        for inner in () if step.folded else step.steps:
            yield from hanging("     - ", plain(inner.text), width)


def _any_folded(steps: Sequence[Step]) -> bool:
    return any(step.folded or _any_folded(step.steps) for step in steps)
