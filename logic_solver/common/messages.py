"""The bases of all that passes between the app and a front end. msgspec checks and writes them."""

import re

from msgspec import Struct, json


def tag_of(name: str) -> str:
    """`TakeRepair` is `take_repair` in JSON."""
    return re.sub(r"(?<=.)([A-Z])", r"_\1", name).lower()


class Message(Struct, frozen=True):
    pass


class Action(Message, frozen=True, tag=tag_of):
    """Something that a person does. In JSON its `type` tells it from the others."""


def to_json(message: object) -> bytes:
    """The engines' results are dataclasses, and may hold numpy's floats."""
    return json.encode(message, enc_hook=float)
