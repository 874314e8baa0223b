"""Risus under one project's house rules."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from sisugen.games.adventure import Starter, cast, draw_starter
from sisugen.games.house_rules import read_rules
from sisugen.games.lots import Lot
from sisugen.games.people import keep_standing
from sisugen.games.protocol import Character, Checked, PartyOrder, Vocabulary
from sisugen.games.risus import checks, odds
from sisugen.games.risus.character import Cliche, RisusCharacter
from sisugen.games.risus.fights import plan_fights
from sisugen.games.risus.generator import make_party
from sisugen.games.risus.rating import Rating, parse_rating
from sisugen.games.risus.rules import Rules
from sisugen.games.risus.setting import RisusSetting
from sisugen.games.risus.typed import TypedCharacter
from sisugen.games.settings import Settings
from sisugen.problems import Problem, did_you_mean, quoted
from sisugen.source.nodes import Node, fold
from sisugen.source.project import Content
from sisugen.source.reading import Reading, read

# The setting that lends its tables to a new one that names no other.
DEFAULT_SETTING = "fantasy"
# Templates may give dice as 4, "3d10", a rating or a cliché.
Dice = int | str | Rating | Cliche


def _rating(dice: Dice) -> Rating:
    return dice.rating if isinstance(dice, Cliche) else parse_rating(str(dice))


class RisusEdition:
    def __init__(self, content: Content) -> None:
        self.rules, reading, self.changes = read_rules(Rules, content)
        self.problems = reading.problems
        self.vocabulary: dict[str, Vocabulary] = {}  # a cliché can be anything
        self.settings = Settings(RisusSetting, content, DEFAULT_SETTING, _check_setting)

    def challenge(self, dice: Dice, target: int, helpers: Sequence[Dice] = ()) -> Fraction:
        """The chance of meeting a target, alone or as a team's leader."""
        team = [_rating(helper) for helper in helpers]
        return odds.team_roll(_rating(dice), team, self.rules.helper_face).at_least(target)

    def duel(self, mine: Dice, theirs: Dice) -> Fraction:
        """The chance that the first wins a whole contest."""
        return odds.duel(_rating(mine), _rating(theirs), self.rules.round_loss)

    def round(self, mine: Dice, theirs: Dice) -> Fraction:
        """The chance that the first wins one round."""
        return odds.round_chance(_rating(mine), _rating(theirs))

    def foes(self, setting: str) -> list[RisusCharacter]:
        return [RisusCharacter(foe, self.rules) for foe in self.settings[setting].foes]

    def check(self, node: Node) -> Checked:
        reading = read(TypedCharacter, node)
        if (typed := reading.value) is None:
            return Checked(None, reading)
        character = RisusCharacter(typed, self.rules)
        checks.check(character, reading)
        keep_standing(reading, typed.waived, checks.DEPENDS_ON)
        return Checked(None if reading.damaged else character, reading)

    def party(self, order: PartyOrder) -> list[dict[str, Any]]:
        names = [self.settings.named(order.setting)] if order.setting else list(self.settings)
        return make_party(order, self.rules, {name: self.settings[name] for name in names})

    def starter(self, order: PartyOrder, heroes: Sequence[Character]) -> Starter:
        """A party drawn from every setting has its adventure in one of them."""
        name = self.settings.named(order.setting or Lot(order.seed, "home").pick([*self.settings]))
        party, known = [h for h in heroes if isinstance(h, RisusCharacter)], self.foes(name)
        starter = draw_starter(self.settings[name], order.seed, (hero.name for hero in party))
        foes = cast(starter, order.seed, known, known, lambda foe: foe.name)
        return replace(starter, fights=plan_fights(foes, party))

    def audit(self) -> list[Problem]:
        return self.settings.audit()


def _check_setting(setting: RisusSetting, reading: Reading[RisusSetting], typed: set[str]) -> None:
    if "adventures" not in typed or "foes" in reading.damaged:
        return
    foes = {fold(foe.name): foe.name for foe in setting.foes}
    for index, adventure in enumerate(setting.adventures):
        for position, name in enumerate(adventure.foes):
            if fold(name) not in foes:
                message = f"{quoted(name)} is not among this setting's foes"
                path = ("adventures", index, "foes", position)
                reading.fault(path, message, did_you_mean(name, foes.values()))
