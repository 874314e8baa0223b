"""Exact odds of checks and attacks."""

from fractions import Fraction
from functools import lru_cache

from sisugen.dice import Roll, die, highest, lowest


def check(
    stat: int,
    gear: tuple[int, ...] = (),
    modifier: int = 0,
    advantage: bool = False,
    disadvantage: bool = False,
) -> Roll:
    """The result of an ability check, with every gear die given."""
    edge = advantage - disadvantage
    dice = [die(sides) for sides in (*[stat] * (2 if edge else 1), *gear)]
    kept = lowest(*dice) if edge < 0 else highest(*dice)
    return kept.map(lambda result: result + modifier)


@lru_cache(maxsize=4096)
def chance(
    stat: int,
    target: int,
    gear: tuple[int, ...] = (),
    modifier: int = 0,
    advantage: bool = False,
    disadvantage: bool = False,
) -> Fraction:
    return check(stat, gear, modifier, advantage, disadvantage).at_least(target)


@lru_cache(maxsize=4096)
def damage(
    stat: int,
    weapon: int | None,
    defender: int,
    armor: int = 0,
    modifier: int = 0,
    advantage: bool = False,
    disadvantage: bool = False,
) -> Roll:
    """The HP that one attack takes.

    With no weapon the stat die is the damage die. The caller says whether being unarmed
    brings disadvantage, because a skill can lift it.
    """
    edge = advantage - disadvantage
    attack = die(weapon or stat)
    if edge:
        attack = highest(attack, attack) if edge > 0 else lowest(attack, attack)
    if weapon:
        attack = highest(die(stat), attack)
    return attack.combine(
        die(defender), lambda hit, defence: max(0, hit + modifier - defence - armor)
    )
