"""Requests that are turned down, and reading the fields of those that are not."""

from collections.abc import Collection, Mapping
from typing import Any, TypeVar

from logic_solver.common.errors import REPAIRS_OFFERED, SolverError

T = TypeVar("T")
Word = TypeVar("Word", bound=str)

Json = dict[str, Any]


class Refusal(Exception):
    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status, self.message = status, message


def error_json(error: SolverError) -> Json:
    message = str(error)
    return {
        "message": message[:1].upper() + message[1:],
        "lines": list(error.lines),
        "repairs": [str(remedy) for remedy in error.remedies[:REPAIRS_OFFERED]],
    }


def field(body: Mapping[str, Any], name: str, kind: type[T]) -> T:
    value = body.get(name)
    if type(value) is not kind:  # `isinstance` would take true for a number
        raise Refusal(400, f"The request needs {name}, as {kind.__name__}.")
    if isinstance(value, str) and any(0xD800 <= ord(char) <= 0xDFFF for char in value):
        raise Refusal(400, f"The request's {name} has a broken character.")
    return value


def optional(body: Mapping[str, Any], name: str, kind: type[T]) -> T | None:
    return None if body.get(name) is None else field(body, name, kind)


def one_of(body: Mapping[str, Any], name: str, choices: Collection[Word]) -> Word:
    value = field(body, name, str)
    for choice in choices:
        if choice == value:
            return choice
    raise Refusal(400, f"The request's {name} must be one of: {', '.join(choices)}.")


def items(body: Mapping[str, Any], name: str, kind: type[T]) -> list[T]:
    return [field({name: item}, name, kind) for item in field(body, name, list)]
