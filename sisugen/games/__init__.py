"""The games. A game does no I/O, and knows nothing of pages or of the other games."""

from sisugen.games.interface import Game
from sisugen.games.risus import RISUS
from sisugen.games.sisu import SISU

GAMES: dict[str, Game] = {game.name: game for game in (SISU, RISUS)}
DEFAULT_GAME = SISU.name
