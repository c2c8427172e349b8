"""Advice and reviews as terminal screens."""

from collections.abc import Iterator
from itertools import groupby
from math import log

from rich.text import Text

from logic_solver.common.notation.wording import long_odds, percent, plural
from logic_solver.logic.strategy.advice import Advice, CanDeclare, Option
from logic_solver.logic.strategy.review import Choice, Ending, Review
from logic_solver.terminal.screens.text import fit, hanging, plain, stack

_SHOWN = 5
_QUESTIONS = {
    "show": "What to show",
    "guess": "What to guess",
    "reveal": "What to turn up",
    "declare": "Whether to declare",
}


def advice_screen(advice: Advice, width: int = 80) -> Text:
    def who_can(chances: CanDeclare) -> str:
        def odds(chance: float) -> str:
            return (
                "0%"
                if advice.exact and not chance
                else percent(chance, advice.exact and chance == 1)
            )

        return (
            f"you {odds(chances.me) if chances.me else '0%'}, partner {odds(chances.partner)}, "
            f"an opponent {odds(chances.opponent)}"
        )

    lines = [
        plain(f"{_QUESTIONS[advice.decision]}, for {advice.viewer}", "bold"),
        Text(f"Safe to declare now: {who_can(advice.can_declare)}."),
    ]
    for number, option in enumerate(advice.options[:_SHOWN], 1):
        sure = advice.can_declare.me == 1 and option.declaration is not None
        wins = "wins" if sure else f"wins about {percent(min(option.win_chance, 0.99))}"
        lines.append(Text.assemble(f"{number}. ", plain(option.move, "bold"), f"  ({wins})"))
        lines += hanging("   ", plain(option.reason), width)
        if advice.decision != "declare" and option.can_declare != advice.can_declare:
            lines += hanging(
                "   ", Text(f"Safe after it: {who_can(option.can_declare)}.", "dim"), width
            )
        lines += [line for row in _call(option) for line in hanging("   ", row, width)]
    if rest := advice.options[_SHOWN:]:
        lines.append(Text(f"{len(rest)} more, down to {percent(rest[-1].win_chance)}.", "dim"))
    if advice.unlogged_shows:
        missing = plural(advice.unlogged_shows, "show")
        lines.append(Text(f"The log lacks {missing}, so the others know more than this.", "yellow"))
    return stack([*lines, Text("Wins are estimates, from games against a mix of bots.", "dim")])


def _call(option: Option) -> Iterator[Text]:
    for _, cards in groupby((option.declaration or {}).items(), lambda card: card[0][:-2]):
        yield plain("  ".join(f"{position}={rank}" for position, rank in cards))


def advice_line(advice: Advice) -> Text:
    """The top option, short enough to sit above the prompt."""
    best = advice.options[0]
    if best.declaration is not None:
        detail = f"a gamble, about {percent(best.win_chance)}; type advise declare"
    elif best.success is not None:
        detail = f"right {percent(best.success, best.success == 1)}"
    else:
        detail = best.reason.removeprefix("It ").removesuffix(".")
    return Text.assemble(
        ("Advice: ", "bold"), plain(best.move, "bold yellow"), " - ", plain(detail)
    )


def review_screen(review: Review, width: int = 80) -> Text:
    lines = [
        Text("Layouts left after each turn (log scale)", "bold"),
        *_chart(review, width),
        Text(),
    ]
    for name, line in review.first_safe.items():
        when = f"after line {line}" if line else "from the deal"
        could = (
            "was not safe at any point of this log"
            if line is None
            else f"could declare safely {when}"
        )
        lines.append(plain(f"{name} {could}."))
    if review.declaration:
        lines.append(plain(_ending(review.declaration), "bold"))
    for heading, choices in (
        ("Guesses at impossible ranks", review.impossible_guesses),
        ("Costliest choices", review.costliest),
    ):
        lines += [Text(), Text(heading + ("" if choices else ": none"), "bold")]
        lines += [line for choice in choices for line in _choice(choice, width)]
    return stack(lines)


def _chart(review: Review, width: int) -> Iterator[Text]:
    """A bar for each player and turn, on a scale of logarithms."""
    most = max(2, *review.turns[0].layouts.values())
    column = min(40, (width - 5) // len(review.first_safe))
    digits = len(f"{most:,}")
    room = max(1, column - digits - 2)
    yield Text("line ") + Text().join(
        Text(fit(f" {name}", column), "bold") for name in review.first_safe
    )
    for turn in review.turns:
        line = Text(f"{turn.line or 'deal':>4} ")
        for layouts in turn.layouts.values():
            bar = "█" * max(layouts > 1, round(room * log(layouts) / log(most)))
            figure = "safe" if layouts == 1 else f"{layouts:,}"
            line.append(" ").append(bar, "cyan")
            line.append(f"{' ' * bool(bar)}{figure}".ljust(column - 1 - len(bar)))
        yield line


def _ending(ending: Ending) -> str:
    what = f"Line {ending.line}: {ending.player} declared and {'won' if ending.won else 'lost'}."
    if ending.safe:
        return f"{what} It was safe" + ("." if ending.won else ", so a card was miscalled.")
    chance = f"the best call had a chance of {long_odds(ending.win_probability)}"
    if ending.forced:
        return f"{what} It was forced, and {chance}."
    if ending.advised:
        return f"{what} It was not safe ({chance}), but the advisor would have gambled too."
    return f"{what} It was reckless: {chance}, and waiting was better."


def _choice(choice: Choice, width: int) -> list[Text]:
    cost = f" gave up about {percent(choice.cost)}" if choice.cost else ""
    return [
        plain(f"  line {choice.line}: {choice.move}{cost}"),
        *hanging("    ", plain(choice.effect, "dim"), width),
        *hanging("    ", plain(f"Better: {choice.better}. {choice.reason}", "dim"), width),
    ]
