"""What every activity tells a front end after each action."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from logic_solver.common.card_status import CardStatus
from logic_solver.common.errors import SolverError


@dataclass(frozen=True)
class CardState:
    """In Logic, a position and its rank. In a pile game, a card and who holds it."""

    name: str  # "Bob.4" or "Qs"
    colour: str
    status: CardStatus
    answer: str | None = None  # "7" or "Bob", once it is known
    odds: Mapping[str, float] = field(default_factory=dict)  # empty if no help is given

    def to_dict(self) -> dict[str, Any]:
        return vars(self) | {"status": self.status.value, "odds": dict(self.odds)}


@dataclass(frozen=True)
class Offer:
    """An action that may be taken, and the values to choose among for its fields.

    `Offer(ShowCard, {"seat": [0], "position": [2, 5]})` offers two moves. A field that is not
    listed is the user's to fill in.
    """

    action: type
    choices: Mapping[str, Sequence[int | None]] = field(default_factory=dict)

    def to_dict(self) -> dict[str, Any]:
        words = re.findall("[A-Z][a-z]*", self.action.__name__)
        choices = {name: list(values) for name, values in self.choices.items()}
        return {"action": "_".join(words).lower(), "choices": choices}


@dataclass(frozen=True, kw_only=True)
class State:
    cards: tuple[CardState, ...] = ()
    to_move: str | None = None  # a player's name
    offers: tuple[Offer, ...] = ()
    learnt: tuple[CardState, ...] = ()  # the cards that the last action made known
    error: SolverError | None = None  # why the action was refused, or what is wrong with the log
    refused: bool = False  # if so, nothing has changed

    def offers_action(self, action: type) -> bool:
        return any(offer.action is action for offer in self.offers)

    def to_dict(self) -> dict[str, Any]:
        return {
            "cards": [card.to_dict() for card in self.cards],
            "to_move": self.to_move,
            "offers": [offer.to_dict() for offer in self.offers],
            "learnt": [card.to_dict() for card in self.learnt],
            "error": self.error.to_dict()["error"] if self.error else None,
            "refused": self.refused,
        }


def newly_known(before: Sequence[CardState], now: Sequence[CardState]) -> tuple[CardState, ...]:
    unknown = {card.name for card in before if card.status is CardStatus.UNKNOWN}
    return tuple(card for card in now if card.name in unknown and card.answer is not None)
