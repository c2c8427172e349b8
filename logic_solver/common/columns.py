"""Users' text cut to a number of columns."""

from rich.cells import cell_len, set_cell_size

from logic_solver.common.printable import printable


def fit(text: str, width: int) -> str:
    """Exactly `width` columns of printable text."""
    text = printable(text)
    if cell_len(text) > width:
        return set_cell_size(text, width - 1) + "…"
    return set_cell_size(text, width)


def name_width(names: tuple[str, ...], most: int = 12) -> int:
    return min(most, max(cell_len(printable(name)) for name in names))
