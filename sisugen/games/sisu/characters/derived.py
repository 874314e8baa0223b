"""A Sisu character with everything worked out: load, armor, speed and attacks."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from itertools import islice

from sisugen.dice import Roll
from sisugen.games.characters.added_values import AddedValues, named
from sisugen.games.described.pools import Sides
from sisugen.games.described.values import Values
from sisugen.games.roll_recipes import Recipe, divided, highest, value, when
from sisugen.games.sisu import odds
from sisugen.games.sisu.catalogues.entries import Condition, Flaw, Item, Skill, Trait
from sisugen.games.sisu.characters.file import CharacterFile, Points
from sisugen.games.sisu.die_sizes import step
from sisugen.games.sisu.rules import MAX_SLOTS, Rules
from sisugen.messages import _, joined
from sisugen.problems import Location
from sisugen.reading.nodes import normalize_key

# Average damage is quoted against an ordinary person's Body.
USUAL_DEFENDER = 6
_NUMBERS = ("armor", "speed", "slots", "hp", "fp", "money", "upgrades")
_VETERAN_SKILLS = 3
_LISTS = ("skills", "flaws", "inventory", "conditions", "wounds")


def formula_samples(stats: Iterable[str]) -> Values:
    """What a game.yaml's formulas can read, each with a value of its kind."""
    return {
        **dict.fromkeys(stats, Sides(6)),
        **dict.fromkeys(_NUMBERS, 1),
        **dict.fromkeys(_LISTS, named(["sample"])),
        "title": "sample",
        "encumbered": False,
    }


def speed_left(total: Recipe, encumbered: Recipe, halved: Recipe, held: Recipe) -> Recipe:
    """Speed, from the sum of all that adds to it. The paper sheet and the play sheet share it."""
    loaded = divided(highest(0, total), when(encumbered, 2, 1))
    return when(held, 0, divided(loaded, when(halved, 2, 1)))


@dataclass(frozen=True)
class Gear:
    """An item as it works under these rules."""

    item: Item
    name: str
    kind: str
    die: int | None
    slots_each: int
    noted: bool = False  # whether its notes are the player's own, and so must print

    @classmethod
    def of(cls, item: Item, rules: Rules, noted: bool = False) -> "Gear":
        kind = item.kind or ("armor" if item.armor else "tool" if item.die else "misc")
        if kind == "weapon":  # one that no catalogue has been asked about
            kind = "melee"
        die = None
        if item.die:
            die = step(step(item.die, item.improved, rules.max_die), -item.damaged)
        slots = rules.bulky_slots if item.bulky else 1
        return cls(item, item.name, kind, die, 0 if item.tiny else slots, noted)

    @property
    def slots(self) -> int:
        return self.slots_each * self.item.count

    @property
    def is_weapon(self) -> bool:
        return self.kind in ("melee", "ranged")

    @property
    def stat(self) -> str:
        return self.item.stat or ("sense" if self.kind == "ranged" else "body")

    @property
    def armor(self) -> int:
        working = self.item.equipped and not self.item.broken
        return self.item.armor * self.item.count if working else 0

    @property
    def tags(self) -> list[str]:
        """What sets it apart, in a few words each."""
        item = self.item
        kinds = {"melee": _("melee"), "ranged": _("ranged"), "tool": _("tool")}
        facts = (
            (self.kind in kinds, kinds.get(self.kind, "")),
            (item.armor, _("armor %(armor)s", armor=item.armor)),
            (item.speed, _("speed %(speed)s", speed=f"{item.speed:+}".replace("-", "−"))),
            (item.bulky and not item.tiny, _("bulky")),
            (item.improved, _("improved")),
            (item.damaged, _("damaged")),
            (item.penalty, _("−%(penalty)s damage", penalty=item.penalty)),
            (item.broken, _("broken")),
            (not item.equipped, _("stowed")),
            (item.remark, item.remark),
        )
        return [words for holds, words in facts if holds]


@dataclass(frozen=True)
class InventorySlot:
    gear: Gear
    index: int  # of the gear in the inventory
    copy: int  # from 0, where the item has a count
    part: int  # from 0; a bulky item has more than one


@dataclass(frozen=True)
class Attack:
    name: str
    stat: str
    stat_die: int
    weapon_die: int | None
    modifier: int = 0
    disadvantage: bool = False

    def damage(self, defender: int = USUAL_DEFENDER, armor: int = 0) -> Roll:
        return odds.damage(
            self.stat_die, self.weapon_die, defender, armor, self.modifier, False, self.disadvantage
        )

    @property
    def roll(self) -> str:
        """What to roll, in words."""
        stat, weapon = f"d{self.stat_die}", f"d{self.weapon_die}"
        if self.weapon_die is None:
            dice = _("lower of %(die)s, %(die)s", die=stat) if self.disadvantage else stat
        elif self.disadvantage:
            dice = _("higher of %(stat)s, worse of 2%(weapon)s", stat=stat, weapon=weapon)
        else:
            dice = _("higher of %(stat)s, %(weapon)s", stat=stat, weapon=weapon)
        return joined(", ", [dice, f"−{-self.modifier}"]) if self.modifier else dice


@dataclass(frozen=True)
class PointPool:
    """HP or FP. `noted` is the current value only where the file gives one."""

    max: int
    noted: int | None

    @classmethod
    def of(cls, points: Points | None, usual: int) -> "PointPool":
        if points is None:
            return cls(usual, None)
        return cls(usual if points.max is None else points.max, points.now)

    @property
    def now(self) -> int:
        return self.max if self.noted is None else self.noted


