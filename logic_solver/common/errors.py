"""Every way in which a question can go unanswered, each with its exit code."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any, ClassVar, NamedTuple

from logic_solver.common.notation.wording import line_numbers, listing, quote
from logic_solver.common.printable import columns_in

REPAIRS_OFFERED = 3  # on a screen; the JSON has them all


class Repair(NamedTuple):
    """A `slip` that would explain an error, and the `text` that `line` would have instead."""

    line: int  # 0 for a line to add
    text: str
    slip: str

    def __str__(self) -> str:
        where = f"line {self.line}" if self.line else "add"
        return f"{where}: {self.text} ({self.slip})"


class LineEdit(NamedTuple):
    line: int  # 0 for a line to add
    text: str


class Remedy(NamedTuple):
    """A `slip`, and what it takes to mend it. Most take one edit, and so are a `Repair`."""

    slip: str
    edits: tuple[LineEdit, ...]

    def __str__(self) -> str:
        first, *others = self.edits
        more = ""
        if not first.line:
            more = "".join(f", and {edit.text}" for edit in others)
        elif others:
            more = f", with {line_numbers([edit.line for edit in others])} to match"
        return str(Repair(first.line, first.text + more, self.slip))


class SolverError(Exception):
    """The base of all errors: a `cause`, the log `lines` at fault and a likely `fix`."""

    kind: ClassVar[str] = "error"
    exit_code: ClassVar[int] = 2
    remedies: tuple[Remedy, ...] = ()  # each checked to work, the likeliest first
    house_rules: tuple[str, ...] = ()  # the `rule` lines among the remedies
    pointer: tuple[str, ...] = ()  # the text at fault, and a line that marks the place in it
    _rules_to_add = ""

    def __init__(self, cause: str, lines: Iterable[int] = (), fix: str = "") -> None:
        super().__init__(cause)
        self.cause = cause
        self.lines = tuple(sorted(set(lines)))
        self.fix = fix

    def point_at(self, text: str, column: int, length: int) -> None:
        marks = "^" * max(1, columns_in(text[column : column + length]))
        indent = columns_in(text[:column].ljust(column))  # a missing word lies past the end
        self.pointer = text, " " * indent + marks
        self.add_note("\n".join(self.pointer))

    def offer_house_rules(self, remedies: Sequence[Remedy]) -> None:
        """Each remedy adds the rules that would allow the refused move."""
        self.remedies = (*remedies, *self.remedies)
        ways = [[edit.text for edit in remedy.edits] for remedy in remedies]
        self.house_rules = tuple(dict.fromkeys(line for lines in ways for line in lines))
        to_add = listing((listing(map(quote, lines)) for lines in ways), "or")
        self._rules_to_add = f"If your table allows it, add {to_add}."

    @property
    def repairs(self) -> tuple[Repair, ...]:
        """The remedies that change just one line."""
        short = [remedy for remedy in self.remedies if len(remedy.edits) == 1]
        return tuple(Repair(*remedy.edits[0], remedy.slip) for remedy in short)

    @property
    def headline(self) -> str:
        """The cause, after the numbers of the lines at fault."""
        if not self.lines:
            return self.cause
        noun = "lines" if len(self.lines) > 1 else "line"
        numbers = ", ".join(map(str, self.lines))
        return f"{noun} {numbers}: {self.cause}"

    def __str__(self) -> str:
        return " ".join(filter(None, [f"{self.headline}.", self.fix, self._rules_to_add]))

    def to_dict(self) -> dict[str, Any]:
        """What a command prints with `--json` when it fails."""
        error = {
            "kind": self.kind,
            "message": str(self),
            "lines": list(self.lines),
            "repairs": [repair._asdict() for repair in self.repairs],
            "wider_repairs": [
                {"slip": remedy.slip, "edits": [edit._asdict() for edit in remedy.edits]}
                for remedy in self.remedies
                if len(remedy.edits) > 1
            ],
            "house_rules": list(self.house_rules),
        }
        return {"error": error}


class UsageError(SolverError, ValueError):
    """The question makes no sense, whatever the log says."""

    kind = "usage"


class WrongType(UsageError, TypeError):
    """An argument of the Python interface is of the wrong type."""


class UnreadableLog(SolverError, ValueError):
    """The file, or a line of it, is not in the notation."""

    kind = "unreadable"


class IllegalMove(SolverError, ValueError):
    """The log holds a move that the rules forbid."""

    kind = "illegal"


class Contradiction(SolverError, ValueError):
    """No layout fits the log: `lines` cannot all be true."""

    kind = "contradiction"
    exit_code = 3

    @classmethod
    def among(cls, lines: Collection[int], reason: str) -> "Contradiction":
        these = "these lines cannot all" if len(lines) > 1 else "this line cannot"
        return cls(f"{these} be true", lines, reason)


class NotSaved(SolverError):
    """A file could not be written, or another program is writing it."""

    kind = "not_saved"


class GaveUp(SolverError):
    """A search hit its limit or was interrupted, so there is no answer."""

    kind = "gave_up"
    exit_code = 4


class EnginesDisagree(SolverError):
    """The counter and CP-SAT gave different answers, which is a bug in this program."""

    kind = "disagreement"
    exit_code = 5

    def __init__(self, detail: str) -> None:
        super().__init__(
            f"THE TWO ENGINES DISAGREE: {detail}",
            fix="Do not declare on this answer. It is a bug: please report it with the log.",
        )


class Failed(SolverError):
    """The program could not go on: it lacks memory or a library, the system refused, or a bug."""

    kind = "failed"
    exit_code = 6


class WorkerDied(Failed):
    """One of the processes that share the work ended without its result."""

    kind = "worker_died"

    def __init__(self) -> None:
        super().__init__(
            "a worker process died before the work was complete",
            fix="It may have been killed, or run out of memory. Try again with fewer --jobs.",
        )
