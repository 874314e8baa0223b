"""The games that the app can make characters for. Only the app imports this."""

from sisugen.games.builder import Builder
from sisugen.games.registry import Registry

BUILDERS: Registry[type[Builder]] = Registry(
    sisu="sisugen.games.sisu.builder:SisuBuilder",
    risus="sisugen.games.risus.builder:RisusBuilder",
)
