"""The games that the app can make characters for. Only the app imports this."""

from sisugen.games.builder import Builder
from sisugen.games.risus.builder import RisusBuilder
from sisugen.games.sisu.builder import SisuBuilder

BUILDERS: dict[str, type[Builder]] = {"sisu": SisuBuilder, "risus": RisusBuilder}
