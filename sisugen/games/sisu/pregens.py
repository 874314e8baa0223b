"""Pregens: a profession first, then the dice, skills and gear that such a person would have."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import permutations
from typing import Any

from sisugen.games.house_rules import LocateRule
from sisugen.games.interface import PregenOptions
from sisugen.games.pregens import PregenContext, generate_party
from sisugen.games.rng import SeededRandom
from sisugen.games.sisu import odds
from sisugen.games.sisu.catalogue import Catalogues
from sisugen.games.sisu.catalogue_models import Skill
from sisugen.games.sisu.character import USUAL_DEFENDER, Gear, SisuCharacter
from sisugen.games.sisu.die_sizes import step
from sisugen.games.sisu.rules import STATS, Rules
from sisugen.games.sisu.setting import Profession, SisuSetting
from sisugen.games.sisu.starting_gear import GearPicker
from sisugen.games.sisu.upgrade_checks import new_arrays
from sisugen.problems import SisugenError, did_you_mean, input_error, pluralize, quote
from sisugen.reading.nodes import normalize_name

DEFAULT_START = "skilled"
# Mean damage stays within these shares of what the start's best die does with a middling weapon.
_FAIR = (Fraction(7, 10), Fraction(7, 5))
_MIDDLING_WEAPON = 6
# Veterans spread their upgrades, and keep to the skills that fit one page while they can.
_SKILLS_ON_A_PAGE = 5

Dice = dict[str, int]


def make_party(
    options: PregenOptions,
    rules: Rules,
    catalogue: Catalogues,
    name: str,
    setting: SisuSetting,
    locate_rule: LocateRule,
) -> list[dict[str, Any]]:
    start = normalize_name(options.start or DEFAULT_START)
    if start not in rules.starts:
        raise input_error(
            None, f"there is no start {quote(start)}", did_you_mean(start, rules.starts)
        )
    builder = PregenBuilder(options, rules, catalogue, name, setting, start, locate_rule)
    return generate_party(options, {name: setting}, builder.make_character)


@cache
def _mean_damage(stat: int, weapon: int | None) -> Fraction:
    return odds.damage(stat, weapon, USUAL_DEFENDER, disadvantage=weapon is None).mean


class PregenBuilder:
    def __init__(
        self,
        options: PregenOptions,
        rules: Rules,
        catalogue: Catalogues,
        name: str,
        setting: SisuSetting,
        start: str,
        locate_rule: LocateRule,
    ) -> None:
        self.options, self.rules, self.catalogue = options, rules, catalogue
        self.setting, self.start, self.locate_rule = setting, start, locate_rule
        self.arrays = new_arrays(rules, start)
        self.skills = catalogue.skills.within(name, setting.like)
        self.flaws = [flaw.name for flaw in catalogue.flaws.within(name, setting.like)]
        self.gear_picker = GearPicker(rules, catalogue.equipment, (name, setting.like))
        self.builds: dict[tuple[str, str], list[tuple[Dice, Gear | None]]] = {}

    def make_character(self, context: PregenContext) -> dict[str, Any]:
        lead = self.lead_stat(context)
        professions = self.setting.professions
        tiers = (
            [profession for profession in professions if profession.stats[:1] == [lead]],
            [
                profession
                for profession in professions
                if lead in profession.stats or not profession.stats
            ],
            professions,
        )
        profession = (
            context.choose(*tiers, key=lambda profession: profession.name) or professions[0]
        )
        dice, weapon = context.rng.pick(self.fair_builds(profession, lead))
        dice, skills = dict(dice), list[Skill]()
        for _ in range(self.rules.starting_skills):
            if not self.learn(context, profession, dice, skills):
                raise self.too_few("skill", "starting_skills")
        improved = self.upgrade(context, profession, dice, skills)
        flaws = [context.choose(self.flaws) for _ in range(self.rules.starting_flaws)]
        if None in flaws:
            raise self.too_few("flaw", "starting_flaws")
        inventory, money = self.gear_picker.pack(context.rng, profession, weapon)
        looks = (context.choose(self.setting.looks), context.choose(profession.looks))
        return {
            "title": profession.name,
            "looks": " ".join(filter(None, looks)) or None,
            "stats": {stat: f"d{dice[stat]}" for stat in STATS},
            "start": self.start,
            "upgrades": self.options.upgrades or None,
            "money": money,
            "skills": [
                {"name": s.name, "improved": improved[s.name]} if improved[s.name] else s.name
                for s in skills
            ],
            "flaws": flaws,
            "inventory": inventory,
            "motive": context.choose(profession.motives),
        }

    def too_few(self, noun: str, rule: str) -> SisugenError:
        wanted = pluralize(getattr(self.rules, rule), noun)
        message = f"a pregen needs {wanted}, and the catalogue has too few for it"
        hint = "Add more to the catalogue, or lower the number in rules.yaml."
        return input_error(self.locate_rule(rule), message, hint)

    def lead_stat(self, context: PregenContext) -> str:
        """This pregen's best stat. The stats take turns, starting with the table's weakest."""
        existing_characters = self.options.existing_characters if context.table == 0 else ()
        present = [
            member.stats for member in existing_characters if isinstance(member, SisuCharacter)
        ]
        rotation = SeededRandom(self.options.seed, context.table, "stats").shuffled(STATS)
        rotation.sort(key=lambda stat: max((stats[stat] for stats in present), default=0))
        return rotation[context.position % len(rotation)]

    def fair_builds(self, profession: Profession, lead: str) -> list[tuple[Dice, Gear | None]]:
        """The ways to place dice and pick a weapon that leave nobody far ahead or behind."""
        if (profession.name, lead) not in self.builds:
            ranked = list(dict.fromkeys([lead, *profession.stats]))
            rest = [stat for stat in STATS if stat not in ranked]
            weapons: Sequence[Gear | None] = self.gear_picker.weapons(profession)
            builds = [
                (dict(zip([*ranked, *others], array, strict=True)), weapon)
                for array in self.arrays
                for others in permutations(rest)
                for weapon in weapons or [None]
            ]
            typical = _mean_damage(max(self.rules.starts[self.start]), _MIDDLING_WEAPON)

            def unfairness(build: tuple[Dice, Gear | None]) -> Fraction:
                dice, weapon = build
                share = (
                    _mean_damage(dice[weapon.stat], weapon.die) / typical if weapon else Fraction(1)
                )
                return max(_FAIR[0] - share, share - _FAIR[1], Fraction(0))

            fairest = min(map(unfairness, builds))
            self.builds[profession.name, lead] = [b for b in builds if unfairness(b) == fairest]
        return self.builds[profession.name, lead]

    def learn(
        self, context: PregenContext, profession: Profession, dice: Dice, skills: list[Skill]
    ) -> bool:
        """Add a skill to `skills`. False if there is none that they could learn."""
        known = {normalize_name(skill.name) for skill in skills}

        def can_learn(skill: Skill | None) -> bool:
            if skill is None or skill.requires is None:
                return skill is not None
            met = all(dice[stat] >= die for stat, die in skill.requires.dice.items())
            return met and known.issuperset(map(normalize_name, skill.requires.skills))

        suited = [
            s for s in map(self.catalogue.skills.get, profession.skills) if s and can_learn(s)
        ]
        others = list(filter(can_learn, self.skills))
        best = max(dice, key=dice.__getitem__)
        tiers = (suited, [skill for skill in others if skill.stat == best], others)
        skill = context.choose(*tiers, key=lambda skill: skill.name)
        if skill:
            skills.append(skill)
        return skill is not None

    def upgrade(
        self, context: PregenContext, profession: Profession, dice: Dice, skills: list[Skill]
    ) -> dict[str, int]:
        """Spend the upgrades on `dice` and `skills`, and say how many improved each skill."""
        improved: dict[str, int] = {}
        for _ in range(self.options.upgrades):
            growable = [stat for stat in dice if dice[stat] < self.rules.max_die]
            studies = len(skills) < self.rules.max_skills and (
                not growable or (len(skills) < _SKILLS_ON_A_PAGE and context.rng.below(2) == 0)
            )
            if studies and self.learn(context, profession, dice, skills):
                continue
            if growable:
                stat = context.rng.pick(
                    [*growable, *(s for s in profession.stats if s in growable)]
                )
                dice[stat] = step(dice[stat], 1)
            elif skills:
                name = context.rng.pick(skills).name
                improved[name] = improved.get(name, 0) + 1
        return {skill.name: improved.get(skill.name, 0) for skill in skills}
