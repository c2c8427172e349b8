"""An explanation as numbered steps."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from logic_solver.common.explanation import Explanation, Step
from logic_solver.common.notation.wording import line_numbers
from logic_solver.terminal.screens.text import hanging, plain, stack


def explanation_screen(explanation: Explanation, width: int = 80) -> Text:
    lines = [plain(explanation.conclusion, "bold")]
    if explanation.layout:
        lines += [plain(f"  {step.text}") for step in explanation.steps]
    else:
        lines += _step_lines(explanation.steps, width)
    if explanation.lines:
        lines.append(Text(f"This uses {line_numbers(explanation.lines)}.", "dim"))
    return stack(lines)


def _step_lines(steps: Sequence[Step], width: int) -> Iterator[Text]:
    for number, step in enumerate(steps, 1):
        yield from hanging(f"{number:3}. ", _sentence(step), width)
        for inner in step.steps:
            yield from hanging("     - ", _sentence(inner), width)


def _sentence(step: Step) -> Text:
    return Text.assemble((f"{step.rule}: ", "cyan"), plain(step.text))
