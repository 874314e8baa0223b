"""Sisu under one project's house rules and catalogues."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from sisugen.games.adventure import Starter, cast, draw_starter
from sisugen.games.house_rules import blamed, read_rules
from sisugen.games.people import keep_standing
from sisugen.games.protocol import Character, Checked, PartyOrder, Vocabulary
from sisugen.games.settings import Settings
from sisugen.games.sisu import checks, odds
from sisugen.games.sisu.catalogue import Catalogue, Shelf, overlay
from sisugen.games.sisu.character import Gear, SisuCharacter
from sisugen.games.sisu.entries import Item
from sisugen.games.sisu.examples import Examples
from sisugen.games.sisu.fights import plan_fights
from sisugen.games.sisu.generator import make_party
from sisugen.games.sisu.lookup import look_up
from sisugen.games.sisu.rules import Rules, impossibilities
from sisugen.games.sisu.setting import SisuSetting
from sisugen.games.sisu.typed import TypedCharacter
from sisugen.problems import Problem, SisugenError, did_you_mean, quoted, stop_on_errors
from sisugen.source.nodes import Node, fold
from sisugen.source.project import Content
from sisugen.source.reading import Reading, read

DEFAULT_SETTING = "fantasy"


class SisuEdition:
    chance = staticmethod(odds.chance)
    damage = staticmethod(odds.damage)

    def __init__(self, content: Content) -> None:
        self._content = content
        self.problems: list[Problem] = []
        self.catalogue = Catalogue(content, self.problems)
        try:
            self.rules, reading, self.changes = read_rules(Rules, content)
        except SisugenError as error:
            raise SisugenError(*error.problems, *self.problems) from None
        self.problems += reading.problems
        for keys, message, hint in impossibilities(self.rules):
            self.problems.append(Problem(blamed(reading, self.changes, *keys), message, hint))
        stop_on_errors(self.problems)
        self.settings = Settings(SisuSetting, content, DEFAULT_SETTING, self._check_setting)

    @cached_property
    def vocabulary(self) -> dict[str, Vocabulary]:
        shelves = self.catalogue
        return {
            "inventory": Vocabulary({item.name: item.notes for item in shelves.equipment}),
            "skills": Vocabulary({skill.name: skill.effect for skill in shelves.skills}, True),
            "flaws": Vocabulary({flaw.name: flaw.effect for flaw in shelves.flaws}),
            "conditions": Vocabulary({one.name: one.effect for one in shelves.conditions}, True),
            "wounds": Vocabulary({wound.name: wound.effect for wound in shelves.wounds}),
        }

    @cached_property
    def examples(self) -> Examples:
        return Examples(self.rules, self.catalogue)

    def gear(self, item: Item) -> Gear:
        return Gear.of(item, self.rules)

    def check(self, node: Node, shipped: bool = False) -> Checked:
        reading = read(TypedCharacter, node)
        if (typed := reading.value) is None:
            return Checked(None, reading)
        character = look_up(typed, reading, self.rules, self.catalogue, shipped)
        checks.check(character, reading)
        keep_standing(reading, typed.waived, checks.DEPENDS_ON)
        return Checked(None if reading.damaged else character, reading)

    def party(self, order: PartyOrder) -> list[dict[str, Any]]:
        name = self.settings.named(order.setting or DEFAULT_SETTING)
        return make_party(order, self.rules, self.catalogue, name, self.settings[name])

    def starter(self, order: PartyOrder, heroes: Sequence[Character]) -> Starter:
        name = self.settings.named(order.setting or DEFAULT_SETTING)
        setting, party = self.settings[name], [h for h in heroes if isinstance(h, SisuCharacter)]
        starter = draw_starter(setting, order.seed, (hero.name for hero in party))
        local = [foe for foe in self.foes if foe.typed.setting in ("", name)]
        local = local or [foe for foe in self.foes if foe.typed.setting == setting.like]
        foes = cast(starter, order.seed, self.foes, local, lambda foe: foe.name)
        return replace(starter, fights=plan_fights(foes, party))

    @cached_property
    def foes(self) -> list[SisuCharacter]:
        foes, problems = self._read_foes()
        stop_on_errors(problems)
        return foes

    @cached_property
    def foe_changes(self) -> dict[str, list[str]]:
        return Shelf(TypedCharacter, overlay(self._content, "foes", []), []).changes

    def audit(self) -> list[Problem]:
        return [*self._read_foes()[1], *self.settings.audit()]

    def _read_foes(self) -> tuple[list[SisuCharacter], list[Problem]]:
        foes: list[SisuCharacter] = []
        problems: list[Problem] = []
        source = overlay(self._content, "foes", problems)
        for key, node in source.current.items():
            npc = (Node(node.place, "npc"), Node(node.place, "true"))
            foe = Node(node.place, node.text, node.items, node.pairs, (*node.inherited, npc))
            shipped = node is source.shipped.get(key) and len(self._content.project.roots) > 1
            checked = self.check(foe, shipped)
            problems += [] if shipped else checked.reading.problems
            if isinstance(checked.character, SisuCharacter):
                foes.append(checked.character)
        return foes, problems

    def _check_setting(
        self, setting: SisuSetting, reading: Reading[SisuSetting], typed: set[str]
    ) -> None:
        shelves: dict[str, Shelf[Any]] = {"skills": self.catalogue.skills}
        shelves |= dict.fromkeys(("weapons", "armor", "tools", "gear"), self.catalogue.equipment)
        for index, profession in enumerate(setting.professions if "professions" in typed else ()):
            for key, shelf in shelves.items():
                for position, name in enumerate(getattr(profession, key)):
                    if shelf.get(name) is None:
                        path = ("professions", index, key, position)
                        message = f"{quoted(name)} is not in the catalogue"
                        reading.fault(path, message, shelf.suggest(name))
        if "adventures" in typed:
            foes = overlay(self._content, "foes", []).names
            for index, adventure in enumerate(setting.adventures):
                for position, name in enumerate(adventure.foes):
                    if fold(name) not in foes:
                        path = ("adventures", index, "foes", position)
                        message = f"{quoted(name)} is not in foes.yaml"
                        reading.fault(path, message, did_you_mean(name, foes.values()))
