"""The model of rules.yaml. The numbers themselves live only in that file."""

from collections.abc import Iterator
from typing import Annotated, Literal, get_args

from pydantic import Field

from sisugen.games.sisu.die_sizes import Die, steps_between
from sisugen.problems import closest_match, join_words, pluralize
from sisugen.reading.models import CaseInsensitive, Count, Model, Number, Positive, field

StatName = Literal["body", "mind", "sense", "sisu"]
Stat = Annotated[StatName, CaseInsensitive]
STATS: tuple[StatName, ...] = get_args(StatName)
MAX_SLOTS = 1_000


class StatDescriptions(Model):
    body: str = field("What Body covers.")
    mind: str = field("What Mind covers.")
    sense: str = field("What Sense covers.")
    sisu: str = field("What Sisu covers.")


class StatNames(Model):
    body: str = field("What Body is called.", "Body", max_length=24)
    mind: str = field("What Mind is called.", "Mind", max_length=24)
    sense: str = field("What Sense is called.", "Sense", max_length=24)
    sisu: str = field("What Sisu is called.", "Sisu", max_length=24)


class Difficulty(Model):
    name: str = field("What the GM calls it.")
    target: Number = field("The number to meet or beat.")
    example: str = field("Tasks that are this hard.", "")


class Result(Model):
    name: str = field("What the outcome is called.")
    margin: Number | None = field("The least margin that gives it. The worst has none.", None)
    effect: str = field("What happens.", "")


KEYS_OF_TABLES = ("difficulties", "results")


def without_examples(table: list[Difficulty] | list[Result]) -> list[dict[str, object]]:
    return [row.model_dump(exclude={"example", "effect"}) for row in table]


class Rules(Model):
    synonyms = {"starting_armour": "starting_armor", "max_armour": "max_armor"}

    starts: dict[str, Annotated[list[Die], Field(min_length=4, max_length=6)]] = field(
        "The four dice of each start"
    )
    boosts: Count = field("Die steps added to a new character's start")
    hp: Positive = field("A new character's HP and FP")
    speed: Count = field("Speed before gear and load")
    starting_skills: Count = field("A new character's skills", le=100)
    starting_flaws: Count = field("A new character's flaws", le=100)
    starting_armor: Count = field("The most armor for a new character")
    starting_gear: Annotated[Literal["any", "kit", "purse"], CaseInsensitive] = field(
        "How new characters get their gear"
    )
    starting_money: Count = field("A new character's money")
    kit_weapons: Count = field("Weapons in a starting kit")
    kit_tools: Count = field("Tools in a starting kit")
    max_die: Die = field("The largest die for a stat or an improved weapon")
    rare_die: Die = field("The die of the rarest weapons")
    max_skills: Count = field("The most skills that anyone may have")
    max_armor: Count = field("The most armor that counts")
    encumbered_at: Positive = field("The slots that make a character encumbered", le=MAX_SLOTS)
    bulky_slots: Positive = field("The slots that a bulky item fills", le=MAX_SLOTS)
    skill_fp: Count = field("The usual FP cost of a skill")
    exhausted_target: Positive = field("The target of the $Body check at 0 FP")
    exhausted_damage: Count = field("HP lost on failing the $Body check at 0 FP")
    dying_minutes: Positive = field("Minutes from 0 HP until death")
    round_seconds: Positive = field("Seconds in a combat round")
    space_feet: Positive = field("Feet across a space")
    space_metres: Positive = field("Metres across a space")
    help_small: Count = field("The modifier for a little help or hindrance")
    help_large: Count = field("The modifier for great help or hindrance")
    penalty_small: Count = field("Damage lost by a lightly damaged weapon")
    penalty_large: Count = field("Damage lost by a badly damaged weapon")
    short_rest_hours: Positive = field("Hours in a short rest")
    short_rest_die: Die = field("The die of HP that a short rest restores")
    long_rest_hours: Positive = field("Hours of sleep in a long rest")
    first_aid_target: Positive = field("The target of first aid for the dying")
    cover_small: Count = field("Defence that half cover adds")
    cover_large: Count = field("Defence that good cover adds")
    stats: StatDescriptions = field("What each stat covers")
    stat_names: StatNames = field("What each stat is called", StatNames.model_construct())
    difficulties: list[Difficulty] = field("Targets by difficulty", min_length=1)
    results: list[Result] = field("Results by margin", min_length=1)

    @property
    def stat_keys(self) -> list[str]:
        """The usual four, and then any that the project adds."""
        return list(type(self.stats).model_fields)

    def stat_name(self, stat: str) -> str:
        return str(getattr(self.stat_names, stat))

    @property
    def new_armor(self) -> int:
        """The most that a new character can have, should the overall cap be the lower."""
        return min(self.starting_armor, self.max_armor)


def rule_conflicts(rules: Rules) -> Iterator[tuple[tuple[str, ...], str, str]]:
    """Rules that no character could meet: the keys that conflict, a message and a hint."""
    if rules.starting_skills > rules.max_skills:
        yield (
            ("starting_skills", "max_skills"),
            f"a new character needs {pluralize(rules.starting_skills, 'skill')}, "
            f"but nobody may have more than {rules.max_skills}",
            "Lower starting_skills or raise max_skills.",
        )
    for name, dice in rules.starts.items():
        if len(dice) != len(stats := rules.stat_keys):
            meant = stats[-1] not in STATS and closest_match(stats[-1], STATS)
            yield (
                ("stats", "starts") if len(stats) > len(STATS) else ("starts",),
                f"the {name} start has {len(dice)} dice, "
                f"and needs one for each of {join_words(stats)}",
                f"Did you mean {meant}?"
                if meant
                else f"Under starts, give {name} {len(stats)} dice.",
            )
        elif max(dice) > rules.max_die:
            yield (
                ("starts", "max_die"),
                f"the {name} start has a d{max(dice)}, but no stat may pass d{rules.max_die}",
                "Use smaller dice, or raise max_die.",
            )
        elif (room := sum(steps_between(die, rules.max_die) for die in dice)) < rules.boosts:
            yield (
                ("boosts", "starts", "max_die"),
                f"the {name} start has room for {pluralize(room, 'boost')} "
                f"below d{rules.max_die}, not {rules.boosts}",
                "Lower boosts, or start with smaller dice.",
            )
