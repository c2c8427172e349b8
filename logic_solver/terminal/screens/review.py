"""A review as a terminal screen."""

from collections.abc import Iterable, Iterator
from math import ceil
from typing import NamedTuple

from rich.cells import cell_len
from rich.text import Text

from logic_solver.common.columns import fit
from logic_solver.common.notation.wording import line_numbers, listing, long_odds, plural
from logic_solver.common.printable import printable
from logic_solver.logic.advisor.figures import points
from logic_solver.logic.coaching.findings import (
    Ending,
    Knowable,
    Lapse,
    PassedUp,
    Review,
    Turn,
    TurningPoint,
    after_line,
    in_brief,
    still_to_go,
    turning_step,
)
from logic_solver.logic.game.rules import SEATS
from logic_solver.terminal.screens.doubts import warning_lines
from logic_solver.terminal.screens.shell import command_lines
from logic_solver.terminal.screens.text import hanging, plain, stack

_CARDS_TOLD = 5
_STEPS_TOLD = 3  # of a proof
_BULLET = "- "
_ONLY_IF_TRUE = "CHECK FIRST: what this review calls safe was so only if the log is right."
_LAPSES: dict[Lapse, str] = {
    "impossible guess": "{move}, which could not be right",
    "needless guess": "{move}, which told {player} nothing",
    "passed up": "the last card that {player} needed in order to declare",
    "miscalled": "{move}; this was the last card to become certain",
}

_LINE_COLUMN = len("deal ")
_LABEL = len(" safe ")
_LONGEST_BAR = 40
_SHORTEST_BESIDE_LAYOUTS = 10
_LONGEST_NAME = 8
_COLOURS = ("cyan", "magenta")


class _Command(NamedTuple):
    label: str
    words: list[str]


def review_screen(review: Review, width: int = 80, log: str = "LOG") -> Text:
    """`log` is the path to give in the commands that it suggests."""
    sections = {
        "Turning point": _turning_point(review.turning_point, width),
        "Declaring": _declaring(review, log, width),
        "Cards that could have been known": _cards(review, log, width),
        "Costliest choices": _costliest(review, width),
        "Best moves": _best(review, width),
    }
    lines = warning_lines(review.suspicions, width)
    if lines:
        lines += [*hanging("", Text(_ONLY_IF_TRUE, "bold yellow"), width), Text()]
    lines += _race_chart(review, width)
    for heading, section in sections.items():
        body = list(section)
        title = Text(heading if body else f"{heading}: none", "bold")
        lines += [Text(), *hanging("", title, width), *body]
    return stack(lines)


def _entry(headline: str, details: Iterable[str | _Command], width: int) -> Iterator[Text]:
    yield from hanging("  ", plain(headline), width)
    for detail in details:
        if isinstance(detail, _Command):
            yield from hanging("    ", Text(f"{detail.label}:", "dim"), width)
            yield from command_lines("    ", detail.words, width)
        else:
            lead = f"    {_BULLET}" if detail.startswith(_BULLET) else "    "
            yield from hanging(lead, plain(detail.removeprefix(_BULLET), "dim"), width)


def _turning_point(point: TurningPoint | None, width: int) -> Iterator[Text]:
    if point:
        where = f"line {point.line}"
        if point.first_line != point.line:
            where = f"lines {point.first_line} to {point.line}"
        yield from _entry(f"{where}: {'; '.join(point.moves)}", [point.reason], width)


def _declaring(review: Review, log: str, width: int) -> Iterator[Text]:
    for name, line in review.first_safe.items():
        if line is not None:
            yield from _entry(f"{name} could declare safely {after_line(line)}.", [], width)
    if never := [name for name, line in review.first_safe.items() if line is None]:
        who = f"{listing(never)} {'were' if len(never) > 1 else 'was'} not"
        who = "Nobody was" if len(never) == len(SEATS) else who
        yield from _entry(f"{who} safe at any point of this log.", [], width)
    for call in review.passed_up:
        yield from _entry(_passed_up(call), [call.reason, *_as_a_puzzle(call, log)], width)
    if review.declaration:
        yield from _entry(_ending(review.declaration), [], width)
    elif review.won_by:
        yield from _entry(f"{review.won_by} won.", [], width)


def _passed_up(call: PassedUp) -> str:
    what = "a safe declaration" if call.safe else "a good gamble"
    others = f", and {plural(call.times - 1, 'other chance')} like it" if call.times > 1 else ""
    return f"{call.player} passed up {what} {after_line(call.since)}{others}."


def _ending(ending: Ending) -> str:
    what = f"line {ending.line}: {ending.player} declared and {'won' if ending.won else 'lost'}."
    if ending.safe and ending.won:
        return f"{what} It was safe."
    if ending.safe:
        return f"{what} It was safe, so a card was miscalled."
    chance = f"the best call had a chance of {long_odds(ending.win_probability)}"
    if ending.forced:
        return f"{what} It was forced, and {chance}."
    if ending.advised:
        return f"{what} It was a fair gamble: {chance}, and waiting looked no better."
    return f"{what} It was reckless: {chance}, and waiting looked better."


