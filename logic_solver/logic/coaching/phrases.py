"""Figures and lines as a coach says them."""

from logic_solver.common.notation.wording import percent


def reckoning(chance: float, exact: bool) -> str:
    """A figure that follows from the odds; if it is not `exact`, from a sample of the layouts."""
    if not exact:
        return f"roughly {chance:.0%}"
    chance = round(chance, 9)  # sums of floats fall just short of 0 and 1
    return percent(chance, certain=chance == 1) if chance else "0%"


def in_brief(layouts: int) -> str:
    """In four columns, unless there are a thousand million or more."""
    if layouts < 10_000:
        return str(layouts)
    thousands = round(layouts / 1000)
    return f"{thousands}k" if thousands < 1000 else f"{round(thousands / 1000)}M"


def after_line(line: int) -> str:
    return f"after line {line}" if line else "from the deal"
