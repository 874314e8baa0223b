"""A Risus setting: its clichés, hooks and foes."""

from sisugen.games.catalogue import CatalogueEntry
from sisugen.games.risus.character_file import CharacterFile
from sisugen.games.settings import Setting
from sisugen.reading.models import field


class ClicheOption(CatalogueEntry):
    name: str = field("The cliché.")
    tools: list[str] = field("The tools of its trade.", [])
    looks: list[str] = field("Details of dress or habit, each a sentence.", [])
    sideline: bool = field("If true, it is a hobby or quirk, and gets the fewest dice.", False)


class Foe(CharacterFile):
    npc: bool = field("No creation rule applies to a foe.", True)


class RisusSetting(Setting):
    synonyms = {"clichés": "cliches"}

    cliches: list[ClicheOption] = field("The clichés that pregens draw.", min_length=1)
    hooks: list[str] = field("Real flaws, each a sentence.", [])
    foes: list[Foe] = field("Opponents, each written as a character.", [])
