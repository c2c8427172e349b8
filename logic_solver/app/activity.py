"""Undo and redo, for keeping a log and for solving a puzzle."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from logic_solver.common.errors import SolverError, UsageError
from logic_solver.common.messages import Action

SnapshotT = TypeVar("SnapshotT")
ActionT = TypeVar("ActionT")
StateT = TypeVar("StateT")


class Undo(Action, frozen=True):
    pass


class Redo(Action, frozen=True):
    pass


class NextDeal(Action, frozen=True):
    """Start again with the same players, in a new log. A kept game may change its deck."""

    variant: str | None = None


class Activity(ABC, Generic[SnapshotT, ActionT, StateT]):
    """A subclass holds all that can be undone in a snapshot, and hands each new one to `_advance`.

    A change is saved before it counts, so what a front end shows is never lost.
    """

    def __init__(self, start: SnapshotT) -> None:
        self._start_from(start)

    def act(self, action: ActionT | Undo | Redo) -> StateT:
        """The state after an action. If it is refused, nothing changes and the state says why."""
        before = self._now
        try:
            if isinstance(action, Undo):
                self._undo()
            elif isinstance(action, Redo):
                self._redo()
            else:
                self._perform(action)
        except SolverError as error:
            return self._refusal(error)
        return self._state_after(action, before)

    @abstractmethod
    def _perform(self, action: ActionT) -> None:
        """Call `_advance`, or else raise a SolverError."""

    @abstractmethod
    def _state_after(self, action: ActionT | Undo | Redo, before: SnapshotT) -> StateT: ...

    @abstractmethod
    def _refusal(self, error: SolverError) -> StateT: ...

    def _switch_to(self, snapshot: SnapshotT) -> None:
        """An activity that saves does so here, first."""
        self._now = snapshot

    def _before_the_start(self) -> SnapshotT | None:
        """Where undo leads when nothing is left in the history."""
        return None

    def _start_from(self, snapshot: SnapshotT) -> None:
        self._now = snapshot
        self._undos: list[SnapshotT] = []
        self._redos: list[SnapshotT] = []

    def _advance(self, snapshot: SnapshotT) -> None:
        before = self._now
        self._switch_to(snapshot)
        self._undos.append(before)
        self._redos.clear()

    def _undo(self) -> None:
        later, earlier = self._now, self._undos[-1] if self._undos else self._before_the_start()
        if earlier is None:
            raise UsageError("there is nothing to undo")
        self._switch_to(earlier)
        self._redos.append(later)
        del self._undos[-1:]

    def _redo(self) -> None:
        if not self._redos:
            raise UsageError("there is nothing to redo")
        earlier = self._now
        self._switch_to(self._redos[-1])
        self._undos.append(earlier)
        self._redos.pop()
