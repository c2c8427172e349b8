"""The race to one layout as a picture, with a line for each player."""

from collections.abc import Iterator
from math import ceil

from logic_solver.common.columns import fit
from logic_solver.logic.coaching.findings import Review, in_brief, still_to_go, turning_step
from logic_solver.render.shapes import box, heading, picture, text

_WIDTH, _HEIGHT, _MARGIN = 720, 440, 20
_LEFT, _RIGHT, _TOP, _BOTTOM = 64, 680, 120, 380  # of the plot
_KEY_ACROSS, _KEY_DOWN = 340, 22
_LONGEST_NAME = 24  # in columns, so that two fit the key
_MOST_LABELS = 18
_GREY, _RULE, _BAND, _BAND_INK = "#59636e", "#e4e7eb", "#fff3cd", "#7a5b00"
# By side and partner. The dashes are for those who print it or cannot tell the colours apart.
_INKS = ("#0b6bcb", "#c2410c")
_DASHES = (("none", "12 4"), ("6 4", "2 3"))


def fortunes_picture(review: Review) -> str:
    title = "The race to one layout: how many each player had left"
    parts = [heading(_MARGIN, 30, title), *_turning_point(review), *_axes(review)]
    for column, (side, names) in enumerate(review.sides.items()):
        ink, outcome = _INKS[column], _outcome(review, side)
        for row, (name, dashes) in enumerate(zip(names, _DASHES[column])):
            pen = f'fill="none" stroke="{ink}" stroke-width="2.5" stroke-dasharray="{dashes}"'
            x, y = _MARGIN + column * _KEY_ACROSS, 53 + row * _KEY_DOWN
            parts.append(f'<polyline points="{x},{y} {x + 30},{y}" {pen}/>')
            parts.append(heading(x + 38, y + 5, fit(name, _LONGEST_NAME).rstrip() + outcome, ink))
            parts += _curve(review, name, pen, ink)
    return picture(title, _WIDTH, _HEIGHT, parts)


def _outcome(review: Review, side: str) -> str:
    if not review.won_by:
        return ""
    return " won" if review.won_by == side else " lost"


def _labels(review: Review) -> list[str]:
    """One for each turn, and one for the declaration."""
    lines = [str(turn.line or "deal") for turn in review.turns]
    return [*lines, "end"] if review.won_by else lines


def _x(review: Review, step: int) -> float:
    return round(_LEFT + (_RIGHT - _LEFT) * step / max(1, len(_labels(review)) - 1), 1)


def _y(review: Review, layouts: int) -> float:
    return round(_BOTTOM - (_BOTTOM - _TOP) * still_to_go(review, layouts), 1)


def _axes(review: Review) -> Iterator[str]:
    most = max(review.turns[0].layouts.values())
    for layouts in (10**power for power in range(len(str(most)))):
        y = _y(review, layouts)
        yield box(_LEFT, y, _RIGHT - _LEFT, 1, _RULE)
        yield text(_LEFT - 14, y + 5, in_brief(layouts), _GREY, 'text-anchor="end"')
    labels = _labels(review)
    for step in range(0, len(labels), ceil(len(labels) / _MOST_LABELS)):
        yield text(_x(review, step), _BOTTOM + 22, labels[step], _GREY)
    caption = "After this line of the log. At a ring, that player could declare safely."
    yield text((_LEFT + _RIGHT) / 2, _BOTTOM + 44, caption, _GREY)


def _turning_point(review: Review) -> Iterator[str]:
    """A band over the step in which it came."""
    if step := turning_step(review):
        start, end = _x(review, step - 1), _x(review, step)
        yield box(start, _TOP, round(end - start, 1), _BOTTOM - _TOP, _BAND)
        yield text(min((start + end) / 2, _RIGHT - 10), _TOP - 14, "turning point", _BAND_INK)


def _curve(review: Review, name: str, pen: str, ink: str) -> Iterator[str]:
    counts = [turn.layouts[name] for turn in review.turns]
    points = [(_x(review, step), _y(review, layouts)) for step, layouts in enumerate(counts)]
    corners = " ".join(f"{x},{y}" for x, y in points)
    yield f'<polyline points="{corners}" {pen}/>'
    for (x, y), layouts in zip(points, counts):
        yield f'<circle cx="{x}" cy="{y}" r="3.5" fill="{ink}"/>'
        if layouts == 1:
            yield f'<circle cx="{x}" cy="{y}" r="8" fill="none" stroke="{ink}" stroke-width="2"/>'
