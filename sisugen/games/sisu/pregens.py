"""Pregens: a profession first, then the dice, skills and gear that such a person would have."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import permutations
from typing import Any

from sisugen.dice import step
from sisugen.games.interface import PregenOptions
from sisugen.games.pregens import PregenContext, gather
from sisugen.games.rng import SeededRandom
from sisugen.games.sisu import odds
from sisugen.games.sisu.catalogue import Catalogues
from sisugen.games.sisu.catalogue_models import Skill
from sisugen.games.sisu.character import USUAL_DEFENDER, Gear, SisuCharacter
from sisugen.games.sisu.rules import STATS, Rules
from sisugen.games.sisu.setting import Profession, SisuSetting
from sisugen.games.sisu.starting_gear import GearPicker
from sisugen.games.sisu.upgrade_checks import new_arrays
from sisugen.problems import did_you_mean, input_error, pluralize, quote
from sisugen.reading.nodes import normalize_name

DEFAULT_START = "skilled"
# Average damage stays within these shares of par: the start's best die with a middling weapon.
_FAIR = (Fraction(7, 10), Fraction(7, 5))
_MIDDLING_WEAPON = 6
# Veterans spread their upgrades, and keep to the skills that fit one page while they can.
_SKILLS_ON_A_PAGE = 5

Dice = dict[str, int]


def make_party(
    order: PregenOptions, rules: Rules, catalogue: Catalogues, name: str, setting: SisuSetting
) -> list[dict[str, Any]]:
    start = normalize_name(order.start or DEFAULT_START)
    if start not in rules.starts:
        raise input_error(
            None, f"there is no start {quote(start)}", did_you_mean(start, rules.starts)
        )
    recruiter = PregenBuilder(order, rules, catalogue, name, setting, start)
    return gather(order, {name: setting}, recruiter.recruit)


@cache
def _hurts(stat: int, weapon: int | None) -> Fraction:
    return odds.damage(stat, weapon, USUAL_DEFENDER, disadvantage=weapon is None).mean


class PregenBuilder:
    def __init__(
        self,
        order: PregenOptions,
        rules: Rules,
        catalogue: Catalogues,
        name: str,
        setting: SisuSetting,
        start: str,
    ) -> None:
        self.order, self.rules, self.catalogue = order, rules, catalogue
        self.setting, self.start = setting, start
        self.arrays = new_arrays(rules, start)
        self.skills = catalogue.skills.within(name, setting.like)
        self.flaws = [flaw.name for flaw in catalogue.flaws.within(name, setting.like)]
        self.outfitter = GearPicker(rules, catalogue.equipment, (name, setting.like))
        self.builds: dict[tuple[str, str], list[tuple[Dice, Gear | None]]] = {}

    def recruit(self, seat: PregenContext) -> dict[str, Any]:
        lead = self.lead_stat(seat)
        trades = self.setting.professions
        tiers = (
            [trade for trade in trades if trade.stats[:1] == [lead]],
            [trade for trade in trades if lead in trade.stats or not trade.stats],
            trades,
        )
        trade = seat.choose(*tiers, key=lambda trade: trade.name) or trades[0]
        dice, weapon = seat.rng.pick(self.fair_builds(trade, lead))
        dice, skills = dict(dice), list[Skill]()
        for _ in range(self.rules.starting_skills):
            if not self.learn(seat, trade, dice, skills):
                raise input_error(
                    None, self.too_few("skill", self.rules.starting_skills), _ADD_MORE
                )
        improved = self.upgrade(seat, trade, dice, skills)
        flaws = [seat.choose(self.flaws) for _ in range(self.rules.starting_flaws)]
        if None in flaws:
            raise input_error(None, self.too_few("flaw", len(flaws)), _ADD_MORE)
        inventory, money = self.outfitter.pack(seat.rng, trade, weapon)
        looks = (seat.choose(self.setting.looks), seat.choose(trade.looks))
        return {
            "title": trade.name,
            "looks": " ".join(filter(None, looks)) or None,
            "stats": {stat: f"d{dice[stat]}" for stat in STATS},
            "start": self.start,
            "upgrades": self.order.upgrades or None,
            "money": money,
            "skills": [
                {"name": s.name, "improved": improved[s.name]} if improved[s.name] else s.name
                for s in skills
            ],
            "flaws": flaws,
            "inventory": inventory,
            "motive": seat.choose(trade.motives),
        }

    @staticmethod
    def too_few(kind: str, wanted: int) -> str:
        return f"a pregen needs {pluralize(wanted, kind)}, and the catalogue has too few for it"

    def lead_stat(self, seat: PregenContext) -> str:
        """The stats take turns to be someone's best, starting with the table's weakest."""
        existing_characters = self.order.existing_characters if seat.table == 0 else ()
        present = [
            member.stats for member in existing_characters if isinstance(member, SisuCharacter)
        ]
        rota = SeededRandom(self.order.seed, seat.table, "stats").shuffled(STATS)
        rota.sort(key=lambda stat: max((stats[stat] for stats in present), default=0))
        return rota[seat.chair % len(rota)]

    def fair_builds(self, trade: Profession, lead: str) -> list[tuple[Dice, Gear | None]]:
        """The ways to place dice and pick a weapon that leave nobody far ahead or behind."""
        if (trade.name, lead) not in self.builds:
            ranked = list(dict.fromkeys([lead, *trade.stats]))
            rest = [stat for stat in STATS if stat not in ranked]
            weapons: Sequence[Gear | None] = self.outfitter.weapons(trade)
            builds = [
                (dict(zip([*ranked, *order], array, strict=True)), weapon)
                for array in self.arrays
                for order in permutations(rest)
                for weapon in weapons or [None]
            ]
            par = _hurts(max(self.rules.starts[self.start]), _MIDDLING_WEAPON)

            def unfairness(build: tuple[Dice, Gear | None]) -> Fraction:
                dice, weapon = build
                share = _hurts(dice[weapon.stat], weapon.die) / par if weapon else Fraction(1)
                return max(_FAIR[0] - share, share - _FAIR[1], Fraction(0))

            fairest = min(map(unfairness, builds))
            self.builds[trade.name, lead] = [b for b in builds if unfairness(b) == fairest]
        return self.builds[trade.name, lead]

    def learn(
        self, seat: PregenContext, trade: Profession, dice: Dice, skills: list[Skill]
    ) -> bool:
        known = {normalize_name(skill.name) for skill in skills}

        def open_to(skill: Skill | None) -> bool:
            if skill is None or skill.requires is None:
                return skill is not None
            met = all(dice[stat] >= die for stat, die in skill.requires.dice.items())
            return met and known.issuperset(map(normalize_name, skill.requires.skills))

        suited = [s for s in map(self.catalogue.skills.get, trade.skills) if s and open_to(s)]
        others = list(filter(open_to, self.skills))
        best = max(dice, key=dice.__getitem__)
        tiers = (suited, [skill for skill in others if skill.stat == best], others)
        skill = seat.choose(*tiers, key=lambda skill: skill.name)
        skills += [skill] if skill else []
        return skill is not None

    def upgrade(
        self, seat: PregenContext, trade: Profession, dice: Dice, skills: list[Skill]
    ) -> dict[str, int]:
        """Spend the upgrades on `dice` and `skills`, and say how many improved each skill."""
        improved: dict[str, int] = {}
        for _ in range(self.order.upgrades):
            growable = [stat for stat in dice if dice[stat] < self.rules.max_die]
            studies = len(skills) < self.rules.max_skills and (
                not growable or (len(skills) < _SKILLS_ON_A_PAGE and seat.rng.below(2) == 0)
            )
            if studies and self.learn(seat, trade, dice, skills):
                continue
            if growable:
                stat = seat.rng.pick([*growable, *(s for s in trade.stats if s in growable)])
                dice[stat] = step(dice[stat], 1)
            elif skills:
                name = seat.rng.pick(skills).name
                improved[name] = improved.get(name, 0) + 1
        return {skill.name: improved.get(skill.name, 0) for skill in skills}


_ADD_MORE = "Add more to the catalogue, or lower the number in rules.yaml."
