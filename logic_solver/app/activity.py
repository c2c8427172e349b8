"""Undo, redo and saving, for every activity."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from types import UnionType
from typing import Generic, Protocol, TypeVar

from logic_solver.app.state import Offer, State
from logic_solver.common.errors import SolverError, UsageError

Lines = tuple[str, ...]

SnapshotT = TypeVar("SnapshotT")
ActionT = TypeVar("ActionT")
StateT = TypeVar("StateT", bound=State)


@dataclass(frozen=True)
class Undo:
    pass


@dataclass(frozen=True)
class Redo:
    pass


@dataclass(frozen=True)
class NextDeal:
    """Start again with the same players, in a new log. A kept game may change its deck."""

    variant: str | None = None


class Store(Protocol):
    """Somewhere to keep a log."""

    def read(self) -> Lines: ...

    def write(self, lines: Lines) -> None:
        """Keep all of them, or else raise NotSaved and change nothing."""

    def changed_elsewhere(self) -> bool: ...

    def move_on(self, lines: Lines) -> None:
        """Leave this log as it is, and from here on keep a new one that starts so."""


class Activity(ABC, Generic[SnapshotT, ActionT, StateT]):
    """A subclass holds all that can be undone in a snapshot, and hands each new one to `_advance`.

    With a `store`, a change is saved before it counts, so what a front end shows is never lost.
    """

    actions: UnionType  # those that it takes, besides Undo and Redo

    def __init__(self, start: SnapshotT, store: Store | None = None) -> None:
        self.store = store
        self.unsaved = False  # whether the last change to be accepted failed to reach the store
        self._start_from(start)

    @property
    def log(self) -> Lines:
        """What there is to save."""
        return self._log_of(self._now)

    def act(self, action: ActionT | Undo | Redo) -> StateT:
        """The state after an action. If it is refused, the state says why."""
        before = self._now
        try:
            self._prepare()
            if isinstance(action, Undo):
                self._undo()
            elif isinstance(action, Redo):
                self._redo()
            elif isinstance(action, self.actions):
                self._perform(action)
            else:
                raise UsageError(f"{type(action).__name__} is not something to do here")
        except SolverError as error:
            return self._refusal(action, error)
        return self._state_after(action, before)

    @abstractmethod
    def _perform(self, action: ActionT) -> None:
        """Call `_advance` or `_start_next`, or else raise a SolverError."""

    @abstractmethod
    def _state_after(self, action: ActionT | Undo | Redo, before: SnapshotT) -> StateT: ...

    @abstractmethod
    def _log_of(self, snapshot: SnapshotT) -> Lines: ...

    def _prepare(self) -> None:
        """What must be done before every action."""

    def _before_the_start(self) -> SnapshotT | None:
        """Where undo leads when this sitting has nothing left to take back."""
        return None

    def _refusal(self, action: ActionT | Undo | Redo, error: SolverError) -> StateT:
        return replace(self._state_after(action, self._now), error=error, refused=True)

    def _history_offers(self) -> list[Offer]:
        histories = {Undo: self._undos, Redo: self._redos}
        return [Offer(action) for action, snapshots in histories.items() if snapshots]

    def _advance(self, snapshot: SnapshotT) -> None:
        before = self._switch_to(snapshot)
        self._undos.append(before)
        self._redos.clear()

    def _start_next(self, snapshot: SnapshotT) -> None:
        if self.store:
            self.store.move_on(self._log_of(snapshot))
        self._start_from(snapshot)

    def _start_from(self, snapshot: SnapshotT) -> None:
        self._now = snapshot
        self._undos: list[SnapshotT] = []
        self._redos: list[SnapshotT] = []

    def _undo(self) -> None:
        earlier = self._undos[-1] if self._undos else self._before_the_start()
        if earlier is None:
            raise UsageError("there is nothing to undo")
        self._redos.append(self._switch_to(earlier))
        del self._undos[-1:]

    def _redo(self) -> None:
        if not self._redos:
            raise UsageError("there is nothing to redo")
        self._undos.append(self._switch_to(self._redos[-1]))
        self._redos.pop()

    def _switch_to(self, snapshot: SnapshotT) -> SnapshotT:
        """Save the snapshot and make it the present one. Returns the one that it replaces."""
        if self.store and (lines := self._log_of(snapshot)) != self.log:
            self.unsaved = True
            self.store.write(lines)
            self.unsaved = False
        before, self._now = self._now, snapshot
        return before
