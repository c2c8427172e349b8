"""Results as JSON."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from typing import Any


class JsonResult:
    """The base of a dataclass whose fields are the keys of its JSON."""

    def to_dict(self) -> dict[str, Any]:
        """What a command prints with `--json`."""
        return dict(_plain(self))


def _plain(value: object) -> Any:
    """A copy that is made of dicts and lists."""
    if is_dataclass(value):
        return {field.name: _plain(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return value
