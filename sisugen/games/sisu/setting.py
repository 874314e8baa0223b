"""A Sisu setting: its professions, and what they know and carry."""

from sisugen.games.settings import Setting
from sisugen.games.sisu.rules import Stat
from sisugen.reading.models import Model, field


class Profession(Model):
    shorthand = "name"
    synonyms = {"armour": "armor"}

    name: str = field("The title on the sheet.")
    stats: list[Stat] = field("Its best stat, then its second.", [])
    skills: list[str] = field("Catalogue skills that suit it.", [])
    weapons: list[str] = field("Catalogue weapons that it might carry.", [])
    armor: list[str] = field("Catalogue armor that it might wear.", [])
    tools: list[str] = field("Catalogue tools of the trade.", [])
    gear: list[str] = field("Other catalogue things that it might carry.", [])
    looks: list[str] = field("Details of dress or habit, each a sentence.", [])
    motives: list[str] = field("Aims that suit it.", [])


class SisuSetting(Setting):
    money: str = field("What money is called.", "")
    professions: list[Profession] = field("The professions that pregens follow.", min_length=1)