@dataclass(frozen=True)
class SisuCharacter(AddedValues):
    typed: CharacterFile
    rules: Rules
    skills: list[Skill]
    flaws: list[Flaw]
    inventory: list[Gear]
    conditions: list[Condition]
    wounds: list[Trait]
    portrait_location: Location | None = field(default=None, compare=False)
    # The names of the skills that a game.yaml grants. Those not in the file come last in `skills`.
    granted: frozenset[str] = frozenset()

    @property
    def name(self) -> str:
        return self.typed.name

    @property
    def is_new(self) -> bool:
        return not (self.typed.played or self.typed.upgrades or self.typed.npc)

    @cached_property
    def stats(self) -> dict[str, int]:
        return dict(self.typed.stats)

    @property
    def chosen_skills(self) -> list[Skill]:
        return [skill for skill in self.skills if skill.name not in self.granted]

    @property
    def formula_values(self) -> Values:
        dice = {stat: Sides(sides) for stat, sides in self.stats.items()}
        carried = (gear.name for gear in self.inventory for _copy in range(gear.item.count))
        return {
            **{normalize_key(self.rules.stat_name(stat)): die for stat, die in dice.items()},
            **dice,
            **{key: getattr(self, key) for key in ("armor", "speed", "slots", "encumbered")},
            **{key: named(one.name for one in getattr(self, key)) for key in _LISTS},
            "inventory": named(islice(carried, MAX_SLOTS)),
            "hp": self.hp.max,
            "fp": self.fp.max,
            "money": self.typed.money or 0,
            "upgrades": self.typed.upgrades,
            "title": self.typed.title,
        }

    @property
    def die_sizes(self) -> list[int]:
        """The sides of each die that their stats and gear use."""
        return [*self.stats.values(), *(gear.die for gear in self.inventory if gear.die)]

    @cached_property
    def hp(self) -> PointPool:
        return PointPool.of(self.typed.hp, self.rules.hp)

    @cached_property
    def fp(self) -> PointPool:
        return PointPool.of(self.typed.fp, self.hp.max)

    @cached_property
    def slots(self) -> int:
        return sum(gear.slots for gear in self.inventory)

    @cached_property
    def filled_slots(self) -> list[InventorySlot]:
        return [
            InventorySlot(gear, index, copy, part)
            for index, gear in enumerate(self.inventory)
            if gear.slots
            for copy in range(gear.item.count)
            for part in range(gear.slots_each)
        ]

    @property
    def small_things(self) -> list[Gear]:
        return [gear for gear in self.inventory if not gear.slots]

    @property
    def main_gear(self) -> list[Gear]:
        """What gets its own card in a kit: gear with a die and, except for a veteran, armor."""
        is_veteran = len(self.skills) >= _VETERAN_SKILLS
        return [one for one in self.inventory if one.die or (one.item.armor and not is_veteran)]

    @property
    def lesser_gear(self) -> list[Gear]:
        main = self.main_gear
        return [gear for gear in self.inventory if gear not in main]

    @property
    def encumbered(self) -> bool:
        return self.slots >= self.rules.encumbered_at

    @property
    def armor_worn(self) -> int:
        return self.typed.base_armor + sum(gear.armor for gear in self.inventory)

    @property
    def armor(self) -> int:
        return min(self.armor_worn, self.rules.max_armor)

    @property
    def base_speed(self) -> int:
        return self.rules.speed if self.typed.base_speed is None else self.typed.base_speed

    @property
    def speed(self) -> int:
        items = (gear.item for gear in self.inventory if gear.item.equipped)
        traits = (*self.skills, *self.flaws, *self.conditions, *self.wounds)
        moves = {trait.moves for trait in traits}
        changes = sum(i.speed * i.count for i in items) + sum(t.speed for t in traits)
        total = self.base_speed + changes
        return value(speed_left(total, self.encumbered, "half" in moves, "none" in moves))

    def cost(self, skill: Skill) -> int:
        return self.rules.skill_fp if skill.fp is None else skill.fp

    def chance(self, stat: str, target: int) -> Fraction:
        """The chance of a check with the stat alone, under the character's present load."""
        return odds.chance(self.stats[stat], target, disadvantage=self.encumbered)

    @cached_property
    def attacks(self) -> list[Attack]:
        """One for each different weapon that works, and then unarmed."""
        armed = (
            Attack(g.name, g.stat, self.stats[g.stat], g.die, -g.item.penalty, self.encumbered)
            for g in self.inventory
            if g.is_weapon and not g.item.broken
        )
        clumsy = self.encumbered or not any(skill.unarmed for skill in self.skills)
        unarmed = Attack(_("Unarmed"), "body", self.stats["body"], None, 0, clumsy)
        return [*dict.fromkeys(armed), unarmed]

    @property
    def unique_traits(self) -> list[str]:
        return [self.typed.title, *(trait.name for trait in (*self.skills, *self.flaws))]

    def as_json(self) -> dict[str, object]:
        return {
            "title": self.typed.title,
            "stats": self.stats,
            "skills": [skill.name for skill in self.skills],
            "flaws": [flaw.name for flaw in self.flaws],
            "inventory": [{"name": g.name, "slots": g.slots, "die": g.die} for g in self.inventory],
            "money": self.typed.money or 0,
            "armor": self.armor,
            "speed": self.speed,
            "slots": self.slots,
            "encumbered": self.encumbered,
            "hp": {"max": self.hp.max, "now": self.hp.now},
            "fp": {"max": self.fp.max, "now": self.fp.now},
            **self.added_json(),
        }

    def summary(self) -> str:
        dice = " ".join(f"{self.rules.stat_name(stat)} d{die}" for stat, die in self.stats.items())
        return (
            f"{dice}, HP {self.hp.now}/{self.hp.max}, FP {self.fp.now}/{self.fp.max}, "
            f"armor {self.armor}, speed {self.speed}, slots {self.slots}"
            + (", encumbered" if self.encumbered else "")
        )
