"""How a viewer knows a card, in any game."""

from enum import Enum


class CardStatus(Enum):
    FACE_UP = "face up"
    OWN = "own"
    SHOWN = "shown"
    DEDUCED = "deduced"
    UNKNOWN = "unknown"
