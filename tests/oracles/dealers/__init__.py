"""Hearts, Rummy and Casino played with every card in view, and logged as Ann sees them.

These follow the manual and share no code with the solver's rules, so that each checks the other.
"""

from tests.oracles.dealers.casino import Casino
from tests.oracles.dealers.dealer import DECK, NAMES, value
from tests.oracles.dealers.hearts import Hearts
from tests.oracles.dealers.rummy import Rummy, is_meld

__all__ = ["DECK", "NAMES", "TABLES", "Casino", "Hearts", "Rummy", "is_meld", "value"]

TABLES = [(game, players) for game in (Hearts, Rummy, Casino) for players in game.PLAYERS]
