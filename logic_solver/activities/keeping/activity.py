"""Keeping a log: each action is checked, saved and answered, or else changes nothing."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from logic_solver.activities.activity import Activity, Lines, NextDeal, Redo, Store, Undo
from logic_solver.activities.keeping import edits
from logic_solver.activities.keeping.actions import (
    Drop,
    Enter,
    Entry,
    Fix,
    Insert,
    KeepingAction,
    Skip,
    TakeRepair,
    WhatIf,
)
from logic_solver.activities.keeping.opening import stage_of
from logic_solver.activities.keeping.stage import Stage, Stuck
from logic_solver.activities.state import Offer, State
from logic_solver.common.errors import REPAIRS_OFFERED, Repair, SolverError, UsageError
from logic_solver.common.notation.lines import Line, words_of


@dataclass(frozen=True, kw_only=True)
class KeepingState(State):
    lines: Lines
    stage: Stage  # has the question, the notes and the game's own answers
    quoted: Lines  # the log that the error's line numbers refer to, which may have been refused
    supposed: bool = False  # the answer to a WhatIf, and so not the real state

    def to_dict(self) -> dict[str, Any]:
        own = {
            "lines": list(self.lines),
            "question": self.stage.question._asdict(),
            "notes": list(self.stage.notes),
            "supposed": self.supposed,
        }
        return super().to_dict() | own | self.stage.to_dict()


class Page(NamedTuple):
    """The log as it stands."""

    lines: Lines
    stage: Stage
    skips: int = 0  # moves passed over since the last line; they are not saved


class RepairsOnOffer(NamedTuple):
    lines: Lines = ()  # the log that they would mend
    repairs: Sequence[Repair] = ()


class Keeping(Activity[Page, KeepingAction, KeepingState]):
    actions = KeepingAction

    def __init__(self, store: Store | None = None, trust: float = 0) -> None:
        self._trust = trust
        self._attempted: Lines = ()  # the log that the present action tries for
        self._after_refusal = RepairsOnOffer()
        super().__init__(self._page_or_stuck(store.read() if store else ()), store)

    @property
    def fault(self) -> SolverError | None:
        """What is wrong with the log as it stands."""
        return self._now.stage.error if isinstance(self._now.stage, Stuck) else None

    def state(self) -> KeepingState:
        return self._state(self._now, self._now)

    def reload_if_changed(self) -> None:
        """If another program has edited the log, read it again and raise a UsageError."""
        if self.store and self.store.changed_elsewhere():
            self._start_from(self._page_or_stuck(self.store.read()))
            self._after_refusal = RepairsOnOffer()
            cause = "the file was changed by another program, and has been read again"
            raise UsageError(cause, fix="Enter your line again.")

    def line(self, number: int) -> str:
        if not 1 <= number <= len(self._now.lines):
            raise UsageError(f"there is no line {number}", fix="Type log to list the lines.")
        return self._now.lines[number - 1]

    def _prepare(self) -> None:
        self._attempted = self._now.lines
        self.reload_if_changed()

    def _perform(self, action: KeepingAction) -> None:
        lines = self._now.lines
        match action:
            case Enter(text) if words_of(text):
                self._add(text)
            case Enter(text) if comment := edits.comment_in(text).strip():
                self._amend((*lines, comment))
            case Enter() | Skip():
                self._skip()
            case Fix(number, entry):
                fixed = self._statements(entry, number, old=self.line(number))
                self._amend(edits.replaced(lines, number, fixed))
            case Insert(number, entry):
                self._insert(number, entry)
            case Drop(number):
                self.line(number)
                self._advance(self._page(edits.dropped(lines, number)))
            case TakeRepair(number):
                self._take_repair(number)
            case WhatIf(entry):
                self._supposed = self._what_if(entry)
            case NextDeal():
                self._start_next(self._page(tuple(self._now.stage.next_deal())))
                self._after_refusal = RepairsOnOffer()
            case _:
                self._add(action)

    def _add(self, entry: Entry) -> None:
        self._advance(self._page_with(entry))

    def _skip(self) -> None:
        now = self._now
        if now.stage.default_answer is not None:
            self._add(now.stage.default_answer)
        else:
            self._advance(Page(now.lines, now.stage.skipped(), now.skips + 1))

    def _insert(self, number: int, entry: Entry) -> None:
        self.line(number)
        added = self._statements(entry, number)
        # A short answer fits only the question that is being asked now.
        if isinstance(entry, str) and Line(0, words_of(entry)).keyword != words_of(added[-1])[0]:
            raise UsageError("insert takes a full statement", fix="Start it with its keyword.")
        self._amend(edits.inserted(self._now.lines, number, added))

    def _take_repair(self, number: int) -> None:
        lines, repairs = self._repairs_on_offer()
        if not 1 <= number <= len(repairs):
            raise UsageError(f"no repair {number} is on offer")
        self._advance(self._page(edits.repaired(lines, repairs[number - 1])))

    def _what_if(self, entry: Entry) -> Page:
        try:
            return self._page_with(entry)
        except SolverError as error:
            if error.repairs:  # taking one would save a move that was never made
                error.repairs, self._after_refusal = (), RepairsOnOffer()
            raise

    def _amend(self, lines: Lines) -> None:
        """A change that is no new move, and so leaves the question where skips have taken it."""
        stage = self._page(lines).stage
        for _ in range(self._now.skips):
            if stage.default_answer is None:
                stage = stage.skipped()
        self._advance(Page(lines, stage, self._now.skips))

    def _before_the_start(self) -> Page | None:
        """In a resumed game the log is the history, so undo removes its last statement."""
        last = self._last_statement()
        return self._page(edits.dropped(self._now.lines, last)) if last else None

    def _last_statement(self) -> int | None:
        lines = self._now.lines
        return next((n for n in range(len(lines), 0, -1) if words_of(lines[n - 1])), None)

    def _statements(self, entry: Entry, number: int, old: str = "") -> Lines:
        """The canonical lines for an entry that is to be line `number`, in place of `old`."""
        stage = self._now.stage
        text = entry if isinstance(entry, str) else stage.statement_for(entry)
        line = Line(number, words_of(text))
        if not line.words:
            raise UsageError("there is no statement here")
        self._attempted = (*self._now.lines[: number - 1], " ".join(line.words))
        if words_of(old):
            *most, last = stage.restate(Line(number, words_of(old)), line)
        else:
            *most, last = stage.understand(line)
        comment = edits.comment_in(text).strip() or edits.comment_in(old)
        return (*most, edits.commented(last, comment))

    def _page_with(self, entry: Entry) -> Page:
        lines = self._now.lines
        return self._page(lines + self._statements(entry, len(lines) + 1))

    def _page(self, lines: Lines) -> Page:
        """Raises if the lines are unsound. But a stuck log may be mended a fault at a time."""
        if any("\n" in line or "\r" in line for line in lines):
            raise UsageError("an entry is a single line")
        page = self._page_or_stuck(lines)
        if isinstance(page.stage, Stuck) and not self.fault:
            error = page.stage.error
            self._attempted, self._after_refusal = lines, RepairsOnOffer(lines, error.repairs)
            raise error
        return page

    def _page_or_stuck(self, lines: Lines) -> Page:
        try:
            return Page(lines, stage_of("".join(f"{line}\n" for line in lines), self._trust))
        except SolverError as error:
            return Page(lines, Stuck(error))

    def _repairs_on_offer(self) -> RepairsOnOffer:
        lines, repairs = self._after_refusal
        if self.fault:
            lines, repairs = self._now.lines, self.fault.repairs
        return RepairsOnOffer(lines, repairs[:REPAIRS_OFFERED])

    def _switch_to(self, snapshot: Page) -> Page:
        before = super()._switch_to(snapshot)
        self._after_refusal = RepairsOnOffer()
        return before

    def _log_of(self, snapshot: Page) -> Lines:
        return snapshot.lines

    def _state_after(self, action: KeepingAction | Undo | Redo, before: Page) -> KeepingState:
        if isinstance(action, WhatIf):
            return replace(self._state(self._supposed, before), supposed=True, offers=())
        return self._state(self._now, before)

    def _refusal(self, action: KeepingAction | Undo | Redo, error: SolverError) -> KeepingState:
        return replace(self.state(), error=error, refused=True, quoted=self._attempted)

    def _state(self, page: Page, before: Page) -> KeepingState:
        return KeepingState(
            cards=page.stage.cards,
            to_move=page.stage.to_move,
            offers=tuple(self._offers()),
            learnt=page.stage.learnt_since(before.stage),
            error=self.fault,
            lines=page.lines,
            stage=page.stage,
            quoted=page.lines,
        )

    def _offers(self) -> list[Offer]:
        offers = self._now.stage.offers()
        if not self.fault:
            offers += [Offer(Enter), Offer(WhatIf)]
        if repairs := self._repairs_on_offer().repairs:
            offers.append(Offer(TakeRepair, {"number": range(1, len(repairs) + 1)}))
        if lines := self._now.lines:
            any_line = {"line": range(1, len(lines) + 1)}
            offers += [Offer(action, any_line) for action in (Fix, Insert, Drop)]
        if not self._undos and self._last_statement():
            offers.append(Offer(Undo))
        return offers + self._history_offers()
