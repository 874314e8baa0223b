"""Sisu under one project's house rules and catalogues."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from sisugen.games.adventures.library import AdventureLibrary
from sisugen.games.catalogue import Catalogue, read_overlay
from sisugen.games.characters.base import Character, CheckedCharacter, as_npc, drop_waived_problems
from sisugen.games.characters.form_lists import FormList, Sayers
from sisugen.games.fights import TO_THE_FINISH, FightEnd, Size
from sisugen.games.house_rules import Change, location_of_override, read_rules
from sisugen.games.interface import CatalogueNames, Ruleset
from sisugen.games.pregens.options import PregenOptions
from sisugen.games.pregens.wishes import settings_that_grant
from sisugen.games.settings import Settings
from sisugen.games.sisu import odds
from sisugen.games.sisu.added_stats import with_stats
from sisugen.games.sisu.catalogues.combat_effects import COMBAT_KEYS
from sisugen.games.sisu.catalogues.entries import Item
from sisugen.games.sisu.catalogues.reading import Catalogues
from sisugen.games.sisu.characters import checks, granted_skills
from sisugen.games.sisu.characters.derived import Gear, SisuCharacter
from sisugen.games.sisu.characters.file import CharacterFile
from sisugen.games.sisu.characters.form_lists import form_lists
from sisugen.games.sisu.characters.lookup import look_up
from sisugen.games.sisu.characters.play_state import note_play
from sisugen.games.sisu.examples import Examples
from sisugen.games.sisu.fights.runner import SisuRunner
from sisugen.games.sisu.fights.sizing import Fight, FightPlanner
from sisugen.games.sisu.play.added_checks import under_load
from sisugen.games.sisu.play.sheet import SharedPlay, SisuPlay
from sisugen.games.sisu.play.table import AtTable
from sisugen.games.sisu.pregens.party import make_party
from sisugen.games.sisu.renamed_stats import RenamedStats
from sisugen.games.sisu.rules import KEYS_OF_TABLES, Rules, rule_conflicts, without_examples
from sisugen.games.sisu.setting import SisuSetting
from sisugen.games.table_recipes import Member
from sisugen.problems import KeyPath, Problem, SisugenError, has_errors, quote, stop_on_errors
from sisugen.reading.nodes import Node, normalize_name
from sisugen.reading.project import Content
from sisugen.reading.validate import ParseResult, read

if TYPE_CHECKING:
    from sisugen.games.described.additions import Additions

DEFAULT_SETTING = "fantasy"


class SisuRuleset(Ruleset):
    chance = staticmethod(odds.chance)
    damage = staticmethod(odds.damage)

    def __init__(self, content: Content, additions: "Additions | None" = None) -> None:
        self._renamed = RenamedStats(content)
        stop_on_errors(list(self._renamed.added.problems()))
        added = self._renamed.added.keys
        self.additions, self.description = additions, additions and additions.description
        self.is_extended = bool(additions or added)
        self.can_be_pickled = not self.is_extended
        self._model: type[CharacterFile] = (
            additions.model if additions else with_stats(CharacterFile, added)
        )
        self._content = content = self._renamed.content(content)
        self.problems: list[Problem] = list(self._renamed.problems())
        self.catalogue = Catalogues(content, self.problems, added)
        self.problems[:] = map(self._renamed.with_new_names, self.problems)
        model: type[Rules] = with_stats(Rules, added)
        try:
            self.rules, parsed, self.changes = read_rules(model, content)
        except SisugenError as error:
            raise SisugenError(*error.problems, *self.problems) from None
        self.problems += parsed.problems
        self.stat_names = {stat: self.rules.stat_name(stat) for stat in self.rules.stat_keys}
        self.marked_texts = self._renamed.marked_texts
        # A new name changes no rule, so the book does not list it among the house rules.
        self.changes = [change for change in self.changes if change.key != "stat_names"]
        self._locate_rule = partial(location_of_override, parsed, self.changes)
        for keys, message, hint in rule_conflicts(self.rules):
            self.problems.append(Problem(self._locate_rule(*keys), message, hint))
        if additions:
            self.problems += additions.description.warnings
            self.problems += granted_skills.prepare(additions.description, self.catalogue.skills)
        stop_on_errors(self.problems)
        self.settings: Settings[SisuSetting] = Settings(
            with_stats(SisuSetting, added), content, DEFAULT_SETTING, self._check_setting
        )
        self.adventures = AdventureLibrary(content, self, self.settings)

    @property
    def listed_changes(self) -> list[Change]:
        """An edition with its own settings may reword a table's examples, which changes no rule."""
        return [
            change
            for change in self.changes
            if not self.settings.replaced
            or change.key not in KEYS_OF_TABLES
            or without_examples(change.was) != without_examples(change.now)
        ]

    @cached_property
    def catalogue_names(self) -> dict[str, CatalogueNames]:
        catalogues = self.catalogue
        return {
            "inventory": CatalogueNames({item.name: item.notes for item in catalogues.equipment}),
            "skills": CatalogueNames(
                {skill.name: skill.effect for skill in catalogues.skills}, True
            ),
            "flaws": CatalogueNames({flaw.name: flaw.effect for flaw in catalogues.flaws}),
            "conditions": CatalogueNames(
                {one.name: one.effect for one in catalogues.conditions}, True
            ),
            "wounds": CatalogueNames({wound.name: wound.effect for wound in catalogues.wounds}),
            **(self.additions.catalogue_names if self.additions else {}),
        }

    @cached_property
    def examples(self) -> Examples:
        return Examples(self.rules, self.catalogue)

    def gear(self, item: Item) -> Gear:
        return Gear.of(item, self.rules)

    def form_lists(self, sayers: Sayers) -> dict[str, FormList]:
        added = self.additions.form_lists() if self.additions else {}
        return {**form_lists(self.catalogue, self.rules, sayers), **added}

    def check(self, node: Node, shipped: bool = False) -> CheckedCharacter:
        parsed = read(self._model, self._renamed.with_usual_names(node))
        parsed.problems[:] = map(self._renamed.with_new_names, parsed.problems)
        if (file := parsed.value) is None:
            return CheckedCharacter(None, parsed)
        character = look_up(file, parsed, self.rules, self.catalogue, shipped)
        if self.additions:
            first = self.additions.apply(file, character.formula_values)
            character = granted_skills.grant(character, first, self.catalogue.skills, parsed)
            applied = self.additions.check(parsed, character.formula_values, character.is_new)
            applied.rolls = [under_load(character, rolled) for rolled in applied.rolls]
            character = replace(character, applied=applied)
        checks.check(character, parsed)
        drop_waived_problems(parsed, file.waived, checks.DEPENDS_ON)
        return CheckedCharacter(None if parsed.invalid_keys else character, parsed)

    def note_play(
        self, data: dict[str, Any], character: SisuCharacter, key: str, value: int
    ) -> None:
        if not note_play(data, character, key, value, self.catalogue.equipment):
            super().note_play(data, character, key, value)

    def play(self, character: SisuCharacter) -> SisuPlay:
        return SisuPlay(character)

    @cached_property
    def shared_play(self) -> SharedPlay:
        return SharedPlay(self.rules, self.catalogue)

    def party(self, options: PregenOptions) -> list[dict[str, Any]]:
        settings = self.pregen_settings(options)
        complete = self.additions and partial(self.additions.pregen, check=self.check)
        return make_party(
            options,
            self.rules,
            self.catalogue,
            settings,
            self.settings,
            self._locate_rule,
            complete,
        )

    def pregen_settings(self, options: PregenOptions) -> dict[str, SisuSetting]:
        home = self.home_setting(options)
        names = [table.setting or home for table in options.tables] or [home]
        return {name: self.settings[name] for name in names}

    def home_setting(self, options: PregenOptions) -> str:
        """The usual setting, unless only another has what is wished for."""
        name = self.settings.named(options.setting or self.settings.default)
        if options.setting or settings_that_grant(options.wishes, {name: self.settings[name]}):
            return name
        return next(iter(settings_that_grant(options.wishes, self.settings)), name)

    def local_foes(self, setting: str) -> list[SisuCharacter]:
        local = [foe for foe in self.foes if foe.typed.setting in ("", setting)]
        like = self.settings[setting].like
        return local or [foe for foe in self.foes if foe.typed.setting == like]

    def known_foes(self, setting: str | None = None) -> list[SisuCharacter]:
        return self.foes

    def fight(
        self,
        foes: Sequence[tuple[Character, int | None]],
        heroes: Sequence[Character],
        size: Size | None = None,
        seed: object = 1,
        runs: int | None = None,
        ends: FightEnd = TO_THE_FINISH,
    ) -> Fight:
        groups = [(foe, count) for foe, count in foes if isinstance(foe, SisuCharacter)]
        return self._planner(heroes, seed, ends).fight(groups, size or "fair", runs)

    def plan_fights(
        self, foes: Sequence[Character], heroes: Sequence[Character], seed: object = 1
    ) -> list[Fight]:
        sisu_foes = [foe for foe in foes if isinstance(foe, SisuCharacter)]
        return self._planner(heroes, seed).plan(sisu_foes)

    def _planner(
        self, heroes: Sequence[Character], seed: object, ends: FightEnd = TO_THE_FINISH
    ) -> FightPlanner:
        party = [hero for hero in heroes if isinstance(hero, SisuCharacter)]
        return FightPlanner(party, self.fight_runner.conditions, seed, ends)

    def at_table(self, character: SisuCharacter) -> list[Member]:
        return [AtTable(character, self.shared_play).member]

    @property
    def fight_runner(self) -> SisuRunner:
        conditions = {
            normalize_name(condition.name): condition.combat
            for condition in self.catalogue.conditions
            if condition.combat
        }
        return SisuRunner(self.shared_play, conditions, self.rules.stat_keys)

    @cached_property
    def foes(self) -> list[SisuCharacter]:
        foes, problems = self._read_foes()
        stop_on_errors(problems)
        return foes

    @cached_property
    def foe_changes(self) -> dict[str, list[str]]:
        source = read_overlay(self._content, "foes", [])
        return Catalogue(self._model, source, [], COMBAT_KEYS).changes

    def audit(self) -> list[Problem]:
        problems = [*self._read_foes()[1], *self.settings.audit()]
        can_try = self.additions and not has_errors(problems)
        return problems + (self.additions.audit(self) if can_try else [])

    def _read_foes(self) -> tuple[list[SisuCharacter], list[Problem]]:
        foes: list[SisuCharacter] = []
        problems: list[Problem] = []
        source = read_overlay(self._content, "foes", problems)
        for key, node in source.current.items():
            shipped = node is source.shipped.get(key) and len(self._content.project.roots) > 1
            checked = self.check(as_npc(node), shipped)
            problems += [] if shipped else checked.parsed.problems
            if isinstance(checked.character, SisuCharacter):
                foes.append(checked.character)
        return foes, problems

    def _check_setting(
        self, setting: SisuSetting, parsed: ParseResult[SisuSetting], own_keys: set[str]
    ) -> None:
        skills, equipment = self.catalogue.skills, self.catalogue.equipment
        catalogues: dict[str, Catalogue[Any]] = dict.fromkeys(
            ("signature_skills", "skills"), skills
        )
        catalogues |= dict.fromkeys(
            ("signature_gear", "weapons", "armor", "tools", "gear"), equipment
        )
        lists: list[tuple[KeyPath, list[str], Catalogue[Any]]] = [
            (("professions", index, key), getattr(profession, key), catalogue)
            for index, profession in enumerate(setting.professions)
            for key, catalogue in catalogues.items()
        ]
        lists += ((("role_skills", r), names, skills) for r, names in setting.role_skills.items())
        for path, names, catalogue in lists:
            for position, name in enumerate(names if path[0] in own_keys else ()):
                if catalogue.get(name) is None:
                    message = f"{quote(name)} is not in the catalogue"
                    parsed.add_problem((*path, position), message, catalogue.suggest(name))
