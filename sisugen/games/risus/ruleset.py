"""Risus under one project's house rules."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import TYPE_CHECKING, Any

from sisugen.games.adventures.library import AdventureLibrary
from sisugen.games.characters.base import Character, CheckedCharacter, drop_waived_problems
from sisugen.games.characters.form_lists import FormList, Sayers
from sisugen.games.fights import TO_THE_FINISH, FightEnd, Size
from sisugen.games.house_rules import location_of_override, read_rules
from sisugen.games.interface import CatalogueNames, Ruleset
from sisugen.games.pregens.options import PregenOptions
from sisugen.games.pregens.wishes import settings_that_grant
from sisugen.games.risus import odds
from sisugen.games.risus.catalogue import Catalogues
from sisugen.games.risus.characters import checks
from sisugen.games.risus.characters.derived import Cliche, RisusCharacter
from sisugen.games.risus.characters.file import CharacterFile
from sisugen.games.risus.characters.form_lists import form_lists
from sisugen.games.risus.cliches.rating import Rating, parse_rating
from sisugen.games.risus.examples import ExampleRoll, example_roll
from sisugen.games.risus.fights.runner import RisusRunner, hero_members
from sisugen.games.risus.fights.sizing import Fight, plan_fights, rate_fight
from sisugen.games.risus.play import RisusPlay
from sisugen.games.risus.pregens import make_party
from sisugen.games.risus.rules import Rules
from sisugen.games.risus.setting import Foe, RisusSetting
from sisugen.games.rng import SeededRandom
from sisugen.games.roll_recipes import Counter
from sisugen.games.settings import Settings
from sisugen.games.table_recipes import Member
from sisugen.problems import Location, Problem, SisugenError, has_errors, stop_on_errors
from sisugen.reading.nodes import Node, normalize_name
from sisugen.reading.project import Content
from sisugen.reading.validate import read

if TYPE_CHECKING:
    from sisugen.games.described.additions import Additions

# The setting that lends its tables to a new one that names no other.
DEFAULT_SETTING = "fantasy"
# Templates may give dice as 4, "3d10", a rating or a cliché.
Dice = int | str | Rating | Cliche


def _rating(dice: Dice) -> Rating:
    return dice.rating if isinstance(dice, Cliche) else parse_rating(str(dice))


def _only_risus(characters: Sequence[Character]) -> list[RisusCharacter]:
    return [one for one in characters if isinstance(one, RisusCharacter)]


class RisusRuleset(Ruleset):
    def __init__(self, content: Content, additions: "Additions | None" = None) -> None:
        self.additions, self.description = additions, additions and additions.description
        self.is_extended = bool(additions)
        self.can_be_pickled = not self.is_extended
        self._model: type[CharacterFile] = additions.model if additions else CharacterFile
        self.rules, parsed, self.changes = read_rules(Rules, content)
        self.problems: list[Problem] = parsed.problems
        self.problems += additions.description.warnings if additions else ()
        self._locate_rule = partial(location_of_override, parsed, self.changes)
        catalogues = self._catalogues = Catalogues(content, self.problems)
        stop_on_errors(self.problems)
        self.settings: Settings[RisusSetting] = Settings(
            RisusSetting, content, DEFAULT_SETTING, adjust=catalogues.apply
        )
        self.adventures = AdventureLibrary(content, self, self.settings)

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

    def example_roll(self, cliche: Cliche) -> ExampleRoll | None:
        return example_roll(self.rules, cliche)

    def foes(self, setting: str) -> list[RisusCharacter]:
        return [
            RisusCharacter(foe, self.rules, self._locate_portrait(foe, setting))
            for foe in self.settings[setting].foes
        ]

    def _locate_portrait(self, foe: Foe, setting: str) -> Location | None:
        """A foe is written in foes.yaml, or else in its setting's file."""
        if not foe.portrait:
            return None
        if foe is self._catalogues.foes.get(foe.name):
            return self._catalogues.portraits[normalize_name(foe.name)]
        parsed = self.settings.source(setting).parsed
        listed = parsed.value.foes if parsed.value else []
        return parsed.location("foes", listed.index(foe), "portrait")

    @property
    def catalogue_names(self) -> dict[str, CatalogueNames]:
        return dict(self.additions.catalogue_names) if self.additions else {}

    def form_lists(self, sayers: Sayers) -> dict[str, FormList]:
        return {**form_lists(), **(self.additions.form_lists() if self.additions else {})}

    def check(self, node: Node) -> CheckedCharacter:
        parsed = read(self._model, node)
        if (file := parsed.value) is None:
            return CheckedCharacter(None, parsed)
        portrait_location = parsed.location("portrait") if file.portrait else None
        character = RisusCharacter(file, self.rules, portrait_location)
        if self.additions:
            applied = self.additions.check(parsed, character.formula_values, character.is_new)
            character = replace(character, applied=applied)
        checks.check(character, parsed)
        drop_waived_problems(parsed, file.waived, checks.DEPENDS_ON)
        return CheckedCharacter(None if parsed.invalid_keys else character, parsed)

    def counters(self, character: RisusCharacter) -> list[Counter]:
        return self.play(character).counters

    def at_table(self, character: RisusCharacter) -> list[Member]:
        return hero_members(character)

    @property
    def fight_runner(self) -> RisusRunner:
        return RisusRunner(self.rules)

    def play(self, character: RisusCharacter) -> RisusPlay:
        return RisusPlay(character)

    def party(self, options: PregenOptions) -> list[dict[str, Any]]:
        settings = self.pregen_settings(options)
        complete = self.additions and partial(self.additions.pregen, check=self.check)
        return make_party(options, self.rules, settings, self.settings, self._locate_rule, complete)

    def pregen_settings(self, options: PregenOptions) -> dict[str, RisusSetting]:
        self.settings.require_some()
        names = [self.settings.named(options.setting)] if options.setting else list(self.settings)
        return {name: self.settings[name] for name in names}

    def home_setting(self, options: PregenOptions) -> str:
        """A party drawn from every setting has its adventure in one that suits its wishes."""
        settings = self.pregen_settings(options)
        suited = settings_that_grant(options.wishes, settings) or list(settings)
        return SeededRandom(options.seed, "home").pick(suited)

    def local_foes(self, setting: str) -> list[RisusCharacter]:
        return self.foes(setting)

    def known_foes(self, setting: str | None = None) -> list[RisusCharacter]:
        if setting is None:
            return [foe for name in self.settings for foe in self.foes(name)]
        foes = list(self.foes(setting))
        for name in self.settings:
            if name != setting:
                with suppress(SisugenError):  # `check` reports another setting's faults
                    foes += self.foes(name)
        return foes

    def fight(
        self,
        foes: Sequence[tuple[Character, int | None]],
        heroes: Sequence[Character],
        size: Size | None = None,
        seed: object = 1,
        runs: int | None = None,
        ends: FightEnd = TO_THE_FINISH,
    ) -> Fight:
        groups = [(foe, count) for foe, count in foes if isinstance(foe, RisusCharacter)]
        return rate_fight(groups, _only_risus(heroes), size or "fair", seed, ends)

    def plan_fights(
        self, foes: Sequence[Character], heroes: Sequence[Character], seed: object = 1
    ) -> list[Fight]:
        return plan_fights(_only_risus(foes), _only_risus(heroes), seed)

    def audit(self) -> list[Problem]:
        problems = self.settings.audit()
        can_try = self.additions and not has_errors(problems)
        return problems + (self.additions.audit(self) if can_try else [])
