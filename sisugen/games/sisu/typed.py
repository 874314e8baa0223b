"""A Sisu character as its file has it."""

from typing import Annotated, Literal

from sisugen.games.people import Person
from sisugen.games.sisu.entries import Condition, Item, Skill, Trait
from sisugen.games.sisu.rules import STATS
from sisugen.source.shapes import Count, Die, Folded, Keyword, Positive, Shape, about

Waiver = Literal[
    "stats", "skills", "prerequisite", "flaws", "armor", "armour", "gear", "upgrades", "hp", "load",
    "spelling",
]  # fmt: skip


class Stats(Shape):
    body: Die = about("Body's die.")
    mind: Die = about("Mind's die.")
    sense: Die = about("Sense's die.")
    sisu: Die = about("Sisu's die.")


class Points(Shape):
    shorthand = "max"
    synonyms = {"current": "now", "maximum": "max"}

    max: Count | None = about("The maximum.", None)
    now: Count | None = about("The current value. Left out, it is blank for pencil.", None)


class Health(Points):
    max: Positive | None = about("The maximum.", None)


class TypedCharacter(Person):
    synonyms = {
        "profession": "title",
        "description": "looks",
        "equipment": "inventory",
        "flaw": "flaws",
        "skill": "skills",
        "condition": "conditions",
        "wound": "wounds",
        "base_armour": "base_armor",
    }
    advice = {
        "speed": "Speed is worked out from gear and load. To change where it starts: base_speed.",
        **dict.fromkeys(
            ("armor", "armour"),
            "Armor is worked out from the inventory. For hide or scales, use base_armor.",
        ),
        **dict.fromkeys(("slots", "encumbered"), "Load is worked out from the inventory."),
        **dict.fromkeys(STATS, "Indent it under stats."),
    }
    stand_ins = {"name": "?", "stats": dict.fromkeys(STATS, 4)}

    title: str = about("Their title or profession.", "")
    looks: str = about("What they look like.", "")
    stats: Stats = about("Their four dice as they stand today, upgrades included.")
    start: Keyword = about("The start that the GM picked. Left out: whichever fits best.", "")
    played: bool = about("If true, the starting limits on armor, gear and flaws lift.", False)
    hp: Health | None = about("Health points: the maximum, or {max, now}.", None)
    fp: Points | None = about("Fatigue points. The maximum follows HP's.", None)
    base_speed: Count | None = about("Speed before gear and load.", None)
    base_armor: Count = about("Hide or scales, added to what is worn.", 0)
    money: Count | None = about("What they have left to spend.", None)
    skills: list[Skill] = about("From the catalogue, or {name, effect}.", [])
    flaws: list[Trait] = about("Any text, or {name, effect}.", [])
    inventory: list[Item] = about("From the catalogue. Other text is a one-slot item.", [])
    conditions: list[Condition] = about("From the catalogue, or {name, effect, recovery}.", [])
    wounds: list[Trait] = about("Lasting wounds: any text, or {name, effect, speed}.", [])
    allow: list[Annotated[Waiver, Folded]] = about("Rules that the GM has waived for them.", [])

    @property
    def waived(self) -> set[str]:
        return {rule.replace("armour", "armor") for rule in self.allow}
