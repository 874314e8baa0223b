"""The games. A game does no I/O, and knows nothing of pages or of the other games."""

from sisugen.games.interface import Game
from sisugen.games.registry import Registry

GAMES: Registry[Game] = Registry(sisu="sisugen.games.sisu:SISU", risus="sisugen.games.risus:RISUS")
DEFAULT_GAME = "sisu"
