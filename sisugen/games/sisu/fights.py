"""Fights sized to a party, from the exact odds of plain attacks. Skills are left out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, lru_cache

from sisugen.dice import Roll, total
from sisugen.games.adventure import assign_leaders
from sisugen.games.sisu.character import Attack, SisuCharacter

# The share of the party's HP that each of the evening's fights should cost.
TOLLS = (Fraction(1, 8), Fraction(1, 4), Fraction(2, 5))
_DEADLY = Fraction(3, 5)
_VERDICTS = ((Fraction(7, 40), "light"), (Fraction(13, 40), "fair"), (_DEADLY, "hard"))
_NEAR_ENOUGH = 0.25  # of the toll that is wanted
_MAX_FOES = 12  # of one kind; more would be a chore to run
_EIGHTHS = range(8, 1, -1)  # of its HP, that a foe may be cut to
# Past these the fractions have thousands of digits, and floating point is right to a dozen.
_EXACT_HP, _EXACT_DAMAGE = 100, 150
_SETTLED = 40  # rounds, after which each further HP adds the same time


def rounds_to_drop(hp: int, damage: Roll) -> Fraction | None:
    """The expected rounds until `damage` a round has taken `hp`. None if it never will."""
    return _rounds_to_drop(hp, tuple(damage.distribution.items()))


@lru_cache(maxsize=1024)
def _rounds_to_drop(hp: int, chances: tuple[tuple[int, Fraction], ...]) -> Fraction | None:
    hits = {lost: chance for lost, chance in chances if lost > 0}
    if not hits:
        return None
    number = Fraction if hp <= _EXACT_HP and max(hits) <= _EXACT_DAMAGE else float
    # A miss leaves things as they were, so count only hits, and the wait for each.
    wait = 1 / sum(hits.values(), Fraction(0))
    shares = [(lost, number(chance * wait)) for lost, chance in hits.items()]
    horizon = min(hp, max(_EXACT_HP, _SETTLED * max(hits)))
    needed = [number(0)]
    for left in range(1, horizon + 1):
        needed.append(1 + sum(share * needed[left - lost] for lost, share in shares if lost < left))
    mean = sum(lost * chance for lost, chance in hits.items())
    return Fraction(needed[horizon]) * wait + Fraction(hp - horizon) / mean


def best_attack(attacker: SisuCharacter, target: SisuCharacter) -> Attack:
    return max(attacker.attacks, key=lambda attack: _damage(attack, target).mean)


def _damage(attack: Attack, target: SisuCharacter) -> Roll:
    return attack.damage(target.stats["body"], target.armor)


def _best_damage(attacker: SisuCharacter, target: SisuCharacter) -> Roll:
    return _damage(best_attack(attacker, target), target)


def _hp(character: SisuCharacter) -> int:
    """Someone who starts the evening at 0 will be healed before they fight."""
    return character.hp.now or character.hp.max


@dataclass(frozen=True)
class Group:
    """Foes of one kind, as they stand against these heroes."""

    foe: SisuCharacter
    heroes: Sequence[SisuCharacter]
    hp: int
    count: int = 1

    @cached_property
    def rounds_to_drop_foe(self) -> Fraction | None:
        """With every hero attacking the same one."""
        return rounds_to_drop(
            self.hp, total(*(_best_damage(hero, self.foe) for hero in self.heroes))
        )

    @cached_property
    def rounds_to_drop_heroes(self) -> list[Fraction | None]:
        """For each hero, with one foe attacking them alone."""
        return [rounds_to_drop(_hp(hero), _best_damage(self.foe, hero)) for hero in self.heroes]

    @cached_property
    def rounds_single_handed(self) -> list[Fraction | None]:
        """For each hero, to drop one with no help."""
        return [rounds_to_drop(self.hp, _best_damage(hero, self.foe)) for hero in self.heroes]

    @cached_property
    def rounds_per_foe(self) -> float | None:
        """Rounds for each to fall, when heroes who are not needed move on to the next."""
        pace = sum(1 / float(rounds) for rounds in self.rounds_single_handed if rounds)
        return 1 / pace if pace else None

    @cached_property
    def weakened(self) -> list["Group"]:
        """The same foe, with less and less HP."""
        return [replace(self, hp=-(-self.hp * eighths // 8)) for eighths in _EIGHTHS]

    @cached_property
    def damage_share(self) -> float:
        """The share of the party's HP that one takes in a round."""
        mean = sum(_best_damage(self.foe, hero).mean for hero in self.heroes) / len(self.heroes)
        return float(mean / sum(map(_hp, self.heroes)))


@dataclass(frozen=True)
class Fight:
    stage: int  # its place in TOLLS, or one more for a foe that is best not fought
    groups: Sequence[Group]  # the leader first

    @property
    def toll(self) -> float:
        """An estimate of the share of its HP that the party loses."""
        return _toll([(group, group.count) for group in self.groups])

    @property
    def verdict(self) -> str:
        return next((word for most, word in _VERDICTS if self.toll < most), "deadly")


def _toll(sides: Sequence[tuple[Group, int]]) -> float:
    """The heroes take the followers first, and every foe strikes until it falls."""
    elapsed = toll = 0.0
    for group, count in reversed(sides):
        if group.rounds_per_foe is None:
            return float("inf")
        toll += group.damage_share * count * (elapsed + group.rounds_per_foe * (count + 1) / 2)
        elapsed += group.rounds_per_foe * count
    return toll


def plan_fights(foes: Sequence[SisuCharacter], heroes: Sequence[SisuCharacter]) -> list[Fight]:
    """The story needs its strongest foe, so one that is out of reach comes last, uncut."""
    groups = sorted((Group(foe, heroes, _hp(foe)) for foe in foes), key=lambda g: _toll([(g, 1)]))
    in_reach = [group for group in groups if _toll([(group.weakened[-1], 1)]) < _DEADLY]
    leaders = assign_leaders(in_reach, len(TOLLS))
    minions = [group for group in in_reach if not _is_lone(group)]
    # A foe that leads no fight of its own has first claim to follow in another's.
    minions.sort(key=lambda group: any(group is leader for _, leader in leaders))
    fights = [_sized(stage, leader, minions) for stage, leader in leaders]
    if groups and not any(groups[-1] is group for group in in_reach):
        fights.append(Fight(len(TOLLS), groups[-1:]))
    return fights


def _is_lone(group: Group) -> bool:
    """One that has more HP than a new hero never comes in numbers."""
    return group.hp > group.foe.rules.hp


def _sized(stage: int, leader: Group, followers: Sequence[Group]) -> Fight:
    wanted, counts = float(TOLLS[stage]), range(1, _MAX_FOES + 1)

    def miss(sides: Sequence[tuple[Group, int]]) -> float:
        return abs(_toll(sides) / wanted - 1)

    best = [(leader, 1)]
    if _toll(best) > wanted * (1 + _NEAR_ENOUGH):
        best = min(([(cut, 1)] for cut in leader.weakened), key=miss)
    elif not _is_lone(leader):
        best = min(([(leader, count)] for count in counts), key=miss)
    else:
        for group in followers:
            best = min(best, *([(leader, 1), (group, count)] for count in counts), key=miss)
            if miss(best) < _NEAR_ENOUGH:
                break
    return Fight(stage, [replace(group, count=count) for group, count in best])
