"""The shape of rules.yaml. The numbers themselves live only in that file."""

from collections.abc import Iterator
from typing import Annotated, Literal, get_args

from pydantic import Field

from sisugen.dice import steps_between
from sisugen.problems import counted
from sisugen.source.shapes import Count, Die, Folded, Number, Positive, Shape, about

StatName = Literal["body", "mind", "sense", "sisu"]
Stat = Annotated[StatName, Folded]
STATS: tuple[StatName, ...] = get_args(StatName)
MOST_SLOTS = 1_000


class Covers(Shape):
    body: str = about("What Body covers.")
    mind: str = about("What Mind covers.")
    sense: str = about("What Sense covers.")
    sisu: str = about("What Sisu covers.")


class Difficulty(Shape):
    name: str = about("What the GM calls it.")
    target: Number = about("The number to meet or beat.")
    example: str = about("Tasks that are this hard.", "")


class Result(Shape):
    name: str = about("What the outcome is called.")
    margin: Number | None = about("The least margin that gives it. The worst has none.", None)
    effect: str = about("What happens.", "")


class Rules(Shape):
    synonyms = {"starting_armour": "starting_armor", "max_armour": "max_armor"}

    starts: dict[str, Annotated[list[Die], Field(min_length=4, max_length=4)]] = about(
        "The four dice of each start"
    )
    boosts: Count = about("Die steps added to a new character's start")
    hp: Positive = about("A new character's HP and FP")
    speed: Count = about("Speed before gear and load")
    starting_skills: Count = about("A new character's skills", le=100)
    starting_flaws: Count = about("A new character's flaws", le=100)
    starting_armor: Count = about("The most armor for a new character")
    starting_gear: Annotated[Literal["any", "kit", "purse"], Folded] = about(
        "How new characters get their gear"
    )
    starting_money: Count = about("A new character's money")
    kit_weapons: Count = about("Weapons in a starting kit")
    kit_tools: Count = about("Tools in a starting kit")
    max_die: Die = about("The largest die for a stat or an improved weapon")
    rare_die: Die = about("The die of the rarest weapons")
    max_skills: Count = about("The most skills that anyone may have")
    max_armor: Count = about("The most armor that counts")
    encumbered_at: Positive = about("The slots that make a character encumbered", le=MOST_SLOTS)
    bulky_slots: Positive = about("The slots that a bulky item fills", le=MOST_SLOTS)
    skill_fp: Count = about("The usual FP cost of a skill")
    exhausted_target: Positive = about("The target of the Body check at 0 FP")
    exhausted_damage: Count = about("HP lost on failing the Body check at 0 FP")
    dying_minutes: Positive = about("Minutes from 0 HP until death")
    round_seconds: Positive = about("Seconds in a combat round")
    space_feet: Positive = about("Feet across a space")
    space_metres: Positive = about("Metres across a space")
    help_small: Count = about("The modifier for a little help or hindrance")
    help_large: Count = about("The modifier for great help or hindrance")
    penalty_small: Count = about("Damage lost by a lightly damaged weapon")
    penalty_large: Count = about("Damage lost by a badly damaged weapon")
    short_rest_hours: Positive = about("Hours in a short rest")
    short_rest_die: Die = about("The die of HP that a short rest restores")
    long_rest_hours: Positive = about("Hours of sleep in a long rest")
    stats: Covers = about("What each stat covers")
    difficulties: list[Difficulty] = about("Targets by difficulty", min_length=1)
    results: list[Result] = about("Results by margin", min_length=1)

    @property
    def new_armor(self) -> int:
        """The most that a new character can have, should the overall cap be the lower."""
        return min(self.starting_armor, self.max_armor)


def impossibilities(rules: Rules) -> Iterator[tuple[tuple[str, ...], str, str]]:
    """Rules that no character could meet: the keys that clash, the fault and the mend."""
    if rules.starting_skills > rules.max_skills:
        yield (
            ("starting_skills", "max_skills"),
            f"a new character needs {counted(rules.starting_skills, 'skill')}, "
            f"but nobody may have more than {rules.max_skills}",
            "Lower starting_skills or raise max_skills.",
        )
    for name, dice in rules.starts.items():
        if max(dice) > rules.max_die:
            yield (
                ("starts", "max_die"),
                f"the {name} start has a d{max(dice)}, but no stat may pass d{rules.max_die}",
                "Use smaller dice, or raise max_die.",
            )
        elif (room := sum(steps_between(die, rules.max_die) for die in dice)) < rules.boosts:
            yield (
                ("boosts", "starts", "max_die"),
                f"the {name} start has room for {counted(room, 'boost')} "
                f"below d{rules.max_die}, not {rules.boosts}",
                "Lower boosts, or start with smaller dice.",
            )
