"""The screen above the prompt in a game of Logic, made to fit the terminal."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rich.text import Text

from logic_solver.common.notation.spelling import RANK_NAMES
from logic_solver.common.notation.wording import figure
from logic_solver.logic.answers import Analysis
from logic_solver.logic.game.rules import SEATS
from logic_solver.logic.layouts import Layout
from logic_solver.logic.slips.query import Query
from logic_solver.logic.wording import title
from logic_solver.terminal.screens.doubts import CHECKS_SHOWN, double_check_lines, warning_lines
from logic_solver.terminal.screens.layouts import few_left
from logic_solver.terminal.screens.logic import (
    calls,
    card_rows,
    heat_grid,
    rows_as_seen,
    verdict_line,
)
from logic_solver.terminal.screens.text import hanging, heat, height_of, plain

_ROWS = 1 + len(SEATS)  # lines, with the position numbers and without the legend


@dataclass(frozen=True)
class LiveScreen:
    analysis: Analysis
    width: int
    said: Sequence[Text] = ()  # what the last line did
    news: Sequence[Text] = ()  # deductions and advice
    suspicions: Sequence[Query] = ()
    keys: str = ""  # how to answer the first question
    to_check: Sequence[Query] = ()  # before a call, or else while others play
    few: Sequence[Layout] = ()  # all the layouts, if there are few

    def within(self, height: int | None) -> list[Text]:
        """The fullest form that fits. The last resort keeps the rows and the verdict in sight."""
        declaring = self.analysis.solved and not self.analysis.view.table.ending
        for lines in self._safe_forms() if declaring else self._odds_forms():
            if height is None or height_of(lines, self.width) <= height:
                return lines
        return [*self.said, *self._warning(most=1), *self.brief()]

    def brief(self) -> list[Text]:
        return [*self._rows()[:_ROWS], verdict_line(self.analysis)]

    def supposed(self) -> list[Text]:
        """The screen for a what-if. The move was never made, so it never says SAFE."""
        if self.analysis.solved:
            return [self._title(), *self._rows(), Text("Then every card would be known.")]
        return self.within(None)

    def _odds_forms(self) -> Iterator[list[Text]]:
        table, grid = [self._title(), *self._rows()], heat_grid(self.analysis, self.width)
        verdict = [] if self.analysis.solved else [verdict_line(self.analysis)]
        below = [*verdict, *self.said, *self.news]
        if self.few:
            yield [*table, *few_left(self.analysis, self.few, self.width), *below, *self._warning()]
        if all(grid):
            yield [*table, *grid, *below, *self._warning()]
        else:  # it is folded into bands, with blank lines between
            yield [*grid, *table, *below, *self._warning()]
        likeliest = [self._title(), *self._rows_with_likeliest()]
        more = Text("Type odds for every rank.", "dim")
        yield [*likeliest, more, *below, *self._warning()]
        yield [*likeliest, *below, *self._warning(most=1)]
        yield [*table, *below, *self._warning(most=1)]
        yield [*self.brief(), *self.said, *self._warning(most=1)]

    def _safe_forms(self) -> Iterator[list[Text]]:
        analysis, width = self.analysis, self.width
        rows, sheet = self._rows(), calls(analysis, width)
        checks = self._double_check(CHECKS_SHOWN)
        yield [self._title(), *rows, *self.said, *self._warning(), *self._banner(), *sheet, *checks]
        lead = [*self.said, *self._warning(most=1), *self._banner(tall=False)]
        yield [*rows[:_ROWS], *lead, *sheet, *checks]
        for most in range(CHECKS_SHOWN, -1, -1):
            checks = self._double_check(most)
            yield [*lead, Text("Call every card that is not in [ ]:"), *rows[:_ROWS], *checks]

    def _title(self) -> Text:
        return plain(title(self.analysis, self.width), "bold")

    def _rows(self) -> list[Text]:
        return rows_as_seen(self.analysis, self.width)

    def _double_check(self, most: int) -> list[Text]:
        lines = double_check_lines(self.to_check, self.width, most)
        if lines and not self.suspicions:
            lines[0] = Text.assemble(lines[0], " y or n for the first")
        return lines

    def _warning(self, most: int = 2) -> list[Text]:
        if self.to_check and not self.analysis.solved:
            question = Text.assemble(("While you wait: ", "bold"), plain(self.to_check[0].text))
            return hanging("", question.append(" (y or n)", "bold"), self.width)
        lines = warning_lines(self.suspicions[:most], self.width)
        if not lines:
            return []
        unshown = len(self.suspicions) - most
        more = f" ({unshown} more to check)" if unshown > 0 else ""
        return [*lines, Text.assemble((self.keys, "bold"), more)]

    def _banner(self, tall: bool = True) -> list[Text]:
        if not self.analysis.safe:
            return [verdict_line(self.analysis)]
        span = min(self.width, 60)
        words = " SAFE TO DECLARE: every card is known ".center(span, "=")
        lines = ["=" * span, words, "=" * span] if tall else [words]
        return [Text(line, "bold black on green") for line in lines]

    def _rows_with_likeliest(self) -> list[Text]:
        """Under each row, its doubtful cards' likeliest ranks, and their chances."""
        analysis, setup = self.analysis, self.analysis.view.setup
        likeliest = {
            position: max(analysis.tally.odds(position).items(), key=lambda odds: odds[1])
            for position in analysis.in_doubt
        }

        def rank(position: int) -> Text:
            name = RANK_NAMES[likeliest[position][0]] if position in likeliest else ""
            return Text(f"{name:>3}  ", "bold")

        def chance(position: int) -> Text:
            if position not in likeliest:
                return Text(" " * 5)
            _, share = likeliest[position]
            return Text.assemble((f"{figure(share):>3}%", heat(share)), " ")

        numbers, *rows = self._rows()
        lines = [numbers]
        for seat in SEATS:
            lines.append(rows[seat])
            if any(position in likeliest for position in setup.rules.row(seat)):
                for cell in (rank, chance):
                    lines.append(card_rows(setup, [seat], cell, self.width, named=False)[1])
        return lines + rows[len(SEATS) :]
