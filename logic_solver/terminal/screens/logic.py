"""Logic's answers as terminal screens. Marks carry the meaning; colour only repeats it."""

from collections.abc import Callable, Mapping
from itertools import groupby

from rich.text import Text

from logic_solver.common.card_status import CardStatus
from logic_solver.common.columns import fit, name_width
from logic_solver.common.notation.spelling import RANK_NAMES
from logic_solver.common.notation.wording import figure, percent
from logic_solver.logic.answers import Analysis, verdict_words
from logic_solver.logic.game.record import Phase
from logic_solver.logic.game.referee import Table
from logic_solver.logic.game.rules import SEATS, Colour, Setup, face, partner
from logic_solver.logic.wording import title
from logic_solver.terminal.screens.doubts import warning_lines, with_doubts
from logic_solver.terminal.screens.text import heat, plain, stack

# What stands before and after a card.
_MARKS = {
    CardStatus.FACE_UP: "[]",
    CardStatus.SHOWN: "()",
    CardStatus.DEDUCED: " *",
    CardStatus.OWN: "  ",
    CardStatus.UNKNOWN: "  ",
}
_VERDICT_STYLES = {
    "safe": "bold black on green",
    "check": "bold black on yellow",
    "not_safe": "bold yellow",
}
LEGEND = ("[ ] face up", "( ) shown", " *  deduced", " ?  unknown")
_THEIR_SHOW = "^"  # before a card that was shown, but not to or by the viewer
_THEIR_SHOW_LEGEND = f" {_THEIR_SHOW}  they showed"


def odds_screen(analysis: Analysis, width: int = 80) -> Text:
    lines = [plain(title(analysis, width), "bold"), *rows_as_seen(analysis, width), Text()]
    if grid := heat_grid(analysis, width):
        lines += [*grid, Text()]
    lines.append(verdict_line(analysis))
    return stack([*with_doubts(lines, analysis, width), *_ending(analysis)])


def verdict_line(analysis: Analysis) -> Text:
    verdict, rest = verdict_words(analysis.verdict, analysis.tally.best_chance)
    return Text.assemble((verdict, _VERDICT_STYLES[analysis.verdict]), rest)


def declare_screen(analysis: Analysis, width: int = 80) -> Text:
    lines = [verdict_line(analysis), *calls(analysis, width)]
    if analysis.solved:
        lines = with_doubts(lines, analysis, width)
    else:
        lines += [Text(), Text("Still in doubt (?):")]
        lines += [_doubt(analysis, position, width) for position in analysis.in_doubt]
        lines += warning_lines(analysis.warnings, width)
    return stack(lines + _ending(analysis))


def calls(analysis: Analysis, width: int) -> list[Text]:
    """The best declaration, row by row."""
    view, tally = analysis.view, analysis.tally

    def call(position: int) -> Text:
        if position in view.table.face_up:
            return Text("   - ", "dim")
        mark = "?" if analysis.settled(position) is None else " "
        return _card(tally.best[position], view.setup.colours[position], f" {mark}")

    others = [seat for seat in SEATS if seat != view.viewer]
    lead = "Call these" if analysis.solved else f"The best of {tally.layouts:,} layouts"
    return [Text(f"{lead} (- is face up):"), *card_rows(view.setup, others, call, width)]


def rows_as_seen(analysis: Analysis, width: int) -> list[Text]:
    setup = analysis.view.setup
    theirs = _shown_by_others(analysis.view.table, analysis.view.viewer)

    def card(position: int) -> Text:
        marks = _MARKS[analysis.status(position)]
        if position in theirs:
            marks = _THEIR_SHOW + marks[1]
        return _card(analysis.settled(position), setup.colours[position], marks)

    lines = card_rows(setup, list(SEATS), card, width)
    legend = (*LEGEND[:3], _THEIR_SHOW_LEGEND) if theirs else LEGEND
    if lines[0].cell_len + 4 + max(map(len, legend)) > width:
        shown = f"(){_THEIR_SHOW} shown" if theirs else LEGEND[1]
        return [*lines, Text(f"{LEGEND[0]}  {shown} {LEGEND[2]}", "dim")]
    for line, entry in zip(lines[1:], legend):
        line.append(f"    {entry}", "dim")
    return lines


def _shown_by_others(table: Table, viewer: int | None) -> set[int]:
    """The face-down cards that have been shown where the viewer could not see them."""
    ours = () if viewer is None else (viewer, partner(viewer))
    return {p for p in table.shown - table.face_up if table.setup.rules.owner(p) not in ours}


