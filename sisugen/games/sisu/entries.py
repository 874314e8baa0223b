"""The things that catalogues list and characters have: items, skills, flaws and harms."""

from typing import Annotated, Literal

from pydantic import AfterValidator

from sisugen.games.sisu.rules import STATS, Stat
from sisugen.source.shapes import Count, Die, Folded, Keyword, Number, Positive, Shape, about

Kind = Literal["melee", "ranged", "armor", "armour", "tool", "misc"]


class Entry(Shape):
    shorthand = "name"

    name: str = about("Its name. One from the catalogue brings the catalogue's values.")
    setting: Keyword = about("The setting that it belongs to. Left out: all of them.", "")
    speed: Number = about("What it adds to Speed; below 0, it slows.", 0)


class Item(Entry):
    synonyms = {"armour": "armor", "note": "notes"}

    kind: (
        Annotated[Kind, Folded, AfterValidator(lambda kind: kind.replace("armour", "armor"))] | None
    ) = about("Left out: armor if it has armor, a tool if it has a die, or else misc.", None)
    die: Die | None = about("The die that a weapon or tool adds to a roll.", None)
    stat: Stat | None = about("The stat that a weapon attacks with, if not the usual one.", None)
    armor: Count = about("The armor that it gives while equipped.", 0)
    bulky: bool = about("A bulky item fills more than one slot.", False)
    tiny: bool = about("A tiny item fills no slot.", False)
    count: Positive = about("How many. Each fills its own slots.", 1)
    equipped: bool = about("If false it is stowed, and neither protects nor slows.", True)
    price: Count | None = about("What one costs.", None)
    notes: str = about("What it is good for.", "")
    improved: Count = about("Steps up from its die.", 0)
    damaged: Count = about("Steps down from its die.", 0)
    penalty: Annotated[Number, AfterValidator(lambda n: abs(n))] = about("Taken off its damage.", 0)
    broken: bool = about("Broken armor protects nothing, and a broken weapon cannot attack.", False)


class Requirements(Shape):
    synonyms = {"skill": "skills"}

    body: Die | None = about("The least Body.", None)
    mind: Die | None = about("The least Mind.", None)
    sense: Die | None = about("The least Sense.", None)
    sisu: Die | None = about("The least Sisu.", None)
    skills: list[str] = about("Skills that must also be known.", [])

    @property
    def dice(self) -> dict[str, int]:
        return {stat: die for stat in STATS if (die := getattr(self, stat))}

    @property
    def words(self) -> list[str]:
        return [*(f"{stat.title()} d{die}" for stat, die in self.dice.items()), *self.skills]


class Trait(Entry):
    """A flaw or a lasting wound."""

    effect: str = about("What it does.", "")


class Skill(Trait):
    stat: Stat | None = about("The stat that it leans on.", None)
    fp: Count | None = about("FP a use, if not the usual cost.", None)
    requires: Requirements | None = about("Its prerequisites.", None)
    improved: Count = about("How many upgrades have improved it.", 0)
    unarmed: bool = about("If true, unarmed attacks lose their disadvantage.", False)

    @property
    def needs(self) -> list[str]:
        return self.requires.words if self.requires else []


class Condition(Trait):
    recovery: str = about("The check that shakes it off, and any other cure.", "")
