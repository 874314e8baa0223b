"""A Risus setting: its clichés, hooks and foes."""

from sisugen.games.risus.typed import TypedCharacter
from sisugen.games.settings import Setting
from sisugen.source.shapes import Shape, about


class StockCliche(Shape):
    shorthand = "name"

    name: str = about("The cliché.")
    tools: list[str] = about("The tools of its trade.", [])
    looks: list[str] = about("Details of dress or habit, each a sentence.", [])
    sideline: bool = about("If true, it is a hobby or quirk, and gets the fewest dice.", False)


class Foe(TypedCharacter):
    npc: bool = about("No creation rule applies to a foe.", True)


class RisusSetting(Setting):
    synonyms = {"clichés": "cliches"}

    cliches: list[StockCliche] = about("The clichés that pregens draw.", min_length=1)
    hooks: list[str] = about("Real flaws, each a sentence.", [])
    foes: list[Foe] = about("Opponents, each written as a character.", [])
