"""A Sisu setting: its professions, and what they know and carry."""

from sisugen.games.settings import Setting
from sisugen.games.sisu.rules import Stat
from sisugen.source.shapes import Shape, about


class Profession(Shape):
    shorthand = "name"
    synonyms = {"armour": "armor"}

    name: str = about("The title on the sheet.")
    stats: list[Stat] = about("Its best stat, then its second.", [])
    skills: list[str] = about("Catalogue skills that suit it.", [])
    weapons: list[str] = about("Catalogue weapons that it might carry.", [])
    armor: list[str] = about("Catalogue armor that it might wear.", [])
    tools: list[str] = about("Catalogue tools of the trade.", [])
    gear: list[str] = about("Other catalogue things that it might carry.", [])
    looks: list[str] = about("Details of dress or habit, each a sentence.", [])
    motives: list[str] = about("Aims that suit it.", [])


class SisuSetting(Setting):
    money: str = about("What money is called.", "")
    professions: list[Profession] = about("The trades that pregens follow.", min_length=1)
