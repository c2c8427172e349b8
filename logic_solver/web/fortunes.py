"""Each side's chances through a game as a picture."""

from collections.abc import Iterator
from math import ceil

from logic_solver.common.columns import fit
from logic_solver.logic.coaching.findings import Review
from logic_solver.logic.coaching.fortunes import turning_step
from logic_solver.web.shapes import box, heading, picture, text

_WIDTH, _HEIGHT, _MARGIN = 720, 420, 20
_LEFT, _RIGHT, _TOP, _BOTTOM = 64, 680, 100, 360  # of the plot
_KEY_PITCH = 340
_LONGEST_SIDE = 28  # in columns, so that two fit the key
_MOST_LABELS = 18
_GREY, _RULE, _BAND, _BAND_INK = "#59636e", "#e4e7eb", "#fff3cd", "#7a5b00"
# The second line is dashed too, for those who print it or cannot tell the colours apart.
_PENS = (("#0b6bcb", "none"), ("#c2410c", "7 4"))


def fortunes_picture(review: Review) -> str:
    whose = "each side" if len(review.sides) > 1 else "that side"
    title = f"Chance of winning, as {whose} saw it"
    parts = [heading(_MARGIN, 30, title), *_turning_point(review), *_axes(review)]
    for number, (side, (ink, dashes)) in enumerate(zip(review.sides, _PENS)):
        pen = f'fill="none" stroke="{ink}" stroke-width="2.5" stroke-dasharray="{dashes}"'
        parts += _key(review, side, _MARGIN + number * _KEY_PITCH, pen, ink)
        parts += _curve(review, side, pen, ink)
    return picture(title, _WIDTH, _HEIGHT, parts)


def _labels(review: Review) -> list[str]:
    """One for each turn, and one for the declaration."""
    lines = [str(turn.line or "deal") for turn in review.turns]
    return [*lines, "end"] if review.won_by else lines


def _x(review: Review, step: int) -> float:
    return round(_LEFT + (_RIGHT - _LEFT) * step / max(1, len(_labels(review)) - 1), 1)


def _y(chance: float) -> float:
    return round(_BOTTOM - (_BOTTOM - _TOP) * chance, 1)


def _axes(review: Review) -> Iterator[str]:
    for percent in range(0, 101, 25):
        y = _y(percent / 100)
        yield box(_LEFT, y, _RIGHT - _LEFT, 1, _RULE)
        yield text(_LEFT - 10, y + 5, f"{percent}%", _GREY, 'text-anchor="end"')
    labels = _labels(review)
    for step in range(0, len(labels), ceil(len(labels) / _MOST_LABELS)):
        yield text(_x(review, step), _BOTTOM + 22, labels[step], _GREY)
    caption = "After this line of the log. At a ring, that side could declare safely."
    yield text((_LEFT + _RIGHT) / 2, _BOTTOM + 44, caption, _GREY)


def _turning_point(review: Review) -> Iterator[str]:
    """A band over the step in which it came."""
    if step := turning_step(review):
        start, end = _x(review, step - 1), _x(review, step)
        yield box(start, _TOP, round(end - start, 1), _BOTTOM - _TOP, _BAND)
        yield text(min((start + end) / 2, _RIGHT - 10), _TOP - 14, "turning point", _BAND_INK)


def _key(review: Review, side: str, x: int, pen: str, ink: str) -> Iterator[str]:
    words = fit(side, _LONGEST_SIDE).rstrip()
    if review.won_by:
        words += " won" if review.won_by == side else " lost"
    yield f'<polyline points="{x},53 {x + 30},53" {pen}/>'
    yield heading(x + 38, 58, words, ink)


def _curve(review: Review, side: str, pen: str, ink: str) -> Iterator[str]:
    chances = [turn.chances[side] for turn in review.turns]
    if review.won_by:
        chances.append(float(review.won_by == side))
    points = [(_x(review, step), _y(chance)) for step, chance in enumerate(chances)]
    corners = " ".join(f"{x},{y}" for x, y in points)
    yield f'<polyline points="{corners}" {pen}/>'
    for x, y in points:
        yield f'<circle cx="{x}" cy="{y}" r="3.5" fill="{ink}"/>'
    for (x, y), turn in zip(points, review.turns):
        if any(turn.layouts[name] == 1 for name in review.sides[side]):
            yield f'<circle cx="{x}" cy="{y}" r="8" fill="none" stroke="{ink}" stroke-width="2"/>'