def rows_as_dealt(table: Table, known: Mapping[int, int], seat: int, width: int) -> list[Text]:
    """The rows with just the `known` ranks, and nothing deduced for the player."""
    theirs = _shown_by_others(table, seat)

    def card(position: int) -> Text:
        marks = _MARKS[CardStatus.UNKNOWN]
        if position in table.face_up:
            marks = _MARKS[CardStatus.FACE_UP]
        elif position in table.shown:
            marks = f"{_THEIR_SHOW} " if position in theirs else _MARKS[CardStatus.SHOWN]
        return _card(known.get(position), table.setup.colours[position], marks)

    key = Text(f"{table.setup.rules.direction}  {LEGEND[0]}  (){_THEIR_SHOW} shown", "dim")
    return [*card_rows(table.setup, list(SEATS), card, width), key]


def card_rows(
    setup: Setup, seats: list[int], card: Callable[[int], Text], width: int, named: bool = True
) -> list[Text]:
    """A line of position numbers, then each seat's cards, five columns to a card."""
    hand = setup.rules.hand
    names = name_width(setup.players, most=max(3, min(12, width - 5 * hand - 1)))
    gap = Text(" " if names + 6 * hand <= width else "")
    numbers = [Text(f"{place + 1:3}  ", "dim") for place in range(hand)]
    lines = [Text(" " * (names + 1)) + gap.join(numbers)]
    for seat in seats:
        cards = gap.join(card(position) for position in setup.rules.row(seat))
        name = setup.players[seat] if named else ""
        lines.append(Text.assemble((fit(name, names), "bold"), " ", cards))
    return lines


def _card(rank: int | None, colour: Colour, marks: str) -> Text:
    style = "red " if colour == Colour.RED else ""
    if rank is not None:
        style += "bold"
    card = Text.assemble(marks[0], (face(rank, colour), style), marks[1])
    card.pad_left(5 - card.cell_len)
    return card


def _doubt(analysis: Analysis, position: int, width: int) -> Text:
    setup = analysis.view.setup
    seat, place = divmod(position, setup.rules.hand)
    names = name_width(setup.players)
    label = f"{fit(setup.players[seat], names).rstrip()}.{place + 1}"
    likeliest = sorted(analysis.tally.odds(position).items(), key=lambda odds: -odds[1])
    chances = [f"{RANK_NAMES[rank]:>2} {percent(chance):<4}" for rank, chance in likeliest]
    room = max(2, (width - names - 14) // 9)
    more = f" +{len(chances) - room} more" if len(chances) > room else ""
    return Text(f"  {fit(label, names + 2)}  {'  '.join(chances[:room])}{more}")


def heat_grid(analysis: Analysis, width: int) -> list[Text]:
    """A column for each card in doubt and a line for each rank, in as few bands as will fit."""
    rules = analysis.view.rules
    blocks = [list(positions) for _, positions in groupby(analysis.in_doubt, rules.owner)]

    def fits(band: list[list[int]], cell: int) -> bool:
        return 2 + sum(1 + max(cell * len(block), 4) for block in band) <= width

    if not blocks:
        return []
    bands = [blocks[:1]]
    for block in blocks[1:]:
        if fits([*bands[-1], block], 3):
            bands[-1].append(block)
        else:
            bands.append([block])
    cell = next((cell for cell in (5, 4) if all(fits(band, cell) for band in bands)), 3)
    return [line for band in bands for line in [Text(), *_band(analysis, band, cell)]][1:]


def _band(analysis: Analysis, blocks: list[list[int]], cell: int) -> list[Text]:
    setup, tally = analysis.view.setup, analysis.tally
    names, places = Text("  "), Text(" %", "dim")
    lines = {
        rank: Text.assemble((f"{RANK_NAMES[rank]:>2}", "bold"))
        for rank in analysis.ranks_in_play
        if any(tally.weights[p][rank] for block in blocks for p in block)
    }
    for block in blocks:
        span = max(cell * len(block), 4)
        name = setup.players[setup.rules.owner(block[0])]
        names.append("│", "dim").append(fit(f" {name}" if span > 4 else name, span), "bold")
        numbers = "".join(f".{p % setup.rules.hand + 1}".rjust(cell) for p in block)
        places.append("│" + numbers.ljust(span))
        for rank, line in lines.items():
            line.append("│", "dim")
            for position in block:
                chance = tally.odds(position).get(rank)
                if chance is None:
                    line.append("·".rjust(cell), "dim")
                else:
                    line.append(figure(chance).rjust(cell), heat(chance))
            line.append(" " * (span - cell * len(block)))
    return [names, places, *lines.values()]


def _ending(analysis: Analysis) -> list[Text]:
    table = analysis.view.table
    ended = table.phase in (Phase.DECLARE, Phase.OVER)
    return [plain(table.state_of_play())] if ended else []