def _cards(review: Review, log: str, width: int) -> Iterator[Text]:
    better = {r.line: f"Better: {r.better}. {r.reason}" for r in review.impossible_guesses}
    # Guesses come first when there are too many, as the declarations have a section already.
    cards = sorted(review.could_have_known, key=lambda card: card.lapse == "passed up")
    for card in sorted(cards[:_CARDS_TOLD], key=lambda card: card.line):
        details = list(_proof(card, log))
        if card.lapse == "impossible guess":
            details.append(better[card.line])
        details += _as_a_puzzle(card, log)
        headline = _LAPSES[card.lapse].format(move=card.move, player=card.player)
        yield from _entry(f"line {card.line}: {headline}", details, width)
    if rest := cards[_CARDS_TOLD:]:
        lines = line_numbers(sorted({card.line for card in rest}))
        more = f"{len(rest)} more, at {lines}: --json has them all."
        if len(review.first_safe) > 1:
            more += " --as NAME reviews one player."
        yield from _entry(more, [], width)


def _proof(card: Knowable, log: str) -> Iterator[str | _Command]:
    """As `why` tells it. A long one gives way to the command that tells it."""
    proof = card.proof
    yield f"{card.player} could tell {after_line(card.since)}: {proof.conclusion}"
    if proof.idea:
        yield proof.idea
    steps = proof.outline or proof.steps
    question = [card.card, card.ruled_out] if card.ruled_out else [card.card]
    # Set-up lines hold from the start, so line 1 stands for the deal.
    words = ["why", log, *question, "--as", card.player, "--at", str(card.since or 1)]
    if len(steps) <= _STEPS_TOLD and all(step.folded or not step.steps for step in steps):
        yield from (f"{_BULLET}{step.text}" for step in steps)
        if len(steps) < len(proof.steps):
            yield _Command("Every step", [*words, "--full"])
    else:
        yield _Command("The whole proof", words)
    if card.ruled_out and card.must_be:
        yield f"By line {card.line} it had to be {card.must_be}."


def _as_a_puzzle(finding: Knowable | PassedUp, log: str) -> Iterator[_Command]:
    if link := finding.puzzle:
        # A card's puzzle is set at the line from which it could be known, unless told otherwise.
        which = ["--card", link.card] if link.card else ["--at", str(link.line or 1)]
        words = ["puzzle", "--from", log, "--as", finding.player, *which, "--solve"]
        yield _Command("Try it", words)


def _costliest(review: Review, width: int) -> Iterator[Text]:
    for remark in review.costliest:
        headline = f"line {remark.line}: {remark.move} fell {points(remark.cost)} behind"
        yield from _entry(headline, [f"Better: {remark.better}. {remark.reason}"], width)


def _best(review: Review, width: int) -> Iterator[Text]:
    for praise in review.best:
        headline = f"line {praise.line}: {praise.move} gained {points(praise.gain)}"
        merits = praise.reason.removeprefix("It ")
        against = f"Beside a middling choice, {praise.instead_of}, your move {merits}"
        yield from _entry(headline, [against], width)


def _race_chart(review: Review, width: int) -> Iterator[Text]:
    """A bar for each side and turn: its nearer player's. Each one's count follows, if it fits."""
    has_partners = any(len(names) > 1 for names in review.sides.values())
    columns = {
        name: 1 + max(len(f"{layouts:,}"), min(cell_len(printable(name)), _LONGEST_NAME))
        for name, layouts in review.turns[0].layouts.items()
        if has_partners
    }
    if _bar_length(review, width - sum(columns.values())) < _SHORTEST_BESIDE_LAYOUTS:
        columns = {}
    bar = _bar_length(review, width - sum(columns.values()))

    whose = "each side's nearer player" if has_partners else listing(review.turns[0].layouts)
    title = f"The race to one layout: how many were left for {whose}"
    yield from hanging("", plain(title, "bold"), width)
    sides = "".join(fit(side, bar + _LABEL - 1) + " " for side in review.sides)
    names = "".join(_to_the_right(name, column) for name, column in columns.items())
    yield Text(f"line  {sides}{names}", "bold")
    for step, turn in enumerate(review.turns):
        layouts = "".join(f"{turn.layouts[name]:>{column},}" for name, column in columns.items())
        line = _line_label(review, step, str(turn.line or "deal"))
        yield line + _bars(review, turn, bar) + Text(layouts, "dim")
    if review.won_by:
        outcomes = ("won" if side == review.won_by else "lost" for side in review.sides)
        line = _line_label(review, len(review.turns), "end")
        yield line + Text("".join(outcome.ljust(bar + _LABEL) for outcome in outcomes))


def _line_label(review: Review, step: int, label: str) -> Text:
    mark = ">" if step == turning_step(review) else " "
    return Text.assemble(f"{label:>4}", (mark, "bold yellow"), " ")


def _bar_length(review: Review, width: int) -> int:
    room = (width - _LINE_COLUMN - 1) // len(review.sides) - _LABEL
    return max(1, min(_LONGEST_BAR, room))


def _bars(review: Review, turn: Turn, length: int) -> Text:
    line = Text()
    for names, colour in zip(review.sides.values(), _COLOURS):
        fewest = min(turn.layouts[name] for name in names)
        filled = ceil(length * still_to_go(review, fewest))
        line.append("█" * filled, colour)
        line.append("·" * (length - filled), "dim")
        line.append(f" {'safe' if fewest == 1 else in_brief(fewest):>4} ")
    return line


def _to_the_right(name: str, column: int) -> str:
    name = fit(name, column - 1).rstrip()
    return " " * (column - cell_len(name)) + name
